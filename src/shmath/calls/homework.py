"""Tasks and hand-ins. Only a class stores any."""

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site, Taught, today_in_utc
from shmath.classroom import hand_ins
from shmath.classroom.diaries import DiaryChange
from shmath.classroom.hand_ins import (
    Finished,
    HandInsView,
    HandInTextView,
    taking,
)
from shmath.classroom.hand_ins.taking import Match, MatchedView, TakenInView
from shmath.classroom.state import Classroom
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


@calls("POST", "classes/{code}/hand-ins", rate="rosters")
async def take_in(site: Site, classroom: Taught, file: bytes) -> TakenInView:
    """Hand-ins among any text. Those that may be anybody's wait among the markbook's senders."""
    read, code = await read_hand_ins(site, file), classroom.code
    held = {
        diary: {row["id"] for row in await site.classes.rows(code, diary)}
        for diary in {taking.diary_for(classroom, each) for each in read["hand_ins"]}
    }
    answers = []

    def edit(it: Classroom) -> list[DiaryChange]:
        changes, answer = taking.take_in(it, read, held)
        answers.append(answer)
        return changes

    await site.classes.change(code, edit)
    return answers[-1]


@calls("PUT", "classes/{code}/senders/{sender}")
async def match_sender(site: Site, classroom: Taught, sender: str, wish: Match) -> MatchedView:
    """To a `pupil`, or a new pupil of this `name`. With neither, the match is undone."""
    today = str(today_in_utc(site))
    now = await site.classes.change(
        classroom.code, lambda it: taking.match(it, sender, wish, site.dealer, today)
    )
    return {"pupil": now.senders[sender].pupil}


@calls("DELETE", "classes/{code}/senders/{sender}")
async def forget_sender(site: Site, classroom: Taught, sender: str) -> MatchedView:
    """With all that it handed in."""
    await site.classes.change(classroom.code, lambda it: taking.forget(it, sender))
    return {"pupil": None}
