from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shmath import Call, Capture, Card, Game, IllegalError, Phase, Rules, ShmathError, read_position
from shmath.core.cards import DECK, RANKS, read_cards
from shmath.core.errors import WrongEquationError
from tests.support import cases, played, wander

seeds, rule_sets = st.integers(0, 10**9), st.sampled_from(Rules)


@pytest.mark.parametrize(("rules", "triples"), list(zip(Rules, (215, 304, 234, 322), strict=True)))
def test_how_many_rank_triples_capture(rules, triples):
    assert (
        sum(bool(Rules(rules).rule_set.ways(*ranks)) for ranks in product(RANKS, repeat=3))
        == triples
    )


def outcomes(position, action):
    for ranks in set(permutations(position.unseen, position.reveals(action))):
        yield position.after(action, [Card(rank) for rank in ranks])


def whole_turns(position):
    for holding in (position, *outcomes(position, Call.DRAW)):
        for capture in holding.captures():
            yield from outcomes(holding, capture)
        if holding.drawn and not holding.captures():
            yield holding.after(Call.PASS).after(Call.ALLOW)


def perft(position, depth):
    if depth == 0 or position.phase is Phase.OVER:
        return 1
    return sum(perft(following, depth - 1) for following in whole_turns(position))


@pytest.mark.parametrize("case", cases("perft.jsonl"))
def test_move_counts(case):
    position = read_position(case["position"])
    assert [perft(position, n + 1) for n in range(len(case["counts"]))] == case["counts"]


@given(seeds, rule_sets)
def test_every_card_is_somewhere_once(seed, rules):
    for game in wander(seed, rules):
        position = game.position
        piles = [(t.mover, card) for t in game.turns if t.capture for card in t.capture.cards]
        seen = [*position.mine, *position.theirs, *position.discards, *(card for _, card in piles)]
        seen += [position.drawn] if position.drawn else []
        assert len(set(seen)) == len(seen)
        assert tuple(sorted(card.rank for card in set(DECK) - set(seen))) == position.unseen
        highs = Counter(seat for seat, card in piles if card.is_high)
        assert position.score == (highs[0], highs[1])


@given(seeds, rule_sets)
def test_every_game_ends_with_the_stack(seed, rules):
    game = played(seed, rules, actions=3 * 44)
    assert (game.is_over, game.position.unseen, game.position.legal_actions()) == (True, (), [])


def game_of(cards):
    return Game(deck=read_cards(cards))


def test_the_challenger_picks_the_capture_and_the_mover_keeps_it():
    game = game_of("5 2 9 K  10 3 3 7  8 A Q 4")
    game.play("draw")
    game.play("pass")
    assert (game.position.phase, game.position.actor) == (Phase.CHALLENGE, 1)
    game.play("8+2=10")
    assert game.position.score == (1, 0)
    assert game.position.layouts == (read_cards("5 A 9 K"), read_cards("Q 3 3 7"))
    assert game.position.actor == 1


def test_a_pass_opens_the_challenge_even_without_a_capture():
    game = game_of("5 5 9 K  J 4 3 7  A 2")
    game.play("draw")
    assert game.position.legal_actions() == [Call.PASS]
    game.play("pass")
    assert game.position.legal_actions() == [Call.ALLOW]


def test_the_last_refill_goes_to_the_capturer():
    game = game_of("5 2 9 K  10 3 3 7  8 A")
    game.play("draw")
    game.play("8+2=10")
    assert game.position.layouts == (read_cards("5 A 9 K"), read_cards("3 3 7"))
    assert game.winner == 0


@pytest.mark.parametrize(
    ("action", "revealed"),
    [
        (Call.DRAW, "A"),
        (Call.ALLOW, ""),
        (Call.PASS, "A"),
        (Capture(Card(8), Card(2), Card(7)), "A Q"),
        (Capture(Card(8), Card(1), Card(7)), "A Q"),
        (Capture(Card(5), Card(5), Card(10)), "A Q"),
        (Capture(Card(8), Card(2), Card(10), from_discard=True), "A Q"),
        (Capture(Card(8), Card(2), Card(10)), "A"),
        (Capture(Card(8), Card(2), Card(10)), "A A"),
    ],
)
def test_a_position_refuses_what_is_illegal(action, revealed):
    position = read_position("mine=5,2,9,K theirs=10,3,3,7 stack=A,Q discards=8 drawn=8")
    with pytest.raises(IllegalError):
        position.after(action, read_cards(revealed))


TIMES = "mine=8,4,A,K theirs=5,6,Q,10 drawn=7 rules=times-tables"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7*8=56 wins 6", "7*8=56 wins 6"),
        ("8 × 7 = 56 WINS 5", "7*8=56 wins 5"),
        ("7x8=56wins6", "7*8=56 wins 6"),
    ],
)
def test_a_product_wins_a_card(typed, meant):
    assert str(read_position(TIMES).check(typed)) == meant


def test_the_card_won_may_be_left_out_when_only_one_fits():
    position = read_position("mine=4,4,8,8 theirs=10,10,Q,7 drawn=5 rules=times-tables")
    assert str(position.check("5*8=40")) == "5*8=40 wins 10"


@pytest.mark.parametrize(
    ("position", "typed", "cause", "is_slip"),
    [
        (TIMES, "7*8=65 wins 6", "wrong-sum", True),
        (TIMES, "7*8=6", "wrong-sum", True),
        (TIMES, "7*8=56", "wins-which", False),
        (TIMES, "7*4=28 wins ?", "wins-which", False),
        (TIMES, "7*4=28", "wins-nothing", False),
        (TIMES, "7*8=56 wins Q", "wins-other", False),
        (TIMES, "7-A=6", "no-operator", False),
        ("mine=2,2,2,2 theirs=8,8,8,8 drawn=4 rules=plus-minus", "4*2=8", "no-operator", False),
    ],
)
def test_only_a_wrong_result_is_a_slip(position, typed, cause, is_slip):
    with pytest.raises(ShmathError) as refused:
        read_position(position).check(typed)
    assert (refused.value.cause, isinstance(refused.value, WrongEquationError)) == (cause, is_slip)
