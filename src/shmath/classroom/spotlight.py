"""What the projector may show of the tables."""

from collections.abc import Sequence

from shmath.coach.arithmetic import chance
from shmath.formats.views import TypedDict
from shmath.table.state import Table


class MissView(TypedDict):
    game: str
    turn: int
    equation: str


def may_show(table: Table, turn: int | None, playing: Sequence[Table]) -> bool:
    """On one deal, only cards that every table still playing has drawn, and so no live table."""
    others = [
        each.game for each in playing if each is not table and each.deal.deck == table.deal.deck
    ]
    behind = [len(game.position.unseen) for game in others if not game.is_over]
    return not behind or (
        turn is not None and len(table.game.turns[turn].holding.unseen) >= max(behind)
    )


def misses(tables: Sequence[Table]) -> list[MissView]:
    """The missed captures that may be shown. A bot's own are nothing to show a class."""
    return [
        {"game": table.deal.id, "turn": number, "equation": found.equation.in_numbers()}
        for table in tables
        for number, turn in enumerate(table.game.turns)
        if turn.passed
        and number < table.handed_over.get(turn.mover, number + 1)
        and (found := chance(turn))
        and may_show(table, number, tables)
    ]
