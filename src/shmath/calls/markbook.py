"""A class's marks, and one pupil's progress."""

from collections.abc import Collection, Sequence
from datetime import date

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site, Taught, callers_day, today_in_utc
from shmath.classroom.markbook.book import by_pupil, markbook, progress
from shmath.classroom.markbook.record import Stored
from shmath.classroom.markbook.sheets import LEDGERS, SHEETS, Ledger, Record, Sheet
from shmath.classroom.markbook.views import MarkbookView, PupilProgressView
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom

calls = Calls()


async def record_of(
    site: Site, classroom: Classroom, key: str, works: Sequence[Work], today: int
) -> Record:
    """From her cached ledger. Work from before its last day makes that start again."""

    async def unread(ledger: Ledger) -> dict[str, list[Stored]]:
        return {
            diary: [*await site.classes.rows(classroom.code, diary, ledger.skip.get(diary, 0))]
            for diary in classroom.diaries_of(key)
        }

    kept = (await site.classes.cached(classroom.code, f"{LEDGERS} {key}")).get(key)
    ledger = await site.work(lambda: Ledger.read(kept)) if kept else Ledger()
    rows = await unread(ledger)
    if not ledger.holds(rows, works, today):
        ledger = Ledger()
        rows = await unread(ledger)
    return await site.work(lambda: ledger.after(rows, works, today))


async def sheets_of(
    site: Site, classroom: Classroom, pupils: Collection[str], works: Sequence[Work], today: date
) -> dict[str, Sheet]:
    """Those that are out of date are made again, and cached."""
    classes, code, day, own = site.classes, classroom.code, today.toordinal(), by_pupil(works)
    counts, kept = await classes.counts(code), await classes.cached(code, SHEETS)
    sheets = {key: Sheet.read(kept[key]) for key in pupils if key in kept}
    stale = [
        key
        for key in pupils
        for hers in [{diary: counts.get(diary, 0) for diary in classroom.diaries_of(key)}]
        if key not in sheets or not sheets[key].holds(hers, own[key], day)
    ]
    for key in stale:
        record = await record_of(site, classroom, key, own[key], day)
        sheets[key] = await site.work(record.sheet)
        if any(record.ledger.counts.values()) or own[key]:
            await classes.cache(code, f"{LEDGERS} {key}", key, record.ledger.text())
            await classes.cache(code, SHEETS, key, sheets[key].text())
    return sheets


@calls("GET", "classes/{code}/markbook", rate="puzzles")
async def open_markbook(site: Site, classroom: Taught, today: date | None = None) -> MarkbookView:
    day = date.fromisoformat(callers_day(site, today))
    works = await site.classes.lesson_works(classroom)
    sheets = await sheets_of(site, classroom, classroom.pupils, works, day)
    return await site.work(lambda: markbook(classroom, sheets, works, day, today_in_utc(site)))


@calls("GET", "classes/{code}/pupils/{key}/progress", rate="puzzles")
async def pupil_progress(
    site: Site, classroom: Taught, key: str, today: date | None = None
) -> PupilProgressView:
    classroom.pupil(key)
    day = date.fromisoformat(callers_day(site, today))
    works = by_pupil(await site.classes.lesson_works(classroom))[key]
    record = await record_of(site, classroom, key, works, day.toordinal())
    return await site.work(lambda: progress(classroom, key, record, day))
