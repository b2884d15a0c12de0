"""The tasks that a class is set. `today` is the teacher's day, which may not be the site's."""

from dataclasses import dataclass, field
from datetime import date

from shmath.calls.declaring import Calls
from shmath.calls.patches import sent, unsent
from shmath.calls.sites import Site, Taught, callers_day
from shmath.classroom.enrolment import read_group
from shmath.classroom.set_tasks import SetTask
from shmath.classroom.state import MAX_GROUP, Classroom
from shmath.formats.days import check_year
from shmath.formats.views import Done, TypedDict
from shmath.learning import tasks
from shmath.learning.tasks import TaskWish

calls = Calls()


@dataclass(frozen=True)
class NewTask(TaskWish):
    day: date | None = None  # from which it holds
    group: str = field(default="", metadata={"max_length": MAX_GROUP})


@dataclass(frozen=True)
class TaskPatch:
    due: date | None = unsent()


class NewTaskView(TypedDict):
    id: str
    task: str


@calls("POST", "classes/{code}/tasks", status=201)
async def set_class_task(
    site: Site, classroom: Taught, wish: NewTask, today: date | None = None
) -> NewTaskView:
    made = callers_day(site, today)
    day = str(check_year(wish.day, "day")) if wish.day else made
    text = tasks.set_task(TaskWish(**sent(wish, TaskWish())), site.dealer.rng)["task"]

    def edit(it: Classroom) -> None:
        group = read_group(it, wish.group)
        it.set_task(SetTask(text, day, group, due=wish.due or None, made=made))

    await site.classes.change(classroom.code, edit)
    return {"id": tasks.read_task(text).id, "task": text}


@calls("PATCH", "classes/{code}/tasks/{key}")
async def change_task(
    site: Site, classroom: Taught, key: str, wish: TaskPatch, today: date | None = None
) -> Done:
    day = callers_day(site, today)

    def edit(it: Classroom) -> None:
        task = it.task(key)
        if sent(wish):
            task.move_due(str(check_year(wish.due, "due")) if wish.due else None, day)

    await site.classes.change(classroom.code, edit)
    return {}


@calls("DELETE", "classes/{code}/tasks/{key}")
async def remove_task(site: Site, classroom: Taught, key: str, today: date | None = None) -> Done:
    """Finished weeks keep their marks, and the diaries the work that was done for it."""
    day = date.fromisoformat(callers_day(site, today))
    await site.classes.change(classroom.code, lambda it: it.remove_task(key, day))
    return {}
