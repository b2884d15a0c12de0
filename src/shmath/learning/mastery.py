"""How well a fact is known, by the FSRS model of spaced repetition."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

MASTERY_DAYS, MASTERY_STABILITY = 3, 7  # separate days since the last miss; days it will last
DUE, FADED = 0.9, 0.8  # the chance of recalling it today
LATELY = 7
# A day in the future, or before any childhood, comes from a clock that was wrong.
BELIEVED = frozenset(range(20 * 365))
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_TODAY = datetime(2100, 1, 1, tzinfo=UTC)  # any day will do: only the gaps matter


class State(StrEnum):
    FRESH = "fresh"
    LEARNING = "learning"
    MISSED = "missed"  # on the last day that it came up
    MASTERED = "mastered"
    FADED = "faded"


@dataclass(frozen=True)
class Days:
    """How many days ago a fact was known unaided, and missed. A day with both is a miss."""

    known: frozenset[int] = frozenset()
    missed: frozenset[int] = frozenset()


class Standing(NamedTuple):
    state: State = State.FRESH
    recall: float = 0
    due: bool = False
    missed_lately: bool = False
    seen_today: bool = False


def standing(days: Days) -> Standing:
    return _standing(BELIEVED & days.known, BELIEVED & days.missed)


@lru_cache(maxsize=1024)  # a child's history hardly changes between two questions
def _standing(known: frozenset[int], missed: frozenset[int]) -> Standing:
    if not (seen := sorted(known | missed, reverse=True)):
        return Standing()
    card, run = Card(card_id=0, due=_TODAY), 0
    for ago in seen:
        rating, run = (Rating.Again, 0) if ago in missed else (Rating.Good, run + 1)
        card, _ = _SCHEDULER.review_card(card, rating, _TODAY - timedelta(ago))
    recall = _SCHEDULER.get_card_retrievability(card, _TODAY)
    if run >= MASTERY_DAYS and (card.stability or 0) >= MASTERY_STABILITY:
        state = State.MASTERED if recall >= FADED else State.FADED
    else:
        state = State.LEARNING if run else State.MISSED
    lately = any(ago <= LATELY for ago in missed)
    return Standing(state, recall, not run or recall < DUE, lately, not seen[-1])
