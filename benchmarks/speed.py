"""The engine's speed and memory: python -m benchmarks.speed."""

import os
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from statistics import median

import pyspiel

from benchmarks.load import peak_megabytes
from benchmarks.positions import from_play
from shmath import match, read_record
from shmath.coach.review import review
from shmath.engine import NATIVE
from tests.support import DATA


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def ours(games: int, jobs: int) -> float:
    return games / seconds(lambda: match("random", "random", games, seed=1, jobs=jobs))


def pig(games: int) -> float:
    game = pyspiel.load_game("pig(winscore=20)")
    rollouts = pyspiel.RandomRolloutEvaluator(games, 1)
    bot = pyspiel.MCTSBot(game, rollouts, 2.0, 1, 100, False, 1, False)
    return games / seconds(lambda: bot.mcts_search(game.new_initial_state()))


if __name__ == "__main__":
    ours(1_000_000, 2)
    small = peak_megabytes(os.getpid())
    runs = [(ours(4_000_000, 1), ours(8_000_000, 2), pig(400_000)) for _ in range(5)]
    one, two, peer = (median(rates) for rates in zip(*runs, strict=True))
    print(f"random v random: {one:,.0f} games/s; pig {peer:,.0f}; ratio {one / peer:.1f}")
    print(f"two cores against one: {two / one:.2f}")
    print(f"peak MB: {small:.0f} after 1 million games, {peak_megabytes(os.getpid()):.0f} after 61")

    times = [seconds(partial(NATIVE.analyze, position)) for position in islice(from_play(1), 1000)]
    print(f"analyze: median {median(times):.4f} s, worst {max(times):.2f} s")
    games = [read_record(path.read_bytes()) for path in (DATA / "cases/records").iterdir()]
    worst = max(seconds(partial(review, game, NATIVE.analyze)) for game in games)
    print(f"review: worst {worst:.2f} s")
    rate = 400 / seconds(lambda: match("master", "greedy", 400, seed=1, jobs=1))
    print(
        f"master: {rate:.0f} games/s on one core; peak memory {peak_megabytes(os.getpid()):.0f} MB"
    )
