"""Head starts and arranged deals between people: python -m benchmarks.fairness [GAMES].

A head start never touches the play. So each pairing's games are played once, and series of
rematches are drawn from their margins. Players always draw, take the most stars that they see,
and give none away by pointing one out.
"""

import sys
from collections import Counter
from itertools import product
from random import Random
from statistics import mean

from benchmarks.children import Spotter
from benchmarks.deals import MIXED, PRODUCTS, SUMS, TABLES
from shmath import Call, Game, Rules
from shmath.core.equations import Operator
from shmath.learning.facts import Fact
from shmath.table.deal import Dealer
from shmath.table.decisions import decide, open_table
from shmath.table.head_start import head_start
from shmath.table.requests import GameWish, Sitter
from shmath.table.state import Table

SHARES = 0.5, 0.75, 1
SERIES, LENGTH, SETTLED = 500, 12, 3  # so many series of so many games; the first do not count

ADDER = Sitter(rules=Rules.PLUS_MINUS, focus=SUMS[:4])
ALL_FOUR = Sitter(rules=Rules.STANDARD, focus=MIXED[:4])
SIXES = Sitter(rules=Rules.TIMES_TABLES, focus=PRODUCTS[:4], tables=TABLES)
TWOS = Sitter(rules=Rules.TIMES_TABLES, focus=["2*7", "2*8", "6*10"], tables=frozenset({2, 10}))
GROWN_UP = Sitter(rules=Rules.STANDARD)
PLAYERS = {"+ -": ADDER, "all four": ALL_FOUR, "6 7 8": SIXES, "2 10": TWOS, "grown-up": GROWN_UP}
PAIRS = [
    *((child, "grown-up") for child in ("+ -", "6 7 8", "2 10")),
    *(("+ -", child) for child in ("+ -", "all four", "6 7 8")),
    *(("6 7 8", "6 7 8"), ("6 7 8", "2 10"), ("2 10", "2 10")),
]


def margins(rules: tuple[Rules, Rules], shares: tuple[float, float], games: int) -> list[int]:
    """The first-named player's, who starts every other game."""
    found = []
    for seed in range(games):
        her, rng = seed % 2, Random(f"looks {seed}")
        game = Game(rules[her], seed=seed, second_rules=rules[1 - her])
        while not game.is_over:
            game.play(Call.DRAW)
            position = game.position
            seen = position.captures() if rng.random() < shares[position.mover != her] else []
            for action in (
                [max(seen, key=lambda c: c.high_cards)] if seen else [Call.PASS, Call.ALLOW]
            ):
                game.play(action)
        found.append(game.position.score[her] - game.position.score[1 - her])
    return found


def score(margin: int) -> float:
    return 0.5 if margin == 0 else float(margin > 0)


def rematches(played: list[int]) -> tuple[float, float]:
    """From the fourth game on: her score, and the share of games with no head start."""
    rng, scores, level = Random(0), [], []
    for _ in range(SERIES):
        series = rng.choices(played, k=LENGTH)
        for n in range(SETTLED, LENGTH):
            stars = head_start(series[:n])
            scores.append(score(series[n] + stars))
            level.append(not stars)
    return sum(scores) / len(scores), sum(level) / len(level)


def head_starts(games: int) -> None:
    print("| Child | Other, who spots all | Spots half | 3 in 4 | All |")
    for rules in product(Rules, Rules):
        played = [margins(rules, (share, 1), games) for share in SHARES]
        cells = (f"{mean(map(score, each)):.2f} → {rematches(each)[0]:.2f}" for each in played)
        print(f"| {' | '.join((*rules, *cells))} |", flush=True)
    print("\n| Equals play level | Spot half | 3 in 4 | All |")
    for both in Rules:
        found = (rematches(margins((both, both), (share, share), games))[1] for share in SHARES)
        print(f"| {both} | {' | '.join(f'{level:.0%}' for level in found)} |", flush=True)


def play(one: Sitter, other: Sitter, seed: int) -> Table:
    wish = GameWish(**vars(one) | {"opponent": "local", "partner": other})
    dealer, child = Dealer(Random(seed), lambda: 0), Spotter(1, catches=False)
    table = Table(*open_table(wish, "both", dealer))
    while not table.game.is_over:
        table.apply(table.length, decide(table, [0, 1], child(table, dealer.rng), dealer).events)
    return table


def count(table: Table, seat: int) -> Counter[str]:
    """Turns in which one of her facts would capture, and the products that she is offered."""
    found: Counter[str] = Counter()
    focus = table.focuses.get(seat)
    for at in (turn.holding for turn in table.own_turns(seat)) if focus else ():
        found["facts"] += any(map(focus.used_in, at.captures()))
        for own in at.mine if focus.tables else ():
            fact = Fact.between(at.drawn.rank, Operator.MULTIPLY, own.rank)
            found.update(products=1, hers=bool(fact.tables & focus.tables))
    return found


def arranged_deals(games: int) -> None:
    print("\n| Pair | Her facts | Twice or more | In her tables | Shuffled → arranged margin |")
    for names in PAIRS:
        one, other = (PLAYERS[name] for name in names)
        tables = [play(one, other, seed) for seed in range(games)]
        sides = [[count(each, each.side(0) ^ side) for each in tables] for side in (0, 1)]
        sides = [side for side, who in zip(sides, (one, other), strict=True) if who.focus]
        totals = [sum(side, Counter()) for side in sides]
        cells = (
            (f"{total['facts'] / games:.1f}" for total in totals),
            (f"{mean(game['facts'] >= 2 for game in side):.0%}" for side in sides),
            (f"{total['hers'] / total['products']:.0%}" for total in totals if total["products"]),
        )
        scores = [(each.game.position.score, each.side(0)) for each in tables]
        margin = mean(stars[her] - stars[1 - her] for stars, her in scores)
        shuffled = mean(margins((one.rules, other.rules), (1, 1), 4 * games))
        figures = " | ".join(", ".join(cell) for cell in cells)
        print(f"| {' v '.join(names)} | {figures} | {shuffled:+.1f} → {margin:+.1f} |", flush=True)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 250
    head_starts(games)
    arranged_deals(games * 2 // 5)
