"""What an analysis is, whichever build of the engine gives it."""

from collections.abc import Callable
from dataclasses import dataclass

from shmath.core.captures import Capture
from shmath.core.position import Action, Position

MARGIN = 0.04  # the evaluator's own error in a gap is under this 95 times in 100


@dataclass(frozen=True)
class Analysis:
    """Expected results for the player who acts (1 a win, ½ a tie), the best first."""

    exact: bool
    values: dict[Action, float]

    @property
    def best(self) -> float:
        return next(iter(self.values.values()))

    @property
    def actions(self) -> list[tuple[Action, float]]:
        return list(self.values.items())

    def value_of(self, action: Action) -> float:
        """A capture is matched by its ranks, whatever its suits."""
        return next(worth for each, worth in self.values.items() if _key(each) == _key(action))


Analyst = Callable[[Position], Analysis]


def _key(action: Action) -> object:
    return action.ranks if isinstance(action, Capture) else action
