"""Pupils by weeks: each one's marks, who is missing or late, and what to teach next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar, Literal

from shmath.classroom.markbook_entries import Entry, class_entries, lesson_task
from shmath.classroom.markbook_matches import Fit, best_fits
from shmath.classroom.markbook_weeks import (
    Assignment,
    CellView,
    Link,
    Listed,
    calendar_of,
    cells,
    monday,
)
from shmath.classroom.names import folded
from shmath.classroom.results import Work
from shmath.classroom.state import MAX_PUPILS
from shmath.core.equations import Operator
from shmath.core.text import printable
from shmath.formats.refusals import BAD_REQUEST
from shmath.formats.views import TypedDict
from shmath.learning.facts import FACTS
from shmath.learning.practice import FactView, fact_view
from shmath.learning.ways import WayView, way

MAX_ENTRIES, MAX_TASKS = 6_000, 1_000
HARDEST = 4
SENDERS_AT_ONCE = 120  # get a suggestion; the others do once these are matched
Level = Literal["known", "slow", "missed"]
_LEVELS: tuple[Level, ...] = ("known", "slow", "missed")  # in one entry, the worst stands
# Her facts are shown under each times table that they are in, or else under their sign.
_TOPICS = {
    key: [str(n) for n in sorted(fact.tables - {1})] or [str(fact.operator)]
    for key, fact in FACTS.items()
    if fact.tables != {1}
}
_ORDER = [*map(str, range(2, 14)), Operator.ADD.value, Operator.SUBTRACT.value]


@dataclass(frozen=True)
class Book:
    """What a teacher's device keeps of one class."""

    MOST_BYTES: ClassVar[int] = 12_000_000

    today: date
    pupils: list[Listed] = field(default_factory=list, metadata={"max_length": MAX_PUPILS})
    matches: dict[str, str] = field(default_factory=dict)  # a pupil, by sender
    tasks: list[Assignment] = field(default_factory=list, metadata={"max_length": MAX_TASKS})
    entries: list[Entry] = field(default_factory=list, metadata={"max_length": MAX_ENTRIES})
    unmatched: bool = False  # the rows are the senders with no match, and not the pupils


class TopicView(TypedDict):
    topic: str  # a times table, + or -
    known: int
    slow: int
    missed: list[str]


class PupilRowView(TypedDict):
    id: str
    name: str
    group: str
    cells: list[CellView | None]
    missing: int
    late: int
    topics: list[TopicView]


class ColumnView(TypedDict):
    monday: str
    asked: int  # pupils
    handed: int


class HardFactView(TypedDict):
    question: FactView
    way: WayView
    missed: int  # pupils
    slow: int
    met: int


class SenderView(TypedDict):
    sender: str
    names: list[str]  # the latest first
    hand_ins: int
    day: str
    title: str
    wrong_clock: bool
    pupil: str | None  # the match
    likely: list[str]
    sure: bool


class MarkbookView(TypedDict):
    weeks: list[ColumnView]  # the latest first
    rows: list[PupilRowView]
    hardest: list[HardFactView]
    senders: list[SenderView]


def _check(entry: Entry, where: str) -> None:
    with suppress(ValueError):
        days = all(
            str(date.fromisoformat(day)) == day for day in (entry.day, entry.due or entry.day)
        )
        marks = len(entry.marks) % 4 == 0 and min(entry.marks, default=0) >= 0
        if days and marks and 0 <= entry.asked <= 7:
            return
    raise BAD_REQUEST(field=where, _why="is not an entry that markbook/entries made")


def _levels(entries: Sequence[Entry]) -> dict[str, Level]:
    """How each fact went when she last met it."""
    levels: dict[str, Level] = {}
    # Daily practice reports all that she knows, so a device's last word replaces its earlier ones.
    last = {each.sender: each for each in entries if each.asked}
    for entry in entries:
        if not entry.asked or last[entry.sender] is entry:
            for level in _LEVELS:
                levels.update(dict.fromkeys(getattr(entry, level).split(), level))
    return {key: level for key, level in levels.items() if key in _TOPICS}


def _topics(levels: Mapping[str, Level]) -> list[TopicView]:
    topics = {name: TopicView(topic=name, known=0, slow=0, missed=[]) for name in _ORDER}
    for key, level in levels.items():
        for name in _TOPICS[key]:
            if level == "missed":
                topics[name]["missed"].append(key)
            else:
                topics[name][level] += 1
    for each in topics.values():
        missed = sorted(FACTS[key] for key in each["missed"])
        each["missed"] = [fact.in_numbers() for fact in missed]
    return [each for each in topics.values() if each["known"] or each["slow"] or each["missed"]]


def _hardest(everyone: Iterable[Mapping[str, Level]]) -> Iterator[HardFactView]:
    counts = Counter(pair for levels in everyone for pair in levels.items())
    met = {key: sum(counts[key, level] for level in _LEVELS) for key, _ in counts}
    hard = [key for key in met if counts[key, "known"] < met[key]]
    hard.sort(key=lambda key: (-counts[key, "missed"], -counts[key, "slow"], met[key], FACTS[key]))
    for key in hard[:HARDEST]:
        yield {
            "question": fact_view(FACTS[key]),
            "way": way(FACTS[key]),
            "missed": counts[key, "missed"],
            "slow": counts[key, "slow"],
            "met": met[key],
        }


def _sender(sender: str, sent: Sequence[Entry], pupil: str | None) -> SenderView:
    names = {folded(name): name for name in dict.fromkeys(each.name for each in reversed(sent))}
    return {
        "sender": sender,
        "names": [*map(printable, names.values())][:3],
        "hand_ins": len(sent),
        "day": sent[-1].day,
        "title": printable(sent[-1].title),
        "wrong_clock": not sent[-1].dated,
        "pupil": pupil,
        "likely": [],
        "sure": False,
    }


def _suggest(book: Book, loose: Sequence[SenderView], sent: Mapping[str, Sequence[Entry]]) -> None:
    """A suggestion is sure when the name fits one pupil, and nobody else has a claim to her."""
    names = {pupil.id: pupil.name for pupil in book.pupils}
    groups = {pupil.id: pupil.group for pupil in book.pupils}
    set_for = {link.id: link.group for task in book.tasks for link in task.links}
    for each in loose:
        fit, likely = best_fits(each["names"], names)
        group = set_for.get(sent[each["sender"]][-1].task)
        each["likely"] = [key for key in likely if groups[key] == group] or likely
        each["sure"] = fit > Fit.MISSPELT and len(each["likely"]) == 1
    claims = Counter(book.matches.values())
    claims.update(each["likely"][0] for each in loose if len(each["likely"]) == 1)
    for each in loose:
        each["sure"] = each["sure"] and claims[each["likely"][0]] == 1


def _grid(
    pupils: Sequence[Listed], own: Mapping[str, list[Entry]], tasks: list[Assignment], today: date
) -> MarkbookView:
    calendar = calendar_of(tasks, pupils, own, today)
    found = [cells(pupil, own[pupil.id], calendar, today) for pupil in pupils]
    weeks = sorted({week for row in found for week in row}, reverse=True)
    levels = [_levels(own[pupil.id]) for pupil in pupils]
    rows = [
        PupilRowView(
            id=pupil.id,
            name=printable(pupil.name),
            group=printable(pupil.group),
            cells=[row.get(week) for week in weeks],
            missing=sum(cell["state"] == "missing" for cell in row.values()),
            late=sum(cell["late"] for cell in row.values()),
            topics=_topics(hers),
        )
        for pupil, row, hers in zip(pupils, found, levels, strict=True)
    ]

    def week_view(week: int) -> ColumnView:
        states = [row[week]["state"] for row in found if week in row]
        handed = sum(state not in ("missing", "awaited") for state in states)
        return {"monday": str(date.fromordinal(week)), "asked": len(states), "handed": handed}

    return {
        "weeks": [*map(week_view, weeks)],
        "rows": rows,
        "hardest": [*_hardest(levels)],
        "senders": [],
    }


def _age(entry: Entry) -> tuple[str, int, int]:
    """Of one day's hand-ins, the last has most right; or, in daily practice, covers most."""
    days, whole_days, right, of = (entry.marks[n::4] for n in range(4))
    return entry.day, sum(right), len(days) + sum(whole_days) + sum(of) if entry.asked else 0


def markbook(book: Book) -> MarkbookView:
    for n, entry in enumerate(book.entries):
        _check(entry, f"entries.{n}")
    listed = {pupil.id for pupil in book.pupils}
    sent, own = defaultdict(list), defaultdict(list)
    for entry in sorted(book.entries, key=_age):
        pupil = book.matches.get(entry.sender)
        if pupil is None or pupil in listed:
            sent[entry.sender].append(entry)
            own[pupil or entry.sender].append(entry)
    senders = [_sender(key, each, book.matches.get(key)) for key, each in sent.items()]
    loose = [each for each in senders if not each["pupil"]]
    _suggest(book, loose[:SENDERS_AT_ONCE], sent)
    if book.unmatched:
        view = _grid([Listed(it["sender"], it["names"][0]) for it in loose], own, [], book.today)
    else:
        view = _grid(book.pupils, own, book.tasks, book.today)
    return {**view, "senders": senders}


def class_markbook(
    names: Mapping[str, str], works: Iterable[Work], lessons: Sequence[str], today: date
) -> MarkbookView:
    """Of a class on a server. A lesson is asked of each pupil from the week of her first result."""
    own = defaultdict(list)
    for entry in sorted(class_entries(works), key=lambda each: each.day):
        own[entry.sender].append(entry)
    days = [date.fromisoformat(day) for day in lessons]
    tasks = [Assignment(day, [Link(lesson_task(n))], day) for n, day in enumerate(days, 1)]
    since = {
        key: date.fromordinal(monday(date.fromisoformat(it[0].day))) for key, it in own.items()
    }
    pupils = [Listed(key, name, since=since.get(key)) for key, name in names.items()]
    # A lesson bears the teacher's own date, which may be ahead of the server's.
    return _grid(pupils, own, tasks, max([today, *days]))
