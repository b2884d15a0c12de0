"""`random` and `greedy` games, played wholly in compiled code."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from shmath.analysis.packing import RULES, layout_of
from shmath.core.cards import DECK, LOWEST_HIGH
from shmath.core.rules import Rules
from shmath.engine.jit import count_bits, jit
from shmath.engine.masks import (
    Ints,
    captures,
    first_capture,
    richest,
    stars,
    swap,
)

Deck = NDArray[np.uint8]
# The mover's layout, the other, the pile, the next card's place in the deck, and the mover's lead.
State = tuple[int, int, int, int, int]

_ORDERED = np.array([card.rank for card in DECK], np.uint8)
_THREE = np.array([layout_of(r + 1 for r in ranks) for ranks in np.ndindex(13, 13, 13)], np.uint16)
_U: Any = np.uint64
_I: Any = np.int64


def new_deck() -> Deck:
    """Room for 52 cards, and for looking past the last one."""
    return np.ones(56, np.uint8)


@jit()
def seeded(seed: int, deal: int) -> Any:
    """SplitMix64 of both, so that a deal is the same whichever thread plays it."""
    state = _U(seed) + _U(deal) * _U(0x9E3779B97F4A7C15)
    state = (state ^ state >> _U(30)) * _U(0xBF58476D1CE4E5B9)
    state = (state ^ state >> _U(27)) * _U(0x94D049BB133111EB)
    return state ^ state >> _U(31)


@jit()
def roll(rng: Any) -> tuple[Any, int]:
    """The next state of a 64-bit linear congruential generator, and its top 32 bits."""
    rng = rng * _U(6364136223846793005) + _U(1442695040888963407)
    return rng, _I(rng >> _U(32))


@jit()
def shuffle(deck: Deck, rng: Any) -> Any:
    for place in range(52):
        rng, luck = roll(rng)
        other = _U(luck * (place + 1) >> 32)
        deck[place] = deck[other]
        deck[other] = _ORDERED[place]
    return rng


@jit()
def dealt(deck: Deck, start: int) -> int:
    three = _THREE[169 * _I(deck[start]) + 13 * _I(deck[start + 1]) + _I(deck[start + 2]) - 183]
    return swap(_I(three), _I(deck[start + 3]))


@jit(inline="always")
def _turn(state: State, deck: Deck, rules: int, greedy: bool, luck: int) -> State:
    """Written as arithmetic on flags: the cards make every branch here unpredictable."""
    mine, theirs, pile, place, lead = state
    discard, drawn = pile & 15, _I(deck[_U(place)])
    by_take, by_draw = captures(rules, discard, mine, theirs), captures(rules, drawn, mine, theirs)
    if greedy:
        by_take, highs = richest(by_take, mine)
        by_draw = richest(by_draw, mine)[0]
        takes = -_I((by_take != 0) & ((highs > 0) | (discard >= LOWEST_HIGH)))
    else:
        takes = -_I((by_take != 0) & (luck >> 31))
    found = by_take & takes | by_draw & ~takes
    played = discard & takes | drawn & ~takes
    place += 1 + takes
    captured = -_I(found != 0)

    skip = (luck & 0x7FFFFFFF) * count_bits(found) >> 31
    found &= found - (skip > 0)
    found &= found - (skip > 1)
    found &= found - (skip > 2)
    while skip > 3:
        found &= found - 1
        skip -= 1
    own, target = first_capture(found, mine)
    new_mine = swap(swap(mine, own), _I(deck[_U(place)]))
    new_theirs = swap(swap(theirs, target), _I(deck[_U(place + 1)]))
    return (
        new_theirs & captured | theirs & ~captured,
        new_mine & captured | mine & ~captured,
        _I(_U(pile) >> _U(4 & takes) << _U(4 & ~captured)) | played & ~captured,
        place + (2 & captured),
        -lead - (stars(played, own, target) & captured),
    )


@jit("void(i8, b1, b1, u8, i8, i8, u1[::1], i8[::1])")
def _play(
    rules: int,
    greedy_a: bool,
    greedy_b: bool,
    seed: int,
    first: int,
    games: int,
    deck: Deck,
    tally: Ints,
) -> None:
    """A deal's two games advance in step, which keeps the processor busy."""
    for game in range(0, games, 2):
        rng = shuffle(deck, seeded(seed, first + game // 2))
        one = two = (dealt(deck, 0), dealt(deck, 4), _I(0), _I(8), _I(0))
        turns_one = turns_two = 0
        now, following = greedy_a, greedy_b
        while (one[3] < 52) | (two[3] < 52):
            if one[3] < 52:
                rng, luck = roll(rng)
                one, turns_one = _turn(one, deck, rules, now, luck), turns_one + 1
            if two[3] < 52:
                rng, luck = roll(rng)
                two, turns_two = _turn(two, deck, rules, following, luck), turns_two + 1
            now, following = following, now
        # Half points of the player who started.
        points_one = 1 + np.sign(one[4]) * (1 - 2 * (turns_one & 1))
        points_two = 1 + np.sign(two[4]) * (1 - 2 * (turns_two & 1))
        paired = game + 1 < games
        points_a = points_one + (2 - points_two) * paired
        tally[0] += 1 + paired
        tally[1] += points_a
        tally[2] += points_a * points_a * paired
        tally[3] += points_one + points_two * paired
        tally[4] += (points_one == 1) + (points_two == 1) * paired
        tally[5] += turns_one + turns_two * paired


def play_games(
    rules: Rules, greedy_a: bool, greedy_b: bool, seed: int, first: int, games: int
) -> list[int]:
    """Play from the deal numbered `first`. Returns the fields of bots.match.Tally."""
    tally = np.zeros(6, np.int64)
    _play(RULES.index(rules), greedy_a, greedy_b, seed, first, games, new_deck(), tally)
    return [int(count) for count in tally]
