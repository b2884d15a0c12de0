"""What a hand-in or a lesson puts into a markbook: so little that a year of them reads at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from typing import ClassVar

from shmath.classroom.names import folded
from shmath.classroom.results import Work
from shmath.core.text import printable
from shmath.formats.views import TypedDict

AT_ONCE = 200


@dataclass(frozen=True)
class Levels:
    quick: list[str] = field(default_factory=list)
    slow: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class KeptWork:
    """A `Work` as any release kept it."""

    day: date
    kind: str = "game"
    unaided: str = ""
    hinted: str = ""
    overlooked: str = ""
    known: list[str] = field(default_factory=list)
    slow: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class KeptHandIn:
    """A `HandInView` as any release kept it."""

    id: str
    name: str
    day: date
    task: str = ""
    title: str = ""
    who: str = ""
    due: str = ""
    days: int = 0
    wrong_clock: bool = False
    taken: date | None = None  # by the teacher's clock
    levels: Levels | None = None
    works: list[KeptWork] = field(default_factory=list)


@dataclass(frozen=True)
class KeptHandIns:
    MOST_BYTES: ClassVar[int] = 4_000_000

    hand_ins: list[KeptHandIn] = field(default_factory=list, metadata={"max_length": AT_ONCE})


@dataclass(frozen=True)
class Entry:
    id: str
    sender: str  # what a match is remembered by
    name: str
    task: str
    title: str
    day: str
    dated: bool  # by a clock that is believed; otherwise `day` is when the teacher took it in
    due: str  # or ""
    asked: int  # days a week; 0 unless it is daily practice
    # Four numbers a day: its ordinal, 1 if it has a sitting and a game, so many right, of so many.
    marks: list[int]
    # Facts, with a space between.
    known: str
    slow: str
    missed: str


class EntriesView(TypedDict):
    entries: list[Entry]


def _mark(work: KeptWork | Work) -> tuple[int, int]:
    """Captures spotted unaided, of those there; or else right answers, of those given."""
    if there := len(work.unaided + work.hinted + work.overlooked):
        return len(work.unaided), there
    right = len(work.known) + len(work.slow)
    return right, right + len(work.missed)


def _marks(works: Iterable[KeptWork | Work]) -> list[int]:
    days = defaultdict(list)
    for work in works:
        days[date.fromisoformat(str(work.day)).toordinal()].append(work)
    marks: list[int] = []
    for day, done in sorted(days.items()):
        counts = {"sitting", "game"} <= {work.kind for work in done}
        marks += day, int(counts), *map(sum, zip(*map(_mark, done), strict=True))
    return marks


def _spaced(facts: Iterable[Iterable[str]]) -> str:
    return " ".join(dict.fromkeys(chain.from_iterable(facts)))


def _facts(works: Sequence[KeptWork | Work], levels: Levels | None = None) -> dict[str, str]:
    if levels and (levels.quick or levels.slow or levels.missed):
        lists = [(levels.quick, levels.slow, levels.missed)]
    else:
        lists = [(work.known, work.slow, work.missed) for work in works]
    names = ("known", "slow", "missed")
    return {name: _spaced(each[n] for each in lists) for n, name in enumerate(names)}


def _entry(kept: KeptHandIn) -> Entry:
    return Entry(
        kept.id,
        f"who {kept.who}" if kept.who else f"name {folded(kept.name)}",
        printable(kept.name),
        kept.task,
        printable(kept.title),
        str(kept.taken if kept.wrong_clock and kept.taken else kept.day),
        not kept.wrong_clock,
        kept.due,
        kept.days,
        _marks(kept.works),
        **_facts(kept.works, kept.levels),
    )


def entries(kept: KeptHandIns) -> EntriesView:
    return {"entries": list(map(_entry, kept.hand_ins))}


def lesson_task(lesson: int) -> str:
    return f"lesson {lesson}"


def class_entries(works: Iterable[Work]) -> list[Entry]:
    """A server's results: an entry for each pupil's lesson, and for each day of her homework."""
    together = defaultdict(list)
    for work in works:
        task = lesson_task(work.lesson) if work.lesson else f"homework {work.day}"
        together[work.pupil, task].append(work)
    return [
        Entry(
            f"{pupil} {task}",
            pupil,
            "",
            task,
            "",
            done[0].day,
            True,
            "",
            0,
            _marks(done),
            **_facts(done),
        )
        for (pupil, task), done in together.items()
    ]
