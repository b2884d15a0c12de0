"""Simulated children against the characters: python -m benchmarks.children [GAMES]."""

import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import product
from random import Random
from statistics import mean

from shmath import Call, Capture, Phase, Position, Rules
from shmath.bots import CHARACTERS
from shmath.coach.hints import suggestion
from shmath.coach.points import points
from shmath.core.position import PHASE_CALL
from shmath.table.deal import Dealer
from shmath.table.decisions import bot_move, decide, open_table
from shmath.table.requests import GameWish, HintWish, Move, Request
from shmath.table.state import Table


@dataclass(frozen=True)
class Spotter:
    """Always draws. Sees the captures in a share of its goes, and picks one with most stars."""

    share: float
    catches: bool = True

    def __call__(self, table: Table, rng: Random) -> Request:
        position = table.game.position
        looks = position.phase is Phase.CAPTURE or (self.catches and position.drawn)
        seen = position.captures() if looks and rng.random() < self.share else []
        rng.shuffle(seen)
        best = max(seen, key=lambda capture: capture.high_cards, default=PHASE_CALL[position.phase])
        return Move(table.seq, str(best))


def _guess(position: Position, rng: Random) -> str:
    played, own, target = position.drawn, rng.choice(position.mine), rng.choice(position.theirs)
    rule_set = position.rules.rule_set
    if rule_set.says_product:
        return f"{played}*{own}={rng.randrange(1, 100)} wins {target}"
    return f"{played}{rng.choice(rule_set.operators)}{own}={target}"


def guesser(table: Table, rng: Random) -> Request:
    """Draws, and taps at random until its tries are gone."""
    position = table.game.position
    return Move(table.seq, _guess(position, rng) if position.drawn else Call.DRAW)


def follower(table: Table, _rng: Random) -> Request:
    """Asks for hints until it has the answer."""
    position = table.game.position
    answer: Capture | None = suggestion(position) if position.drawn else None
    if position.drawn and table.hint_step < (4 if answer else 1):
        return HintWish(table.seq)
    return Move(table.seq, str(answer or PHASE_CALL[position.phase]))


CHILDREN = {
    "none": Spotter(0),
    "half": Spotter(0.5),
    "3 in 4": Spotter(0.75),
    "all": Spotter(1),
    "all, no catching": Spotter(1, catches=False),
    "guesser": guesser,
    "follows hints": follower,
}


def play_game(
    wish: GameWish, child: Callable[[Table, Random], Request], dealer: Dealer
) -> tuple[Table, int]:
    """The finished table, and her seat."""
    table = Table(*open_table(wish, "child", dealer))
    (seat,) = table.seats_of("child")
    while (actor := table.game.position.actor) is not None:
        request = child(table, dealer.rng) if actor == seat else bot_move(table, dealer.rng)()
        table.apply(table.length, decide(table, [actor], request, dealer).events)
    return table, seat


def play(rules: Rules, character: str, child: str, games: int) -> tuple[float, float]:
    """The child's mean score and points, with three tries a go, as in the page."""
    scores, earned = [], []
    for seed in range(games):
        wish = GameWish(opponent=character, rules=rules, hints=True, tries=3)
        table, seat = play_game(wish, CHILDREN[child], Dealer(Random(seed), lambda: 0))
        scores.append(0.5 if table.game.winner is None else table.game.winner == seat)
        earned.append(sum(points(table.game.turns, seat)))
    return mean(scores), mean(earned)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1_000
    print("| Rules | Against |", " | ".join(CHILDREN), "|")
    with ProcessPoolExecutor() as pool:
        for rules, character in product(Rules, sys.argv[2:] or CHARACTERS):
            jobs = [pool.submit(play, rules, character, child, games) for child in CHILDREN]
            found = [job.result() for job in jobs]
            print(f"| {rules} | {character} |", " | ".join(f"{s:.0%}" for s, _ in found), "|")
            if character == CHARACTERS[0]:
                print("| | points |", " | ".join(f"{p:.0f}" for _, p in found), "|", flush=True)
