"""A pupil's homework and daily practice as works, which the report reads as it does a lesson's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from shmath.classroom.markbook.record import Stored, activities, joined
from shmath.classroom.results import Work
from shmath.formats.days import possible
from shmath.learning.activities import DAILY_OPPONENTS
from shmath.learning.levels import told_in
from shmath.learning.mastery import Result
from shmath.learning.rows import Row

_LISTS = {Result.SLOW: "slow", Result.MISSED: "missed", Result.HELPED: "helped"}
_UNSIGNED = "?"  # a capture of which only the count was kept


def _add(work: Work, fact: object, result: Result) -> None:
    if result is not Result.REPEATED:
        getattr(work, _LISTS.get(result, "known")).append(str(fact))


def _works(pupil: str, rows: Sequence[Row]) -> Iterator[Work]:
    parts, told = defaultdict(list), defaultdict[str, dict[object, Result]](dict)
    for row, activity in zip(rows, activities(rows, 0), strict=True):
        parts[row.of or row.id].append(activity)
        if row.kind == "earlier":
            told[row.day].update((fact, it.result) for fact, it in told_in(row.levels))
    for row in rows:
        homework = row.task or row.kind == "sitting" or row.against in DAILY_OPPONENTS
        if not (row.done and homework and row.kind in ("game", "tables", "check", "sitting")):
            continue
        work = Work(row.id, pupil, row.day, None, row.kind, seconds=min(row.seconds, 60))
        for activity in parts[row.id]:
            for fact, result in activity.results():
                _add(work, fact, result)
        if len(row.captures) == 3:
            (work.unaided, work.hinted, work.overlooked), work.wrong = row.captures, row.wrong
        elif row.kind == "game" and len(row.score) == 2:
            right, of = (min(max(each, 0), 52) for each in row.score)
            work.unaided, work.overlooked = _UNSIGNED * right, _UNSIGNED * (of - right)
        if work.known or work.slow or work.missed:
            told.pop(row.day, None)
        yield work
    # A daily hand-in has, in place of a day's answers, how the facts that she last met then stood.
    for day, levels in told.items():
        work = Work(f"levels/{day}", pupil, day, None, "sitting")
        for key, result in levels.items():
            _add(work, key, result)
        yield work


def _said(work: Work) -> tuple[str, ...]:
    return work.day, work.kind, *sorted(work.known + work.slow + work.missed)


def homework(pupil: str, rows: Sequence[Stored], others: Sequence[Work], today: date) -> list[Work]:
    """Without the work that `others` have. One whose day is impossible is under no date."""
    games = {work.id.partition("/")[0] for work in others if work.pupil == pupil}
    handed = {_said(work) for work in others if work.pupil == pupil and not work.lesson}
    return [
        work if possible(date.fromisoformat(work.day), today) else replace(work, day="")
        for work in _works(pupil, joined(rows))
        if work.id not in games and _said(work) not in handed
    ]
