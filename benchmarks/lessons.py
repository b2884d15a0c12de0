"""How fair a class's lessons are: python -m benchmarks.lessons [CLASSES].

Each class has 27 pupils in three groups, who spot from two in five of their captures to all.
A lesson is two rounds of two games. Nobody has a diary, so all is learnt from the games.

The columns: the mean gap in that share between partners; games with a head start; the score of the
weakest quarter, and of the weaker of two who are far apart, each also as it would be level; how far
the losing team is behind; the share of Pip's games that are the weakest quarter's; and the score of
whoever meets him.
"""

import sys
from collections import Counter, defaultdict
from datetime import date
from random import Random
from statistics import mean

from benchmarks.children import Spotter
from benchmarks.fairness import count, score
from shmath import Rules
from shmath.classroom.form import Form, form_of
from shmath.classroom.lessons import begin_lesson, end_lesson, lesson_so_far
from shmath.classroom.markbook.book import by_pupil
from shmath.classroom.markbook.sheets import Ledger
from shmath.classroom.pairing import start_round
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.classroom.teams import split
from shmath.table.deal import Dealer
from shmath.table.decisions import bot_move, decide
from shmath.table.state import Table

PUPILS, LESSONS, GAMES, DAY = 27, 5, 4, date(2027, 1, 4)
ADDING, ALL_FOUR = (Rules.PLUS_MINUS, []), (Rules.STANDARD, [])
TWOS, SIXES = (Rules.TIMES_TABLES, [2, 10]), (Rules.TIMES_TABLES, [6, 7, 8])
FAR = 0.25  # apart, in the share that they spot


class School:
    def __init__(
        self, seed: int, groups: list[tuple[Rules, list[int]]], catches: bool = False
    ) -> None:
        self.catches = catches
        self.room, self.dealer = Classroom("CDFHJK", ""), Dealer(Random(seed), lambda: 0)
        self.works: list[Work] = []
        self.spots: dict[str, float] = {}
        for n in range(PUPILS):
            self.room.join(str(n), None, self.dealer)
        for n, (key, pupil) in enumerate(self.room.pupils.items()):
            pupil.rules, pupil.times_tables = groups[n % len(groups)]
            self.spots[key] = self.dealer.rng.uniform(0.4, 1)

    def forms(self, tables: list[Table]) -> dict[str, Form]:
        own = by_pupil(self.works + lesson_so_far(self.room, tables))
        records = {key: Ledger().after({}, own[key], DAY.toordinal()) for key in self.spots}
        return {key: form_of(self.room, key, records[key], own[key], DAY) for key in self.spots}

    def play(self, table: Table) -> Table:
        rng = self.dealer.rng
        while (actor := table.game.position.actor) is not None:
            key = table.player(actor).holder
            child = Spotter(self.spots.get(key, 1), self.catches)
            move = child(table, rng) if key else bot_move(table, rng)()
            table.apply(table.length, decide(table, [actor], move, self.dealer).events)
        return table

    def lesson(self, day: date) -> list[Table]:
        tables: list[Table] = []
        split(begin_lesson(self.room, day), self.forms(tables), self.dealer.rng)
        for _ in range(GAMES):
            games = start_round(self.room, self.forms(tables), self.dealer)
            tables += [self.play(Table(*each)) for each in games]
        self.works += [each for each in end_lesson(self.room, tables) if isinstance(each, Work)]
        return tables


def fairness(classes: int, catches: bool) -> None:
    found = defaultdict(list)
    for seed in range(classes):
        school = School(seed, [ADDING, SIXES, ALL_FOUR], catches)
        weakest = sorted(school.spots, key=school.spots.get)[: PUPILS // 4]
        for n in range(LESSONS):
            for table in school.lesson(date.fromordinal(DAY.toordinal() - LESSONS + n)):
                pair = [table.player(seat).holder for seat in (0, 1)]
                stars = table.game.position.score
                won = [stars[seat] + table.game.head_start[seat] for seat in (0, 1)]
                if not all(pair):
                    pip = pair.index("")
                    found[n, "Pip, weakest"].append(pair[1 - pip] in weakest)
                    found[n, "Pip"].append(score(won[1 - pip] - won[pip]))
                    continue
                spots = [school.spots[key] for key in pair]
                weaker = spots.index(min(spots))
                found[n, "gap"].append(max(spots) - min(spots))
                found[n, "head start"].append(any(table.game.head_start))
                for seat in (seat for seat in (0, 1) if pair[seat] in weakest):
                    found[n, "weakest, level"].append(score(stars[seat] - stars[1 - seat]))
                    found[n, "weakest"].append(score(won[seat] - won[1 - seat]))
                if max(spots) - min(spots) > FAR:
                    found[n, "far, level"].append(score(stars[weaker] - stars[1 - weaker]))
                    found[n, "far"].append(score(won[weaker] - won[1 - weaker]))
            sun, moon = (it.won + it.extra for it in school.room.past.teams.points.values())
            found[n, "teams"].append(abs(sun - moon) / max(sun, moon))
    columns = "gap", "head start", "weakest, level", "weakest", "far, level", "far", "teams"
    columns += "Pip, weakest", "Pip"
    print(f"\n| Lesson, {'' if catches else 'no '}misses pointed out | {' | '.join(columns)} |")
    for n in range(LESSONS):
        print(f"| {n + 1} | {' | '.join(f'{mean(found[n, it]):.2f}' for it in columns)} |")


def products(classes: int) -> None:
    print("\n| Groups | Products on offer | Outside her tables | Kings dealt |")
    for name, groups in (("2 10", [TWOS]), ("+ -, 2 10, 6 7 8", [ADDING, TWOS, SIXES])):
        total: Counter[str] = Counter()
        for table in (it for seed in range(classes) for it in School(seed, groups).lesson(DAY)):
            total += count(table, 0) + count(table, 1)
            if any(each.tables for each in table.own_sums):
                total["kings"] += sum(card.rank == 13 for card in table.deal.deck)
        outside = 1 - total["hers"] / total["products"]
        print(f"| {name} | {total['products']} | {outside:.0%} | {total['kings']} |")


if __name__ == "__main__":
    classes = int(sys.argv[1]) if sys.argv[1:] else 12
    for catches in (False, True):
        fairness(classes, catches)
    products(max(1, classes // 4))
