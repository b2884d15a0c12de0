"""The compiled engine. Its modules load Numba, which takes seconds, so `NATIVE` waits to."""

from shmath.analysis import Analysis
from shmath.analysis.weighing import Engine, Search
from shmath.core.errors import expect
from shmath.core.position import Position
from shmath.core.rules import Rules


def _begin(rules: Rules, slots: int, work: float) -> Search:
    from shmath.engine.search import begin

    return begin(rules, slots, work)


NATIVE = Engine(_begin)


def analyze(position: Position) -> Analysis:
    """Each action's expected result for the player who acts, the best first."""
    expect(position, Position, "a Position, such as read_position gives")
    return NATIVE.deepen(position)
