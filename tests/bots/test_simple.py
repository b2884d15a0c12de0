from collections import Counter
from random import Random

import pytest

from shmath import BOTS, Call, match, read_position

SIMPLE = ["beginner", "random", "casual", "greedy"]
TABLE = "mine=5,5,2,4 theirs=10,3,Q,7"  # an 8 makes 8-5=3, 8+2=10 and 8+4=Q


def choices(bot, position, times=1200):
    rng = Random(1)
    counts = Counter(str(BOTS[bot](position, rng)) for _ in range(times))
    return {action: count / times for action, count in counts.items()}


def test_random_takes_half_the_time_and_picks_evenly():
    expected = {"draw": 1 / 2} | {f"take {sum}": 1 / 6 for sum in ("8-5=3", "8+2=10", "8+4=Q")}
    assert choices("random", read_position(f"{TABLE} discards=8")) == pytest.approx(
        expected, abs=0.04
    )


def test_greedy_goes_for_high_cards():
    expected = {"8+2=10": 0.5, "8+4=Q": 0.5}
    assert choices("greedy", read_position(f"{TABLE} drawn=8")) == pytest.approx(expected, abs=0.04)
    assert choices("greedy", read_position("mine=5,5,5,5 theirs=3,3,3,3 discards=8")) == {"draw": 1}


def test_the_beginner_overlooks_only_hard_sums():
    assert (
        0.1
        < choices("beginner", read_position("mine=4,4,4,4 theirs=Q,Q,Q,Q drawn=3"))["pass"]
        < 0.4
    )
    assert choices("beginner", read_position(f"{TABLE} drawn=8")) == {"8-5=3": 1}


@pytest.mark.parametrize("bot", SIMPLE)
def test_they_point_out_what_is_best_for_the_player(bot):
    position = read_position(f"{TABLE} drawn=8").after(Call.PASS)
    assert choices(bot, position).keys() == {"8+2=10", "8+4=Q"}


@pytest.mark.slow
def test_the_levels_are_in_order():
    assert match("beginner", "random", 3000, seed=1, jobs=1).score <= 0.42
    assert 0.53 < match("casual", "random", 3000, seed=1, jobs=1).score < 0.62
