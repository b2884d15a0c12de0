import pytest

from shmath import Rules
from shmath.table import guide
from shmath.table.coaching import review_record
from shmath.table.requests import HintWish, Join, Move, Rematch, Sitter, Withdraw
from shmath.table.views import record
from tests.servers import options, stack_the_deck
from tests.support import analyze
from tests.table.sitting import Sitting

SUMS = "5 2 9 K  10 3 3 7  8 7 Q  5 6 J  2 4 A  A 6 Q 2"
PRODUCTS = "8 4 A K  5 6 Q 10  7 2 3  9 9 9 J J"


@pytest.fixture
def dealt(monkeypatch):
    def deal(cards, *wish, **wishes):
        stack_the_deck(monkeypatch, cards)
        return Sitting(*wish, **wishes)

    return deal


def test_the_third_wrong_equation_ends_a_go_in_every_phase(dealt):
    sitting = dealt(SUMS, tries=3)
    sitting.play("draw")
    for phase in ("challenge", "choose"):
        assert sitting.play("8+5=10", "8+5=3").code == "wrong-sum"
        assert sitting.view["tries_left"] == 1
        assert sitting.play("8+9=10") is None
        assert (sitting.view["phase"], sitting.view["out_of_tries"]) == (phase, True)
    assert sitting.play("take 8+3=5", "take 8+3=2", "take 8+3=9") is None
    assert (sitting.view["phase"], sitting.view["tries_left"]) == ("capture", 3)


@pytest.mark.parametrize(
    ("first", "points", "spotted", "hinted", "facts"),
    [
        (None, 10, 1, 0, [("2+8", "known")]),
        (Move(1, "8+5=10"), 0, 0, 0, [("5+8", "missed")]),
        (HintWish(1), 0, 1, 1, []),
    ],
)
def test_only_an_unaided_capture_earns_points_or_counts_as_known(
    dealt, first, points, spotted, hinted, facts
):
    sitting = dealt(SUMS, hints=isinstance(first, HintWish))
    sitting.play("draw")
    if first:
        sitting.ask(first)
    sitting.play("8+2=10", "resign")
    result = sitting.view["result"]
    assert sitting.view["points"]["first"]["total"] == points
    assert sitting.view["met"]["first"] == facts
    sums = result["arithmetic"]["first"]
    assert (sums["spotted"], sums["hinted"]) == (spotted, hinted)


@pytest.mark.parametrize("slips", [(), ("8+5=10",)])
def test_a_win_is_earned_by_unaided_captures_and_credits_the_sum_that_was_said(dealt, slips):
    sitting = dealt("Ac 5c 5d 5h  10c 3c 3d 3h  10d")
    sitting.play("draw", *(each.replace("8", "10") for each in slips), "10/A=10")
    assert sitting.view["result"]["earned"] == (not slips)
    assert sitting.view["met"]["first"] == ([] if slips else [("10/1", "known")])


@pytest.mark.parametrize("asked", [0, 1])
def test_only_a_hint_that_she_asked_for_counts_as_one(dealt, asked):
    sitting = dealt(SUMS, hints=True)
    assert sitting.play("draw", "8+5=10").facts["truth"] == "8 + 5 = 13"
    if asked:
        sitting.ask(HintWish(1))
    sitting.play("8+2=10", "resign")
    sums = sitting.view["result"]["arithmetic"]["first"]
    assert (sums["wrong"], sums["hinted"], sums["spotted"]) == (1, asked, asked)
    reopened = review_record(record(sitting.table).encode(), analyze)
    assert reopened["totals"]["first"]["arithmetic"] == sums
    assert (reopened["takeaways"]["first"]["work_on"] == "hints") == asked


def test_points_for_a_catch_and_a_run_and_none_for_a_pass(dealt):
    sitting = dealt(SUMS)
    sitting.play("draw", "8+2=10", "draw", "pass", "allow")
    assert sitting.view["points"]["second"]["total"] == 0
    sitting.play("take 5+7=Q", "draw", "pass", "2*3=6")
    assert sitting.view["points"]["first"] == {
        "total": 37,
        "captures": 20,
        "catches": 15,
        "runs": 2,
    }


def test_each_products_first_answer_counts_and_a_right_one_stays_written(dealt):
    sitting = dealt(PRODUCTS, rules=Rules.TIMES_TABLES, tries=3)
    sitting.play("draw", "7*4=28 wins ?", "7*K=90", "7*K=91")
    assert (sitting.view["products"], sitting.view["tries_left"]) == ({"4": 28, "K": 91}, 2)
    sitting.play("7*8=56 wins 6", "draw")
    assert sitting.view["products"] == {}
    sitting.play("resign")
    assert sitting.view["met"]["first"] == [("4*7", "known"), ("7*13", "missed"), ("7*8", "known")]


def test_a_miss_is_shown_only_once_the_turn_is_over(dealt):
    sitting = dealt("2 2 2 2  10 10 10 10  8 A A A", "pip")
    for action in ("draw", "pass"):
        sitting.ask(Move(sitting.table.seq, action))
        assert sitting.view["missed"] is None
    sitting.ask(Move(2, "allow"), [1])
    assert sitting.view["missed"]["equation"] == "8 + 2 = 10"


@pytest.mark.parametrize("rules", guide.LESSONS)
def test_the_guide_waits_for_the_learner_who_wins(rules):
    sitting = Sitting("guide", rules=rules, stepwise=True)
    for action in guide.LESSONS[rules].script:
        view = sitting.view
        assert (
            view["phase"] != "capture"
            or action != "pass"
            or view["actor"] == "second"
            or options(view) == ["pass"]
        )
        assert sitting.play(action if view["actor"] == "first" else "next") is None
    sitting.play(options(sitting.view)[-1])
    assert (sitting.view["rules"], sitting.view["result"]["winner"]) == (rules, "first")


def test_a_person_keeps_their_side_and_settings_and_gives_up_by_name():
    sitting = Sitting(hints=True, partner=Sitter("Ben"), tries=3)
    before = {each["side"]: each for each in sitting.view["players"].values()}
    sitting.play("resign second")
    assert sitting.view["result"]["resigned"] == "second"
    sitting.table = type(sitting.table)(*sitting.ask(Rematch()).next_game)
    assert {each["side"]: each for each in sitting.view["players"].values()} == before


def test_an_invitation_and_an_offer_can_be_withdrawn():
    sitting, guest = Sitting("friend", tries=3), Join(Sitter().player("guest"))
    assert sitting.ask(guest).refusal.cause == "own-invitation"
    sitting.ask(guest, [])
    assert [each["tries"] for each in sitting.view["players"].values()] == [3, 3]
    other = [1 - sitting.seats[0]]
    assert sitting.ask(Move(0, f"resign {sitting.view['you']}"), other).refusal.code == "forbidden"
    sitting.play("resign")
    for request in (Rematch(), Withdraw()):
        sitting.ask(request)
    assert sitting.ask(Rematch(), other).next_game is None

    sitting = Sitting("friend")
    sitting.play("resign")
    assert sitting.ask(guest, []).refusal.cause == "withdrawn"
