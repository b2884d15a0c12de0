"""A review as plain data, the same for `shmath review --json` and the page."""

from dataclasses import asdict, replace
from typing import Literal, NotRequired, cast

from shmath.coach.arithmetic import Arithmetic
from shmath.coach.choices import Choice, Verdict
from shmath.coach.reasons import Reason, reasons
from shmath.coach.review import Chances, Figures, Review, TurnReview
from shmath.core.captures import Capture
from shmath.core.game import Game
from shmath.core.position import SEATS, Action, Phase, Position, Seat
from shmath.formats.positions import write_position
from shmath.formats.views import (
    PositionView,
    TurnView,
    TypedDict,
    position_view,
    seat_name,
    turn_view,
)


class ReasonView(TypedDict):
    """The fields of one of coach.reasons."""

    kind: Literal["stars", "odds", "open", "threat", "discard"]
    card: NotRequired[str]
    count: NotRequired[int]
    starred: NotRequired[int]
    unseen: NotRequired[int]
    uncovered: NotRequired[bool]
    equation: NotRequired[str]
    stars: NotRequired[int]


class OptionView(TypedDict):
    action: str
    equation: str | None
    target: int | None  # where the equation does not name it
    value: float
    facts: list[ReasonView]


class ChoiceView(TypedDict):
    player: Seat
    position: str
    passed: bool
    verdict: Verdict
    exact: bool
    loss: float
    played: OptionView
    best: OptionView
    table: PositionView


class StepView(TypedDict):
    chances: float
    exact: bool
    table: PositionView


class ReviewedTurnView(StepView, TurnView):
    turn: int
    mover: Seat
    verdict: Verdict
    luck: float | None
    choices: list[ChoiceView]


class ArithmeticView(TypedDict):
    available: int
    spotted: int
    hinted: int
    wrong: int
    caught: int


class StrategyView(TypedDict):
    choices: int
    mistakes: int
    given_away: float


class FiguresView(TypedDict):
    arithmetic: ArithmeticView
    strategy: StrategyView
    luck: float | None
    net_luck: float | None


class MomentView(TypedDict):
    turn: int
    choice: int


class ReviewView(TypedDict):
    finished: bool
    score: tuple[int, int]
    winner: Seat | None
    resigned: Seat | None
    start: StepView
    turns: list[ReviewedTurnView]
    end: PositionView
    totals: dict[Seat, FiguresView]
    moments: list[MomentView]


def _rounded(value: float) -> float:
    return round(value, 6) + 0.0  # never -0.0


def _luck(value: float | None) -> float | None:
    return None if value is None else _rounded(value)


def reason_view(reason: Reason) -> ReasonView:
    return cast(ReasonView, asdict(reason))


def arithmetic_view(sums: Arithmetic) -> ArithmeticView:
    return {
        "available": sums.available,
        "spotted": sums.found,
        "hinted": sums.hinted,
        "wrong": sums.wrong,
        "caught": sums.caught,
    }


def option_view(position: Position, action: Action, value: float) -> OptionView:
    equation = action.equation if isinstance(action, Capture) else None
    return {
        "action": str(action),
        "equation": equation.in_numbers() if equation else None,
        "target": equation.result.rank if equation and equation.product else None,
        "value": _rounded(value),
        "facts": [reason_view(reason) for reason in reasons(position, action)],
    }


def choice_view(choice: Choice) -> ChoiceView:
    """Programs rely on a challenge being the position before the pass, with `passed`."""
    position, passed = choice.position, choice.position.phase is Phase.CHALLENGE
    return {
        "player": SEATS[position.actor or 0],
        "position": write_position(replace(position, phase=Phase.CAPTURE) if passed else position),
        "passed": passed,
        "verdict": choice.verdict,
        "exact": choice.exact,
        "loss": _rounded(choice.loss),
        "played": option_view(position, choice.action, choice.value),
        "best": option_view(position, choice.best, choice.best_value),
        "table": position_view(position),
    }


def _step(chances: Chances, position: Position) -> StepView:
    shown = position_view(position)
    return {"chances": _rounded(chances.first), "exact": chances.exact, "table": shown}


def _turn(each: TurnReview) -> ReviewedTurnView:
    return {
        "turn": each.number,
        "mover": SEATS[each.turn.mover],
        "verdict": each.verdict,
        "luck": _luck(each.luck),
        **_step(each.chances, each.turn.holding),
        **turn_view(each.turn),
        "choices": list(map(choice_view, each.choices)),
    }


def _figures(own: Figures) -> FiguresView:
    return {
        "arithmetic": arithmetic_view(own.arithmetic),
        "strategy": {
            "choices": own.strategy.choices,
            "mistakes": own.strategy.mistakes,
            "given_away": _rounded(own.strategy.given_away),
        },
        "luck": _luck(own.luck),
        "net_luck": _luck(own.net_luck),
    }


def review_view(game: Game, review: Review) -> ReviewView:
    return {
        "finished": game.is_over,
        "score": game.position.score,
        "winner": seat_name(game.winner),
        "resigned": seat_name(game.resigned),
        "start": _step(review.start, game.start),
        "turns": list(map(_turn, review.turns)),
        "end": position_view(game.turn.start),
        "totals": {seat: _figures(own) for seat, own in zip(SEATS, review.figures, strict=True)},
        "moments": [
            {"turn": number, "choice": review.turns[number - 1].choices.index(choice)}
            for number, choice in review.moments
        ],
    }
