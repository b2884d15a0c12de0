"""`shmath tournament`: all against all, on the same deals, each played from both seats."""

import re
import signal
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import combinations, product
from pathlib import Path
from statistics import mean

from shmath.bots.match import dealt, interval
from shmath.core.errors import ShmathError
from shmath.core.game import Game, dice
from shmath.core.position import SEATS
from shmath.core.rules import Rules
from shmath.core.text import printable
from shmath.terminal import files
from shmath.terminal.entrant import Entrant
from shmath.terminal.reports import complain, progress_bar, say

MAX_ENTRANTS, MAX_GAMES, MAX_SECONDS = 40, 100_000, 3_600
FAULTS_TOLD = 3  # in full, for each bot


@dataclass
class _Standing:
    entrant: Entrant
    by_deal: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    forfeits: int = 0

    @property
    def score(self) -> float:
        return mean(score for scores in self.by_deal.values() for score in scores)

    @property
    def interval(self) -> tuple[float, float]:
        squares = sum(mean(scores) ** 2 for scores in self.by_deal.values())
        return interval(self.score, squares, len(self.by_deal))


def _play(seated: Sequence[_Standing], rules: Rules, seed: int, deal: int) -> Game:
    game, rolls = dealt(rules, seed, deal)
    game.tags = {seat: each.entrant.name for seat, each in zip(SEATS, seated, strict=True)}
    seeds = {seat: rolls.getrandbits(64) for seat in (0, 1)}
    while (seat := game.position.actor) is not None:
        try:
            game.play(seated[seat].entrant.ask(game.position, seeds.pop(seat, None)))
        except ShmathError as fault:
            game.resign(seat)
            game.tags["forfeit"] = str(fault).splitlines()[0][:200]
            seated[seat].forfeits += 1
            if seated[seat].forfeits <= FAULTS_TOLD:
                complain(f"A forfeit: {fault}")
    for seat, each in enumerate(seated):
        each.by_deal[deal].append(0.5 if game.winner is None else float(game.winner == seat))
    return game


def _enter(
    names: Sequence[str], seconds: float, at_the_end: Callable[[Callable[[], None]], object]
) -> list[_Standing]:
    """Every bot that cannot load is named, before any game."""
    standings, broken = [_Standing(Entrant(name, seconds)) for name in names], 0
    for each in standings:
        at_the_end(each.entrant.stop)
        try:
            each.entrant.start()
        except ShmathError as fault:
            broken += 1
            complain(str(fault))
    if broken:
        raise ShmathError(f"No game was played: {broken} of the {len(names)} bots cannot be loaded")
    return standings


def tournament(
    names: Sequence[str], games: int, rules: Rules, seed: int | None, seconds: float,
    records: Path | None, as_json: bool,
) -> None:  # fmt: skip
    if not (
        2 <= len(names) <= MAX_ENTRANTS and 1 <= games <= MAX_GAMES and 0 < seconds <= MAX_SECONDS
    ):
        raise ShmathError(
            f"A tournament has 2 to {MAX_ENTRANTS} bots, 1 to {MAX_GAMES:,} games for each pair, "
            f"and more than 0 but at most {MAX_SECONDS:,} seconds for a move"
        )
    seed = dice(None).getrandbits(32) if seed is None else seed
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    pairs = list(combinations(range(len(names)), 2))
    with ExitStack() as stack:
        standings = _enter(names, seconds, stack.callback)
        if records:
            records.mkdir(parents=True, exist_ok=True)
        advance = stack.enter_context(progress_bar(games * len(pairs)))
        for done, (number, pair) in enumerate(product(range(games), pairs), 1):
            order = pair[::-1] if number % 2 else pair
            game = _play([standings[n] for n in order], rules, seed, number // 2)
            if records:
                sides = "-v-".join(re.sub(r"\W+", "-", names[n]).strip("-")[-40:] for n in order)
                files.save(game, records / f"{done:05}-{sides}.shmath", keep_old=True)
            advance(done)

    width = max(len(printable(name)) for name in names)
    if not as_json:
        print(f"{games:,} games for each pair, with seed {seed}.\n")
        print(f"    {'Bot':{width}}   Score      95% interval  Forfeits")
    for place, each in enumerate(sorted(standings, key=lambda each: -each.score), 1):
        name, (low, high) = each.entrant.name, each.interval
        facts = {
            "bot": name,
            "score": each.score,
            "interval": [low, high],
            "forfeits": each.forfeits,
        }
        figures = f"{each.score:6.1%}  {low:6.1%} to {high:6.1%}  {each.forfeits:8}"
        say(facts, f"{place:2}  {printable(name):{width}}  {figures}", as_json)
