"""What is stored about a table after its deal."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import NamedTuple

from shmath.table.deal import Deal

RESIGN = "resign"


class Kind(StrEnum):
    SIT = "sit"  # text: a Player, who replaces whoever sat there
    ACTION = "action"  # text: the action, or RESIGN
    WRONG = "wrong"  # text: the equation
    HINT = "hint"
    OFFER = "offer"  # of a rematch
    REMATCH = "rematch"  # text: the next game's id


class Event(NamedTuple):
    kind: Kind
    seat: int
    text: str = ""


class Opening(NamedTuple):
    """A new game, ready to store."""

    deal: Deal
    events: list[Event]


@dataclass(frozen=True, slots=True)
class Player:
    holder: str = ""  # the digest of the seat's token; in a class, the pupil's id
    name: str = ""
    bot: str | None = None
    hints: bool = False

    def sits(self, seat: int) -> Event:
        return Event(Kind.SIT, seat, json.dumps(asdict(self)))
