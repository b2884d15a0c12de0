"""The compiled rules, held to the core's."""

from random import Random

import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shmath import Call, Game, Phase, Rules, read_position
from shmath.analysis.packing import PILE, RULES, layout_of, pile_of, stack_of
from shmath.core.cards import shuffled
from shmath.engine import playout
from shmath.engine.masks import captures, first_capture, swap
from tests.support import cases, wander


def layouts(position):
    return [layout_of(card.rank for card in each) for each in (position.mine, position.theirs)]


def listed(found, mine):
    while found:
        yield first_capture(found, mine)
        found &= found - 1


@given(st.integers(0, 10**9), st.sampled_from(Rules))
def test_the_captures_are_the_cores(seed, rules):
    for game in wander(seed, rules):
        position = game.position
        if position.in_play:
            mine, theirs = layouts(position)
            found = captures(RULES.index(rules), position.in_play.rank, mine, theirs)
            assert list(listed(found, mine)) == sorted(c.ranks[1:] for c in position.captures())


def perft(rules, mine, theirs, stack, pile, depth):
    def draws(stack):
        return [(r, stack - (1 << 4 * r)) for r in range(1, 14) if stack >> 4 * r & 15]

    if not (depth and stack):
        return 1
    total = 0
    for played, rest, under in [(pile & 15, stack, pile >> 4), *((*d, pile) for d in draws(stack))]:
        found = captures(rules, played, mine, theirs)
        if not found and rest != stack:
            total += perft(rules, theirs, mine, rest, pile << 4 | played, depth - 1)
        for own, target in listed(found, mine):
            refills = [(one, two, left) for one, mid in draws(rest) for two, left in draws(mid)]
            if not refills or depth == 1:
                total += len(refills) or 1
                continue
            for one, two, left in refills:
                after = swap(swap(theirs, target), two), swap(swap(mine, own), one)
                total += perft(rules, *after, left, under, depth - 1)
    return total


@pytest.mark.parametrize("case", cases("perft.jsonl"))
def test_move_counts(case):
    position = read_position(case["position"])
    start = RULES.index(position.rules), *layouts(position), stack_of(position.unseen)
    counts = [perft(*start, pile_of(position.discards), n + 1) for n in range(len(case["counts"]))]
    assert counts == case["counts"]


@pytest.mark.parametrize("rules", Rules)
def test_a_compiled_playout_is_a_legal_game(rules):
    turn = numba.njit(
        lambda state, deck, rules, luck: playout._turn(state, deck, rules, False, luck)
    )
    for seed in range(150):
        rng = Random(seed)
        cards, deck = shuffled(rng), playout.new_deck()
        deck[:52] = [card.rank for card in cards]
        game = Game(rules, deck=cards)
        state = (playout.dealt(deck, 0), playout.dealt(deck, 4), 0, 8, 0)
        while not game.is_over:
            luck = rng.getrandbits(32)
            state = turn(state, deck, RULES.index(rules), luck)
            if not (luck >> 31 and game.position.captures()):
                game.play(Call.DRAW)
            if found := sorted(game.position.captures(), key=lambda capture: capture.ranks):
                game.play(found[luck % 2**31 * len(found) >> 31])
            else:
                game.play(Call.PASS)
                game.play(Call.ALLOW)
            position = game.position
            assert state[4] == position.score[position.mover] - position.score[1 - position.mover]
            assert (state[3] >= 52) == (position.phase is Phase.OVER)
            if not game.is_over:
                assert list(state[:2]) == layouts(position)
                assert state[2] & PILE == pile_of(position.discards)
