"""A right sum costs nothing, whichever way round it is entered."""

from itertools import product

import pytest

from shmath.core.cards import DECK, RANKS, Card, read_cards
from shmath.core.errors import ShmathError
from shmath.core.position import Phase, Position
from shmath.core.rules import Rules
from shmath.formats.links import spell_deck
from shmath.learning.practice import Answer, mark
from shmath.table.deal import Company, Deal
from shmath.table.events import Player
from shmath.table.log import Log, replay
from shmath.table.state import Table
from tests.table.sitting import Sitting

# She holds 12, 2, 5 and 9 against 1, 3, 4 and 13, and draws an 11.
TOP = read_cards("Qs 2s 5s 9s  Ah 3h 4h Kh  Jc")
CARDS = (*TOP, *(card for card in DECK if card not in TOP))
PUZZLE = "mine=Q,2,5,9 theirs=A,3,4,K drawn=J rules="
EITHER = [Rules.PLUS_MINUS, Rules.EITHER_ORDER]


def seated(rules, *actions):
    sitting = Sitting()
    players = [Player("me", tries=3).sits(seat) for seat in (0, 1)]
    sitting.table = Table(Deal("", rules, CARDS, Company.LOCAL), players)
    sitting.play(*actions)
    return sitting


def met(table, seat=0):
    return [(str(fact), shows) for fact, shows in table.facts_met(seat)]


def verdict(position, text):
    try:
        return position.check(text).equation.in_numbers()
    except ShmathError as refusal:
        return refusal.cause


@pytest.mark.parametrize("rules", [*EITHER, Rules.STANDARD])
def test_every_sum_is_judged_by_its_true_order(rules):
    for played, own, target in product(RANKS, repeat=3):
        layouts = (Card(own),), (Card(target),)
        position = Position(layouts, (), rules=rules, phase=Phase.CAPTURE, drawn=Card(played))
        small, large = sorted((played, own))
        for sign, is_true in (("-", large - small == target), ("÷", small * target == large)):
            if sign == "÷" and rules is Rules.PLUS_MINUS:
                continue
            for left, right in ((played, own), (own, played)):
                allowed = rules in EITHER or played == left == large
                right_sum = f"{large} {sign} {small} = {target}" if allowed else "goes-first"
                found = verdict(position, f"{left}{sign}{right}={target}")
                assert found == (right_sum if is_true else "wrong-sum")


@pytest.mark.parametrize("rules", EITHER)
def test_either_spelling_is_the_same_move(rules):
    one, other = (seated(rules, "draw", text) for text in ("J-Q=A", "Q-J=A"))
    assert one.table.events == other.table.events
    assert (one.view["points"]["first"]["total"], met(one.table)) == (10, [("12-11", "known")])
    marked = mark(Answer(PUZZLE + rules, "J-Q=A"))
    assert (marked["unaided"], marked["fact"], marked["shows"]) == (True, "12-11", "known")


@pytest.mark.parametrize("rules", EITHER)
def test_a_wrong_sum_is_missed_as_she_meant_it(rules):
    sitting = seated(rules, "draw")
    assert str(sitting.play("J-Q=3")) == str(sitting.play("Q-J=3")) == "12 - 11 is not 3"
    assert sitting.view["tries_left"] == 2
    sitting.play("J+2=K")
    assert met(sitting.table) == [("12-11", "missed")]
    with pytest.raises(ShmathError) as refused:
        mark(Answer(PUZZLE + rules, "J-Q=3"))
    assert (refused.value.facts["fact"], refused.value.facts["shows"]) == ("12-11", "missed")


def test_in_standard_the_rule_is_told_and_nothing_is_lost():
    sitting, turned = seated(Rules.STANDARD, "draw"), ["J-Q=A", "Q-J=A", "J-Q=A"]
    before = sitting.view
    assert [sitting.play(text).code for text in turned] == ["goes-first"] * 3
    assert sitting.view == before
    sitting.play("J+2=K")
    assert (sitting.view["points"]["first"]["total"], met(sitting.table)) == (
        10,
        [("2+11", "known")],
    )
    marked = mark(Answer(PUZZLE + "standard", "J+2=K", turned))
    assert (marked["unaided"], marked["shows"]) == (True, "known")


@pytest.mark.parametrize(
    ("rules", "counted"),
    [*((rules, "jc-qs=ah") for rules in (*EITHER, Rules.STANDARD)), (Rules.STANDARD, "q-j=a")],
)
def test_a_stored_log_keeps_the_slip_that_it_counted(rules, counted):
    events = ["draw", f"!{counted}", "Jc+2s=Kh", "resign"]
    table = replay(Log(spell_deck(CARDS), 0, events), rules, "pip")
    assert (table.game.turns[0].wrong, met(table)) == (1, [])


@pytest.mark.parametrize("forged", ["!q-j=a", "!j+2=k", "!pass", "=j-q=a"])
def test_a_log_cannot_call_a_plainly_right_action_refused(forged):
    with pytest.raises(ShmathError):
        replay(Log(spell_deck(CARDS), 0, ["draw", forged, "resign"]), Rules.PLUS_MINUS, "pip")
