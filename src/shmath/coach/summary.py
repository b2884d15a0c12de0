"""A review as plain data, the same for `shmath review --json` and the page."""

from dataclasses import asdict
from typing import Any

from shmath.coach.choices import Choice
from shmath.coach.facts import Fact, facts
from shmath.coach.review import Chances, Review
from shmath.core.captures import Capture
from shmath.core.game import Game
from shmath.core.notation import write_position
from shmath.core.position import SEATS, Action, Phase, Position

Data = dict[str, Any]


def _rounded(value: float) -> float:
    return round(value, 6) + 0.0  # never -0.0


def fact_data(fact: Fact) -> Data:
    return {"kind": type(fact).__name__.lower(), **asdict(fact)}


def _option(position: Position, action: Action, value: float) -> Data:
    return {
        "action": str(action),
        "equation": action.equation.in_numbers() if isinstance(action, Capture) else None,
        "value": _rounded(value),
        "facts": [fact_data(fact) for fact in facts(position, action)],
    }


def choice_data(choice: Choice) -> Data:
    position = choice.position
    return {
        "player": SEATS[position.actor or 0],
        "position": write_position(position),
        "passed": position.phase is Phase.CHALLENGE,
        "verdict": choice.verdict,
        "exact": choice.exact,
        "loss": _rounded(choice.loss),
        "played": _option(position, choice.action, choice.value),
        "best": _option(position, choice.best, choice.best_value),
    }


def _chances(chances: Chances) -> Data:
    return {"chances": _rounded(chances.first), "exact": chances.exact}


def review_data(game: Game, review: Review) -> Data:
    turns = [
        {
            "turn": each.number,
            "mover": SEATS[each.turn.mover],
            "verdict": each.verdict,
            "luck": _rounded(each.luck),
            **_chances(each.chances),
            "choices": list(map(choice_data, each.choices)),
        }
        for each in review.turns
    ]
    totals = {
        seat: {
            "arithmetic": asdict(own.arithmetic),
            "strategy": asdict(own.strategy) | {"given_away": _rounded(own.strategy.given_away)},
            "luck": _rounded(own.luck),
        }
        for seat, own in zip(SEATS, review.figures, strict=True)
    }
    return {
        "finished": game.is_over,
        "score": game.position.score,
        "winner": None if game.winner is None else SEATS[game.winner],
        "resigned": None if game.resigned is None else SEATS[game.resigned],
        "start": _chances(review.start),
        "turns": turns,
        "totals": totals,
        "moments": [
            {"turn": number, "choice": review.turns[number - 1].choices.index(choice)}
            for number, choice in review.moments
        ],
    }
