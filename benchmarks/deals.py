"""Practice deals beside shuffled ones: python -m benchmarks.deals [GAMES] [CHARACTER…].

The child always draws, overlooks nothing, and picks a capture with most stars: she does not
look for her facts.
"""

import sys
from collections import Counter
from random import Random
from time import process_time

from benchmarks.children import Spotter
from shmath import Rules
from shmath.learning.facts import Fact, read_fact
from shmath.table.deal import Dealer
from shmath.table.decisions import bot_move, decide, open_table
from shmath.table.requests import GameWish
from shmath.table.state import Table

SUMS = ["8+5", "13-8", "7+6", "12-7", "7+5", "11-4", "9+4", "9-6"]
MIXED = ["8+5", "13-8", "3*4", "12/3", "7+6", "12-7", "11-4", "9-6"]
PRODUCTS = ["6*7", "6*8", "7*8", "8*9", "6*9", "7*9", "7*7", "8*8"]
HARD = {
    Rules.STANDARD: MIXED,
    Rules.EITHER_ORDER: MIXED,
    Rules.PLUS_MINUS: SUMS,
    Rules.TIMES_TABLES: PRODUCTS,
}
TABLES = frozenset({6, 7, 8})
CASES = [(rules, keys[:n], frozenset()) for rules, keys in HARD.items() for n in (4, 8)]
CASES += [(Rules.TIMES_TABLES, PRODUCTS[:n], TABLES) for n in (0, 4)]


def play(wish: GameWish, games: int) -> tuple[Counter[Fact], float, float]:
    """The facts of her captures, her share of wins, and seconds to decide and apply an action."""
    facts: Counter[Fact] = Counter()
    child, wins, actions, spent = Spotter(1), 0, 0, 0.0
    for seed in range(games):
        dealer = Dealer(Random(seed), lambda: 0)
        table = Table(*open_table(wish, "child", dealer))
        (seat,) = table.seats_of("child")
        while (actor := table.game.position.actor) is not None:
            request = child(table, dealer.rng) if actor == seat else bot_move(table, dealer.rng)()
            began = process_time()
            table.apply(table.length, decide(table, [actor], request, dealer).events)
            spent += process_time() - began
        facts.update(Fact.of(t.capture.equation) for t in table.own_turns(seat) if t.capture)
        wins, actions = wins + (table.game.winner == seat), actions + table.seq
    return facts, wins / games, spent / actions


def main(games: int, characters: list[str]) -> None:
    print("| Rules | Facts | Tables | Against | Uses | Wins | In her tables | ms an action |")
    for character in characters:
        shuffled = {rules: play(GameWish(opponent=character, rules=rules), games) for rules in HARD}
        for rules, keys, tables in CASES:
            wish = GameWish(opponent=character, rules=rules, focus=keys, tables=tables)
            focus = {read_fact(key, "focus") for key in keys}
            cells = [
                (
                    f"{sum(facts[fact] for fact in focus) / games:.1f}",
                    f"{wins:.0%}",
                    f"{sum(n for f, n in facts.items() if f.tables & tables) / facts.total():.0%}",
                    f"{1000 * seconds:.2f}",
                )
                for facts, wins, seconds in (shuffled[rules], play(wish, games))
            ]
            figures = " | ".join(map(" → ".join, zip(*cells, strict=True)))
            print(
                f"| {rules} | {len(keys)} | {sorted(tables)} | {character} | {figures} |",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000, sys.argv[2:] or ["pip", "finn"])
