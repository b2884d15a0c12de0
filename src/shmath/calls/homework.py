"""Tasks and hand-ins. Nothing here is stored."""

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site, today_in_utc
from shmath.classroom import exports, hand_ins
from shmath.classroom.hand_ins import (
    Finished,
    HandInsView,
    HandInTextView,
    Marks,
)
from shmath.classroom.report import ReportView
from shmath.learning import tasks
from shmath.learning.routine import TaskWeekView, Week, week_view
from shmath.learning.tasks import TaskLinkView, TaskText, TaskView, TaskWish

calls = Calls()


@calls("POST", "tasks")
async def set_task(site: Site, wish: TaskWish) -> TaskLinkView:
    return tasks.set_task(wish, site.dealer.rng)


@calls("POST", "tasks/open")
async def open_task(site: Site, given: TaskText) -> TaskView:
    return tasks.open_task(given, site.dealer.rng)


@calls("POST", "tasks/week", rate="puzzles")
async def task_week(site: Site, week: Week) -> TaskWeekView:
    return await site.work(lambda: week_view(week))


@calls("POST", "hand-ins", rate="puzzles")
async def hand_in(site: Site, done: Finished) -> HandInTextView:
    return await site.work(lambda: hand_ins.hand_in(done))


@calls("POST", "hand-ins/read", rate="rosters")
async def read_hand_ins(site: Site, file: bytes) -> HandInsView:
    return await site.work(lambda: hand_ins.read_hand_ins(file, today_in_utc(site)))


@calls("POST", "hand-ins/report", rate="rosters")
async def marks_report(site: Site, marks: Marks) -> ReportView:
    return await site.work(lambda: marks.report(today_in_utc(site)))


@calls("POST", "hand-ins/dates.csv", rate="rosters", media="text/csv")
async def marks_csv(site: Site, marks: Marks) -> bytes:
    return await site.work(lambda: exports.dates_csv(marks.report(today_in_utc(site))))
