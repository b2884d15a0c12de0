"""Matches between bots. Each deal is played twice, with the seats swapped, so most luck cancels."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from random import Random
from typing import NamedTuple

from shmath.bots import Bot, find_bot
from shmath.core.cards import shuffled
from shmath.core.errors import ShmathError, expect
from shmath.core.game import Game, dice
from shmath.core.rules import Rules, read_rules

MAX_GAMES, MAX_JOBS = 10**11, 256
_COMPILED = ("random", "greedy")
_COMPILED_BATCH, _PYTHON_BATCH = 200_000, 20  # games; even, so that no deal is split


class Tally(NamedTuple):
    """Whole numbers, whose sum is the same in any order. Points are 2 for a win and 1 for a tie."""

    games: int = 0
    points: int = 0  # A's
    squares: int = 0  # of A's points from each deal that was played twice
    first_points: int = 0
    ties: int = 0
    turns: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True, slots=True)
class MatchResult:
    """A score is the expected result: 1 for a win, ½ for a tie. `score` is the first bot's."""

    games: int
    score: float
    interval: tuple[float, float]  # 95%
    first_score: float  # of whoever started
    ties: float
    turns: float
    seed: int


def match(
    a: Bot | str,
    b: Bot | str,
    games: int,
    *,
    rules: Rules | str = Rules.STANDARD,
    seed: int | None = None,
    jobs: int | None = None,
) -> MatchResult:
    """Play two bots, each a name or a function, against each other.

    A seed gives the same result at any `jobs`. That is all cores for named bots, and one thread for
    a function, which may have state.
    """
    if jobs is None and not (isinstance(a, str) and isinstance(b, str)):
        jobs = 1
    return run_match(a, b, games, read_rules(rules), seed, jobs)


def run_match(
    a: Bot | str,
    b: Bot | str,
    games: int,
    rules: Rules,
    seed: int | None,
    jobs: int | None,
    *,
    processes: bool = False,  # only for a program that is safe to import again
    progress: Callable[[int], object] = lambda _: None,
) -> MatchResult:
    jobs = min(os.cpu_count() or 1, MAX_JOBS) if jobs is None else jobs
    for count in (games, jobs):
        expect(count, Integral, "whole numbers of games and jobs")
    if not (1 <= games <= MAX_GAMES and 1 <= jobs <= MAX_JOBS):
        raise ShmathError(f"A match has 1 to {MAX_GAMES:,} games, and 1 to {MAX_JOBS} jobs")
    seed = dice(None).getrandbits(32) if seed is None else seed
    bots = [find_bot(a), find_bot(b)]
    pool: Executor = ThreadPoolExecutor(jobs)
    if a in _COMPILED and b in _COMPILED:
        play, batch = partial(_play_compiled, a, b, rules, seed), _COMPILED_BATCH
    else:
        play, batch = partial(_play_in_python, bots, rules, seed), _PYTHON_BATCH
        if processes and jobs > 1 and (games > 10 * batch or callable(a) or callable(b)):
            from concurrent.futures import ProcessPoolExecutor  # a browser has none
            from multiprocessing import get_context

            pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    total = Tally()
    try:
        tasks = (
            partial(play, done // 2, min(batch, games - done)) for done in range(0, games, batch)
        )
        for tally in _results(pool, tasks, ahead=4 * jobs):
            total = total.plus(tally)
            progress(total.games)
    finally:
        pool.shutdown(cancel_futures=True)
    return _result(total, seed)


def _results(pool: Executor, tasks: Iterator[Callable[[], Tally]], ahead: int) -> Iterator[Tally]:
    """Like pool.map, but with few tasks queued, so that memory does not grow with the match."""
    queued: deque[Future[Tally]] = deque()
    for task in tasks:
        queued.append(pool.submit(task))
        if len(queued) >= ahead:
            yield queued.popleft().result()
    while queued:
        yield queued.popleft().result()


def _play_compiled(a: object, b: object, rules: Rules, seed: int, first: int, games: int) -> Tally:
    from shmath.engine.playout import play_games

    key = Random(f"{seed}").getrandbits(63)  # or neighbouring seeds would share deals
    return Tally(*play_games(rules, a == "greedy", b == "greedy", key, first, games))


def _play_in_python(bots: list[Bot], rules: Rules, seed: int, first: int, games: int) -> Tally:
    total, points = Tally(), 0
    for number in range(games):
        deal, seat_of_a = first + number // 2, number % 2
        game, rolls = dealt(rules, seed, deal)
        while (actor := game.position.actor) is not None:
            game.play(bots[actor != seat_of_a](game.position, rolls))
        starter = 1 if game.winner is None else 2 * (game.winner == 0)
        before, points = points, 2 - starter if seat_of_a else starter
        square = (before + points) ** 2 * seat_of_a
        total = total.plus(Tally(1, points, square, starter, starter == 1, len(game.turns)))
    return total


def interval(score: float, squares: float, deals: int) -> tuple[float, float]:
    """95%, from the sum of the squares of each deal's mean score."""
    # One imagined deal won twice and one lost twice keep a short match from looking certain.
    spread = max(squares - deals * score**2, 0) + score**2 + (1 - score) ** 2
    reach = 1.96 * math.sqrt(spread / (deals + 1) / deals) if deals else 1
    return max(0.0, score - reach), min(1.0, score + reach)


def dealt(rules: Rules, seed: int, deal: int) -> tuple[Game, Random]:
    """The bots' dice have a seed of their own, so that they tell nothing about the deck."""
    return Game(rules, deck=shuffled(Random(f"{seed}/{deal}"))), Random(f"{seed}/{deal}/dice")


def _result(total: Tally, seed: int) -> MatchResult:
    games, deals = total.games, total.games // 2
    score = total.points / (2 * games)
    return MatchResult(
        games=games,
        score=score,
        interval=interval(score, total.squares / 16, deals),
        first_score=total.first_points / (2 * games),
        ties=total.ties / games,
        turns=total.turns / games,
        seed=seed,
    )
