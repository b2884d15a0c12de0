"""One action, weighed against the best that was there."""

from dataclasses import dataclass
from enum import StrEnum

from shmath.analysis import MARGIN, Analyst
from shmath.core.position import Action, Call, Position

COSTLY = 0.04  # the tutor lets smaller mistakes go, or it would nag
_ROUNDING = 1e-6


class Verdict(StrEnum):
    """From the best to the worst."""

    FORCED = "forced"
    BEST = "best"
    CLOSE = "close"  # too close to the best for the evaluator to tell them apart
    MISSED = "missed"  # a capture was overlooked: arithmetic, not strategy
    MISTAKE = "mistake"


@dataclass(frozen=True, slots=True)
class Choice:
    """Values are the winning chances of `position.actor`."""

    position: Position
    action: Action
    value: float
    best: Action
    best_value: float
    exact: bool
    verdict: Verdict

    @property
    def loss(self) -> float:
        return max(0.0, self.best_value - self.value)


def judge(position: Position, action: Action, analyst: Analyst) -> Choice:
    position.check(action)
    analysis = analyst(position)
    overlooked = action is Call.PASS and bool(position.captures())
    # After such a pass the opponent picks the capture, or the discard.
    value = 1 - analyst(position.after(action)).best if overlooked else analysis.value_of(action)
    loss, best = analysis.best - value, next(iter(analysis.values))
    if overlooked:
        verdict = Verdict.MISSED
    elif loss < _ROUNDING:
        verdict, best = Verdict.BEST if len(analysis.values) > 1 else Verdict.FORCED, action
    elif loss < MARGIN and not analysis.exact:
        verdict = Verdict.CLOSE
    else:
        verdict = Verdict.MISSED if action is Call.ALLOW else Verdict.MISTAKE
    return Choice(position, action, value, best, analysis.best, analysis.exact, verdict)


def worth_asking(position: Position, action: Action) -> bool:
    """Whether the tutor may speak. Its word on a pass would tell that a capture exists."""
    options = len(position.captures()) + (position.drawn is None)
    return action not in (Call.PASS, Call.ALLOW) and options > 1


def is_costly(choice: Choice) -> bool:
    return choice.verdict is Verdict.MISTAKE and choice.loss >= COSTLY
