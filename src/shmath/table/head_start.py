"""The stars that the weaker player starts with, from the pair's earlier games."""

import json
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple, Self

from shmath.core.cards import HIGH_CARDS
from shmath.core.game import MAX_HEAD_START
from shmath.formats.refusals import BAD_REQUEST
from shmath.learning.rivals import MAX_MARGINS
from shmath.table.events import Event, Kind

Source = Literal["nowhere", "choice", "margins"]
# Fitted with benchmarks/fairness.py.
RECENT = 12  # games that count
SURE = 4.0  # one game's margin is mostly luck: the mean, times the root of the games, must reach it


def head_start(margins: Sequence[int]) -> int:
    """Hers, or if negative the other's. A margin is her stars captured less the other's."""
    if any(abs(margin) > HIGH_CARDS for margin in margins):
        raise BAD_REQUEST(field="margins", _why=f"each is from -{HIGH_CARDS} to {HIGH_CARDS}")
    recent = margins[-RECENT:]
    if not recent or abs(sum(recent)) < SURE * sqrt(len(recent)):
        return 0
    return max(-MAX_HEAD_START, min(MAX_HEAD_START, round(-sum(recent) / len(recent))))


class HeadStart(NamedTuple):
    """As one seat sees it."""

    seat: int
    stars: int = 0  # hers, or if negative the other's
    margins: tuple[int, ...] | None = None  # that it came from; one that was chosen has none
    on: bool = False  # it was asked for, even if it comes to no stars

    @classmethod
    def wished(cls, seat: int, stars: int | None, margins: Sequence[int] | None) -> Self:
        worked_out = head_start(margins or ())
        if stars is not None or margins is None:
            return cls(seat, stars or 0, on=stars is not None)
        return cls(seat, worked_out, tuple(margins[-MAX_MARGINS:]), on=True)

    @classmethod
    def of(cls, event: Event) -> Self:
        stored = json.loads(event.text)
        margins = stored["margins"]
        return cls(
            event.seat, stored["stars"], None if margins is None else tuple(margins), on=True
        )

    def events(self) -> list[Event]:
        if not (self.stars or self.on):
            return []
        stored = {"stars": self.stars, "margins": self.margins}
        return [Event(Kind.HEAD_START, self.seat, json.dumps(stored))]

    @property
    def by_seat(self) -> tuple[int, int]:
        first = -self.stars if self.seat else self.stars
        return max(first, 0), max(-first, 0)

    @property
    def source(self) -> Source:
        return "margins" if self.margins is not None else "choice" if self.on else "nowhere"

    def shrunk_for(self, later: Self) -> int | None:
        """The seat that has earned a smaller one."""
        shrunk = (seat for seat in (0, 1) if later.by_seat[seat] < self.by_seat[seat])
        return next(shrunk, None) if later.source == "margins" else None

    def after(self, score: tuple[int, int]) -> Self:
        """For the next game, when this one was played to its end."""
        if self.margins is None:
            return self
        margin = score[self.seat] - score[1 - self.seat]
        return self.wished(self.seat, None, (*self.margins, margin))
