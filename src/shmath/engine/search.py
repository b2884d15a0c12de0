"""Expectimax. Cut off by the evaluator it is the search; run to the end it is the exact solver.

Capturing is treated as forced, since passing never helps against a perfect challenger.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from shmath.analysis.packing import GAPPED, PILE, RULES
from shmath.analysis.weighing import Search
from shmath.core.cards import LOWEST_HIGH
from shmath.core.rules import Rules
from shmath.engine.evaluator import SCRATCH, describe, evaluate, weights_for
from shmath.engine.jit import jit
from shmath.engine.masks import (
    Floats,
    Ints,
    captures,
    count_of,
    first_capture,
    stars,
    stars_in_layout,
    stars_in_stack,
    swap,
)

MOST_SOLVED = 16  # unseen cards: the discards that still matter then fit the memo's key
_EVALUATION = 12  # units of work; any other position is one
_U: Any = np.uint64


@jit()
def _is_decided(mine: int, theirs: int, stack: int, size: int, pile: int, lead: int) -> bool:
    """Whether the lead is more than all the stars that could still be won."""
    left = stars_in_stack(stack) + stars_in_layout(mine) + stars_in_layout(theirs)
    for depth in range(min(15, (size + 1) // 2)):
        left += (pile >> 4 * depth & 15) >= LOWEST_HIGH
    return abs(lead) > min(left, 3 * ((size + 1) // 2))


@jit("f8(i8, i8, i8, i8, i8, i8, i8, i8, f4[::1], f4[::1], i8[:, ::1], f8[::1])")
def value(
    rules: int,
    mine: int,
    theirs: int,
    stack: int,
    size: int,
    pile: int,
    lead: int,
    turns: int,
    weights: Floats,
    scratch: Floats,
    keys: Ints,
    memo: NDArray[np.float64],
) -> float:
    """The expected result for the player to move next, looking `turns` whole turns ahead.

    Layouts with gaps are refilled first, `theirs` first: it was their capture. The last place
    of `memo` holds the work that is left, and once that is below 0 the result means nothing.
    """
    gapped = mine < GAPPED
    memo[-1] -= 1 if turns else _EVALUATION
    if memo[-1] < 0:
        return 0.5
    if size <= 2 * gapped or _is_decided(mine, theirs, stack, size, pile, lead):
        return 0.5 + 0.5 * ((lead > 0) - (lead < 0))
    if turns == 0:
        describe(rules, mine, theirs, stack, size, pile, lead, scratch)
        return evaluate(weights, scratch)

    remembered = len(keys) > 1 and 3 < size <= MOST_SOLVED
    place = stack_key = table_key = 0
    if remembered:
        pile &= (1 << 4 * ((size + 1) // 2)) - 1  # no deeper discard can be reached
        stack_key, table_key = stack | (lead + 32) << 56, mine | theirs << 12 | pile << 24
        stack_key |= turns * (turns < MOST_SOLVED)  # no card has rank 0, so its bits are free
        mixed = (_U(stack_key) * _U(0x9E3779B97F4A7C15) ^ _U(table_key)) * _U(0xBF58476D1CE4E5B9)
        place = int(mixed >> _U(40)) & (len(keys) - 1)
        if keys[place, 0] == stack_key and keys[place, 1] == table_key:
            return float(memo[place])

    # fmt: off
    result = 0.0
    if gapped:
        for one in range(1, 14):
            if count_of(stack, one):
                rest = stack - (1 << 4 * one)
                for two in range(1, 14):
                    if count_of(rest, two):
                        result += count_of(stack, one) * count_of(rest, two) * value(
                            rules, swap(mine, two), swap(theirs, one), rest - (1 << 4 * two),
                            size - 2, pile, lead, turns, weights, scratch, keys, memo)
        result /= size * (size - 1)
    else:
        taking = 0.0
        for rank in range(14):  # 0 stands for taking the discard
            if rank and not count_of(stack, rank):
                continue
            played = rank or pile & 15
            rest, left = (stack - (1 << 4 * rank), size - 1) if rank else (stack, size)
            found, best = captures(rules, played, mine, theirs), 0.0
            if rank and not found:
                best = 1 - value(
                    rules, theirs, mine, rest, left, (pile & PILE >> 4) << 4 | rank, -lead,
                    turns - 1, weights, scratch, keys, memo)
            while found and best < 1:
                own, target = first_capture(found, mine)
                found &= found - 1
                best = max(best, 1 - value(
                    rules, swap(theirs, target), swap(mine, own), rest, left,
                    pile if rank else pile >> 4, -lead - stars(played, own, target),
                    turns - 1, weights, scratch, keys, memo))
            if rank:
                result += count_of(stack, rank) * best
            elif (taking := best) == 1:
                break
        result = max(taking, result / size)
    # fmt: on

    if remembered:
        keys[place, 0], keys[place, 1], memo[place] = stack_key, table_key, result
    return result


def begin(rules: Rules, slots: int, work: float) -> Search:
    number, scratch = RULES.index(rules), np.zeros(SCRATCH, "f4")
    memo = np.zeros(slots + 1)
    memo[-1] = work
    memory = weights_for(rules), scratch, np.zeros((slots, 2), np.int64), memo

    def search(
        mine: int, theirs: int, stack: int, size: int, pile: int, lead: int, turns: int
    ) -> float:
        found = value(number, mine, theirs, stack, size, pile, lead, turns, *memory)
        return found if memo[-1] >= 0 else -1

    return search
