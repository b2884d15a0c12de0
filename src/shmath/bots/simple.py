"""The bots that look no further than the capture in front of them."""

from collections.abc import Callable
from random import Random

from shmath.core.captures import Capture
from shmath.core.equations import Operator
from shmath.core.position import PHASE_CALL, Action, Call, Phase, Position

OVERLOOKS = 0.25  # how often the beginner misses a hard sum


def random(position: Position, rng: Random) -> Action:
    """Takes the discard half the time that it can, and picks evenly among captures."""
    if position.phase is Phase.CHALLENGE:
        return greedy(position, rng)
    captures = position.captures()
    if not captures or (position.phase is Phase.CHOOSE and rng.random() < 0.5):
        return PHASE_CALL[position.phase]
    return rng.choice(captures)


def greedy(position: Position, rng: Random) -> Action:
    """Goes for the most high cards now. As the challenger that is a kindness, so all borrow it."""
    captures = position.captures()
    if position.phase is Phase.CHOOSE:
        captures = [capture for capture in captures if capture.high_cards]
    return _pick(max, captures, rng) if captures else PHASE_CALL[position.phase]


def casual(position: Position, rng: Random) -> Action:
    """Pays attention to the high cards half of the time."""
    return rng.choice((random, greedy))(position, rng)


def beginner(position: Position, rng: Random) -> Action:
    """Never takes the discard, prefers low cards, and sometimes overlooks a hard sum."""
    if position.phase is Phase.CHOOSE:
        return Call.DRAW
    if position.phase is Phase.CHALLENGE:
        return greedy(position, rng)
    captures = position.captures()
    if rng.random() < OVERLOOKS:
        captures = [capture for capture in captures if not _is_hard(capture)]
    return _pick(min, captures, rng) if captures else Call.PASS


def _is_hard(capture: Capture) -> bool:
    if 1 in (capture.played.rank, capture.own.rank):
        return False
    times = capture.equation.operator in (Operator.MULTIPLY, Operator.DIVIDE)
    return times or max(capture.ranks) > 10


def _pick(best: Callable[[list[int]], int], captures: list[Capture], rng: Random) -> Capture:
    wanted = best([capture.high_cards for capture in captures])
    return rng.choice([capture for capture in captures if capture.high_cards == wanted])
