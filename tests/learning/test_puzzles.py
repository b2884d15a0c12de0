from collections import Counter
from datetime import date
from random import Random

import pytest

from shmath import Capture, Rules, read_position, write_position
from shmath.core.equations import Operator
from shmath.learning.facts import Fact, facts_of
from shmath.learning.puzzles import Topic, daily_puzzle, sheet, spot_puzzle
from tests.support import analyze


def puzzles(level=2, operators=tuple(Operator), due=(), count=400, rules=Rules.STANDARD):
    rng = Random(1)
    return [
        spot_puzzle(rng, Topic(level, frozenset(operators), frozenset(due), rules))
        for _ in range(count)
    ]


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_puzzle_is_a_real_table_with_just_its_fact_or_nothing(level, rules):
    made = puzzles(level, count=150, rules=rules)
    for position, fact in made:
        assert read_position(write_position(position)) == position
        assert len(position.captures()) == bool(fact)
        for capture in position.captures():
            said = [
                Capture(*capture.cards, said=way)
                for way in position.rules.rule_set.ways(*capture.ranks)
            ]
            assert fact in [Fact.of(each.equation) for each in said]
            assert level != 3 or 1 not in capture.ranks[:2]
        assert level != 1 or max(card.rank for card in position.mine) <= 10
    assert 0.1 < sum(fact is None for _, fact in made) / len(made) < 0.3


def test_real_multiplication_and_division_are_weighted_up():
    facts = [fact for _, fact in puzzles() if fact]
    assert sum(fact.operator in "*/" and 1 not in fact for fact in facts) > 0.4 * len(facts)


def test_the_chosen_operations_and_the_facts_that_come_back():
    counts = Counter(
        str(fact) for _, fact in puzzles(1, [Operator.DIVIDE], ["12/4", "2+2"]) if fact
    )
    assert all("/" in fact for fact in counts)
    assert 0.4 < counts["12/4"] / counts.total() < 0.6


def test_a_sheet_does_not_repeat_a_fact():
    for seed in range(20):
        facts = [fact for _, fact in sheet(Random(seed), 8, Topic()) if fact]
        assert len(set(facts)) == len(facts)


@pytest.mark.parametrize("rules", [Rules.STANDARD, Rules.TIMES_TABLES])
def test_every_fact_can_be_brought_back(rules):
    for fact in facts_of(rules):
        assert fact in [each for _, each in puzzles(1, [fact.operator], [str(fact)], 12, rules)]


def test_the_daily_puzzle_is_proved_and_the_same_for_everyone(api):
    days = [daily_puzzle(date(2027, 1, day), analyze) for day in (1, 1, 2, 3, 4)]
    assert len(set(days)) == 4
    for position in days:
        analysis = analyze(position)
        best, second, *_ = analysis.values.values()
        assert (position.mover, analysis.exact, best - second >= 0.1) == (0, True, True)
    today = api.ok("GET", "/practice/daily")
    assert (
        read_position(today["position"]).mine
        == daily_puzzle(date.fromisoformat(today["day"]), analyze).mine
    )
