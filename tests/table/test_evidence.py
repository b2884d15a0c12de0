"""RULES.md, "What an answer shows", at a table and in a puzzle."""

import pytest

from shmath import Rules, ShmathError
from shmath.learning.practice import Answer, mark
from shmath.table.coaching import review_record
from shmath.table.log import log, replay
from shmath.table.requests import HintWish, Move, Tutored
from shmath.table.views import record
from tests.servers import stack_the_deck
from tests.support import analyze
from tests.table.sitting import Sitting

SUMS = "5c 2c 9c Kc  10c 3c 3d Qc  8c 7c Qd  5d 6c Jc  2d 4c Ac"
PRODUCTS = "8c 4c Ac Kc  5c 6c Qc 10c  7c 2c 3c  9c 9d 9h Jc Jd"
HINT = object()


def shown(monkeypatch, cards, *actions, **wishes):
    stack_the_deck(monkeypatch, cards)
    sitting = Sitting(hints=HINT in actions, **wishes)
    for action in ("draw", *actions, "resign"):
        seq = sitting.table.seq
        sitting.ask(
            HintWish(seq)
            if action is HINT
            else action
            if isinstance(action, Tutored)
            else Move(seq, action)
        )
    return sitting


@pytest.mark.parametrize(
    ("actions", "first", "second"),
    [
        (["8+2=10"], [("2+8", "known")], []),
        (["8+5=Q", "8+2=10"], [("5+8", "missed")], []),
        (["8+2=Q", "8+2=10"], [("2+8", "missed")], []),
        (["8+5=Q"], [("5+8", "missed")], []),  # and then she gives up
        (["5-8=Q", "8-5=3"], [], []),  # no such fact, but a slip
        (["5-8=3", "8-5=3"], [("8-5", "known")], []),  # only the order was wrong
        (["K-8=3", "8+2=10"], [("13-8", "missed")], []),
        ([HINT, "8+2=10"], [], []),
        ([HINT, "8+5=Q"], [("5+8", "missed")], []),
        (["pass", "allow"], [], []),
        (["pass", "8+2=10"], [], [("2+8", "known")]),
        (["pass", "8+5=Q", "8+2=10"], [], [("5+8", "missed")]),
        ([Tutored(1, "8-5=3"), "8+2=10"], [], []),
        ([Tutored(1, "8-5=3"), "8-5=3"], [("8-5", "known")], []),
    ],
)
def test_only_what_she_said_counts(monkeypatch, actions, first, second):
    view = shown(monkeypatch, SUMS, *actions).view
    assert view["met"] == {"first": first, "second": second}
    assert bool(view["points"]["first"]["total"]) == any("known" in each for each in first)


@pytest.mark.parametrize(
    ("actions", "met"),
    [
        ([HINT] * 4 + ["7*4=28 wins ?", "7*K=91 wins ?", "7*8=56 wins 6"], []),
        (["7*K=90", "7*K=91", "7*8=56 wins 6"], [("7*13", "missed"), ("7*8", "known")]),
        (["7*8=54", "pass", "allow"], [("7*8", "missed")]),
    ],
)
def test_a_product_counts_once_and_a_saved_record_remembers_it(monkeypatch, actions, met):
    sitting = shown(monkeypatch, PRODUCTS, *actions, rules=Rules.TIMES_TABLES)
    assert sitting.view["met"]["first"] == met
    reviewed = review_record(record(sitting.table).encode(), analyze)
    assert reviewed["missed_facts"]["first"] == [key for key, how in met if how == "missed"]


def test_a_hand_in_knows_what_the_tutor_pointed_to():
    sitting = next(
        each
        for seed in range(100)
        if (each := Sitting("pip", seed)).seats == [0]
        and not each.play("draw")
        and len(each.table.game.position.captures()) > 1
    )
    one, other, *_ = map(str, sitting.table.game.position.captures())
    sitting.ask(Tutored(1, one))
    sitting.play(other, "resign")
    replayed = replay(log(sitting.table, [0]), Rules.STANDARD, "pip")
    assert not replayed.game.turns[0].unaided


def test_a_puzzle_is_judged_as_a_turn_is():
    position = "mine=5,2,9,K theirs=10,7,7,Q drawn=8"
    with pytest.raises(ShmathError) as refused:
        mark(Answer(position, "8+5=Q"))
    assert (refused.value.facts["fact"], refused.value.facts["shows"]) == ("5+8", "missed")
    for tried, action, shows, unaided in [
        ([], "8+2=10", "known", True),
        (["nonsense"], "8+2=10", "known", True),
        (["8+5=Q"], "8+2=10", None, False),
        ([], "pass", None, False),
    ]:
        marked = mark(Answer(position, action, tried))
        assert (marked["shows"], marked["unaided"]) == (shows, unaided)
