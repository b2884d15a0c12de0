"""The evaluator: a small network that judges the table between two turns, before any refill."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from shmath.analysis.packing import GAPPED
from shmath.core.cards import LOWEST_HIGH
from shmath.core.rules import Rules
from shmath.engine.jit import jit
from shmath.engine.masks import (
    Floats,
    captures,
    count_of,
    rank_at,
    richest,
    stars_in_layout,
    stars_in_stack,
)

WEIGHTS = Path(__file__).with_name("weights.npz")
WIDE, NARROW = 128, 16

# Where each group of inputs starts. A group is one-hot, unless it is called an amount.
_CARDS = 0  # for each side: rank, and whether it repeats one
_SIZE = _CARDS + 2 * 28  # the stack's size, before a refill and without one
_LEAD = _SIZE + 2 * 45
_STARS = _LEAD + 21  # left in the stack
_DISCARDS = _STARS + 17  # the top two ranks
_TAKES = _DISCARDS + 2 * 14  # what the top discard, and the next, would win for each side
_SHARES = _TAKES + 4 * 5  # amounts: each rank's share of the stack
_DRAWS = _SHARES + 14  # amounts: each side's chance to capture with a draw, and its expected stars
_EDGE = _DRAWS + 4  # an amount: the lead, against what is left to win
INPUTS = _EDGE + 1
ACTIVE = 36  # inputs in use at once, in a multiple of four

# The weights are one flat array: these layers, in this order.
SHAPES = ((INPUTS, WIDE), (NARROW, WIDE), (NARROW,), (NARROW,))
_SECOND = INPUTS * WIDE
_BIAS = _SECOND + NARROW * WIDE
_OUT = _BIAS + NARROW
SCRATCH = 2 * ACTIVE + WIDE
_U: Any = np.uint64
_F: Any = np.float32


@cache
def weights_for(rules: Rules) -> Floats:
    with np.load(WEIGHTS) as stored:
        weights: Floats = stored[rules.value]
    return weights


@jit()
def _gain(rules: int, played: int, mine: int, theirs: int) -> int:
    """0 for no capture, or else one more than the stars of the richest."""
    found = captures(rules, played, mine, theirs)
    return (found != 0) * (1 + (played >= LOWEST_HIGH) + richest(found, mine)[1])


@jit()
def _put(out: Floats, used: int, index: int, amount: float) -> int:
    out[_U(used)], out[_U(ACTIVE + used)] = index, amount
    return used + 1


@jit(fastmath=True)
def describe(
    rules: int, mine: int, theirs: int, stack: int, size: int, pile: int, lead: int, out: Floats
) -> None:
    """Write the active inputs' indexes to `out`, and after them their amounts."""
    used = 0
    for side, (own, other) in enumerate(((mine, theirs), (theirs, mine))):
        before = -1
        for slot in range(4):
            rank = rank_at(own, slot)
            used = _put(out, used, _CARDS + 28 * side + 14 * (rank == before) + rank, 1.0)
            before = rank
        chance = expected = 0
        for rank in range(1, 14):
            gain = _gain(rules, rank, own, other)
            chance += count_of(stack, rank) * (gain > 0)
            expected += count_of(stack, rank) * max(gain - 1, 0)
        used = _put(out, used, _DRAWS + 2 * side, 2 * chance / size - 1)
        used = _put(out, used, _DRAWS + 2 * side + 1, 2 * expected / size - 1)
        used = _put(out, used, _DISCARDS + 14 * side + (pile >> 4 * side & 15), 1.0)
        for depth in range(2):
            gain = _gain(rules, pile >> 4 * depth & 15, own, other)
            used = _put(out, used, _TAKES + 10 * side + 5 * depth + gain, 1.0)
    for rank in range(1, 14):
        used = _put(out, used, _SHARES + rank, 6 * count_of(stack, rank) / size - 6 / 13)
    left = stars_in_stack(stack) + stars_in_layout(mine) + stars_in_layout(theirs)
    used = _put(out, used, _SIZE + 45 * (mine < GAPPED) + size, 1.0)
    used = _put(out, used, _LEAD + 10 + max(-10, min(10, lead)), 1.0)
    used = _put(out, used, _STARS + stars_in_stack(stack), 1.0)
    used = _put(out, used, _EDGE, lead / np.sqrt(1 + left))
    _put(out, used, _SHARES, 1.0)  # no card has rank 0, so this place serves as the bias


@jit(fastmath=True)
def evaluate(weights: Floats, scratch: Floats) -> float:
    """The expected result for the player to move next, from what `describe` wrote to `scratch`."""
    hidden = scratch[2 * ACTIVE :]
    for unit in range(WIDE):
        hidden[unit] = 0
    for n in range(0, ACTIVE, 4):  # four rows at a time, to store the sums less often
        a, b = _U(scratch[n] * WIDE), _U(scratch[n + 1] * WIDE)
        c, d = _U(scratch[n + 2] * WIDE), _U(scratch[n + 3] * WIDE)
        p, q = scratch[ACTIVE + n], scratch[ACTIVE + n + 1]
        r, s = scratch[ACTIVE + n + 2], scratch[ACTIVE + n + 3]
        for unit in range(WIDE):
            u = _U(unit)
            hidden[u] += (
                p * weights[a + u] + q * weights[b + u] + r * weights[c + u] + s * weights[d + u]
            )
    for unit in range(WIDE):
        hidden[unit] = max(hidden[unit], _F(0))
    total = _F(0)
    for row in range(NARROW):
        value = weights[_BIAS + row]
        for unit in range(WIDE):
            value += hidden[unit] * weights[_U(_SECOND + row * WIDE + unit)]
        total += max(value, _F(0)) * weights[_OUT + row]
    chance: float = 1 / (1 + np.exp(-total))
    return chance
