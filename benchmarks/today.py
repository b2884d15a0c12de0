"""Three weeks of Today's game: python -m benchmarks.today [CHILDREN].

Each day Python picks the character and the head start from her diary, and the deal is arranged.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean

from benchmarks.children import CHILDREN, play_game
from benchmarks.deals import HARD, TABLES
from shmath import Rules
from shmath.learning.activities import Activity
from shmath.learning.diary import Diary, diary_view
from shmath.table.deal import Dealer
from shmath.table.requests import GameWish
from shmath.table.views import outcome

DAYS = 21
CASES = [*((rules, frozenset()) for rules in Rules), (Rules.TIMES_TABLES, TABLES)]
KINDS = "half", "3 in 4", "all", "none", "guesser"


def three_weeks(rules: Rules, tables: frozenset[int], kind: str, seed: int) -> tuple[float, float]:
    """Her mean score, and her mean head start."""
    dealer, games, scores = Dealer(Random(seed), lambda: 0), [], []
    for _ in range(DAYS):
        today = diary_view(Diary(games, rules))["today"]
        against, stars = today["opponent"], today["head_start"]
        practice = {"focus": HARD[rules][:4], "tables": tables, "head_start": stars}
        wish = GameWish(opponent=against, rules=rules, hints=True, tries=3, **practice)
        table, seat = play_game(wish, CHILDREN[kind], dealer)
        ended = outcome(table.game, seat)
        games.append(Activity(1, "game", rules=rules, against=against, **ended))
        scores.append(0.5 if table.game.winner is None else ended["won"])
    return mean(scores), mean(game.head_start for game in games)


def cell(rules: Rules, tables: frozenset[int], kind: str, children: int) -> str:
    scores, stars = zip(
        *(three_weeks(rules, tables, kind, n) for n in range(children)), strict=True
    )
    return f"{mean(scores):.2f}, {mean(stars):.1f}"


if __name__ == "__main__":
    children = int(sys.argv[1]) if sys.argv[1:] else 40
    print("| Score, and stars given |", " | ".join(KINDS), "|")
    with ProcessPoolExecutor() as pool:
        for rules, tables in CASES:
            jobs = [pool.submit(cell, rules, tables, kind, children) for kind in KINDS]
            cells = " | ".join(job.result() for job in jobs)
            print(f"| {rules} {sorted(tables) or ''} | {cells} |", flush=True)
