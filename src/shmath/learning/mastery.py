"""How well a fact is known, by the FSRS model of spaced repetition."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

DAYS_KEPT = 16  # for each fact; older ones hardly change the forecast
MASTERY_DAYS, MASTERY_STABILITY = 3, 7  # separate days since the last miss; days it will last
DUE, FADED = 0.9, 0.8  # the chance of recalling it today
LATELY, _LONG_AGO = 7, 10_000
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

    known: frozenset[int] = field(default=frozenset(), metadata={"max_length": DAYS_KEPT})
    missed: frozenset[int] = field(default=frozenset(), metadata={"max_length": DAYS_KEPT})


class Standing(NamedTuple):
    state: State = State.FRESH
    recall: float = 0
    due: bool = False
    missed_lately: bool = False
    seen_today: bool = False


def standing(days: Days) -> Standing:
    # A day in the future is a clock that has since been put right.
    known, missed = ({min(max(0, n), _LONG_AGO) for n in ago} for ago in (days.known, days.missed))
    if not (seen := sorted(known | missed, reverse=True)[-DAYS_KEPT:]):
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
    lately = min(missed, default=_LONG_AGO) <= LATELY
    return Standing(state, recall, not run or recall < DUE, lately, not seen[-1])
