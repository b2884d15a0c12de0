from random import Random

import pytest

from shmath import Rules, ShmathError
from shmath.classroom.pairing import next_game, pair_up, start_round
from shmath.classroom.phases import Phase
from shmath.classroom.state import Classroom
from shmath.classroom.views import board_view
from shmath.table.state import Table
from tests.support import dealer


def class_of(size):
    classroom, luck = Classroom("CDFHJK", "teacher"), dealer()
    for n in range(size):
        classroom.join(f"device {n}", None, luck)
    return classroom, luck


@pytest.mark.parametrize("size", [6, 7, 31])
def test_pairs_do_not_repeat(size):
    pupils, earlier = [str(n) for n in range(size)], []
    for _ in range(3 if size < 10 else 12):
        pairs = pair_up(pupils, earlier, Random(len(earlier)))
        assert sorted(filter(None, (each for pair in pairs for each in pair))) == sorted(pupils)
        earlier += pairs
    assert len(set(map(frozenset, earlier))) == len(earlier)


def test_a_round_seats_those_present_by_rule_set_and_the_odd_one_with_a_bot():
    classroom, luck = class_of(6)
    absent, different, *_ = classroom.pupils
    classroom.pupils[different].rules = Rules.EITHER_ORDER
    with pytest.raises(ShmathError, match="No pupil"):
        start_round(classroom, set(), luck)
    tables = [Table(*each) for each in start_round(classroom, {*classroom.pupils} - {absent}, luck)]
    seated = [(t.deal.rules, sum(bool(p.bot) for p in t.players)) for t in tables]
    assert seated == [("standard", 0), ("standard", 0), ("either-order", 1)]
    assert [each.played for each in classroom.pupils.values()] == [False, *[True] * 5]


def test_a_latecomer_waits_for_the_next_one():
    classroom, luck = class_of(3)
    early, *late = everyone = list(classroom.pupils)
    with pytest.raises(ShmathError, match="Wait for your teacher"):
        next_game(classroom, early, {early}, luck, computer=True)
    start_round(classroom, {early}, luck)
    games = [next_game(classroom, key, {*everyone}, luck, computer=False) for key in late]
    assert list(map(len, games)) == [0, 1]
    assert classroom.lesson.waiting == set()


@pytest.mark.parametrize(
    ("now", "paused", "stuck"), [(40, False, 0), (50, False, 1), (50, True, 0)]
)
def test_whoever_is_to_act_for_long_is_stuck(now, paused, stuck):
    classroom, luck = class_of(2)
    tables = [Table(*each) for each in start_round(classroom, {*classroom.pupils}, luck)]
    classroom.phase = Phase(paused=paused)
    (table,) = board_view(classroom, tables, lambda _: True, lambda _: 0, now)["tables"]
    assert [seat["stuck"] for seat in table["players"].values()] == [stuck, False]
