import json
from collections import Counter

import pytest

from shmath import Game, read_position, read_record
from shmath.analysis import MARGIN, Analysis
from shmath.coach.choices import judge
from shmath.coach.reasons import Discard, Odds, Open, Stars, Threat, reasons
from shmath.coach.review import Strategy, review
from shmath.core.cards import read_cards
from shmath.core.position import read_action
from shmath.table.coaching import review_record
from tests.support import DATA, analyze, played, run

RECORD = DATA / "cases/records/game-1.shmath"
# An ace wins with A+J=Q and ties with A*9=9. A 5 can capture nothing.
TABLE = "9 9 9 J  6 7 9 Q"


def short_game(stack, *actions):
    game = Game(deck=read_cards(f"{TABLE} {stack}"))
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    ("actions", "verdicts", "spotted", "strategies", "end"),
    [
        (["A+J=Q"], ["best"], 1, [(1, 0, 0), (0, 0, 0)], 1),
        (["A*9=9"], ["mistake"], 1, [(1, 1, 0.5), (0, 0, 0)], 0.5),
        (["pass", "A*9=9"], ["missed", "best"], 0, [(0, 0, 0), (1, 0, 0)], 0.5),
        (["pass", "A+J=Q"], ["missed", "mistake"], 0, [(0, 0, 0), (1, 1, 0.5)], 1),
    ],
)
def test_arithmetic_and_strategy_are_kept_apart(actions, verdicts, spotted, strategies, end):
    found = review(short_game("A A", "draw", *actions), analyze)
    (turn,) = found.turns
    assert [choice.verdict for choice in turn.choices] == verdicts
    assert (turn.verdict, turn.luck, found.start.first) == (verdicts[0], 0, 1)
    assert (turn.chances.first, turn.chances.exact) == (end, True)
    assert found.figures[0].arithmetic.found == spotted
    assert [each.strategy for each in found.figures] == [
        Strategy(*each, worst=each[2]) for each in strategies
    ]
    assert [choice.verdict for _, choice in found.moments] == [v for v in verdicts if v != "best"]


def test_luck_is_a_card_against_the_average_card():
    # After the 5 is discarded, the other player takes it and wins: 5+6=J.
    lucky = review(short_game("A 5", "draw", "A+J=Q"), analyze)
    unlucky = review(short_game("5 A", "draw", "pass", "allow"), analyze)
    assert lucky.start.first == pytest.approx(0.5)
    assert [each.luck for each in lucky.figures] == pytest.approx([0.5, 0])
    assert [each.luck for each in unlucky.figures] == pytest.approx([-0.5, 0])
    assert unlucky.turns[0].verdict == "forced"


@pytest.mark.parametrize(
    ("gap", "exact", "verdict"),
    [(0.9, False, "close"), (1.1, False, "mistake"), (0.9, True, "mistake"), (0, False, "best")],
)
def test_an_estimated_gap_within_the_margin_is_no_mistake(gap, exact, verdict):
    position = short_game("A A", "draw").position
    worse, better = position.captures()
    analysis = Analysis(exact, {better: 0.6, worse: 0.6 - gap * MARGIN})
    assert judge(position, worse, lambda _: analysis).verdict == verdict


def test_facts_count_the_cards():
    position = read_position("mine=5,2,9,Q theirs=10,3,3,7 stack=4,4,5,9,K,A discards=5,8")
    # Their 3, 3 and 7 reach the queen with 4, 4, 5 and 9. With the ace or the king, nothing.
    assert reasons(position, read_action("take 8+2=10", position)) == [
        Stars(1),
        Open("Q", 4, 6),
        Discard("5", True, "5 + 7 = 12", 1),
    ]
    # 5+5=10, 9-2=7, A+2=3 and A+9=10.
    assert reasons(position, read_action("draw", position)) == [Odds(3, 2, 6)]
    position = read_position("mine=2,2,2,2 theirs=4,3,3,3 stack=7,7,7 drawn=6")
    assert reasons(position, read_action("6-2=4", position)) == [Stars(0), Threat(0, 3)]


@pytest.mark.parametrize(("seed", "rules"), [(1, "standard"), (2, "either-order")])
def test_luck_and_losses_add_up_and_nothing_is_analysed_twice(seed, rules):
    game, asked = played(seed, rules), Counter()

    def counting(position):
        asked[position] += 1
        return analyze(position)

    found = review(game, counting)
    assert set(asked.values()) == {1}
    assert found.turns[-1].chances.first == {0: 1, 1: 0, None: 0.5}[game.winner]
    before = found.start
    for each in found.turns:
        seat = each.turn.mover
        lost = sum(c.loss if c.position.actor == seat else -c.loss for c in each.choices)
        change = each.chances.of(seat) - before.of(seat)
        assert change == pytest.approx(each.luck - lost, abs=1e-5 if before.exact else 0.08)
        before = each.chances


@pytest.mark.parametrize("ending", ["", "draw 5", "draw 5 passed", "resign first"])
def test_a_record_without_a_finished_turn(ending):
    found = review(read_record(f"shmath 1\ndeal 5 2 9 K / 10 3 3 7\n{ending}"), analyze)
    assert (found.turns, found.moments, found.figures[0].luck) == ([], [], 0)
    assert 0.2 < found.start.first < 0.8


def test_the_command():
    data = json.loads(run("review", RECORD, "--json").stdout)
    assert (len(data["turns"]), data["turns"][0]["verdict"]) == (19, "missed")
    assert (data["turns"][-1]["exact"], data["start"]["exact"]) == (True, False)
    spotted = data["totals"]["first"]["arithmetic"]["spotted"]
    printed = run("review", "-", stdin=RECORD.read_bytes()).stdout
    assert f"captures spotted: {spotted} of" in printed
    assert "draw 8, pointed 8 - 3 = 5" in printed
    refused = run("review", "-", stdin="shmath 1\ndeal 5")
    assert (refused.returncode, refused.stderr[:7]) == (2, "line 2:")


@pytest.mark.parametrize(
    ("turn", "skill"),
    [
        ("draw 8  discard", "spotting"),
        ("draw 8  8+2=10  refill 4 Q  wrong=2", "sums"),
        ("draw 8  8+2=10  refill 4 Q  hints=1", "hints"),
        ("draw 8  8+2=10  refill 4 Q", "short"),
    ],
)
def test_a_review_names_one_thing_to_work_on(turn, skill):
    record = f"shmath 1\ndeal 2 2 2 2 / 10 10 10 10\n{turn}"
    assert review_record(record.encode(), analyze)["takeaways"]["first"]["work_on"] == skill
