"""One thing that a child did, and the answers that she gave in it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from shmath.bots import CHARACTERS
from shmath.core.rules import Rules
from shmath.learning.facts import SPELLINGS, Fact, TimesTable
from shmath.learning.fluency import Timed
from shmath.learning.mastery import Dated, Result

MAX_ACTIVITIES = 20_000
# "earlier" is what a browser held before it kept dates.
ActivityKind = Literal["sitting", "game", "puzzles", "facts", "tables", "check", "daily", "earlier"]
_AT_A_TABLE = ("game", "puzzles", "daily")


@dataclass(frozen=True, slots=True)
class Activity:
    """Or a part of one. Its lists of facts are as Python marked them."""

    ago: int
    kind: ActivityKind
    known: list[str] = field(default_factory=list)
    slow: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    answers: list[Timed] = field(default_factory=list)  # as she gave them, where that was kept
    ways: list[str] = field(default_factory=list)  # the keys of those that she was shown
    of: str = ""  # the same for the parts of one activity
    focus: list[str] = field(default_factory=list)  # as a sitting left it
    score: list[int] = field(
        default_factory=list, metadata={"max_length": 2}
    )  # of a check: right, of
    unordered: bool = False  # as format 1 kept it, when any miss stood for its day
    done: bool = False
    rules: Rules | None = None
    tables: list[TimesTable] = field(default_factory=list)  # of a sitting
    against: str = ""
    won: bool = False
    earned: bool = False
    points: int = field(default=0, metadata={"ge": 0})
    seconds: int = field(default=0, metadata={"ge": 0})  # for each question of a check

    def ends_sitting(self, rules: Rules, tables: Collection[int]) -> bool:
        """On that work, and no other. Format 1 called it `facts`, and did not say on what."""
        own = set(self.tables) == set(tables) or not rules.rule_set.says_product
        sat = self.kind == "sitting" or (self.unordered and self.kind == "facts")
        return self.done and sat and (self.rules is None or (self.rules is rules and own))

    def ends_game(self, rules: Rules) -> bool:
        return self.done and self.against in CHARACTERS and self.rules is rules

    @property
    def is_whole(self) -> bool:
        """Earlier releases kept only first tries, and a puzzle still does."""
        tries_again = self.unordered or self.kind != "check"
        return bool(self.answers) or not (tries_again and (self.known or self.slow or self.missed))

    def results(self) -> Iterator[tuple[Fact, Result]]:
        """One for each answer. Copying one from its way is none."""
        said: dict[Fact | None, list[Timed]] = defaultdict(list)
        for each in self.answers:
            said[SPELLINGS.get(each.fact)].append(each)
        right = Result.PLAYED if self.kind in _AT_A_TABLE else Result.QUICK
        marked = (self.missed, Result.MISSED), (self.slow, Result.SLOW), (self.known, right)
        for keys, result in marked:
            for fact in filter(None, map(SPELLINGS.get, keys)):
                untimed = said[fact] and said[fact].pop(0).ms is None
                yield fact, Result.UNTIMED if untimed and result is Result.QUICK else result
        again = Result.HELPED if self.kind in _AT_A_TABLE else Result.REPEATED
        for unmarked, answers in said.items():
            for each in answers:
                if unmarked and not each.shown:
                    is_right = each.said == unmarked.result
                    yield unmarked, again if is_right else Result.MISSED


def answers_in(activities: Iterable[Activity]) -> dict[Fact, list[Dated]]:
    found: dict[Fact, list[Dated]] = defaultdict(list)
    unordered_misses: dict[Fact, list[Dated]] = defaultdict(list)
    for each in activities:
        for fact, result in each.results():
            stands = each.unordered and result is Result.MISSED
            (unordered_misses if stands else found)[fact].append((each.ago, result))
    for fact, misses in unordered_misses.items():
        days = {ago for ago, _ in misses}
        found[fact] = [dated for dated in found[fact] if dated[0] not in days] + misses
    return found


def points_in(activities: Iterable[Activity]) -> int:
    """A sitting earns one for each right answer, whether or not she gets to its end."""
    at_the_end: dict[object, int] = defaultdict(int)
    answered: dict[object, int] = defaultdict(int)
    for n, each in enumerate(activities):
        at_the_end[each.of or n] += each.points
        for answer in each.answers if each.kind == "sitting" else ():
            fact = SPELLINGS.get(answer.fact)
            answered[each.of or n] += bool(fact and answer.said == fact.result)
    return sum(max(points, answered[of]) for of, points in at_the_end.items())
