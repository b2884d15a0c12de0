"""What a class asked of whom, and for which week. Days are ordinals; a week is its first day."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from shmath.classroom.markbook.record import ordinal, spelt
from shmath.classroom.results import Work
from shmath.classroom.set_tasks import SetTask
from shmath.classroom.state import Classroom
from shmath.core.rules import Rules
from shmath.learning.facts import TimesTable

MOST_WEEKS = 160  # back from today
NOTICE = 2  # days that must follow the one on which a task with no due day is set, in its week


@dataclass(frozen=True)
class Once:
    """A task that is done once."""

    task: SetTask
    last: int  # the day by which it is wanted
    week: int

    def is_late(self, day: int) -> bool:
        """A due day that is brought forward makes nothing late that was on time."""
        then = [self.task.due_on(spelt(each)) for each in (day - 1, day)]
        return day > self.last and all(due and ordinal(due) < day for due in then)


class Calendar:
    def __init__(self, classroom: Classroom, works: Iterable[Work], today: date) -> None:
        self.classroom, self.today = classroom, today.toordinal()
        self.this_week = classroom.settings.week_of(today).toordinal()
        self.first = self.this_week - 7 * MOST_WEEKS
        # By its middle, a holiday stays in place when weeks come to start on another day.
        self.holidays = {self.week_of(ordinal(day) + 3) for day in classroom.settings.holidays}
        in_order = sorted(classroom.tasks.items(), key=lambda it: it[1].rank)
        daily = [(key, task) for key, task in in_order if task.brief.kind == "today"]
        self.daily = {key: self._days(task) for key, task in daily}
        self.once = {
            key: once
            for key, task in in_order
            if key not in self.daily
            for once in [self._once(task)]
            if not task.removed or once.last < ordinal(task.removed)
        }
        played = {work.lesson for work in works if work.pupil in classroom.pupils}
        self.lessons = {
            n: ordinal(day) for n, day in enumerate(classroom.lessons, 1) if n in played
        }

    def week_of(self, day: int) -> int:
        return day - (day - self.this_week) % 7

    def _days(self, task: SetTask) -> list[int]:
        """Those on which daily practice holds. Each week goes by the due day that it ended with."""
        first = ordinal(task.day)
        days: list[int] = []
        for week in range(max(self.week_of(first), self.first), self.this_week + 1, 7):
            due = task.due_on(spelt(week + 6))
            days += range(max(week, first), min(week + 6, ordinal(due) if due else week + 6) + 1)
        return days

    def _once(self, task: SetTask) -> Once:
        """Once its week is over it stays there, and it never moves into a week that is over."""
        first = ordinal(task.day)

        def wanted(due: str | None, told: int) -> int:
            return max(ordinal(due), told) if due else self.week_of(told + NOTICE) + 6

        dues = [*(each.due for each in task.earlier), task.due]
        last = wanted(dues[0], first)
        for change, due in zip(task.earlier, dues[1:], strict=True):
            if (day := ordinal(change.until)) > self.week_of(last) + 6:
                break
            last = wanted(due, max(first, day))
        return Once(task, last, self.week_of(last))

    def asks_once(self, once: Once, key: str) -> bool:
        """A pupil who comes or moves on its due day is too late to be asked."""
        first = ordinal(once.task.day)
        eve = spelt(max(once.last - 1, first))
        return first <= self.today and self.classroom.asks(once.task, key, eve)

    def daily_tasks(self, key: str) -> dict[int, str]:
        """Her daily practice, by day. A newer task takes the place of an older one."""
        pupil, found = self.classroom.pupils[key], {}
        moves = {pupil.since, *(each.day for each in pupil.left)}
        for name, days in self.daily.items():
            task = self.classroom.tasks[name]
            turns = sorted(filter(None, {task.day, task.made, task.removed, *moves}))
            places = [*(bisect_left(days, ordinal(day)) for day in turns), len(days)]
            for n, day in enumerate(turns):
                if self.classroom.asks(task, key, day):
                    found.update(dict.fromkeys(days[places[n] : places[n + 1]], name))
        return found

    def daily_weeks(self, key: str) -> dict[int, dict[int, str]]:
        weeks: dict[int, dict[int, str]] = defaultdict(dict)
        for day, name in self.daily_tasks(key).items():
            weeks[day - (day - self.this_week) % 7][day] = name
        return weeks

    def work_set(self, key: str) -> tuple[Rules, list[TimesTable]]:
        """By her latest daily practice; or else her latest task; or else the class's lessons."""
        classroom, daily = self.classroom, self.daily_tasks(key)
        if latest := max((day for day in daily if day <= self.today), default=0):
            brief = classroom.tasks[daily[latest]].brief
        elif hers := [each for each in self.once.values() if self.asks_once(each, key)]:
            brief = hers[-1].task.brief
        else:
            pupil, usual = classroom.pupils[key], classroom.settings
            tables = usual.times_tables if pupil.times_tables is None else pupil.times_tables
            return pupil.rules or usual.rules, tables
        rules = Rules.TIMES_TABLES if brief.kind in ("tables", "check") else brief.rules
        return rules, [] if brief.kind == "check" else brief.tables
