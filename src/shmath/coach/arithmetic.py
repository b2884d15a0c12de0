"""How well a player did the sums: captures found out of those that were there."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from shmath.coach.hints import suggestion
from shmath.core.equations import Equation
from shmath.core.game import Turn


class Chance(NamedTuple):
    """A turn with a capture in it: the one made or pointed out, or else the richest one."""

    equation: Equation
    unaided: bool
    hinted: bool  # made, but after a hint that she asked for, or on the tutor's advice

    @property
    def missed(self) -> bool:
        """Passed over, or only reached by trial and error."""
        return not (self.unaided or self.hinted)


@dataclass(frozen=True, slots=True)
class Arithmetic:
    available: int
    found: int  # unaided or hinted
    hinted: int
    wrong: int
    caught: int  # the opponent's misses that this player pointed out

    @property
    def unaided(self) -> int:
        return self.found - self.hinted

    @property
    def tried(self) -> bool:
        """Whoever passes finds almost none, and whoever guesses is wrong several times a turn."""
        looked = self.found >= max(2, self.available / 4)
        return looked and self.wrong <= self.found + self.available


def chance(turn: Turn) -> Chance | None:
    """Leaving the discard is a free choice, so only a drawn card's capture can be missed."""
    capture = turn.capture or suggestion(turn.holding)
    if capture is None:
        return None
    return Chance(capture.equation, turn.unaided, not turn.passed and turn.hints > 0)


def chances(turns: Iterable[Turn]) -> list[Chance]:
    return [found for turn in turns if (found := chance(turn))]


def arithmetic(turns: list[Turn], seat: int) -> Arithmetic:
    found = chances(turn for turn in turns if turn.mover == seat)
    return Arithmetic(
        available=len(found),
        found=sum(not each.missed for each in found),
        hinted=sum(each.hinted for each in found),
        wrong=sum(turn.wrong for turn in turns if turn.mover == seat),
        caught=sum(bool(turn.passed and turn.capture) for turn in turns if turn.mover != seat),
    )
