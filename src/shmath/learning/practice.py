"""What the practice screens ask, and what they are told."""

from dataclasses import dataclass, field
from datetime import date
from random import Random

from shmath.analysis import Analyst
from shmath.core.equations import Operator
from shmath.core.errors import RightProductError, WrongEquationError
from shmath.core.position import Call
from shmath.core.rules import Rules
from shmath.core.text import plain
from shmath.formats.positions import MAX_ACTION, MAX_POSITION, read_position, write_position
from shmath.formats.views import CaptureView, PositionView, TypedDict, capture_view, position_view
from shmath.learning.facts import FACTS, Fact
from shmath.learning.puzzles import Topic, daily_puzzle, key_of, sheet

MAX_PUZZLES = 24


@dataclass(frozen=True)
class PuzzleWish(Topic):
    count: int = field(default=1, metadata={"ge": 1, "le": MAX_PUZZLES})


@dataclass(frozen=True)
class Answer:
    position: str = field(metadata={"max_length": MAX_POSITION})
    action: str = field(metadata={"max_length": MAX_ACTION})


class FactView(TypedDict):
    key: str
    left: int
    operator: Operator
    right: int
    result: int


class FactsView(TypedDict):
    facts: list[FactView]


class PuzzleView(TypedDict):
    position: str
    table: PositionView
    fact: str | None
    answer: CaptureView | None


class PuzzlesView(TypedDict):
    puzzles: list[PuzzleView]


class MarkView(TypedDict):
    right: bool
    fact: str | None
    capture: CaptureView | None


class DailyView(TypedDict):
    day: str
    position: str
    table: PositionView
    unseen: list[int]


def fact_view(fact: Fact) -> FactView:
    left, operator, right, result = fact
    return {"key": str(fact), "left": left, "operator": operator, "right": right, "result": result}


def facts_view() -> FactsView:
    return {"facts": list(map(fact_view, FACTS.values()))}


def puzzles_view(wish: PuzzleWish, rng: Random) -> PuzzlesView:
    """Each comes with its answer, for a worksheet's key. Nothing is at stake but practice."""
    return {
        "puzzles": [
            {
                "position": write_position(position),
                "table": position_view(position),
                "fact": str(fact) if fact else None,
                "answer": capture_view(key_of(position, fact)) if fact else None,
            }
            for position, fact in sheet(rng, wish.count, wish)
        ]
    }


def mark(answer: Answer) -> MarkView:
    """A wrong equation is refused just as in a game. A product's refusal also names its fact."""
    position = read_position(answer.position)
    try:
        action = position.check(answer.action)
    except (WrongEquationError, RightProductError) as refusal:
        if numbers := position.rules.rule_set.product_in(plain(answer.action)):
            refusal.facts["fact"] = str(Fact.between(numbers[0], Operator.MULTIPLY, numbers[1]))
        raise
    if isinstance(action, Call):
        return {"right": not position.captures(), "fact": None, "capture": None}
    return {"right": True, "fact": str(Fact.of(action.equation)), "capture": capture_view(action)}


def daily_view(day: date, rules: Rules, analyst: Analyst) -> DailyView:
    position = daily_puzzle(day, analyst, rules)
    return {
        "day": day.isoformat(),
        "position": write_position(position),
        "table": position_view(position),
        "unseen": list(position.unseen),
    }
