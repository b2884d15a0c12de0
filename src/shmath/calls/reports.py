"""What each pupil spotted and knew, in one lesson or in all her work, and that as CSV files."""

from functools import partial

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site, Taught, today_in_utc
from shmath.classroom import exports
from shmath.classroom.markbook.homework import homework
from shmath.classroom.report import ReportView, report

calls = Calls()


@calls("GET", "classes/{code}/report", rate="puzzles")
async def full_report(site: Site, classroom: Taught, lesson: int | None = None) -> ReportView:
    classroom.check_lesson(lesson)
    works, today = await site.classes.lesson_works(classroom, lesson), today_in_utc(site)
    counts = {} if lesson else await site.classes.counts(classroom.code)
    for key in classroom.pupils:
        diaries = sorted(filter(counts.get, classroom.diaries_of(key)))
        if rows := [row for it in diaries for row in await site.classes.rows(classroom.code, it)]:
            works = works + await site.work(partial(homework, key, rows, works, today))
    names = {key: pupil.name for key, pupil in classroom.pupils.items()}
    return await site.work(lambda: report(names, works, classroom.lessons))


@calls("GET", "classes/{code}/report.csv", rate="puzzles", media="text/csv")
async def pupils_csv(site: Site, classroom: Taught, lesson: int | None = None) -> bytes:
    return exports.pupils_csv(await full_report(site, classroom, lesson))


@calls("GET", "classes/{code}/facts.csv", rate="puzzles", media="text/csv")
async def facts_csv(site: Site, classroom: Taught, lesson: int | None = None) -> bytes:
    return exports.facts_csv(await full_report(site, classroom, lesson))


@calls("GET", "classes/{code}/dates.csv", rate="puzzles", media="text/csv")
async def dates_csv(site: Site, classroom: Taught, lesson: int | None = None) -> bytes:
    return exports.dates_csv(await full_report(site, classroom, lesson))
