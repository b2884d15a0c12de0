"""One pupil's cells: what was asked of her each week, and what came."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import get_args

from shmath.classroom.markbook.asked import Calendar
from shmath.classroom.markbook.record import ANY, Score, ordinal, topic
from shmath.classroom.markbook.sheets import Sheet
from shmath.classroom.markbook.views import CellView, PartKind, PartView, State
from shmath.classroom.results import Work
from shmath.core.text import printable
from shmath.learning.tasks import Task

_WORST_LAST: tuple[State, ...] = get_args(State)
_QUESTIONS: dict[str, PartKind] = {"tables": "tables", "check": "check"}


def _part(kind: PartKind, state: State, task: Task | None = None, key: str = "") -> PartView:
    title = printable(task.title) if task else ""
    return PartView(task=key, kind=kind, title=title, state=state, late=False, right=0, of=0)


def _score(work: Work) -> Score:
    if work.kind == "game":
        right, of = len(work.unaided), len(work.unaided + work.hinted + work.overlooked)
    else:
        right, of = len(work.right), len(work.right + work.missed)
    return Score("", work.kind, ordinal(work.day), right, of)


def _scored(part: PartView, scores: Sequence[Score]) -> PartView:
    return {**part, "right": sum(it.right for it in scores), "of": sum(it.of for it in scores)}


class Weeks:
    def __init__(
        self, calendar: Calendar, key: str, sheet: Sheet, works: Sequence[Work], believed: range
    ) -> None:
        self.calendar, self.key, self.believed = calendar, key, believed
        self.parts: dict[int, list[PartView]] = defaultdict(list)
        self.days: dict[int, tuple[int, int]] = {}  # done, of those asked
        self.sat, self.played = (
            defaultdict(set, {name: set(days) for name, days in each.items()})
            for each in (sheet.practice.sittings, sheet.practice.games)
        )
        days = {it.day for it in sheet.scores}.union(*self.sat.values(), *self.played.values())
        self.wrong_clock = bool(days) and not (min(days) in believed and max(days) in believed)
        self._earlier_hand_ins([work for work in works if not work.lesson], sheet.scores)
        self._daily()
        self._once(sheet.scores)
        self._lessons([work for work in works if work.lesson])

    def _lack(self, week: int, last: int, part: PartView, some: bool = False) -> None:
        """Nothing is wanting until its last day is over, or in a holiday."""
        if week not in self.calendar.holidays:
            over: State = "short" if some else "missing"
            part["state"] = over if self.calendar.today > last else "awaited"
        elif not some:
            return
        self.parts[week].append(part)

    def _unasked(self, score: Score) -> None:
        if score.day in self.believed:
            part = _part(_QUESTIONS.get(score.kind, "games"), "done")
            self.parts[self.calendar.week_of(score.day)].append(_scored(part, [score]))

    def _earlier_hand_ins(self, works: Sequence[Work], scores: Sequence[Score]) -> None:
        """One that has since been taken in again is among the `scores`."""
        again = {score._replace(task="") for score in scores}
        for work in works:
            if work.kind == "sitting":
                self.sat[ANY].add(ordinal(work.day))
            elif work.id.endswith("/game"):  # of daily practice
                self.played[ANY].add(ordinal(work.day))
            elif (score := _score(work)) not in again:
                self._unasked(score)

    def _practised(self, task: Task) -> tuple[set[int], set[int]]:
        """The days with both the task's sitting and its game, and those with the sitting."""
        sat = self.sat[topic(task.rules, task.tables)] | self.sat[ANY]
        return sat & (self.played[task.rules] | self.played[ANY]), sat

    def _daily(self) -> None:
        calendar, tasks = self.calendar, self.calendar.classroom.tasks
        weeks = calendar.daily_weeks(self.key)
        names = {name for days in weeks.values() for name in days.values()}
        practised = {name: self._practised(tasks[name].brief) for name in names}
        for week, days in weeks.items():
            if min(days) <= calendar.today:
                self._ask_daily(week, days, practised)
        whole = set().union(*self.sat.values()) & set().union(*self.played.values())
        for week, count in Counter(
            calendar.week_of(d) for d in whole if d <= calendar.today
        ).items():
            if week not in self.days:
                self.days[week] = count, 0
                self.parts[week].append(_part("today", "done"))

    def _ask_daily(
        self, week: int, days: Mapping[int, str], practised: Mapping[str, tuple[set[int], set[int]]]
    ) -> None:
        """In a week in which her task changed, a day of either counts, and the fewer are asked."""
        calendar, names, last = self.calendar, set(days.values()), max(days)
        so_far, tasks = range(week, min(week + 6, calendar.today) + 1), calendar.classroom.tasks
        count = len({day for name in names for day in practised[name][0].intersection(so_far)})
        some = any(not practised[name][1].isdisjoint(so_far) for name in names)
        wanted = min(tasks[name].brief.days for name in names)
        asked = min(wanted, len(days))
        part = _part("today", "done", tasks[days[last]].brief, days[last])
        too_short = len(days) < wanted and calendar.today > last and count < asked
        if too_short or week in calendar.holidays:
            asked = 0
        self.days[week] = count, asked
        if count < asked:
            self._lack(week, last, part, some)
        elif count:
            self.parts[week].append(part)

    def _once(self, scores: Sequence[Score]) -> None:
        """Her first go says whether she was late, and her last day's best gives the mark."""
        calendar, goes = self.calendar, defaultdict(list)
        for score in scores:
            if score.task in calendar.once:
                goes[score.task].append(score)
            elif score.task not in calendar.classroom.gone:
                self._unasked(score)
        for name, once in calendar.once.items():
            brief, hers = once.task.brief, goes[name]
            needed = brief.games if brief.kind == "games" else 1
            if len(hers) >= needed:
                last = [max(hers, key=lambda it: (it.day, it.right))] if needed == 1 else hers
                part = _scored(_part(brief.kind, "done", brief, name), last[-needed:])
                day = hers[needed - 1].day
                part["late"] = day in self.believed and once.is_late(day)
                part["late"] &= once.week not in calendar.holidays
                self.parts[once.week].append(part)
            elif hers or calendar.asks_once(once, self.key):
                part = _scored(_part(brief.kind, "done", brief, name), hers)
                self._lack(once.week, once.last, part, bool(hers))

    def _lessons(self, works: Sequence[Work]) -> None:
        calendar, hers = self.calendar, defaultdict(list)
        for work in works:
            hers[work.lesson].append(_score(work))
        # Earlier releases did not keep the day on which she came.
        since = calendar.classroom.pupils[self.key].since or min(
            (work.day for work in works), default=None
        )
        for lesson, day in calendar.lessons.items():
            week, part = calendar.week_of(day), _part("lesson", "done")
            if scores := hers[lesson]:
                games = [each for each in scores if each.kind == "game"]
                self.parts[week].append(_scored(part, games or scores))
            elif not since or ordinal(since) <= day:
                self._lack(week, day, part)

    def cells(self) -> dict[int, CellView]:
        first = self.calendar.first
        return {week: self._cell(week, it) for week, it in self.parts.items() if week >= first}

    def _cell(self, week: int, parts: list[PartView]) -> CellView:
        marked = [it for it in parts if it["of"] and it["kind"] in _QUESTIONS] or parts
        right, of = sum(it["right"] for it in marked), sum(it["of"] for it in marked)
        days, asked = self.days.get(week, (0, 0))
        return {
            "state": max((it["state"] for it in parts), key=_WORST_LAST.index),
            "late": any(it["late"] for it in parts),
            "mark": 100 * right // of if of else None,
            "right": right,
            "of": of,
            "days": days,
            "asked": asked,
            "parts": parts,
        }
