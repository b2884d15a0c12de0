"""What is stored about a table after its deal."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import NamedTuple

from shmath.table.deal import Deal

RESIGN, NEXT = "resign", "next"


class Kind(StrEnum):
    SIT = "sit"  # text: a Player, who replaces whoever sat there
    FOCUS = "focus"  # text: the Focus of a practice deal, for this seat
    SUMS = "sums"  # text: this seat's own Sums
    HEAD_START = "head-start"  # text: the HeadStart, as this seat sees it
    REDEAL = "redeal"  # text: the deck with which the game starts again
    UNASKED = "unasked"  # this seat allows the discard, as she cannot do the mover's sums
    STACK = "stack"  # text: a Stacking, for the action that follows
    ACTION = "action"  # text: the action, or RESIGN
    WRONG = "wrong"  # text: the equation
    PRODUCT = "product"  # text: an equation whose product is right, and that won no card
    HINT = "hint"
    TOLD = "told"  # only in stored games and hand-ins; it changes nothing
    TUTORED = "tutored"  # text: the action that the tutor questioned
    OFFER = "offer"  # of a rematch; text: the head start that it asks for, if any
    WITHDRAW = "withdraw"  # the offer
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
    tries: int | None = None  # wrong equations that end a go
    side: int | None = None  # on one screen, 0 is the near one; it lasts through rematches
    waits: bool = False  # a bot that acts only when the learner says NEXT
    rival: str = ""  # the id by which the other player's diary knows her

    def sits(self, seat: int) -> Event:
        stored = {key: value for key, value in asdict(self).items() if value or key != "rival"}
        return Event(Kind.SIT, seat, json.dumps(stored))
