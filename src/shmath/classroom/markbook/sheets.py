"""What is cached of a pupil, so that a year of her rows is not read again. Days are ordinals.

Her *ledger* sums up all but her last days, and is brought up to date from the rows after it. Her
*sheet* is the little that the markbook needs, and holds until she has more work.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Self

from shmath.classroom.markbook.record import (
    Practice,
    Score,
    Stored,
    activities,
    joined,
    ordinal,
    scores_in,
    spelt,
)
from shmath.classroom.results import Work
from shmath.formats.shapes import read_shape
from shmath.learning.diary import Pages
from shmath.learning.facts import FACTS
from shmath.learning.mastery import Memory
from shmath.learning.rows import Row
from shmath.learning.summary import Change, Story, Summary

# The kinds of cached text. Raise the numbers when a figure changes.
LEDGERS, SHEETS = "ledger 1", "sheet 1"
OPEN_DAYS = 7  # for which a second device's rows may come late at no cost
Counts = dict[str, int]  # of rows, by diary


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=vars)


def _stamp(works: Sequence[Work]) -> int:
    """A work only grows, or goes to another pupil."""
    sizes = sorted((it.id, len(it.known), len(it.slow), len(it.missed)) for it in works)
    return zlib.crc32(repr(sizes).encode())


def _brief(memory: Memory) -> list[Any]:
    """All that its level depends on."""
    return [memory.level, memory.seen, memory.stability]


@dataclass
class Sheet:
    counts: Counts
    works: int
    day: int  # of her last work; her stories count their days back from it
    next: int  # the first day of work that was still in the future
    facts: dict[str, list[Any]]
    practice: Practice
    scores: list[Score]  # the oldest first

    @classmethod
    def read(cls, text: str) -> Self:
        kept = json.loads(text)
        scores = [Score(*each) for each in kept["scores"]]
        return cls(**{**kept, "practice": Practice(**kept["practice"]), "scores": scores})

    def text(self) -> str:
        return _text(self)

    def holds(self, counts: Counts, works: Sequence[Work], today: int) -> bool:
        return (self.counts, self.works) == (counts, _stamp(works)) and (
            self.day <= today < self.next
        )

    def stories(self) -> dict[str, Story]:
        def memory(level: Any, seen: int | None, stability: float) -> Memory:
            return Memory(level, seen, stability=stability)

        return {
            key: Story(memory(*now), [Change(ago, memory(*before)) for ago, *before in changes])
            for key, (now, *changes) in self.facts.items()
        }


@dataclass
class Ledger:
    until: int = 1  # it has her work from before this day, and counts its days back from it
    counts: Counts = field(default_factory=dict)  # those that were read
    skip: Counts = field(default_factory=dict)  # the first to arrive, which are all in it
    works: int = _stamp([])
    summary: Summary = field(default_factory=lambda: Summary(1))
    practice: Practice = field(default_factory=Practice)
    # The rows that closed tasks, because a hand-in may repeat one on any later day.
    closed: list[Stored] = field(default_factory=list)

    @classmethod
    def read(cls, text: str) -> Self:
        kept = json.loads(text)
        summary = read_shape(kept["summary"], Summary, "summary")
        return cls(**{**kept, "summary": summary, "practice": Practice(**kept["practice"])})

    def text(self) -> str:
        return _text(self)

    def holds(
        self, unread: Mapping[str, Sequence[Stored]], works: Sequence[Work], today: int
    ) -> bool:
        """`unread` has each of her diaries, without the rows to skip."""
        until = spelt(self.until)
        if self.until > today or self.counts.keys() - unread.keys():
            return False
        for diary, rows in unread.items():
            seen = self.counts.get(diary, 0) - self.skip.get(diary, 0)
            if len(rows) < seen or any(row["day"] < until for row in rows[seen:]):
                return False
        return self.works == _stamp([work for work in works if work.day < until])

    def after(
        self, unread: Mapping[str, Sequence[Stored]], works: Sequence[Work], today: int
    ) -> "Record":
        start, end = spelt(self.until), spelt(today)
        new = [row for diary in sorted(unread) for row in unread[diary] if row["day"] >= start]
        known = joined([*self.closed, *new], [work for work in works if work.day >= start])
        rows = [row for row in known if row.day >= start]
        last = ordinal(max((row.day for row in rows if row.day <= end), default=start))
        until = max(self.until, last - OPEN_DAYS)
        cut = spelt(until)
        older = [row for row in rows if row.day < cut]
        counts, skip = {}, {}
        for diary, own in unread.items():
            skipped = self.skip.get(diary, 0)
            counts[diary] = skipped + len(own)
            newer = (n for n, row in enumerate(own) if row["day"] >= cut)
            skip[diary] = skipped + next(newer, len(own))
        ledger = Ledger(
            until,
            counts,
            skip,
            _stamp([work for work in works if work.day < cut]),
            self.summary.later(until - self.until).after(activities(older, until)),
            self.practice.after(older),
            [*self.closed, *(row for row in new if row.get("task") and row["day"] < cut)],
        )
        return Record(ledger, rows[len(older) :], scores_in(known), last, _stamp(works))


@dataclass
class Record:
    """All of a pupil's work."""

    ledger: Ledger
    rows: list[Row]  # those that are not in the ledger
    scores: list[Score]
    last: int  # the day of her last work
    works: int

    def pages(self, today: int) -> Pages:
        return Pages(
            activities(self.rows, today),
            summary=self.ledger.summary,
            summary_ago=today - self.ledger.until,
        )

    def sheet(self) -> Sheet:
        facts = {
            key: [_brief(story.now), *([it.ago, *_brief(it.before)] for it in story.changes)]
            for key, story in self.pages(self.last).summed_up().facts.items()
            if key in FACTS
        }
        ahead = (day for row in self.rows if (day := ordinal(row.day)) > self.last)
        first_ahead = min(ahead, default=date.max.toordinal())
        practice = self.ledger.practice.after(self.rows)
        return Sheet(
            self.ledger.counts, self.works, self.last, first_ahead, facts, practice, self.scores
        )
