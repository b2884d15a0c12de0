"""What the practice screens ask, and what they are told."""

from dataclasses import dataclass, field
from datetime import date
from random import Random

from shmath.analysis import Analyst
from shmath.core.equations import Operator
from shmath.core.errors import RightProductError, ShmathError, WrongEquationError
from shmath.core.position import Call, Position
from shmath.core.rules import Rules
from shmath.formats.positions import MAX_ACTION, MAX_POSITION, read_position, write_position
from shmath.formats.views import CaptureView, PositionView, TypedDict, capture_view, position_view
from shmath.learning.evidence import Evidence, Go, Met
from shmath.learning.facts import FACTS, Fact
from shmath.learning.puzzles import Topic, daily_puzzle, key_of, sheet

MAX_PUZZLES, MAX_TRIED = 24, 100


@dataclass(frozen=True)
class PuzzleWish(Topic):
    count: int = field(default=1, metadata={"ge": 1, "le": MAX_PUZZLES})


@dataclass(frozen=True)
class Answer:
    position: str = field(metadata={"max_length": MAX_POSITION})
    action: str = field(metadata={"max_length": MAX_ACTION})
    # What she has said at this table already.
    tried: list[str] = field(default_factory=list, metadata={"max_length": MAX_TRIED})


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
    unaided: bool
    fact: str | None
    shows: Evidence | None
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


def say(go: Go, position: Position, text: str) -> Met | None:
    try:
        return go.say(str(position.check(text)), wrong=False)
    except WrongEquationError as slip:
        return go.say(slip.meant or text, wrong=True)
    except RightProductError:
        return go.say(text, wrong=False)
    except ShmathError:
        return None


def mark(answer: Answer) -> MarkView:
    """An equation is refused just as in a game. The refusal also tells what it shows, if so."""
    position = read_position(answer.position)
    go = Go(position.rules)
    *_, met = [say(go, position, text[:MAX_ACTION]) for text in (*answer.tried, answer.action)]
    try:
        action = position.check(answer.action)
    except ShmathError as refusal:
        if met and met.shows:
            refusal.facts |= {"fact": str(met.fact), "shows": met.shows}
        raise
    capture = None if isinstance(action, Call) else action
    right = bool(capture) or not position.captures()
    return {
        "right": right,
        "unaided": right and not go.slipped,
        "fact": str(Fact.of(capture.equation)) if capture else None,
        "shows": met.shows if met else None,
        "capture": capture_view(capture) if capture else None,
    }


def daily_view(day: date, rules: Rules, analyst: Analyst) -> DailyView:
    position = daily_puzzle(day, analyst, rules)
    return {
        "day": day.isoformat(),
        "position": write_position(position),
        "table": position_view(position),
        "unseen": list(position.unseen),
    }
