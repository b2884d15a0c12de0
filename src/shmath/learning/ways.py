"""A way to an answer: the best strategy that starts from what this child knows."""

from collections.abc import Container, Sequence
from functools import cache
from typing import Literal, NamedTuple

from shmath.core.equations import Operator
from shmath.formats.views import TypedDict
from shmath.learning.facts import FACTS, Fact
from shmath.learning.practice import FactView, fact_view
from shmath.learning.strategies import Asks, Drawing, Step, Strategy, WayName, counting, strategies

# The order in which schools teach the tables.
_STAGES = {1: 0, 2: 1, 10: 1, 5: 2, 11: 2, 3: 3, 4: 3, 6: 4, 7: 4, 8: 4, 9: 4, 12: 5, 13: 6}
_ANCHOR_TABLES = {1, 2, 5, 10}


class WayStepView(TypedDict):
    left: int
    operator: Operator
    right: int
    result: int


class WayPictureView(TypedDict):
    """`start` is the known part and `changes` the extra parts, below zero when taken away. They
    count rows of `each` in an array, and ones elsewhere. `asks` is where the answer is: in all
    that is there at the end, in the extra parts, or in the number of rows."""

    kind: Drawing
    start: int
    changes: list[int]
    each: int
    asks: Asks


class WayView(TypedDict):
    key: str  # for her diary, so that a grown-up can show her the same one
    name: WayName
    picture: WayPictureView
    steps: list[WayStepView]
    known: bool  # the first step is a fact that she knows
    missing: Literal["left", "right"] | None  # where the first step holds the answer: 8 + ? = 13


class TaughtView(TypedDict):
    question: FactView
    way: WayView


class Hardness(NamedTuple):
    times: bool
    stage: int
    other_stage: int
    backwards: bool


def _parts(fact: Fact) -> list[int]:
    """The two numbers that are added or multiplied in its family, smaller first."""
    return sorted((fact.right, fact.left if fact.operator.commutes else fact.result))


def hardness(fact: Fact) -> Hardness:
    """Coarse, so that facts which are taught together may lean on each other."""
    small, big = _parts(fact)
    backwards = not fact.operator.commutes
    if fact.tables:
        # The pattern of the elevens stops at 99.
        stages = (_STAGES[12 if n == 11 and small > 10 else n] for n in (small, big))
        easier, harder = sorted(stages)
        return Hardness(True, easier, harder, backwards)
    if small == 1 or big == 10:
        return Hardness(False, 0, 0, backwards)
    if small in (2, big) or small + big == 10:
        return Hardness(False, 1, 0, backwards)
    return Hardness(False, 2 if small + big < 10 else 3, 0, backwards)


def _is_anchor(fact: Fact) -> bool:
    """Where to start when she knows nothing near: 2s, 5s and 10s, doubles, and pairs for ten."""
    small, big = _parts(fact)
    if fact.tables:
        return bool(fact.tables & _ANCHOR_TABLES)
    return small == big or 10 in (big, small + big)


def _helps(strategy: Strategy, fact: Fact) -> bool:
    """No step is harder than the fact. Sums beyond the facts, like 40 + 8, are not compared."""
    leaned_on = (step.fact for step in strategy.steps)
    return all(hardness(each) <= hardness(fact) for each in leaned_on if str(each) in FACTS)


@cache
def ways_to(fact: Fact) -> tuple[Strategy, ...]:
    return tuple(each for each in strategies(fact) if _helps(each, fact))


def _starts_known(strategy: Strategy, known: Container[Fact]) -> bool:
    return bool(strategy.steps) and strategy.steps[0].fact in known


def _cost(strategy: Strategy, known: Container[Fact]) -> tuple[int, ...]:
    """A start that she knows, or else an anchor; the same for a second product; least effort."""
    facts = [step.fact for step in strategy.steps]
    strange = [each not in known and not _is_anchor(each) for each in facts]
    stage = hardness(facts[0]).stage if facts else 0
    return (
        not _starts_known(strategy, known),
        any(strange[:1]),
        len(facts) == 3 and bool(facts[1].tables) and strange[1],
        strategy.effort + stage,
        stage,
    )


def _step_view(step: Step) -> WayStepView:
    left, operator, right = step
    return {"left": left, "operator": operator, "right": right, "result": step.fact.result}


def _key(fact: Fact, strategy: Strategy) -> str:
    steps = (f"{left}{operator}{right}" for left, operator, right in strategy.steps)
    return " ".join((str(fact), strategy.name, *steps))


def way(
    fact: Fact, known: Container[Fact] = (), missed: Container[Fact] = (), shown: Sequence[str] = ()
) -> WayView:
    """It leans on no fact that she `missed`. Of those that she was `shown`, it is the latest."""
    sound = [
        each
        for each in ways_to(fact)
        if not any(step.fact in missed and step.fact != fact for step in each.steps)
    ]
    by_key = {_key(fact, each): each for each in (counting(fact), *sound)}
    best = next((by_key[key] for key in reversed(shown) if key in by_key), None) or min(
        sound, key=lambda each: _cost(each, known), default=counting(fact)
    )
    kind, start, changes, each, asks = best.picture
    return {
        "key": _key(fact, best),
        "name": best.name,
        "picture": {
            "kind": kind,
            "start": start,
            "changes": [*changes],
            "each": each,
            "asks": asks,
        },
        "steps": [*map(_step_view, best.steps or [Step(fact.left, fact.operator, fact.right)])],
        "known": _starts_known(best, known),
        "missing": best.missing,
    }


def taught_view(
    fact: Fact, known: Container[Fact], missed: Container[Fact], shown: Sequence[str] = ()
) -> TaughtView:
    return {"question": fact_view(fact), "way": way(fact, known, missed, shown)}
