"""Actions as numbers and positions as arrays, for both libraries. See docs/research.md."""

import numpy as np
from numpy.typing import NDArray

from shmath.core.captures import Capture
from shmath.core.errors import IllegalError
from shmath.core.position import Action, Call, Phase, Position
from shmath.formats.positions import write_position

_CALLS = {Call.DRAW: 0, Call.PASS: 1, Call.ALLOW: 2}
_PHASES = tuple(Phase)
_DISCARDS = 15  # no deeper one can be uncovered before the stack runs out
_ROWS = 4 + _DISCARDS
ACTIONS = len(_CALLS) + 13 * 13
OBSERVED = 13 * _ROWS + len(_PHASES) + 4


def missing(extra: str) -> ModuleNotFoundError:
    advice = f'In the Shmath folder, run: pip install ".[{extra}]"'
    return ModuleNotFoundError(f"This adapter needs the extra shmath[{extra}]. {advice}")


def number_of(action: Action) -> int:
    if isinstance(action, Capture):
        return len(_CALLS) + 13 * (action.own.rank - 1) + action.target.rank - 1
    return _CALLS[action]


def numbered(position: Position) -> dict[int, Action]:
    return {number_of(action): action for action in position.legal_actions()}


def action_of(legal: dict[int, Action], number: int) -> Action:
    if number not in legal:
        raise IllegalError(f"Action {number} is not legal here: choose from {sorted(legal)}")
    return legal[number]


def observe(position: Position, seat: int) -> NDArray[np.float32]:
    """Everything in the position, from one seat's side, scaled to lie between 0 and 1."""
    ranks = np.zeros((_ROWS, 14), np.float32)
    for row, layout in enumerate((position.layouts[seat], position.layouts[1 - seat])):
        ranks[row] = np.bincount([card.rank for card in layout], minlength=14) / 4
    ranks[2] = np.bincount([0, *position.unseen], minlength=14) / 4
    ranks[3, position.drawn.rank if position.drawn else 0] = 1
    for row, card in enumerate(position.discards[::-1][:_DISCARDS], 4):
        ranks[row, card.rank] = 1
    rest = [
        *(position.phase is phase for phase in _PHASES),
        position.mover == seat,
        position.rules.rule_set.either_order,
        position.score[seat] / 16,
        position.score[1 - seat] / 16,
    ]
    return np.concatenate([ranks[:, 1:].ravel(), rest], dtype=np.float32)


def describe(position: Position) -> str:
    return f"seat {position.mover} moves, phase {position.phase}: {write_position(position)}"


def reward(position: Position, seat: int) -> float:
    """1 for a win, -1 for a loss, and 0 for a tie or an unfinished game."""
    lead = position.score[seat] - position.score[1 - seat]
    return float((lead > 0) - (lead < 0)) if position.phase is Phase.OVER else 0.0
