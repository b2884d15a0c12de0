"""Every figure about a child is what she did."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.teaching import YOUNGEST, Child
from shmath import Rules
from shmath.core.position import PHASE_CALL
from shmath.learning.activities import Activity
from shmath.learning.diary import Diary, diary_view
from shmath.learning.facts import FACTS
from shmath.learning.fluency import Timed
from shmath.learning.mastery import Days, Memory
from shmath.learning.sitting import Sitting, next_step
from shmath.learning.ways import way
from shmath.table.requests import HintWish
from tests.table.sitting import Sitting as Seated

TIMES = Rules.TIMES_TABLES
DID = {
    "quick": {"kind": "sitting", "known": ["7*8"], "answer": Timed("7*8", 56, 1500)},
    "untimed": {"kind": "sitting", "known": ["7*8"], "answer": Timed("7*8", 56)},
    "slow": {"kind": "sitting", "slow": ["7*8"], "answer": Timed("7*8", 56, 9000)},
    "missed": {"kind": "sitting", "missed": ["7*8"], "answer": Timed("7*8", 54, 900)},
    "played": {"kind": "game", "known": ["7*8"]},
    "puzzled": {"kind": "puzzles", "known": ["7*8"]},
    "slipped": {"kind": "game", "missed": ["7*8"]},
    "hinted": {"kind": "game", "answer": Timed("7*8", 56)},
    "taught": {"kind": "sitting", "answer": Timed("7*8", 56, shown=True)},
    # As earlier releases kept them.
    "again": {"kind": "sitting", "answer": Timed("7*8", 56, 1500)},
    "missed-again": {"kind": "sitting", "answer": Timed("7*8", 54, 1500)},
    "old-question": {"kind": "facts", "known": ["7*8"], "unordered": True},
    "old-game": {"kind": "game", "known": ["7*8"], "unordered": True},
}


def after(story):
    """Words of DID, each with its days ago."""
    told = (word.split(":") for word in story.split())
    return diary_view(Diary([Activity(int(ago), **DID[did]) for did, ago in told], TIMES))


@pytest.mark.parametrize(
    ("story", "level", "is_work"),
    [
        ("quick:0", "quick", False),
        ("untimed:0", "known", False),
        ("quick:5 untimed:0", "quick", False),
        ("slow:5 untimed:0", "known", False),
        ("old-question:9", "quick", False),
        ("played:9 puzzled:5 old-game:3 played:0", "known", False),
        ("quick:9 played:0", "quick", False),
        ("slow:9 played:5 played:3 played:0", "slow", True),
        ("played:0 slow:0 played:0", "slow", True),
        ("missed:1 played:0", "missed", True),
        ("missed:2 played:1 played:0 played:0", "known", True),
        ("quick:0 slipped:0", "missed", True),
        ("quick:0 missed-again:0", "missed", True),
        ("missed:0 quick:0", "missed", True),
        ("missed:0 quick:0 quick:0", "quick", True),
        ("missed:0 slow:0 slow:0", "slow", True),
        ("missed:0 again:0 again:0", "known", True),
        ("missed:0 quick:0 missed:0 quick:0", "missed", True),
        ("slipped:0 hinted:0 hinted:0", "missed", True),
        ("missed:1 quick:0", "quick", False),
        ("taught:0 again:0 again:0", "fresh", False),
        ("quick:15", "quick", False),
        ("quick:730", "faded", False),
        ("quick:730 played:0", "known", False),
        (" ".join(f"quick:{ago}" for ago in range(1500, 729, -70)), "faded", False),
    ],
)
def test_the_level_follows_her_latest_evidence(story, level, is_work):
    seen = after(story)
    (found,) = (fact for fact in seen["standings"]["facts"] if fact["key"] == "7*8")
    assert (found["level"], "7*8" in seen["today"]["focus"]) == (level, is_work)
    assert sum(week["quick"] for week in seen["weeks"][-1:]) == (level == "quick")


def test_a_game_keeps_a_fact_in_memory_and_masters_none():
    assert after("quick:60")["standings"]["due"] == ["7*8"]
    assert after("quick:60 played:50 played:30 played:1")["standings"]["due"] == []
    assert after(" ".join(f"played:{ago}" for ago in range(20, -1, -2)))["mastered"] == 0
    assert after(" ".join(f"quick:{ago}" for ago in range(20, -1, -2)))["mastered"] == 1
    assert after("quick:760 quick:750 quick:740 quick:730 played:0")["mastered"] == 0


def test_a_child_who_counts_on_her_fingers_is_never_called_quick():
    child = Child(YOUNGEST["counts on her fingers, and plays"], Random(1))
    for child.day in range(6):
        child.sit()
    seen = diary_view(Diary(child.activities(), TIMES))
    assert (seen["weeks"][-1]["quick"], seen["mastered"], len(seen["today"]["focus"])) == (0, 0, 4)
    assert seen["weeks"][-1]["slow"] > 20


def test_the_next_sitting_takes_up_a_miss_from_late_in_the_day():
    history = after("quick:1 slipped:1")["history"]
    facts = {key: Days(memory=Memory(**own["memory"])) for key, own in history.items()}
    assert next_step(Sitting(facts, TIMES))["focus"] == ["7*8"]


def test_a_fact_that_she_still_misses_comes_before_one_that_she_has_mended():
    mended = [Activity(0, "sitting", **{how: ["6*9"]}) for how in ("missed", "known", "known")]
    sat = Activity(0, "sitting", missed=["7*8"], focus=["6*9", "7*8"], done=True)
    assert diary_view(Diary([*mended, sat], TIMES))["today"]["focus"] == ["7*8", "6*9"]


def test_missed_facts_come_before_slow_ones_and_every_miss_is_told():
    slow = ["2*8", "3*8", "4*8", "5*8"]
    sat = Activity(0, "sitting", slow=slow, focus=slow, done=True)
    seen = diary_view(Diary([sat, Activity(0, "game", missed=["7*8", "7*8", "5+8"])], TIMES))
    assert seen["today"]["focus"] == ["7*8", *slow[:3]]
    assert seen["days"][0]["missed"] == {"7*8": 2, "5+8": 1}
    assert set(seen["standings"]["missed"]) == {"7*8", "5+8"}


@pytest.mark.parametrize(
    ("rules", "missed", "focus"),
    [
        (TIMES, ["1*9"], []),
        (TIMES, ["1*9", "7*8"], ["7*8", "1*9"]),
        (Rules.STANDARD, ["1+9"], []),
        (Rules.PLUS_MINUS, ["1+9"], ["1+9"]),
    ],
)
def test_a_fact_that_the_counts_leave_out_is_never_the_only_work(rules, missed, focus):
    seen = diary_view(Diary([Activity(0, "game", missed=missed)], rules))
    assert seen["today"]["focus"] == seen["standings"]["work_on"] == focus


def test_a_grown_up_is_shown_her_way_unless_she_has_since_missed_its_start():
    hers = way(FACTS["7*8"], {FACTS["7*7"]})
    diary = [Activity(1, "sitting", missed=["7*8"], ways=[hers["key"]])]

    def steps():
        ways = diary_view(Diary(diary, TIMES))["ways"]
        return next(each["way"]["steps"] for each in ways if each["question"]["key"] == "7*8")

    assert steps() == hers["steps"]
    diary.append(Activity(0, "game", missed=["7*7", "5*8"]))
    assert not {step["result"] for step in steps()} & {49, 40}


def test_rows_that_kept_no_second_tries_say_so():
    assert [
        after(story)["days"][0]["did"][0]["whole"] for story in ("old-question:0", "quick:0")
    ] == [False, True]


def sitting(rng, ago, of, length):
    """Its rows, and whether each answer that she gave was right."""
    asked, rows, marks = Sitting(rules=TIMES, answers=[]), [], []
    seen = next_step(asked)
    while (step := seen["step"]) and len(rows) < length:
        answer = Timed(step["key"], step["result"], shown=True)
        if not step["new"]:
            said = rng.choice([step["result"]] * 4 + [0, None])
            answer = Timed(step["key"], said, rng.choice([900, 9000, None]))
            marks.append(said == step["result"])
        asked.answers.append(answer)
        seen = next_step(asked)
        rows.append(Activity(ago, "sitting", **seen["last"], answer=answer, of=of))
    if not seen["step"]:
        rows.append(Activity(ago, "sitting", done=True, points=seen["points"], of=of))
    return rows, marks, seen["points"]


def game(rng, ago, of, length):
    """The same, for so many tries against a character, with slips and hints."""
    table, marks = Seated("pip", rng.randrange(99), rules=rng.choice(list(Rules)), hints=True), []
    table.let_bots_play()
    last = ""
    while not table.table.game.is_over and len(marks) < length:
        position = table.table.game.position
        captures = position.captures() if position.drawn else []
        if not captures:
            table.play(str(PHASE_CALL[position.phase]))
        elif rng.random() < 0.1:
            table.ask(HintWish(table.table.seq))
        elif rng.random() < 0.3:
            wrong = f"{position.drawn}*{position.mine[0]}=200 wins {position.theirs[0]}"
            if not position.rules.rule_set.says_product:
                wrong = f"{position.drawn}+{position.mine[0]}={position.theirs[0]}"
            if wrong != last:  # which would be a double tap
                last = wrong
                marks.append(table.play(wrong) is None)
        else:
            if position.rules.rule_set.says_product:
                table.play(str(captures[0]).split(" wins")[0] + " wins ?")
            table.play(str(captures[0]))
            marks.append(True)
    if not table.table.game.is_over:
        table.play("resign")
    (sums,) = table.view["sums"].values()
    rows = [
        Activity(ago, "game", answer=Timed(fact, said), of=of, **({shows: [fact]} if shows else {}))
        for fact, said, shows in sums
    ]
    return rows, marks, 0


PLANS = st.tuples(st.integers(0, 2), st.integers(1, 40), st.sampled_from([sitting, game]))


@settings(max_examples=30)
@given(st.lists(PLANS, max_size=4), st.integers(0, 99))
def test_progress_counts_the_answers_that_she_gave(plan, seed):
    rng, diary, said, points = Random(seed), [], {}, 0
    for n, (ago, length, do) in enumerate(sorted(plan, key=lambda each: -each[0])):
        rows, marks, earned = do(rng, ago, str(n), length)
        diary += rows
        said[ago], points = said.get(ago, []) + marks, points + earned
    seen = diary_view(Diary(diary, TIMES))
    assert {day["ago"]: (day["right"], day["of"]) for day in seen["days"] if day["of"]} == {
        ago: (sum(marks), len(marks)) for ago, marks in said.items() if marks
    }
    assert seen["points"] == points
