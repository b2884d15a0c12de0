"""Whose side a record is told from: where the computer sat, or which of two people was near."""

from shmath.bots import BOTS, THINKERS
from shmath.bots.characters import EASIER
from shmath.core.game import Game
from shmath.core.position import SEATS
from shmath.core.text import MAX_NAME
from shmath.table.deal import Company
from shmath.table.state import Table

_BY_NAME = {bot.title(): bot for bot in (*BOTS, str(Company.GUIDE))}  # as a record spells them
_SHARP = {*THINKERS, *(name for name, each in EASIER.items() if not each.overlooks)}
_PEOPLE = {"opponent": "human"}
_SECOND_NEAR = {"near": "second"}


def side_tags(table: Table, named: Game) -> dict[str, str]:
    """For a game of two people, what its names and seats would otherwise tell wrongly."""
    if any(table.player(seat).bot for seat in (0, 1)):
        return {}
    return (_PEOPLE if computer_seat(named) else {}) | (_SECOND_NEAR if table.side(0) else {})


def second_is_near(game: Game) -> bool:
    """At the bottom of the screen, and without a name called Player 1."""
    return _SECOND_NEAR.items() <= game.tags.items()


def computer_seat(game: Game) -> tuple[int, str] | None:
    """Its seat and its bot, if it played one person. Only the terminal's records say so."""
    names = [game.tags.get(seat, "")[:MAX_NAME] for seat in SEATS]
    if _PEOPLE.items() <= game.tags.items():
        return None
    if (said := game.tags.get("computer", "").lower()) in SEATS:
        seat = SEATS.index(said)
        return seat, _BY_NAME.get(names[seat], names[seat])
    found = [
        (seat, bot)
        for seat, name in enumerate(names)
        if (bot := _BY_NAME.get(name)) and not _played_by_hand(game, seat, bot)
    ]
    return found[0] if len(found) == 1 else None


def _played_by_hand(game: Game, seat: int, bot: str) -> bool:
    """A child may be called Finn or Luna, but she does what the bot of that name never would."""
    return any(
        turn.wrong or turn.hints or (bot in _SHARP and turn.passed and turn.holding.captures())
        for turn in game.turns
        if turn.mover == seat
    )
