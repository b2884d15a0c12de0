"""Finishing a table or an operation, the step after it, and the facts that she leaves behind."""

import json
from random import Random

import pytest

from benchmarks.teaching import YOUNGEST, Child, Kind
from shmath import Rules, ShmathError
from shmath.formats.shapes import read_body
from shmath.learning.activities import Activity
from shmath.learning.diary import Diary, Pages, diary_view, summary_view
from shmath.learning.facts import FACTS, TABLES, facts_counted, facts_to_learn
from shmath.learning.finishing import Learner, finished_view
from shmath.learning.fluency import Timed
from shmath.learning.rows import read_row

TIMES, PLUS, ALL_FOUR = Rules.TIMES_TABLES, Rules.PLUS_MINUS, Rules.STANDARD


def typed(rules=TIMES, tables=(7,), days=(9, 5, 1), *, shows="known", ms=900, kind="sitting"):
    return [
        Activity(ago, kind, answer=Timed(str(fact), fact.result, ms), **{shows: [str(fact)]})
        for ago in days
        for fact in facts_counted(rules, tables)
    ]


def awarded(ago, *finished):
    return Activity(ago, "sitting", finished=list(map(str, finished)))


def seen(diary, rules=TIMES, tables=(7,), **more):
    return finished_view(Learner(diary, rules, frozenset(tables), **more))


def test_a_table_that_is_quick_on_three_days_is_celebrated_once():
    new = seen(typed(), tables=(7, 8))["new"]
    assert new == {"id": "finished-7", "ago": 0, "finished": ["7"], "untimed": False}
    after = seen([*typed(), awarded(0, 7)], tables=(7, 8))
    assert after == {"certificates": [new], "new": None, "next": None, "divide": False}


@pytest.mark.parametrize(
    "diary",
    [
        pytest.param(typed(days=(5, 1)), id="two days"),
        pytest.param(typed(days=(1, 1, 1)), id="three times in a day"),
        pytest.param(typed(shows="slow"), id="worked out"),
        pytest.param(typed(kind="game"), id="only in games"),
        pytest.param(typed(ms=None), id="never timed"),
        pytest.param(typed(days=(309, 305, 301)), id="faded"),
        pytest.param([it for it in typed() if it.known != ["2*7"]], id="one only inferred"),
        pytest.param([*typed(), Activity(0, "tables", slow=["7*8"])], id="one now slow"),
        pytest.param(
            [*typed(), Activity(0, "game", missed=["7*8"]), *typed(days=(0, 0))],
            id="one missed today",
        ),
    ],
)
def test_nothing_is_celebrated_or_offered_unless_every_fact_is_truly_quick(diary):
    assert seen(diary) == {"certificates": [], "new": None, "next": None, "divide": False}


def test_a_certificate_is_no_day_of_practice():
    assert diary_view(Diary([awarded(0, 7)]))["days_played"] == 0


def test_with_timing_off_it_is_known():
    assert seen(typed(ms=None), timed=False)["new"]["untimed"]


def test_a_child_on_her_fingers_gets_no_certificate():
    child = Child(YOUNGEST["counts on her fingers, and plays"], Random(1), tables=frozenset([2]))
    for child.day in range(8):
        child.sit()
    assert seen(child.activities(), tables=[2])["new"] is None


def test_a_certificate_is_kept_once_with_its_day_through_summaries_and_lapses():
    older = [*typed(days=(409, 405, 401)), awarded(400, 7), awarded(399, 7)]
    summary = read_body(json.dumps(summary_view(Pages(older))).encode(), Pages).summary
    view = seen([awarded(0, 7)], summary=summary, summary_ago=3)
    assert [(it["id"], it["ago"]) for it in view["certificates"]] == [("finished-7", 403)]
    assert view["next"] is None  # she has forgotten too much to move on


@pytest.mark.parametrize(
    ("rules", "tables", "before", "step"),
    [
        (PLUS, (), (), (TIMES, [2, 5, 10], [2, 5, 10])),
        (ALL_FOUR, (), (2,), (TIMES, [5, 10], [5, 10])),
        (TIMES, (2, 5, 10), (), (TIMES, [2, 3, 4, 5, 8, 10], [3, 4, 8])),
        (TIMES, (7,), (2, 5, 10, 3), (TIMES, [4, 7, 8], [4, 8])),
        (TIMES, range(2, 11), (), (TIMES, [], [11, 12])),
        (TIMES, (), (), (ALL_FOUR, [], [])),
        (Rules.EITHER_ORDER, (), TABLES, None),
    ],
)
def test_the_next_step(rules, tables, before, step):
    diary = [awarded(20, *before), *typed(rules, tables)]
    view = seen(diary, rules, tables)
    assert (view["next"] and tuple(view["next"].values()), view["divide"]) == (step, rules is TIMES)
    new = view["new"]
    read_row({**new, "kind": "sitting", "day": "2026-12-01"}, "row")
    tasked = seen(diary, rules, tables, has_task=True)
    assert (tasked["new"], tasked["next"]) == (new, None)


def test_a_slip_does_not_take_the_next_step_away():
    assert seen([*typed(), awarded(1, 7), Activity(0, "game", missed=["7*8"])])["next"]


def test_a_certificate_for_no_table_is_refused():
    with pytest.raises(ShmathError) as refusal:
        read_row({"id": "a", "day": "2026-12-01", "kind": "sitting", "finished": ["14"]}, "row")
    assert refusal.value.facts["field"] == "row.finished.0"


def asked(child):
    return [FACTS[each.fact] for each in child.sit()[0]]


def test_a_child_who_knows_all_66_is_asked_real_facts():
    child = Child(Kind(1), Random(1), diary=typed(tables=()))
    for child.day in range(4):
        facts = asked(child)
        assert len(set(facts)) >= 12
        assert not [fact for fact in facts if 1 in fact]


def moved_on(days):
    """From the 2s and 5s, which she is quick at, to the 7s, which she does not know."""
    child = Child(Kind(0.2, slips=0), Random(1), tables=frozenset([7]))
    child.diary += typed(tables=(2, 5), days=days)
    old = set(facts_counted(TIMES, (2, 5))) - set(facts_to_learn(TIMES, [7]))
    return child, old


def test_old_facts_come_back_a_few_a_day_when_they_are_due():
    child, old = moved_on((40, 39, 38))
    child.memory |= {fact: [2000.0, 0, 9] for fact in old}
    back = [[fact for fact in asked(child) if fact in old] for child.day in range(7)]
    assert sorted(fact for day in back for fact in day) == sorted(old)
    assert max(map(len, back)) == 4


@pytest.mark.parametrize("days", [(9, 5, 1), (40,)], ids=["not due", "never learnt"])
def test_other_facts_stay_out_of_her_sitting(days):
    child, old = moved_on(days)
    assert old.isdisjoint(asked(child))


def test_old_facts_that_she_has_forgotten_come_again_and_take_no_place_from_her_work():
    child, old = moved_on((40, 39, 38))
    child.learns = 0
    child.memory |= {fact: [2000.0, 0, 9] for fact in child.core}
    answers, view = child.sit()
    missed = [each.fact for each in answers if FACTS[each.fact] in old]
    assert (len(set(missed)), len(missed), view["focus"]) == (2, 4, [])
    child.day = 1
    assert set(missed) <= set(map(str, asked(child)))
