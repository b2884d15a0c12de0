"""The review of a game whose chances the engine does not know: its arithmetic, and no more."""

from shmath.coach.arithmetic import arithmetic
from shmath.coach.choices import Verdict
from shmath.coach.hints import suggestion
from shmath.coach.reasons import Stars
from shmath.coach.views import (
    ChoiceView,
    FiguresView,
    OptionView,
    ReviewedTurnView,
    ReviewView,
    action_view,
    arithmetic_view,
    outline_view,
    reason_view,
    setting_view,
)
from shmath.core.captures import Capture
from shmath.core.game import Game, Turn
from shmath.core.position import SEATS, Action, Call, Position
from shmath.formats.views import position_view, turn_view


def _option(action: Action) -> OptionView:
    stars = [reason_view(Stars(action.high_cards))] if isinstance(action, Capture) else []
    return {**action_view(action), "value": None, "facts": stars}


def unweighed_choice(position: Position, action: Action) -> ChoiceView:
    """Only a pass can be judged by the sums alone. Its `best` is the capture with most stars."""
    missed = suggestion(position) if action is Call.PASS else None
    return {
        **setting_view(position),
        "verdict": Verdict.MISSED if missed else None,
        "exact": False,
        "loss": None,
        "played": _option(action),
        "best": _option(missed or action),
    }


def _turn(number: int, turn: Turn) -> ReviewedTurnView:
    missed = turn.passed and turn.holding.captures()
    return {
        "turn": number,
        "mover": SEATS[turn.mover],
        "verdict": Verdict.MISSED if missed else None,
        "luck": None,
        "chances": None,
        "exact": False,
        "table": position_view(turn.holding),
        **turn_view(turn),
        "choices": [unweighed_choice(turn.holding, Call.PASS)] if missed else [],
    }


def _figures(game: Game, seat: int) -> FiguresView:
    sums = arithmetic_view(arithmetic(game.turns, seat))
    return {"arithmetic": sums, "strategy": None, "luck": None, "net_luck": None}


def unweighed_review(game: Game) -> ReviewView:
    turns = [_turn(number, turn) for number, turn in enumerate(game.turns, 1)]
    return {
        **outline_view(game),
        "start": {"chances": None, "exact": False, "table": position_view(game.start)},
        "turns": turns,
        "totals": {name: _figures(game, seat) for seat, name in enumerate(SEATS)},
        "moments": [{"turn": each["turn"], "choice": 0} for each in turns if each["choices"]],
    }
