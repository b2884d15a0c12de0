"""A position as the whole numbers that the compiled search takes.

A layout   is its index in LAYOUTS: four sorted ranks, where 0 is a gap.
A stack    is a count for each rank, four bits each.
A pile     is the discards' ranks, four bits each, the top one lowest. Fifteen are enough: to bury a
           card deeper and take its way back out needs more than the 44 cards of the stack.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement

from shmath.core.cards import Card
from shmath.core.rules import Rules

RULES = tuple(Rules)
LAYOUTS = [ranks for ranks in combinations_with_replacement(range(14), 4) if ranks[1]]
GAPPED = sum(not ranks[0] for ranks in LAYOUTS)  # layouts below this index have a gap
PILE = (1 << 60) - 1
TO_THE_END = 99  # as a number of turns to look ahead
_INDEX: dict[tuple[int, ...], int] = {ranks: index for index, ranks in enumerate(LAYOUTS)}


def layout_of(ranks: Iterable[int]) -> int:
    return _INDEX[tuple(sorted([0, *ranks])[-4:])]


def stack_of(ranks: Iterable[int]) -> int:
    return sum(1 << 4 * rank for rank in ranks)


def pile_of(discards: tuple[Card, ...]) -> int:
    return sum(card.rank << 4 * depth for depth, card in enumerate(reversed(discards))) & PILE
