import json
from statistics import mean

import pytest

from shmath import BOTS, ShmathError, match
from tests.support import run


@pytest.mark.parametrize(
    ("rules", "turns", "ties", "first", "greedy"),
    [("standard", 20.09, 0.117, 0.526, 0.649), ("either-order", 17.94, 0.128, 0.542, 0.769)],
)
def test_the_reference_figures(rules, turns, ties, first, greedy):
    even = match("random", "random", 2_000_000, rules=rules, seed=1)
    assert even.turns == pytest.approx(turns, abs=0.01)
    assert (even.ties, even.first_score) == pytest.approx((ties, first), abs=0.0015)
    uneven = match("greedy", "random", 2_000_000, rules=rules, seed=1)
    assert uneven.score == pytest.approx(greedy, abs=0.0015)


def test_the_python_bots_play_as_the_compiled_ones():
    result = match(BOTS["greedy"], BOTS["random"], 3000, seed=1)
    assert result.interval[0] < 0.649 < result.interval[1]
    assert result.turns == pytest.approx(19.79, abs=0.15)


@pytest.mark.parametrize(("bot", "games"), [("greedy", 500_001), ("casual", 301), ("master", 44)])
def test_a_seed_gives_one_result_at_any_number_of_jobs(bot, games):
    printed = json.loads(
        run("match", bot, "random", "--games", games, "--seed", 5, "--jobs", 3, "--json").stdout
    )
    alone = match(bot, "random", games, seed=5, jobs=1)
    assert (printed["games"], printed["score"], printed["turns"]) == (
        games,
        alone.score,
        alone.turns,
    )
    assert printed["interval"] == list(alone.interval)


def test_the_interval_covers_the_truth_95_times_in_100():
    intervals = [
        match("random", "random", 1000, seed=seed, jobs=1).interval for seed in range(1000)
    ]
    assert 0.93 < mean(low < 0.5 < high for low, high in intervals) < 0.97


def test_the_seats_are_swapped_on_each_deal():
    def last_action(position, _):
        return position.legal_actions()[-1]

    assert match(last_action, last_action, 200, seed=1).score == 0.5


def test_the_master_is_far_ahead_of_random():
    assert match("master", "random", 300, seed=1).interval[0] > 0.58


@pytest.mark.parametrize(("bot", "games"), [("nobody", 2), ("random", 0), (lambda *_: "allow", 2)])
def test_a_bad_match_is_refused(bot, games):
    with pytest.raises(ShmathError):
        match(bot, "random", games)
