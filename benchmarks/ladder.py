"""The bots against `random`, and OpenSpiel's MCTS: python -m benchmarks.ladder [MCTS games]."""

import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from shmath import Bot, match
from shmath.adapters.openspiel import as_shmath_bot

SIMULATIONS = 50


def searcher() -> Bot:
    dice = np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(1, dice)
    game = pyspiel.load_game("shmath")
    return as_shmath_bot(
        mcts.MCTSBot(game, 2, SIMULATIONS, rollouts, solve=False, random_state=dice)
    )


def line(a: str, b: str, games: int) -> str:
    result = match(*(searcher() if bot == "mcts" else bot for bot in (a, b)), games, seed=1, jobs=1)
    return f"{a} v {b}: {result.score:.1%} ± {result.interval[1] - result.score:.1%}, {games} games"


if __name__ == "__main__":
    few = int(sys.argv[1]) if sys.argv[1:] else 200
    matches = [("mcts", "random", few), ("master", "mcts", few), ("master", "random", 4_000)]
    matches += [(bot, "random", 20_000) for bot in ("beginner", "casual")]
    with ProcessPoolExecutor(2) as pool:
        for result in pool.map(line, *zip(*matches, strict=True)):
            print(result, flush=True)
