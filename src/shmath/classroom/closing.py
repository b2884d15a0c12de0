"""The rows that close a lesson's games in the pupils' own diaries."""

from collections.abc import Sequence

from shmath.classroom.diaries import CloseGame
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.table.deal import Company
from shmath.table.state import Table
from shmath.table.views import outcome


def closing_rows(
    classroom: Classroom, tables: Sequence[Table], works: Sequence[Work]
) -> list[CloseGame]:
    """`tables` and `works` are those of the open lesson."""
    games = {it.game: (it, table) for it, table in zip(classroom.pairings, tables, strict=True)}
    closed: dict[tuple[str, str], CloseGame] = {}
    for work in filter(lambda work: work.points, works):
        game, seat = work.game.split("/")
        pairing, table = games[game]
        row = {"id": game, "day": work.day, "at": int(1000 * classroom.active), "kind": "game"}
        row |= {"rules": work.rules, "against": Company.CLASS}
        if table.game.is_over and int(seat) not in table.handed_over:
            row |= outcome(table.game, int(seat))  # as her device does, whose row this may replace
        earlier = closed.get((work.pupil, game))
        row["points"] = (work.points or 0) + (earlier.row["points"] if earlier else 0)
        closed[work.pupil, game] = CloseGame(work.pupil, row, work.pupil in pairing.by_card)
    return [*closed.values()]
