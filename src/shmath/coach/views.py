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


class ActionView(TypedDict):
    action: str
    equation: str | None
    target: int | None  # where the equation does not name it


class OptionView(ActionView):
    value: float | None  # like every chance here, null in a review that is not `weighed`
    facts: list[ReasonView]


class WeighedView(ActionView):
    value: float
    facts: list[ReasonView]


class SettingView(TypedDict):
    player: Seat
    position: str
    passed: bool
    table: PositionView


class ChoiceView(SettingView):
    verdict: Verdict | None
    exact: bool
    loss: float | None
    played: OptionView
    best: OptionView


class StepView(TypedDict):
    chances: float | None
    exact: bool
    table: PositionView


class ReviewedTurnView(StepView, TurnView):
    turn: int
    mover: Seat
    verdict: Verdict | None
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
    strategy: StrategyView | None
    luck: float | None
    net_luck: float | None


class MomentView(TypedDict):
    turn: int
    choice: int


class OutlineView(TypedDict):
    weighed: bool  # if not, the review has the arithmetic alone
    finished: bool
    score: tuple[int, int]
    head_start: tuple[int, int]
    winner: Seat | None
    resigned: Seat | None
    end: PositionView


class ReviewView(OutlineView):
    start: StepView
    turns: list[ReviewedTurnView]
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


def action_view(action: Action) -> ActionView:
    equation = action.equation if isinstance(action, Capture) else None
    return {
        "action": str(action),
        "equation": equation.in_numbers() if equation else None,
        "target": equation.result.rank if equation and equation.product else None,
    }


def weighed_view(position: Position, action: Action, value: float) -> WeighedView:
    facts = [reason_view(reason) for reason in reasons(position, action)]
    return {**action_view(action), "value": _rounded(value), "facts": facts}


def setting_view(position: Position) -> SettingView:
    """Programs rely on a challenge being the position before the pass, with `passed`."""
    passed = position.phase is Phase.CHALLENGE
    return {
        "player": SEATS[position.actor or 0],
        "position": write_position(replace(position, phase=Phase.CAPTURE) if passed else position),
        "passed": passed,
        "table": position_view(position),
    }


def choice_view(choice: Choice) -> ChoiceView:
    position = choice.position
    return {
        **setting_view(position),
        "verdict": choice.verdict,
        "exact": choice.exact,
        "loss": _rounded(choice.loss),
        "played": {**weighed_view(position, choice.action, choice.value)},
        "best": {**weighed_view(position, choice.best, choice.best_value)},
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


def outline_view(game: Game) -> OutlineView:
    return {
        "weighed": game.is_level,
        "finished": game.is_over,
        "score": game.position.score,
        "head_start": game.head_start,
        "winner": seat_name(game.winner),
        "resigned": seat_name(game.resigned),
        "end": position_view(game.turn.start),
    }


def review_view(game: Game, review: Review) -> ReviewView:
    return {
        **outline_view(game),
        "start": _step(review.start, game.start),
        "turns": list(map(_turn, review.turns)),
        "totals": {seat: _figures(own) for seat, own in zip(SEATS, review.figures, strict=True)},
        "moments": [
            {"turn": number, "choice": review.turns[number - 1].choices.index(choice)}
            for number, choice in review.moments
        ],
    }
