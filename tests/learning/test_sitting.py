from itertools import pairwise
from random import Random

import pytest

from benchmarks.teaching import KINDS, Child, Kind
from shmath import Rules
from shmath.learning.facts import FACTS
from shmath.learning.fluency import Answers, Carry, Timed, marked
from shmath.learning.mastery import Days, standing
from shmath.learning.placement import difficulty
from shmath.learning.progress import History, standings
from shmath.learning.sitting import Sitting, next_step


def sittings(child, days=5):
    return [child.sit() for child.day in range(days)]


@pytest.mark.parametrize("learns", [0, 0.45])
@pytest.mark.parametrize(
    ("kind", "rules", "tables"),
    [
        ("beginner", Rules.TIMES_TABLES, {6, 7, 8}),
        ("beginner", Rules.PLUS_MINUS, set()),
        ("lacks the hard third", Rules.TIMES_TABLES, set()),
        ("lacks the hard third", Rules.STANDARD, set()),
    ],
)
def test_a_sitting_finds_what_she_lacks_and_keeps_her_succeeding(kind, rules, tables, learns):
    child = Child(Kind(KINDS[kind].knows, slips=0), Random(1), rules, frozenset(tables), learns)
    rows = sittings(child)
    assert child.lacked & {FACTS[each.fact] for each in rows[0][0]}
    for day, (answers, seen) in enumerate(rows):
        asked = [FACTS[each.fact] for each in answers]
        assert (len(asked) <= 30, seen["marks"][-1], 0 < len(seen["focus"]) <= 4) == (True,) * 3
        assert not day or sum(seen["marks"]) >= 0.7 * len(asked)
        assert all(fact.operator in rules.rule_set.operators for fact in asked)
        assert all(13 not in fact.tables and (not tables or fact.tables & tables) for fact in asked)
        assert all(one != other for one, other in pairwise(asked))
        for key in seen["focus"]:
            places = [n for n, each in enumerate(answers) if each.fact == key][:4]
            gaps = [b - a for a, b in pairwise(places)]
            assert (len(gaps) >= 2, gaps) == (True, sorted(gaps))
    focus = [FACTS[key] in child.lacked for _, seen in rows for key in seen["focus"]]
    assert sum(focus) >= 0.75 * len(focus)


def test_a_child_who_is_quick_at_the_hardest_is_spared_the_easiest_but_checked_in_time():
    child = Child(Kind(1, slips=0), Random(1))
    first = [FACTS[each.fact] for answers, _ in sittings(child, 3) for each in answers]
    assert min(map(difficulty, first)) > difficulty(FACTS["2*12"])
    levels = {fact["key"]: fact["level"] for fact in standings(child.history())["facts"]}
    assert (levels["7*8"], levels["2*3"], levels["5+8"]) == ("quick", "inferred", "fresh")
    for child.day in range(3, 20):
        child.sit()
    assert set(map(str, child.core)) <= child.log.keys()


def test_a_fact_that_was_taught_shows_nothing_that_day_and_is_asked_the_next():
    answers = [
        Timed("2*3", 6, shown=True),
        *[Timed("1*2", 2), Timed("2*3", 6)] * 14,
        Timed("1*2", 2),
    ]
    over = next_step(Sitting(rules=Rules.TIMES_TABLES, answers=answers))
    assert (over["step"], over["met"]["known"], over["focus"]) == (None, ["1*2"], ["2*3"])
    following = next_step(
        Sitting({}, Rules.TIMES_TABLES, answers=answers[-1:], carry=Carry(**over["carry"]))
    )
    assert (following["step"]["key"], following["step"]["new"]) == ("2*3", False)


@pytest.mark.parametrize(
    ("ms", "typing_ms", "shows"),
    [
        (2500, None, "known"),
        (5000, 300, "slow"),
        (7000, 4000, "known"),
        (30_000, None, "slow"),
        (None, None, "known"),
    ],
)
def test_quick_allows_for_her_typing(ms, typing_ms, shows):
    assert marked(Answers([Timed("8*7", 56, ms, typing_ms)]))["met"][shows] == ["7*8"]


def test_a_fast_typist_is_not_given_a_slow_ones_time():
    answers = [Timed("2*5", 10, 1200), Timed("7*8", 56, 5000)]
    assert marked(Answers(answers))["last"]["slow"] == ["7*8"]
    assert marked(Answers(answers[1:]))["last"]["known"] == ["7*8"]
    assert marked(Answers(answers[1:], Carry(1, [200] * 9, [])))["last"]["slow"] == ["7*8"]


def test_only_quick_days_count_toward_mastery():
    days = frozenset(range(0, 40, 2))
    assert [standing(each).state for each in (Days(days), Days(slow=days))] == [
        "mastered",
        "learning",
    ]


def test_a_grown_up_is_told_her_tables_and_only_what_she_lacks():
    days = {how: Days(**{how: frozenset([1])}) for how in ("known", "slow", "missed")}
    facts = {
        "8*7": days["missed"],
        "6*7": days["slow"],
        "7*9": days["known"],
        "5+8": days["missed"],
    }
    seen = standings(History(facts | {"6*6": days["missed"]}, Rules.TIMES_TABLES, frozenset([7])))
    assert seen["work_on"] == ["7*8", "6*7"]
    assert seen["groups"][0] == {
        "operator": "*",
        "table": 7,
        "quick": 1,
        "inferred": 0,
        "slow": 1,
        "not_yet": 9,
    }


def test_facts_that_she_missed_earlier_today_are_the_ones_worked_on():
    missed = ["6*7", "7*8", "6*8", "8*9"]
    child = Child(Kind(1, slips=0), Random(1), tables=frozenset([6, 7, 8]))
    child.log |= {key: {0: "missed"} for key in missed}
    answers, seen = child.sit()
    assert set(seen["focus"]) == set(missed) <= {each.fact for each in answers}
