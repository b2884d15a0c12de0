"""How well a fact is known, by the FSRS model of spaced repetition."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from shmath.learning.evidence import Evidence

MASTERY_DAYS, MASTERY_STABILITY = 3, 7  # quick days since the last miss; days it will last
DUE, FADED = 0.9, 0.8  # the chance of recalling it today
LATELY = 7
# A day in the future, or before any childhood, comes from a clock that was wrong.
BELIEVED = range(20 * 365)
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATINGS = {Evidence.KNOWN: Rating.Good, Evidence.SLOW: Rating.Hard, Evidence.MISSED: Rating.Again}
_TODAY = datetime(2100, 1, 1, tzinfo=UTC)  # any day will do: only the gaps matter


class State(StrEnum):
    FRESH = "fresh"
    LEARNING = "learning"
    MISSED = "missed"  # on the last day that it came up
    MASTERED = "mastered"
    FADED = "faded"


@dataclass(frozen=True)
class Days:
    """How many days ago a fact was known, missed, and worked out. Of two, the worse counts."""

    known: frozenset[int] = frozenset()
    missed: frozenset[int] = frozenset()
    slow: frozenset[int] = frozenset()

    def __or__(self, other: "Days") -> "Days":
        return Days(self.known | other.known, self.missed | other.missed, self.slow | other.slow)

    def evidence(self) -> dict[int, Evidence]:
        """By the days that are believed, the oldest first."""
        shown = dict.fromkeys(self.known, Evidence.KNOWN) | dict.fromkeys(self.slow, Evidence.SLOW)
        shown |= dict.fromkeys(self.missed, Evidence.MISSED)
        return {ago: shown[ago] for ago in sorted(shown, reverse=True) if ago in BELIEVED}


class Standing(NamedTuple):
    state: State = State.FRESH
    recall: float = 0
    due: bool = False
    missed_lately: bool = False
    days_ago: int = BELIEVED.stop  # since it last came up
    first: Evidence | None = None
    last: Evidence | None = None

    @property
    def seen_today(self) -> bool:
        return not self.days_ago


def standing(days: Days) -> Standing:
    return _standing(*map(frozenset, (days.known, days.missed, days.slow)))


@lru_cache(maxsize=1024)  # a child's history hardly changes between two questions
def _standing(*days: frozenset[int]) -> Standing:
    if not (shown := Days(*days).evidence()):
        return Standing()
    card, run = Card(card_id=0, due=_TODAY), 0
    for ago, last in shown.items():
        run = 0 if last is Evidence.MISSED else run + (last is Evidence.KNOWN)
        card, _ = _SCHEDULER.review_card(card, _RATINGS[last], _TODAY - timedelta(ago))
    recall, quick = _SCHEDULER.get_card_retrievability(card, _TODAY), last is Evidence.KNOWN
    if quick and run >= MASTERY_DAYS and (card.stability or 0) >= MASTERY_STABILITY:
        state = State.MASTERED if recall >= FADED else State.FADED
    else:
        state = State.MISSED if last is Evidence.MISSED else State.LEARNING
    lately = any(shown.get(day) is Evidence.MISSED for day in range(LATELY + 1))
    return Standing(state, recall, not quick or recall < DUE, lately, ago, shown[max(shown)], last)
