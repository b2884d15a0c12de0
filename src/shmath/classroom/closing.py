"""The rows that close a lesson's games in the pupils' own diaries."""

from collections.abc import Sequence
from typing import Any

from shmath.classroom.diaries import CloseGame
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.core.position import SEATS
from shmath.table.deal import Company
from shmath.table.state import Table
from shmath.table.views import view


def _outcome(table: Table, seat: int) -> dict[str, Any]:
    """All that her device writes of a game that she played out, since this row may replace hers."""
    if seat in table.handed_over or not (result := view(table, [])["result"]):
        return {}
    won, sign = result["winner"] == SEATS[seat], -1 if seat else 1
    outcome: dict[str, Any] = {"won": won, "earned": won and result["earned"]}
    outcome["done"] = not result["resigned"]
    if outcome["done"]:
        outcome |= {"margin": sign * result["margin"], "tried": SEATS[seat] in result["tried"]}
    if lead := table.game.head_start[seat] - table.game.head_start[1 - seat]:
        outcome["head_start"] = lead
    return outcome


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
        row |= {"rules": work.rules, "against": Company.CLASS, **_outcome(table, int(seat))}
        earlier = closed.get((work.pupil, game))
        row["points"] = (work.points or 0) + (earlier.row["points"] if earlier else 0)
        closed[work.pupil, game] = CloseGame(work.pupil, row, work.pupil in pairing.by_card)
    return [*closed.values()]
