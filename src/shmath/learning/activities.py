"""One thing that a child did, and the answers that she gave in it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from shmath.bots import CHARACTERS
from shmath.core.cards import HIGH_CARDS
from shmath.core.game import MAX_HEAD_START
from shmath.core.rules import Rules
from shmath.learning.facts import SPELLINGS, Fact, Group, TimesTable
from shmath.learning.fluency import Timed
from shmath.learning.levels import told_in
from shmath.learning.mastery import Dated, Result

MAX_ACTIVITIES, MAX_RIVAL = 20_000, 64
# A game against one of these, on her own sums, is her game of the day.
DAILY_OPPONENTS = (*CHARACTERS, "local", "friend")
# "earlier" is what a browser held before it kept dates.
ActivityKind = Literal["sitting", "game", "puzzles", "facts", "tables", "check", "daily", "earlier"]
_AT_A_TABLE = ("game", "puzzles", "daily")


@dataclass(frozen=True, kw_only=True)
class Deed:
    """What a row of her diary says that she did. Its lists of facts are as Python marked them."""

    known: list[str] = field(default_factory=list)
    slow: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    answer: Timed | None = None  # as she gave it, where that was kept
    ways: list[str] = field(default_factory=list)  # the keys of those that she was shown
    of: str = ""  # the activity that it is part of
    focus: list[str] = field(default_factory=list)  # as a sitting left it
    score: list[int] = field(
        default_factory=list, metadata={"max_length": 2}
    )  # of a check or a task: right, of
    finished: list[Group] = field(default_factory=list, metadata={"max_length": 12})
    untimed: bool = False  # of a certificate, which is for what she `finished`
    unordered: bool = False  # as format 1 kept it, when any miss stood for its day
    done: bool = False
    rules: Rules | None = None
    tables: list[TimesTable] = field(default_factory=list)  # of a sitting
    against: str = ""
    won: bool = False
    earned: bool = False
    # Of a game that was played out: her stars captured, less the other's.
    margin: int | None = field(default=None, metadata={"ge": -HIGH_CARDS, "le": HIGH_CARDS})
    head_start: int = field(default=0, metadata={"ge": -MAX_HEAD_START, "le": MAX_HEAD_START})
    tried: bool = False  # she did more than pass or guess
    rival: str = field(default="", metadata={"max_length": MAX_RIVAL})  # a person's id, no name
    points: int = field(default=0, metadata={"ge": 0, "le": 10**9})
    seconds: int = field(default=0, metadata={"ge": 0})  # for each question of a check
    task: str = field(default="", metadata={"max_length": 16})  # the id of one that this closes
    # A hand-in has these in place of her answers: so many right, of so many; and how facts stood.
    tally: list[int] = field(default_factory=list, metadata={"max_length": 2})
    levels: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Activity(Deed):
    """A row, or a whole activity, with its date left behind."""

    ago: int
    kind: ActivityKind

    def ends_sitting(self, rules: Rules, tables: Collection[int]) -> bool:
        """On that work, and no other. Format 1 called it `facts`, and did not say on what."""
        own = set(self.tables) == set(tables) or not rules.rule_set.says_product
        sat = self.kind == "sitting" or (self.unordered and self.kind == "facts")
        return self.done and sat and (self.rules is None or (self.rules is rules and own))

    def ends_game(self, rules: Rules) -> bool:
        return self.done and self.against in DAILY_OPPONENTS and self.rules is rules

    @property
    def is_whole(self) -> bool:
        """Earlier releases kept only first tries, and a puzzle still does."""
        tries_again = self.unordered or self.kind != "check"
        return bool(self.answer) or not (tries_again and (self.known or self.slow or self.missed))

    def results(self) -> Iterator[tuple[Fact, Result]]:
        """One for each answer. Copying one from its way is none."""
        answer, at_a_table = self.answer, self.kind in _AT_A_TABLE
        untimed = answer and answer.ms is None
        right = Result.PLAYED if at_a_table else Result.UNTIMED if untimed else Result.QUICK
        marked = (self.missed, Result.MISSED), (self.slow, Result.SLOW), (self.known, right)
        for keys, result in marked:
            yield from ((SPELLINGS[key], result) for key in keys if key in SPELLINGS)
        if not answer or answer.shown or self.missed or self.slow or self.known:
            return
        if fact := SPELLINGS.get(answer.fact):
            again = Result.HELPED if at_a_table else Result.REPEATED
            yield fact, again if answer.said == fact.result else Result.MISSED


def answers_in(activities: Iterable[Activity]) -> dict[Fact, list[Dated]]:
    found: dict[Fact, list[Dated]] = defaultdict(list)
    unordered_misses: dict[Fact, list[Dated]] = defaultdict(list)
    for each in activities:
        for fact, result in each.results():
            stands = each.unordered and result is Result.MISSED
            (unordered_misses if stands else found)[fact].append((each.ago, result))
        for fact, told in told_in(each.levels):
            found[fact].append((each.ago, told))
    for fact, misses in unordered_misses.items():
        days = {ago for ago, _ in misses}
        found[fact] = [dated for dated in found[fact] if dated[0] not in days] + misses
    return found
