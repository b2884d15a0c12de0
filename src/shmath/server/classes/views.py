"""What a pupil, the teacher and the projector are shown of a class."""

import time
from collections.abc import Callable, Sequence

from shmath.core.position import SEATS
from shmath.server.classes.room import Room
from shmath.server.table import Table
from shmath.server.views import View, last_turns, position_view, seat_name

STUCK_SECONDS, STUCK_SLIPS = 45, 3
_MISSES_SHOWN = 8


def pupil_view(room: Room, key: str) -> View:
    return {
        "name": room.shown_names()[key],
        "round": room.round,
        "paused": room.paused,
        "warm_up": room.warm_up,
        "waiting": room.pupils[key].waiting,
        "game": room.current_games().get(key),
    }


def _is_stuck(room: Room, table: Table) -> bool:
    if room.paused or room.warm_up or table.game.is_over or table.acting_bot:
        return False
    idle = time.time() - max(table.moved, room.resumed)
    return idle > STUCK_SECONDS or len(table.wrong) >= STUCK_SLIPS


def board_view(room: Room, tables: Sequence[Table], is_here: Callable[[str], bool]) -> View:
    shown = room.shown_names()

    def seat_view(table: Table, seat: int) -> View:
        player = table.player(seat)
        return {
            "name": shown.get(player.holder, ""),
            "bot": player.bot,
            "here": bool(player.bot) or is_here(player.holder),
            "stuck": table.game.position.actor == seat and _is_stuck(room, table),
        }

    misses = [
        {"game": table.deal.id, "turn": number, "equation": found.equation.in_numbers()}
        for table in tables
        for number, found in table.missed
    ]
    return room.model_dump(
        include={"code", "open", "paused", "warm_up", "rules", "hints", "round", "spotlight"}
    ) | {
        "pupils": [
            pupil.model_dump(include={"name", "listed", "rules", "hints"})
            | {"id": key, "shown": shown[key], "joined": bool(pupil.holder), "here": is_here(key)}
            for key, pupil in room.pupils.items()
        ],
        "tables": [
            {
                "id": table.deal.id,
                "players": {name: seat_view(table, seat) for seat, name in enumerate(SEATS)},
                "score": table.game.position.score,
                "stack": len(table.game.position.unseen),
                "actor": seat_name(table.game.position.actor),
            }
            for table in tables
        ],
        "misses": misses[-_MISSES_SHOWN:],
    }


def projector_view(room: Room, table: Table | None) -> View:
    """No names: the whole class is looking."""
    view: View = room.model_dump(include={"code", "open", "paused"})
    view |= {
        "joined": sum(bool(each.holder) for each in room.pupils.values()),
        "table": None,
        "answers": None,
    }
    if table and room.spotlight and room.spotlight.turn is not None:
        position = table.game.turns[room.spotlight.turn].holding
        view["table"] = position_view(position)
        view["answers"] = [capture.equation.in_numbers() for capture in position.captures()]
    elif table:
        last = last_turns(table.game.turns)
        view["table"] = position_view(table.game.position) | {
            "last": last,
            "turns": len(table.game.turns),
        }
    return view
