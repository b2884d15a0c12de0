"""Every fact has a true way, whatever the child knows."""

import operator
from random import Random
from typing import get_args

import pytest

from shmath.learning.facts import FACTS, Fact
from shmath.learning.strategies import WayName
from shmath.learning.ways import hardness, way, ways_to

ALL = list(FACTS.values())
WORK = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def fact_of(step):
    return Fact.between(step["left"], step["operator"], step["right"])


def written(view):
    return ", ".join("{left}{operator}{right}={result}".format(**step) for step in view["steps"])


@pytest.fixture(scope="module")
def shown():
    """Each fact with nothing known, everything, random shares, and each start by itself."""
    rng = Random(21)
    shares = [set(rng.sample(ALL, len(ALL) * tenths // 10)) for tenths in range(11)]
    return [
        (fact, known, way(fact, known))
        for fact in ALL
        for known in (*shares, *({each.steps[0].fact} for each in ways_to(fact) if each.steps))
    ]


def test_the_steps_are_true_and_end_on_the_answer(shown):
    for fact, _, view in shown:
        assert 1 <= len(view["steps"]) <= 3
        assert view["steps"][-1]["result"] == fact.result
        for step in view["steps"]:
            assert WORK[step["operator"]](step["left"], step["right"]) == step["result"]
            assert min(step["left"], step["right"], step["result"]) > 0


def test_no_step_is_harder_than_the_fact_or_brings_in_a_13(shown):
    for fact, _, view in shown:
        for step in map(fact_of, view["steps"]):
            assert str(step) not in FACTS or hardness(step) <= hardness(fact), (fact, step)
            assert fact.tables or str(step) in FACTS, (fact, step)
            assert 13 not in step.tables - fact.tables, (fact, step)


@pytest.mark.parametrize(
    "keys", ["1+8 2+7 3+5 5+8 13-8 1*7 2*7 5*7 4*7 7*8 56/8 8*12 11*12 13*13", "9*11 3*9 11*11"]
)
def test_hardness_follows_the_order_of_teaching(keys):
    order = [hardness(FACTS[key]) for key in keys.split()]
    assert order == sorted(set(order))


def test_it_starts_from_what_she_knows_and_says_so_only_then(shown):
    for fact, known, view in shown:
        could = any(each.steps[0].fact in known for each in ways_to(fact) if each.steps)
        first = fact_of(view["steps"][0])
        assert view["known"] == could == (first in known and first != fact), (fact, view)


def test_with_nothing_known_a_product_starts_from_twos_fives_or_tens():
    for fact in ALL:
        first = fact_of(way(fact)["steps"][0])
        assert not first.tables or first.tables & {1, 2, 5, 10}, fact


def test_the_picture_holds_the_answer(shown):
    for fact, _, view in shown:
        picture = view["picture"]
        extra = sum(picture["changes"])
        end = picture["start"] + extra
        total = end * picture["each"]
        assert {"total": total, "extra": extra, "rows": end}[picture["asks"]] == fact.result
        assert picture["asks"] == "total" or total == fact.left
        assert (
            max(picture["start"], picture["each"], 0 if picture["kind"] == "pairs" else end) <= 13
        )


def test_each_step_is_a_part_of_the_picture(shown):
    for fact, _, view in shown:
        picture, steps = view["picture"], view["steps"]
        start, changes, each = picture["start"], picture["changes"], picture["each"]
        ends = [start + sum(changes[:n]) for n in range(len(changes) + 1)]
        drawn = {*ends, *map(abs, changes), abs(sum(changes))}
        drawn |= {each, *(each * n for n in drawn)}
        assert {step["result"] for step in steps} <= drawn, (fact, view)
        if len(steps) > 1:
            assert steps[0]["result"] in (each * n for n in ends[:2]), (fact, view)


def test_the_answer_is_marked_where_the_first_step_holds_it(shown):
    for fact, _, view in shown:
        first = view["steps"][0]
        backwards = len(view["steps"]) > 1 and fact_of(view["steps"][-1]) == fact
        if view["missing"]:
            assert (first[view["missing"]], first["result"]) == (fact.result, fact.left)
        else:
            assert not backwards, (fact, view)


def test_every_strategy_is_the_best_for_someone(shown):
    counted = [way(fact, missed=ALL) for fact in ALL]
    assert {view["name"] for view in (*counted, *(v for *_, v in shown))} == set(get_args(WayName))


def test_its_key_brings_back_the_very_way_that_she_was_shown(shown):
    for fact, known, view in shown:
        assert way(fact, known, shown=[view["key"]]) == view


def test_a_child_who_has_missed_everything_still_gets_a_way():
    for fact in ALL:
        view = way(fact, missed=ALL)
        assert {str(step) for step in map(fact_of, view["steps"])} & FACTS.keys() <= {str(fact)}
        picture = view["picture"]
        end = picture["start"] + (extra := sum(picture["changes"]))
        found = {"total": end * picture["each"], "extra": extra, "rows": end}[picture["asks"]]
        assert found == fact.result


@pytest.mark.parametrize(
    ("key", "known", "name", "steps"),
    [
        ("1+2", "1+1", "count-on", "1+2=3"),
        ("5+8", "", "make-ten", "8+2=10, 10+3=13"),
        ("6+7", "", "near-double", "6+6=12, 12+1=13"),
        ("13-8", "", "take-to-ten", "13-3=10, 10-5=5"),
        ("13-8", "5+8", "think-addition", "8+5=13, 13-8=5"),
        ("6*8", "", "one-more-group", "5*8=40, 40+8=48"),
        ("6*8", "3*8", "double-it", "3*8=24, 24+24=48"),
        ("7*8", "", "five-and-more", "5*8=40, 2*8=16, 40+16=56"),
        ("7*8", "7*7", "one-more-group", "7*7=49, 49+7=56"),
        ("7*8", "8*8", "one-fewer-group", "8*8=64, 64-8=56"),
        ("5*8", "6*8", "half-of-ten", "10*8=80, 80/2=40"),
        ("7*9", "", "ten-less-one", "10*7=70, 70-7=63"),
        ("12*12", "12*13", "tens-and-ones", "10*12=120, 2*12=24, 120+24=144"),
        ("56/8", "", "groups-up", "5*8=40, 2*8=16, 5+2=7"),
        ("56/8", "7*8", "think-times", "7*8=56, 56/8=7"),
    ],
)
def test_the_ways_that_a_teacher_would_show(key, known, name, steps):
    view = way(FACTS[key], {FACTS[each] for each in known.split()})
    assert (view["name"], written(view)) == (name, steps)
