"""Pupils by weeks: each one's facts and days, who is missing or late, and what to teach next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache

from shmath.classroom.markbook.asked import Calendar
from shmath.classroom.markbook.facts import hardest, topics
from shmath.classroom.markbook.record import spelt
from shmath.classroom.markbook.sheets import Record, Sheet
from shmath.classroom.markbook.views import (
    CellView,
    ColumnView,
    MarkbookView,
    PupilProgressView,
    PupilRowView,
)
from shmath.classroom.markbook.weeks import Weeks
from shmath.classroom.matching import senders_view
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.core.rules import Rules
from shmath.core.text import printable
from shmath.formats.days import EARLIEST
from shmath.learning.diary import Diary, diary_view
from shmath.learning.facts import facts_counted
from shmath.learning.summary import LOOKED_BACK, Story

QUIET = 1 / 3  # of the pupils who were asked to practise, at most, did so


def by_pupil(works: Iterable[Work]) -> dict[str, list[Work]]:
    own = defaultdict(list)
    for work in works:
        if work.day:
            own[work.pupil].append(work)
    return own


@lru_cache(64)
def _counted(rules: Rules, *tables: int) -> list[str]:
    return [*map(str, facts_counted(rules, tables))]


def _growth(stories: Sequence[Story], idle: int) -> list[int]:
    """From the week in which she began. The stories were made `idle` days ago."""
    weeks = [[it.level_on(ago - idle) for it in stories] for ago in range(LOOKED_BACK, -1, -7)]
    began = next((n for n, levels in enumerate(weeks) if set(levels) - {"fresh"}), len(weeks) - 1)
    return [levels.count("quick") for levels in weeks[began:]]


def _column(calendar: Calendar, week: int, cells: Sequence[CellView]) -> ColumnView:
    def came(cell: CellView) -> bool:
        lacking = (it for it in cell["parts"] if it["state"] in ("missing", "awaited"))
        return all(it["of"] or (it["kind"] == "today" and cell["days"]) for it in lacking)

    asked = [cell["days"] > 0 for cell in cells if cell["asked"]]
    return {
        "start": spelt(week),
        "asked": len(cells),
        "handed": sum(map(came, cells)),
        "holiday": week in calendar.holidays,
        "quiet": week < calendar.this_week and bool(asked) and sum(asked) <= QUIET * len(asked),
    }


def markbook(
    classroom: Classroom,
    sheets: Mapping[str, Sheet],
    works: Sequence[Work],
    today: date,
    clock: date,
) -> MarkbookView:
    """As of `today`. `clock` is the site's own day, by which a pupil's may be seen to be wrong."""
    calendar, own = Calendar(classroom, works, today), by_pupil(works)
    believed = range(EARLIEST.toordinal(), max(today, clock).toordinal() + 2)
    rows, found, everyone = [], [], []
    for key, pupil in classroom.pupils.items():
        sheet, (rules, tables) = sheets[key], calendar.work_set(key)
        hers = Weeks(calendar, key, sheet, own[key], believed)
        stories, idle, cells = sheet.stories(), calendar.today - sheet.day, hers.cells()
        levels = {fact: story.level_on(-idle) for fact, story in stories.items()}
        counted = _counted(rules, *tables)
        growth = _growth([stories[fact] for fact in counted if fact in stories], idle)
        found.append(cells)
        everyone.append(levels)
        rows.append(
            PupilRowView(
                id=key,
                name=printable(pupil.name),
                group=printable(pupil.group),
                rules=rules,
                tables=tables,
                quick=growth[-1],
                facts=len(counted),
                growth=growth,
                gained=growth[-1] - growth[0],
                cells=[],
                missing=sum(cell["state"] == "missing" for cell in cells.values()),
                late=sum(cell["late"] for cell in cells.values()),
                wrong_clock=hers.wrong_clock,
                topics=topics(levels),
            )
        )
    holidays = {week for week in calendar.holidays if calendar.first <= week <= calendar.this_week}
    weeks = sorted(holidays.union(*found), reverse=True)
    for row, cells in zip(rows, found, strict=True):
        row["cells"] = [cells.get(week) for week in weeks]
    return {
        "weeks": [_column(calendar, w, [it[w] for it in found if w in it]) for w in weeks],
        "rows": rows,
        "hardest": [*hardest(everyone)],
        "senders": senders_view(classroom),
    }


def progress(classroom: Classroom, key: str, record: Record, today: date) -> PupilProgressView:
    """What her parent's Progress page would show."""
    rules, tables = Calendar(classroom, [], today).work_set(key)
    diary = Diary(**vars(record.pages(today.toordinal())), rules=rules, tables=frozenset(tables))
    return {**diary_view(diary), "rules": rules, "tables": tables}
