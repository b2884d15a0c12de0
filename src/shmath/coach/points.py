"""Points for arithmetic. They stand beside the stars, and never change who wins."""

from collections.abc import Iterable
from typing import NamedTuple

from shmath.core.game import Turn

CAPTURE, CATCH = 10, 15
FOCUS = 5  # in a practice deal, for showing that she knows one of its facts
RUN, LONGEST_RUN = 2, 5  # for each clean turn before a capture, up to so many


class Points(NamedTuple):
    captures: int = 0
    catches: int = 0
    runs: int = 0


def points(turns: Iterable[Turn], seat: int) -> Points:
    """A run pays only with a capture, so a pass earns nothing, and tells nobody if it was right."""
    captures = catches = runs = run = 0
    for turn in turns:
        if turn.mover != seat:
            catches += CATCH * bool(turn.passed and turn.capture and not turn.catch_aided)
            continue
        if turn.unaided:
            captures, runs = captures + CAPTURE, runs + RUN * min(run, LONGEST_RUN)
        slipped = turn.wrong or turn.hints or (turn.passed and turn.holding.captures())
        run = 0 if slipped else run + 1
    return Points(captures, catches, runs)
