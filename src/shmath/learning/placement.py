"""What she probably knows of the facts that she has not been asked.

Each fact has a difficulty, and she has an ability in each operation: a Rasch model.
"""

from collections.abc import Mapping
from functools import cache
from math import exp

from shmath.core.equations import Operator
from shmath.learning.evidence import Evidence
from shmath.learning.facts import Fact

SURE = 0.88  # the chance from which a fact is inferred
_USUAL, _SPREAD = 0.5, 2.5  # of children's abilities
_RELATED = 0.4  # the weight of an answer in another operation
_SLIPS = 0.1  # how often a child misses what she knows
_FACTORS = {1: -3, 10: -1.6, 2: -1.3, 11: -0.8, 5: -0.6, 3: 0, 4: 0.3, 9: 0.8, 6: 1, 7: 1.2}
_FACTORS |= {8: 1.3, 12: 1.4, 13: 2}


def _of_product(a: int, b: int) -> float:
    """The easier table decides, but the patterns of 10 and 11 give out above a hundred."""
    easier, harder = sorted((_FACTORS[a], _FACTORS[b]))
    broken = {110: 1.5, 120: 1.5, 121: 5, 132: 3.5, 143: 3.5}.get(a * b, 0)
    return 1.7 * easier + 0.6 * harder - 0.6 * (a == b) + broken


def _of_sum(a: int, b: int) -> float:
    """Counting on grows with the smaller number. Doubles and tens are learnt early."""
    if a + b <= 5:  # on one hand
        return -7.5 + 0.3 * (a + b) + 0.3 * min(a, b)
    if 1 in (a, b):
        return -5 + 0.15 * (a + b)
    if 10 in (a, b):
        return -1.5
    passes_ten = a + b > 10 > max(a, b)
    return -3.5 + 0.5 * min(a, b) + 0.15 * (a + b) + passes_ten - 1.3 * (a == b)


@cache
def difficulty(fact: Fact) -> float:
    """In log odds: 1 × 2 is near -6, and 7 × 8 near 3."""
    left, operator, right, result = fact
    match operator:
        case Operator.ADD:
            return _of_sum(left, right)
        case Operator.SUBTRACT:
            return _of_sum(right, result) + 0.8
        case Operator.MULTIPLY:
            return _of_product(left, right)
        case Operator.DIVIDE:
            return _of_product(right, result) + 0.8


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def _ability(operator: Operator, passed: Mapping[Fact, bool]) -> float:
    """The likeliest one, by Newton's method in short steps."""
    items = [
        (difficulty(fact), right, 1 if fact.operator is operator else _RELATED)
        for fact, right in passed.items()
    ]
    ability = _USUAL
    for _ in range(12):
        slope, bend = (_USUAL - ability) / _SPREAD**2, 1 / _SPREAD**2
        for hard, right, weight in items:
            chance = _chance(ability - hard)
            # A miss that should have been easy is more likely a slip, and tells little.
            telling = weight if right else weight * (1 - chance) / (1 - chance + _SLIPS * chance)
            slope += telling * (right - chance)
            bend += weight * chance * (1 - chance)
        ability += max(-1.5, min(1.5, slope / bend))
        if abs(slope) < 0.05:
            break
    return ability


def chances(
    facts: list[Fact], first: Mapping[Fact, Evidence], *, quickly: bool = False
) -> dict[Fact, float]:
    """Of a right answer, from her `first` evidence for each fact: later ones she was taught."""
    enough = (Evidence.KNOWN,) if quickly else (Evidence.KNOWN, Evidence.SLOW)
    passed = {fact: shows in enough for fact, shows in first.items()}
    ability = {op: _ability(op, passed) for op in {fact.operator for fact in facts}}
    return {fact: _chance(ability[fact.operator] - difficulty(fact)) for fact in facts}
