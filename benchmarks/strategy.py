"""The figures in docs/strategy.md: python -m benchmarks.strategy [games]."""

import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import pvariance

from shmath import BOTS, Action, Call, Capture, Game, Phase, Position, match
from shmath.engine import NATIVE


def never_takes(position: Position, rng: Random) -> Action:
    return Call.DRAW if position.phase is Phase.CHOOSE else BOTS["greedy"](position, rng)


def always_takes(position: Position, rng: Random) -> Action:
    captures = position.captures()
    return max(captures, key=lambda c: c.high_cards) if captures else BOTS["greedy"](position, rng)


def takes_any_capture(position: Position, rng: Random) -> Action:
    choice = BOTS["greedy"](position, rng)
    return rng.choice(position.captures()) if isinstance(choice, Capture) else choice


def overlooks(position: Position, rng: Random) -> Action:
    missed = position.phase is Phase.CAPTURE and rng.random() < 0.2
    return Call.PASS if missed else BOTS["greedy"](position, rng)


def strict(position: Position, rng: Random) -> Action:
    """Greedy, but it challenges as the master does."""
    return BOTS["master" if position.phase is Phase.CHALLENGE else "greedy"](position, rng)


def against_greedy(bot: str, games: int) -> str:
    result = match(globals()[bot], strict, games, seed=1)
    return f"{bot}: {result.score:.1%} ± {result.interval[1] - result.score:.1%}"


def luck(bot: str, games: int) -> str:
    """Split each result into what the two players' choices gave away, and the rest."""
    results, choices, rng = [], [], Random(1)
    for seed in range(games):
        game, given = Game(seed=seed), 0.0
        while (actor := game.position.actor) is not None:
            action = BOTS[bot](game.position, rng)
            if game.position.captures():
                values = NATIVE.weigh(game.position, 0)
                given += (values.best - values.value_of(action)) * (1 if actor else -1)
            game.play(action)
        results.append(0.5 if game.winner is None else 1 - game.winner)
        choices.append(given)
    share = pvariance(choices) / pvariance(results)
    return f"{bot} v {bot}: choices are {share:.1%} of the variance"


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 20_000
    habits = ["never_takes", "always_takes", "takes_any_capture", "overlooks"]
    with ProcessPoolExecutor(2) as pool:
        print(*pool.map(against_greedy, habits, [count] * 4), sep="\n")
        print(*pool.map(luck, ["random", "greedy"], [count // 10] * 2), sep="\n")
