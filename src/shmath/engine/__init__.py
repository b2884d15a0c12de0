"""The compiled engine. Its modules load Numba, which takes seconds, so `NATIVE` waits to."""

from shmath.analysis.weighing import Engine, Search
from shmath.core.rules import Rules


def _begin(rules: Rules, slots: int) -> Search:
    from shmath.engine.search import begin

    return begin(rules, slots)


NATIVE = Engine(_begin)
