from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from benchmarks.teaching import KINDS, YOUNGEST, Child, Kind
from shmath import Rules
from shmath.learning.activities import Activity
from shmath.learning.facts import FACTS, Fact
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
            # A miss that came too late for its returns still goes before a slow fact.
            late = not all(seen["marks"][n] for n in places) and seen["met"]["slow"]
            assert (len(gaps) >= 2 or bool(late), gaps) == (True, sorted(gaps))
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
    assert set(map(str, child.core)) <= child.history().facts.keys()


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
    assert [standing(each.remembered()).state for each in (Days(days), Days(slow=days))] == [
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
        "known": 0,
        "faded": 0,
        "not_yet": 1,
        "unasked": 8,
    }


def test_facts_that_she_missed_earlier_today_are_the_ones_worked_on():
    missed = ["6*7", "7*8", "6*8", "8*9"]
    child = Child(Kind(1, slips=0), Random(1), tables=frozenset([6, 7, 8]))
    child.diary.append(Activity(0, "game", missed=missed))
    answers, seen = child.sit()
    assert set(seen["focus"]) == set(missed) <= {each.fact for each in answers}


def sit(answer, **history):
    sitting = Sitting(**history, answers=[])
    while step := (seen := next_step(sitting))["step"]:
        sitting.answers.append(answer(FACTS[step["key"]], step))
    return sitting.answers, seen


@pytest.mark.parametrize("seed", range(3))
def test_a_five_year_old_is_asked_many_things_and_is_shown_to_know_them(seed):
    child = Child(YOUNGEST["five years old"], Random(seed), Rules.PLUS_MINUS, learns=0)
    for answers, seen in sittings(child, 3):
        times = Counter(each.fact for each in answers)
        assert all(n <= (5 if FACTS[key] in child.lacked else 4) for key, n in times.items())
        assert len({FACTS[key] for key in times} - child.lacked) >= 10
        assert sum(seen["marks"]) >= 0.65 * len(answers)
    assert sum(group["quick"] for group in standings(child.history())["groups"]) >= 12


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("knows", [[], ["1+1", "1*2"]])
def test_a_sitting_with_nothing_left_to_give_ends_early(rules, knows):
    def answer(fact, _):
        return Timed(str(fact), fact.result + (str(fact) not in knows), 2000)

    answers, _ = sit(answer, rules=rules)
    assert max(Counter(each.fact for each in answers).values()) <= 5
    assert len(answers) <= 16


@pytest.mark.parametrize("place", range(1, 24, 2))
def test_a_missed_fact_comes_before_slow_ones_whenever_she_misses_it(place):
    slow = {key: Days(slow=frozenset([1])) for key in ("2*8", "3*8", "4*8", "5*8", "2*7")}
    given = []

    def answer(fact, _):
        given.append(str(fact))
        missed = len(given) > place and given[place] == str(fact)
        return Timed(str(fact), fact.result + missed, 9000)

    _, seen = sit(answer, facts=slow, rules=Rules.TIMES_TABLES, tables=frozenset([7, 8]))
    assert seen["focus"][0] == given[place] or 1 in FACTS[given[place]]


def test_yesterdays_miss_gets_its_place_among_slow_facts():
    facts = {key: Days(slow=frozenset([0])) for key in ("2*8", "3*8", "4*8", "5*8")}
    facts["7*8"] = Days(missed=frozenset([1]))
    _, seen = sit(
        lambda fact, _: Timed(str(fact), fact.result + (fact.result == 56), 9000),
        facts=facts,
        rules=Rules.TIMES_TABLES,
    )
    assert seen["focus"][0] == "7*8"


def test_no_way_in_a_sitting_leans_on_a_fact_that_she_has_just_missed():
    rng, missed = Random(3), set()

    def answer(fact, step):
        leans = {Fact.between(s["left"], s["operator"], s["right"]) for s in step["way"]["steps"]}
        assert not (leans - {fact}) & missed
        if wrong := rng.random() < 0.25:
            missed.add(fact)
        return Timed(str(fact), fact.result + wrong, 1500)

    for rules in Rules:
        missed.clear()
        sit(answer, facts={key: Days(frozenset([3])) for key in FACTS}, rules=rules)
