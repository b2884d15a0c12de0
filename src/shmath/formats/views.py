"""Positions, captures and turns as plain data. Each field is listed; no secret is deleted."""

import sys
from collections.abc import Sequence
from typing import Literal

from shmath.core.captures import Capture
from shmath.core.cards import Card
from shmath.core.equations import Operator
from shmath.core.game import Turn
from shmath.core.position import SEATS, Phase, Position, Seat
from shmath.core.rules import Rules

if sys.version_info >= (3, 12):
    from typing import TypedDict as TypedDict
else:  # there Pydantic, which describes the views for the server, accepts only this one
    from typing_extensions import TypedDict as TypedDict


class PositionView(TypedDict):
    phase: Phase
    actor: Seat | None
    mover: Seat
    layouts: dict[Seat, list[str]]
    drawn: str | None
    discard: str | None
    stack: int
    score: tuple[int, int]
    rules: Rules
    operators: list[Operator]
    either_order: bool
    says_product: bool


class CaptureView(TypedDict):
    cards: list[str]  # played, own, target
    equation: str
    operator: Operator
    value: int
    stars: int


class TurnView(TypedDict):
    how: Literal["captured", "took", "pointed", "discarded"]
    capture: CaptureView | None


class ProgressView(PositionView):
    """A position, and how the game came to it."""

    turns: int
    last: dict[Seat, TurnView]


def card_text(card: Card | None) -> str | None:
    return str(card) if card else None


def seat_name(seat: int | None) -> Seat | None:
    return None if seat is None else SEATS[seat]


def position_view(position: Position) -> PositionView:
    return {
        "phase": position.phase,
        "actor": seat_name(position.actor),
        "mover": SEATS[position.mover],
        "layouts": {name: list(map(str, position.layouts[i])) for i, name in enumerate(SEATS)},
        "drawn": card_text(position.drawn),
        "discard": card_text(position.discard),
        "stack": len(position.unseen),
        "score": position.score,
        "rules": position.rules,
        "operators": list(position.rules.rule_set.operators),
        "either_order": position.rules.rule_set.either_order,
        "says_product": position.rules.rule_set.says_product,
    }


def capture_view(capture: Capture) -> CaptureView:
    equation = capture.equation
    return {
        "cards": list(map(str, capture.cards)),
        "equation": equation.in_numbers(),
        "operator": equation.operator,
        "value": equation.value,
        "stars": capture.high_cards,
    }


def turn_view(turn: Turn) -> TurnView:
    """A discarded card is not named: it may be covered by now."""
    if turn.capture is None:
        return {"how": "discarded", "capture": None}
    return {
        "how": "pointed" if turn.passed else "captured" if turn.drawn else "took",
        "capture": capture_view(turn.capture),
    }


def progress_view(position: Position, turns: Sequence[Turn]) -> ProgressView:
    last = {SEATS[turn.mover]: turn_view(turn) for turn in turns[-2:]}
    return {**position_view(position), "turns": len(turns), "last": last}


class Done(TypedDict):
    pass
