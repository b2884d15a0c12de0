"""What her answers to one fact come to: its level, and how long it will last, by the FSRS model."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import Literal, NamedTuple

import fsrs

from shmath.learning.evidence import Evidence

MASTERY_DAYS, MASTERY_STABILITY = 3, 7  # quick days since the last miss; days it will last
DUE, FADED = 0.9, 0.8  # the chance of recalling it today
HOLIDAY, YEAR = 45, 365  # days unseen before a level may fade, and before it must
LATELY = 7
MENDED = 2  # right answers running, which outweigh a miss of the same day
# A day in the future, or before any childhood, comes from a clock that was wrong.
BELIEVED = range(20 * 365)
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATINGS = {
    Evidence.KNOWN: fsrs.Rating.Good,
    Evidence.SLOW: fsrs.Rating.Hard,
    Evidence.MISSED: fsrs.Rating.Again,
}
_TODAY = datetime(2100, 1, 1, tzinfo=UTC)  # any day will do: only the gaps matter
_AGO = {"ge": 0, "le": 2 * BELIEVED.stop}

# "known" was right but not timed. "inferred" was never asked, but she is quick at harder ones.
Level = Literal["quick", "known", "inferred", "slow", "missed", "faded", "fresh"]


class State(StrEnum):
    FRESH = "fresh"
    LEARNING = "learning"
    MISSED = "missed"
    MASTERED = "mastered"
    FADED = "faded"


class Result(Enum):
    """Of one answer."""

    QUICK = auto()
    UNTIMED = auto()  # typed, with timing off
    SLOW = auto()
    MISSED = auto()
    PLAYED = auto()  # right at a table, where the clock includes looking
    HELPED = auto()  # right at a table, after a hint or a slip
    REPEATED = auto()  # right, but its way had been shown or its verdict was not kept


ASKED: dict[Result, tuple[Evidence, Level]] = {
    Result.QUICK: (Evidence.KNOWN, "quick"),
    Result.UNTIMED: (Evidence.KNOWN, "known"),
    Result.SLOW: (Evidence.SLOW, "slow"),
    Result.MISSED: (Evidence.MISSED, "missed"),
}


class Told(NamedTuple):
    """How a fact stood, where a hand-in tells that in place of her answers."""

    result: Result  # one that sets its level
    mastered: bool = False
    stability: float | None = None


Dated = tuple[int, Result | Told]  # so many days ago


@dataclass(frozen=True)
class Memory:
    """All that needs keeping of a fact's answers. Each day is so many days ago."""

    level: Level = "fresh"
    seen: int | None = field(default=None, metadata=_AGO)  # anywhere
    asked: int | None = field(default=None, metadata=_AGO)  # typed, or missed
    missed: int | None = field(default=None, metadata=_AGO)
    first: Evidence | None = None
    last: Evidence | None = None  # of the day `asked`: any miss, or else its first evidence
    quick_days: int = field(default=0, metadata={"ge": 0})  # by their first answers, since a miss
    learnt: bool = False  # it has had the days that mastery takes, whatever came after
    rights: int = field(default=0, metadata={"ge": 0})  # running
    stability: float = field(default=1, metadata={"ge": 0.001, "le": 10**9})
    difficulty: float = field(default=5, metadata={"ge": 1, "le": 10})

    def later(self, days: int) -> "Memory":
        seen, asked, missed = (
            None if ago is None else ago + days for ago in (self.seen, self.asked, self.missed)
        )
        return replace(self, seen=seen, asked=asked, missed=missed)

    def _card(self) -> fsrs.Card:
        if self.seen is None:
            return fsrs.Card(card_id=0, due=_TODAY)
        last = _TODAY - timedelta(self.seen)
        return fsrs.Card(0, fsrs.State.Review, None, self.stability, self.difficulty, _TODAY, last)

    def recall(self, ago: int = 0) -> float:
        return _SCHEDULER.get_card_retrievability(self._card(), _TODAY - timedelta(ago))

    def level_on(self, ago: int = 0) -> Level:
        if self.seen is None or self.level == "missed" or self.seen - ago <= HOLIDAY:
            return self.level
        return "faded" if self.seen - ago > YEAR or self.recall(ago) < FADED else self.level

    def _reviewed(self, ago: int, shows: Evidence) -> "Memory":
        card, _ = _SCHEDULER.review_card(self._card(), _RATINGS[shows], _TODAY - timedelta(ago))
        return replace(
            self,
            level=self.level_on(ago),
            seen=ago,
            stability=card.stability or 1,
            difficulty=card.difficulty or 1,
        )

    def _asked(self, ago: int, result: Result) -> "Memory":
        """The scheduler hears a day's first answer. The level follows each one."""
        shows, level = ASKED[result]
        now = self
        if ago != self.asked:
            days = 0 if shows is Evidence.MISSED else self.quick_days + (shows is Evidence.KNOWN)
            now = self._reviewed(ago, shows)
            now = replace(now, asked=ago, first=self.first or shows, last=shows, quick_days=days)
            now = replace(now, learnt=self.learnt or days >= MASTERY_DAYS)
        if shows is Evidence.MISSED:
            return replace(now, level=level, missed=ago, last=shows, rights=0)
        if result is Result.UNTIMED and now.level == "quick":
            level = "quick"  # nothing says that she has slowed
        unmended = ago == self.missed and self.rights + 1 < MENDED
        return replace(now, level="missed" if unmended else level, rights=self.rights + 1)

    def _told(self, ago: int, told: Told) -> "Memory":
        now = replace(self, seen=ago, stability=told.stability or self.stability)
        if told.result not in ASKED:  # only met at a table, which says nothing against a level
            level = self.level_on(ago)
            return replace(now, level="known" if level in ("fresh", "faded") else level)
        shows, level = ASKED[told.result]
        return replace(
            now,
            level=level,
            asked=ago,
            missed=ago if shows is Evidence.MISSED else self.missed,
            first=self.first or shows,
            last=shows,
            quick_days=MASTERY_DAYS * told.mastered,
            learnt=self.learnt or told.mastered,
            rights=MENDED * (shows is not Evidence.MISSED),
        )

    def after(self, ago: int, result: Result | Told) -> "Memory":
        if isinstance(result, Told):
            return self._told(ago, result)
        if result in ASKED:
            return self._asked(ago, result)
        if result is Result.HELPED:
            return self
        now = self
        if result is Result.PLAYED and ago != self.seen:
            lacking = self.last in (Evidence.SLOW, Evidence.MISSED)
            now = self._reviewed(ago, Evidence.SLOW if lacking else Evidence.KNOWN)
            if now.level == "faded":  # she may no longer be quick at it, so it is mastered afresh
                now = replace(now, quick_days=0)
        # Neither says how fast she is, so neither makes a fact quick or ends her work on it.
        news = result is Result.PLAYED and now.level in ("fresh", "faded")
        mended = now.level == "missed" and self.rights + 1 >= MENDED
        return replace(now, level="known" if news or mended else now.level, rights=self.rights + 1)


@lru_cache(maxsize=4096)  # a child's history hardly changes between two readings
def _remembered(memory: Memory, answers: tuple[Dated, ...]) -> Memory:
    for ago, result in answers:
        memory = memory.after(ago, result)
    return memory


def remembered(answers: Iterable[Dated], before: Memory | None = None) -> Memory:
    """Within a day, `answers` are in the order that she gave them."""
    believed = sorted((each for each in answers if each[0] in BELIEVED), key=lambda each: -each[0])
    return _remembered(before or Memory(), tuple(believed))


@dataclass(frozen=True)
class Days:
    """How many days ago a fact was known, missed, and worked out. Of two, the worse counts.

    A `memory` stands in for the days up to its own.
    """

    known: frozenset[int] = frozenset()
    missed: frozenset[int] = frozenset()
    slow: frozenset[int] = frozenset()
    memory: Memory | None = None

    def __or__(self, other: "Days") -> "Days":
        days = self.known | other.known, self.missed | other.missed, self.slow | other.slow
        return Days(*days, self.memory or other.memory)

    def remembered(self) -> Memory:
        shown = dict.fromkeys(self.known, Result.QUICK) | dict.fromkeys(self.slow, Result.SLOW)
        shown |= dict.fromkeys(self.missed, Result.MISSED)
        since = BELIEVED.stop if not self.memory or self.memory.seen is None else self.memory.seen
        return remembered((each for each in shown.items() if each[0] < since), self.memory)


class Standing(NamedTuple):
    state: State = State.FRESH
    level: Level = "fresh"
    recall: float = 0
    due: bool = False
    missed_lately: bool = False
    days_ago: int = BELIEVED.stop  # since it was last asked
    first: Evidence | None = None
    last: Evidence | None = None
    learnt: bool = False

    @property
    def seen_today(self) -> bool:
        return not self.days_ago


@lru_cache(maxsize=1024)
def standing(memory: Memory) -> Standing:
    if memory.seen is None:
        return Standing()
    level, recall = memory.level_on(), memory.recall()
    holds = memory.last is Evidence.KNOWN and level != "slow"
    lasting = memory.quick_days >= MASTERY_DAYS and memory.stability >= MASTERY_STABILITY
    if level in ("missed", "faded"):
        state = State(level)
    elif holds and lasting:
        state = State.MASTERED if recall >= FADED else State.FADED
    else:
        state = State.LEARNING
    return Standing(
        state,
        level,
        recall,
        due=not holds or recall < DUE or level == "faded",
        missed_lately=memory.missed is not None and memory.missed <= LATELY,
        days_ago=BELIEVED.stop if memory.asked is None else memory.asked,
        first=memory.first,
        last=memory.last,
        learnt=memory.learnt,
    )
