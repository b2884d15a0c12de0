"""What was asked of a pupil each week, and what came. Days are ordinals; a week is its Monday."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from shmath.classroom.markbook_entries import Entry
from shmath.classroom.names import MAX_FULL_NAME
from shmath.formats.views import TypedDict
from shmath.learning.routine import COVERED

MAX_GROUPS, MAX_MOVES = 40, 20
SCHOOL_WEEK = 1 / 3  # in a holiday, no more than this share of a task's pupils practise
State = Literal["done", "awaited", "short", "missing"]
_WORST_LAST: tuple[State, ...] = ("done", "awaited", "short", "missing")


@dataclass(frozen=True)
class LeftGroup:
    group: str = field(metadata={"max_length": MAX_FULL_NAME})
    day: date


@dataclass(frozen=True)
class Listed:
    id: str = field(metadata={"min_length": 1, "max_length": 80})
    name: str = field(metadata={"max_length": MAX_FULL_NAME})
    group: str = field(default="", metadata={"max_length": MAX_FULL_NAME})
    since: date | None = None  # nothing that was due before she came is asked of her
    left: list[LeftGroup] = field(default_factory=list, metadata={"max_length": MAX_MOVES})

    def group_on(self, day: int) -> str:
        return next((each.group for each in self.left if day < each.day.toordinal()), self.group)


@dataclass(frozen=True)
class Link:
    id: str  # of its task
    group: str | None = None  # None is the whole class


@dataclass(frozen=True)
class Assignment:
    """One filled-in form. Any of its links will do, so that a pupil can change groups."""

    day: date
    links: list[Link] = field(default_factory=list, metadata={"max_length": MAX_GROUPS})
    due: date | None = None
    days: int = field(default=0, metadata={"ge": 0, "le": 7})  # a week, for daily practice

    def is_for(self, pupil: Listed, day: int) -> bool:
        group = pupil.group_on(day)
        return any(link.group in (None, group) for link in self.links)

    def days_for(self, pupil: Listed, week: int) -> list[int]:
        """Those of a week on which she can do this daily practice."""
        first = max(week, self.day.toordinal(), (pupil.since or date.min).toordinal())
        days = range(first, min(week + 6, (self.due or date.max).toordinal()) + 1)
        if not pupil.left:
            return [*days] if self.is_for(pupil, week) else []
        return [day for day in days if self.is_for(pupil, day)]


class CellView(TypedDict):
    state: State
    late: bool
    mark: int | None  # in per cent
    right: int
    of: int
    days: int
    asked: int  # days; 0 unless daily practice was asked for


Calendar = list[tuple[Assignment, list[int]]]  # each task, with the weeks in which it asks for work


def monday(day: date | int) -> int:
    ordinal = day if isinstance(day, int) else day.toordinal()
    return ordinal - (ordinal - 1) % 7


def _ordinal(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def calendar_of(
    tasks: Iterable[Assignment],
    pupils: Sequence[Listed],
    own: Mapping[str, Sequence[Entry]],
    today: date,
) -> Calendar:
    """Daily practice is asked for this week, and in those when enough did some: not in holidays."""
    practised: dict[int, set[str]] = defaultdict(set, {monday(today): set()})
    for pupil in pupils:
        days = {day for it in own[pupil.id] if it.asked and it.dated for day in it.marks[::4]}
        for day in days:
            practised[monday(day)].add(pupil.id)

    def busy(task: Assignment, week: int) -> bool:
        asked = {pupil.id for pupil in pupils if task.days_for(pupil, week)}
        return week == monday(today) or len(asked & practised[week]) > SCHOOL_WEEK * len(asked)

    def weeks(task: Assignment) -> list[int]:
        if not task.days:
            return [monday(task.due or task.day)]
        last = min(task.due or today, today).toordinal()
        return [it for it in sorted(practised) if monday(task.day) <= it <= last and busy(task, it)]

    return [(task, weeks(task)) for task in tasks]


class _Row(defaultdict[int, CellView]):
    def __init__(self, today: date) -> None:
        super().__init__(
            lambda: CellView(state="done", late=False, mark=None, right=0, of=0, days=0, asked=0)
        )
        self.today = today.toordinal()
        self.asked_in: set[int] = set()  # the weeks of daily practice

    def flag(self, week: int, state: State) -> None:
        self[week]["state"] = max(self[week]["state"], state, key=_WORST_LAST.index)

    def add(self, week: int, right: int, of: int) -> CellView:
        cell = self[week]
        cell["right"] += min(right, of)
        cell["of"] += of
        return cell

    def add_once(self, goes: Sequence[Entry], task: Assignment | None) -> None:
        """Her first go at a task says whether she was late, and her last one gives the mark."""
        first, last = goes[0], goes[-1]
        handed = min(_ordinal(first.day), self.today)
        due = task.due if task else date.fromisoformat(first.due) if first.due else None
        week = monday(due or (task.day if task else handed))
        self.add(week, sum(last.marks[2::4]), sum(last.marks[3::4]))
        self[week]["late"] |= bool(due and first.dated and handed > due.toordinal())

    def add_daily(self, entries: Sequence[Entry], start: int) -> None:
        """Hand-ins repeat earlier days, and the newest copy counts. Two devices add up."""
        copies: dict[str, dict[int, tuple[int, int, int]]] = defaultdict(dict)
        asked = {}
        for entry in entries:
            days, *rest = (entry.marks[n::4] for n in range(4))
            copies[entry.sender].update(zip(days, zip(*rest, strict=True), strict=True))
            asked.update(dict.fromkeys(days, entry.asked))
        counted = set()
        for device in copies.values():
            for day, (counts, right, of) in device.items():
                if start <= day <= self.today:
                    cell = self.add(monday(day), right, of)
                    cell["asked"] = asked[day]
                    if counts and day not in counted:
                        counted.add(day)
                        cell["days"] += 1

    def ask_daily(
        self, task: Assignment, weeks: Iterable[int], pupil: Listed, daily: Sequence[Entry]
    ) -> None:
        sent = [(_ordinal(each.day), each.dated) for each in daily]
        for week in weeks:
            if not (days := task.days_for(pupil, week)):
                continue
            first, last = days[0], days[-1]
            if last < week + 6 and len(days) < task.days:  # it ended too early in the week
                if week in self and week not in self.asked_in:
                    self[week]["asked"] = 0
                continue
            self.asked_in.add(week)
            cell, over = self[week], self.today > last
            cell["asked"] = min(task.days, len(days))
            covering = [dated for day, dated in sent if first <= day < first + COVERED]
            if not (cell["of"] or covering):
                self.flag(week, "missing" if self.today >= last else "awaited")
            elif not (cell["of"] or any(covering)):
                cell["asked"] = 0  # her clock was wrong, so her days are not known
            elif over and cell["days"] < cell["asked"]:
                self.flag(week, "short")


def _is_asked(task: Assignment, pupil: Listed) -> bool:
    """A move on its due day comes too late to count."""
    due = task.due or task.day
    eve = max(due.toordinal() - 1, task.day.toordinal())
    return (pupil.since or date.min) <= due and task.is_for(pupil, eve)


def _goes(entries: Iterable[Entry], calendar: Calendar) -> Iterator[tuple[list[Entry], int | str]]:
    """Her entries by task: its place in the calendar, or its id if it is not kept there."""
    place = {link.id: n for n, (task, _) in enumerate(calendar) for link in task.links}
    goes = defaultdict(list)
    for entry in entries:
        goes[place.get(entry.task, entry.task)].append(entry)
    return ((each, key) for key, each in goes.items())


def cells(
    pupil: Listed, entries: Sequence[Entry], calendar: Calendar, today: date
) -> dict[int, CellView]:
    """By week. `entries` are hers, the oldest first."""
    row, done = _Row(today), set()
    for goes, key in _goes((each for each in entries if not each.asked), calendar):
        row.add_once(goes, calendar[key][0] if isinstance(key, int) else None)
        done.add(key)
    daily = [each for each in entries if each.asked]
    starts = [monday(task.day) for task, _ in calendar if task.days]
    row.add_daily([each for each in daily if each.dated], min(starts, default=1))
    for n, (task, weeks) in enumerate(calendar):
        if task.days:
            row.ask_daily(task, weeks, pupil, daily)
        elif n not in done and _is_asked(task, pupil):
            # With no date, it is wanted by the end of its week.
            last = task.due.toordinal() if task.due else weeks[0] + 6
            row.flag(weeks[0], "missing" if row.today >= last else "awaited")
    for cell in row.values():
        cell["mark"] = 100 * cell["right"] // cell["of"] if cell["of"] else None
    return row
