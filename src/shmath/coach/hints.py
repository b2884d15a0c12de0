"""Which capture a hint leads to. The rule set says what each step gives away."""

from shmath.core.captures import Capture
from shmath.core.position import Phase, Position
from shmath.core.rules import Hint


def suggestion(position: Position) -> Capture | None:
    """The capture to lead the actor to: the richest, or for a challenger the poorest."""
    best = min if position.phase is Phase.CHALLENGE else max
    return best(position.captures(), key=lambda capture: capture.high_cards, default=None)


def hint(position: Position, step: int) -> Hint:
    capture = suggestion(position)
    if capture is None:
        return Hint(exists=False)
    return position.rules.rule_set.hint(capture.own, capture.equation, step)
