"""The rules as bit masks, generated from the core.

analysis.packing explains layouts, stacks and piles.
Captures are bits: 16 * (the own card's slot) + the target's rank. One bit for equal ranks.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from shmath.analysis.packing import GAPPED, LAYOUTS, RULES, layout_of
from shmath.core.cards import LOWEST_HIGH, RANKS
from shmath.engine.jit import count_bits, jit, lowest_bit

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

_COUNT = len(LAYOUTS)
_SLOTS = sum(1 << 16 * slot for slot in range(4))
_HIGH_TARGETS = _SLOTS * sum(1 << rank for rank in RANKS if rank >= LOWEST_HIGH)


def _build() -> tuple[Any, ...]:
    ranks = np.array(LAYOUTS, np.int64)
    shifts = 16 * np.arange(4)
    distinct = np.diff(ranks, prepend=0) > 0
    reach = np.zeros((len(RULES), 16, 16), np.int64)
    for number, rules in enumerate(RULES):
        for own in RANKS:
            for played in RANKS:
                targets = rules.rule_set.reach(played, own)
                reach[number, own, played] = sum(1 << target for target in targets)
    swap = np.zeros((_COUNT, 16), np.uint16)
    for index, (_, *rest) in enumerate(LAYOUTS[:GAPPED]):
        for rank in RANKS:
            swap[index, rank] = full = layout_of([*rest, rank])
            swap[full, rank] = index
    # In two halves: Numba compiles in no array of over a megabyte, and a tuple of arrays is
    # indexed by a pointer's size, which WebAssembly does not share.
    reached = (reach[:, ranks] * distinct[..., None] << shifts[:, None]).sum(2).ravel()
    return (
        reached.astype(np.uint32),
        (reached >> 32).astype(np.uint32),
        ((1 << ranks) * distinct).sum(axis=1) * _SLOTS,
        ((ranks >= LOWEST_HIGH) * 0x3FFF << shifts).sum(axis=1),
        ranks.astype(np.uint8).ravel(),
        swap.ravel(),
    )


_REACH_LOW, _REACH_HIGH, _PRESENT, _HIGH_SLOTS, _RANKS, _SWAP = _build()


@jit()
def rank_at(layout: int, slot: int) -> int:
    return np.int64(_RANKS[np.uint64(4 * layout + slot)])  # type: ignore[return-value]


@jit()
def swap(layout: int, rank: int) -> int:
    """A full layout without this rank, or a gapped one with it."""
    return np.int64(_SWAP[np.uint64(16 * layout + rank)])  # type: ignore[return-value]


@jit()
def captures(rules: int, played: int, mine: int, theirs: int) -> int:
    at = np.uint64(16 * (_COUNT * rules + mine) + played)
    reach: int = np.int64(_REACH_LOW[at]) | np.int64(_REACH_HIGH[at]) << 32  # type: ignore[assignment]
    present: int = _PRESENT[np.uint64(theirs)]
    return reach & present


@jit()
def first_capture(found: int, mine: int) -> tuple[int, int]:
    """The own and the target rank of the lowest capture."""
    bit = lowest_bit(found) & 63
    return rank_at(mine, bit >> 4), bit & 15


@jit()
def richest(found: int, mine: int) -> tuple[int, int]:
    """The captures with the most high cards from the two layouts, and how many that is."""
    high_own: int = _HIGH_SLOTS[np.uint64(mine)]
    two, one = found & high_own & _HIGH_TARGETS, found & (high_own | _HIGH_TARGETS)
    return (two if two else one if one else found), (two != 0) + (one != 0)


@jit()
def stars(played: int, own: int, target: int) -> int:
    return (played >= LOWEST_HIGH) + (own >= LOWEST_HIGH) + (target >= LOWEST_HIGH)


@jit()
def count_of(stack: int, rank: int) -> int:
    return stack >> 4 * rank & 15


@jit()
def stars_in_stack(stack: int) -> int:
    return count_of(stack, 10) + count_of(stack, 11) + count_of(stack, 12) + count_of(stack, 13)


@jit()
def stars_in_layout(layout: int) -> int:
    high: int = _HIGH_SLOTS[np.uint64(layout)]
    return count_bits(high & _SLOTS)
