from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shmath import Phase, Rules, ShmathError, read_action, read_position, write_position
from tests.support import wander

TABLE = "mine=5h,2s,2d,Kc theirs=10h,4c,3d,Qs"


@pytest.mark.parametrize(
    ("rest", "typed", "meant"),
    [
        ("drawn=8c", " 8 ÷ 2\u00a0=\t4 ", "8c/2s=4c"),
        ("drawn=8c", "8:2D=4", "8c/2d=4c"),
        ("drawn=8c", "8♣ − 5♥\ufe0f = 3♦", "8c-5h=3d"),
        ("drawn=8c", "2+8=t", "8c+2s=10h"),
        ("drawn=6c", "2X6=12", "6c*2s=Qs"),
        ("drawn=6c", "6·2=q", "6c*2s=Qs"),
        ("drawn=2c", "2×2=4", "2c*2s=4c"),
        ("drawn=2c", "2d+2c=4", "2c+2d=4c"),
        ("drawn=2c", "2d+2=4", "2c+2d=4c"),
        ("drawn=Ac rules=either-order", "13–1=12", "Kc-Ac=Qs"),
        ("discards=8c", "TAKE8/2=4", "take 8c/2s=4c"),
        ("", " Draw\r\n", "draw"),
    ],
)
def test_actions_are_read_forgivingly(rest, typed, meant):
    assert str(read_action(typed, read_position(f"{TABLE} {rest}"))) == meant


@pytest.mark.parametrize(
    ("rest", "typed", "message"),
    [
        ("drawn=8", "8-5=4", "^8 - 5 is not 4$"),
        ("drawn=8", "8/5=3", "^8 ÷ 5 is not 3$"),
        ("drawn=8", "8-4=4", "^You have no 4$"),
        ("drawn=8", "8-2=6", "^They have no 6$"),
        ("drawn=8", "8+2h=10", "^You have no 2h$"),
        ("drawn=A", "K-A=Q", "^The card you drew goes first$"),
        ("drawn=8", "5-2=3", "The card you drew, 8, must be in the sum"),
        ("drawn=8", "8*2=16", '"16" is not a card'),
        ("drawn=8", "take 8/2=4", "You have drawn a card"),
        ("drawn=8", "draw", "You have drawn a card"),
        ("discards=8", "8/2=4", "Draw a card first"),
        ("", "take 8/2=4", "no discard"),
        ("", "\x1b[2J", 'cannot read "\ufffd'),
    ],
)
def test_a_refusal_names_the_cause(rest, typed, message):
    with pytest.raises(ShmathError, match=message):
        read_action(typed, read_position(f"{TABLE} {rest}"))


def test_the_stack_defaults_to_every_card_not_named():
    position = read_position("MINE = 7, 7, 7, 1  Theirs=7 t 11 k")
    assert (len(position.unseen), 7 in position.unseen) == (44, False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mine=7,7,7,7 theirs=7,2,3,4", "only four 7s"),
        ("mine=7h,2,3,4 theirs=7h,2,3,4", "only one 7h"),
        ("mine=7,2,3 theirs=7,2,3,4", "four cards, but mine= has 3"),
        ("mine=7,2,3,4", "needs mine= and theirs="),
        (f"{TABLE} stack=K score=7-6", "too high"),
        (f"{TABLE} score=lots", "not a score"),
        (f"{TABLE} drawn=2,3", "Only one card"),
        (f"{TABLE} rules=mine", "no rule set"),
        (f"{TABLE} colour=red", 'no "colour"'),
        (f"{TABLE} mine=A,A,A,A", "given twice"),
    ],
)
def test_impossible_positions_are_refused(text, message):
    with pytest.raises(ShmathError, match=message):
        read_position(text)


@given(st.integers(0, 10**9), st.sampled_from(Rules))
def test_positions_and_actions_survive_being_written(seed, rules):
    for game in wander(seed, rules):
        position = game.position
        text = write_position(position)
        assert write_position(read_position(text)) == text
        for action in position.legal_actions():
            assert read_action(str(action), position) == action
    assert position.phase is Phase.OVER


@given(st.text(st.sampled_from("0128ajqktxhs+-*/=:, \t²٣İ") | st.characters(), max_size=12))
def test_any_text_is_read_or_refused(text):
    position = read_position(f"{TABLE} drawn=8")
    with suppress(ShmathError):
        position.check(read_action(text, position))
    with suppress(ShmathError):
        assert len(read_position(f"{TABLE} stack={text}").mine) == 4


def test_the_challenge_reads_back_as_the_challenge():
    passed = read_position("mine=5,2,9,K theirs=10,3,3,7 drawn=5").after("pass")
    assert write_position(passed).endswith("drawn=5 phase=challenge")
    assert read_position(write_position(passed)) == passed
    with pytest.raises(ShmathError, match="phase is choose"):
        read_position("mine=5,2,9,K theirs=10,3,3,7 phase=challenge")
