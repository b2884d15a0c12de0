"""Hints in steps: is there a capture, with which card, by which operation, and the answer."""

from dataclasses import dataclass

from shmath.core.captures import Capture, Equation, Operator
from shmath.core.cards import Card
from shmath.core.position import Phase, Position

STEPS = 4


@dataclass(frozen=True, slots=True)
class Hint:
    """What the steps so far have given away; the rest is None."""

    exists: bool
    own: Card | None = None
    operator: Operator | None = None
    answer: Equation | None = None

    @property
    def is_last(self) -> bool:
        return not self.exists or self.answer is not None


def suggestion(position: Position) -> Capture | None:
    """The capture to lead the actor to: the richest, or for a challenger the poorest."""
    best = min if position.phase is Phase.CHALLENGE else max
    return best(position.captures(), key=lambda capture: capture.high_cards, default=None)


def hint(position: Position, step: int) -> Hint:
    capture = suggestion(position)
    if capture is None:
        return Hint(exists=False)
    return Hint(
        exists=True,
        own=capture.own if step >= 2 else None,
        operator=capture.equation.operator if step >= 3 else None,
        answer=capture.equation if step >= STEPS else None,
    )
