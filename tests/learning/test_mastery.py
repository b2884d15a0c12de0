from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import pytest

from shmath import Rules
from shmath.core.equations import Operator
from shmath.learning.facts import FACTS
from shmath.learning.mastery import Days, standing
from shmath.learning.practice import PuzzleWish, puzzles_view
from shmath.learning.progress import History, standings
from shmath.learning.questions import Quiz, questions

SEVENS = {f"{min(n, 7)}*{max(n, 7)}" for n in range(2, 13)}


def mastered_after(weeks, right, seed):
    """A child who is asked the seven times table on four days in a week."""
    rng, log = Random(seed), defaultdict(list)
    for day in range(7 * weeks):
        for key in sorted(SEVENS) if day % 7 in (0, 1, 3, 5) else ():
            log[key].append((7 * weeks - day, rng.random() < right))
    facts = {
        key: Days(*({ago for ago, knew in met if knew is how} for how in (True, False)))
        for key, met in log.items()
    }
    seen = standings(History(facts, Rules.TIMES_TABLES, frozenset([7])))
    return {fact["key"] for fact in seen["facts"] if fact["state"] == "mastered"}


@pytest.mark.parametrize("seed", range(5))
def test_one_who_knows_a_table_masters_it_and_one_who_guesses_does_not(seed):
    assert mastered_after(2, 1, seed) == SEVENS
    assert len(mastered_after(6, 0.95, seed)) >= 8
    assert mastered_after(12, 1 / 11, seed) == set()


@pytest.mark.parametrize(
    ("known", "missed", "state", "due", "lately"),
    [
        ([], [], "fresh", False, False),
        ([0], [], "learning", False, False),
        ([0, 1], [], "learning", False, False),
        ([0, 1, 2], [], "mastered", False, False),
        ([0, 1, 2], [0], "missed", True, True),
        ([0, 2, 3, 4], [1], "learning", False, True),
        ([20, 21, 22], [], "mastered", True, False),
        ([90, 91, 92], [], "faded", True, False),
        ([0, 90, 91, 92], [], "mastered", False, False),
        ([-5, -4, -3, 10**30], [], "fresh", False, False),
        ([-365, 9], [-365], "learning", True, False),  # a clock was a year ahead for a day
        (range(200, 500, 3), [], "mastered", False, False),  # 16 such days would be due
    ],
)
def test_mastery_takes_days_and_can_fade(known, missed, state, due, lately):
    found = standing(Days(frozenset(known), frozenset(missed)).remembered())
    assert (found.state, found.due, found.missed_lately) == (state, due, lately)


def test_the_grid_and_its_headline():
    core = Counter(fact.operator for fact in FACTS.values() if fact.is_core)
    assert (core["*"], core["/"]) == (66, 121)
    assert {"13*13", "169/13", "1+12", "13-12"} < FACTS.keys()


def test_the_check_has_the_form_of_englands():
    asked = Counter()
    for seed in range(200):
        paper = questions(Quiz(check=True), Random(seed))
        tables = Counter(each["left"] for each in paper["questions"])
        assert (len(paper["warm_up"]), len({each["key"] for each in paper["questions"]})) == (3, 25)
        assert all(2 <= each["right"] <= 12 for each in paper["questions"])
        assert all(2 <= tables[table] <= 4 for table in (6, 7, 8, 9, 12))
        asked += tables
    assert sorted(asked) == list(range(2, 13))
    assert {table for table, _ in asked.most_common(5)} == {6, 7, 8, 9, 12}


def test_tables_practice_keeps_to_the_chosen_tables():
    asked = questions(Quiz(tables=frozenset([7]), division=True, count=50), Random(1))["questions"]
    assert {each["right"] for each in asked} == {7}
    assert len({each["key"] for each in asked}) == 22
    assert all(one != other for one, other in pairwise(asked))


@pytest.mark.parametrize("operator", Operator)
def test_a_key_gives_the_operation_asked_for_and_no_fact_comes_twice_running(operator):
    wish = PuzzleWish(operators=frozenset([operator]), due=frozenset(["6/1", "2*2"]), count=24)
    for seed in range(8):
        made = [each for each in puzzles_view(wish, Random(seed))["puzzles"] if each["fact"]]
        assert {each["answer"]["operator"] for each in made} == {operator}
        assert all(one["fact"] != other["fact"] for one, other in pairwise(made))


def test_her_work_keeps_to_her_programme():
    facts = {"1+1": Days(frozenset([9])), "7*8": Days(missed=frozenset([1]))}
    young = standings(History(facts, Rules.PLUS_MINUS))
    assert (young["work_on"], young["missed"]) == ([], ["7*8"])


@pytest.mark.parametrize(
    ("level", "others"), [(1, {*range(1, 11)}), (3, {3, 4, 6, 7, 8, 9, 11, 12})]
)
def test_her_level_counts_when_tables_are_chosen(level, others):
    wish = PuzzleWish(level, rules=Rules.TIMES_TABLES, tables=frozenset([7]), count=24)
    made = [
        each["fact"] for seed in range(5) for each in puzzles_view(wish, Random(seed))["puzzles"]
    ]
    assert {FACTS[key].result // 7 for key in made if key} == others
