from collections import Counter
from random import Random
from statistics import mean

import pytest

from shmath import Rules, ShmathError
from shmath.classroom.form import Form
from shmath.classroom.pairing import next_game, pair_up, start_round
from shmath.classroom.phases import Lesson, Phase
from shmath.classroom.state import Classroom
from shmath.classroom.teams import split
from shmath.classroom.views import board_view
from shmath.table.state import Table
from shmath.table.sums import Sums
from tests.support import dealer


def class_of(size):
    classroom, luck = Classroom("CDFHJK", "teacher"), dealer()
    for n in range(size):
        classroom.join(f"device {n}", None, luck)
    return classroom, luck


def forms(keys, skills=None):
    skills = skills or [0.7] * len(keys)
    return {k: Form(Sums(Rules.STANDARD), n, n) for k, n in zip(keys, skills, strict=True)}


@pytest.mark.parametrize("size", [6, 7, 31])
def test_pairs_do_not_repeat(size):
    pupils, earlier = [str(n) for n in range(size)], []
    for _ in range(3 if size < 10 else 12):
        pairs = pair_up(pupils, earlier, lambda *_: 0, Random(len(earlier)))
        assert sorted(filter(None, (each for pair in pairs for each in pair))) == sorted(pupils)
        earlier += pairs
    assert len(set(map(frozenset, earlier))) == len(earlier)


def test_a_round_seats_those_present_on_their_own_sums_and_the_odd_one_with_a_bot():
    classroom, luck = class_of(4)
    _, *here = classroom.pupils
    own = dict(zip(here, map(Form, map(Sums, [*Rules][1:])), strict=True))
    with pytest.raises(ShmathError, match="No pupil"):
        start_round(classroom, {}, luck)
    tables = [Table(*each) for each in start_round(classroom, own, luck)]
    seated = {t.player(n).holder: t.own_sums[n] for t in tables for n in (0, 1)}
    odd = next(t for t in tables if any(player.bot for player in t.players))
    assert seated == {key: form.sums for key, form in own.items()} | {"": odd.own_sums[0]}
    assert (odd.own_sums[1], odd.game.head_start) == (odd.own_sums[0], (0, 0))
    assert [each.played for each in classroom.pupils.values()] == [False, *[True] * 3]


def test_near_equals_meet_first_and_the_weaker_of_the_rest_has_a_head_start():
    classroom, luck = class_of(4)
    own = forms(classroom.pupils, [0.5, 0.95, 0.55, 1])
    rounds = [
        {
            own[table.player(seat).holder].skill: table.game.head_start[seat]
            for table in (Table(*each) for each in start_round(classroom, own, luck))
            for seat in (0, 1)
        }
        for _ in range(5)
    ]
    assert set(rounds[0].values()) == {0}
    uneven = next(each for each in rounds if any(each.values()))
    assert uneven == {0.5: 3, 0.55: 3, 0.95: 0, 1: 0}


@pytest.mark.parametrize("size", [9, 27, 30])
def test_teams_are_even_in_size_skill_and_sums_and_play_each_other(size):
    (classroom, luck), rng = class_of(size), Random(size)
    own = {
        key: Form(Sums([*Rules][n % 3]), rng.uniform(0.4, 1))
        for n, key in enumerate(classroom.pupils)
    }
    lesson = classroom.lesson = Lesson("2027-01-04")
    split(lesson, own, rng)
    sun, moon = ([own[k] for k in own if lesson.teams[k] == team] for team in ("sun", "moon"))
    assert abs(len(sun) - len(moon)) == size % 2
    assert abs(mean(it.skill for it in sun) - mean(it.skill for it in moon)) < 0.1
    for rules in Rules:
        counts = [sum(it.sums.rules is rules for it in team) for team in (sun, moon)]
        assert max(counts) - min(counts) <= 1 + size % 2
    start_round(classroom, own, luck)
    assert all(len({it.team for it in each.shares}) == len(each.shares) for each in lesson.pairings)
    worth = Counter()
    for share in (it for each in lesson.pairings for it in each.shares):
        worth[share.team] += share.worth
    assert worth["sun"] == pytest.approx(worth["moon"])


def test_a_pupil_who_is_away_when_teams_are_made_has_her_game_counted():
    classroom, luck = class_of(6)
    start_round(classroom, forms(classroom.pupils), luck)
    here = [*classroom.pupils][1:]
    split(classroom.lesson, forms(here), luck.rng)
    shares = [(it.team, it.worth) for each in classroom.pairings for it in each.shares]
    assert Counter(shares) == {("sun", 1): 3, ("moon", 1): 3}


@pytest.mark.parametrize(("skill", "hers", "his"), [(0.4, 2, 0), (0.7, 0, 0), (1, 0, 2)])
def test_the_computer_gives_or_gets_a_head_start_by_what_she_spots(skill, hers, his):
    classroom, luck = class_of(1)
    helped_by_classmates = Form(Sums(Rules.STANDARD), skill, makes=1)
    (game,) = start_round(classroom, dict.fromkeys(classroom.pupils, helped_by_classmates), luck)
    table = Table(*game)
    given = {bool(table.player(seat).bot): table.game.head_start[seat] for seat in (0, 1)}
    assert given == {False: hers, True: his}


def test_the_computer_meets_his_nearest_equal_and_not_the_weakest():
    classroom, luck = class_of(3)
    own = forms(classroom.pupils, [0.4, 0.62, 0.72])
    start_round(classroom, own, luck)
    (odd,) = (key for it in classroom.pairings if None in it.pupils for key in it.pupils if key)
    assert own[odd].skill == 0.72


def test_a_latecomer_waits_for_the_next_one():
    classroom, luck = class_of(3)
    early, *late = everyone = list(classroom.pupils)
    with pytest.raises(ShmathError, match="Wait for your teacher"):
        next_game(classroom, early, forms([early]), {early}, [], luck, computer=True)
    start_round(classroom, forms([early]), luck)
    games = [
        next_game(classroom, late[n], forms(late[: n + 1]), everyone, [], luck, computer=False)
        for n in (0, 1)
    ]
    assert list(map(len, games)) == [0, 1]
    assert classroom.lesson.waiting == set()


@pytest.mark.parametrize(
    ("now", "paused", "stuck"), [(40, False, 0), (50, False, 1), (50, True, 0)]
)
def test_whoever_is_to_act_for_long_is_stuck(now, paused, stuck):
    classroom, luck = class_of(2)
    tables = [Table(*each) for each in start_round(classroom, forms(classroom.pupils), luck)]
    classroom.phase = Phase(paused=paused)
    (table,) = board_view(classroom, tables, lambda _: True, lambda _: 0, now)["tables"]
    assert [seat["stuck"] for seat in table["players"].values()] == [stuck, False]
