"""What a child has done towards a `today` task, read from her diary."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from shmath.formats.days import read_day
from shmath.formats.views import TypedDict
from shmath.learning.diary import MAX_ACTIVITIES, Activity, Diary, days_of
from shmath.learning.evidence import Evidence
from shmath.learning.tasks import Task, TaskText, read_task

COVERED = 28  # the days in a hand-in, with its own
Part = Literal["sitting", "game"]
PARTS: tuple[Part, ...] = ("sitting", "game")
Shown = dict[str, Evidence]  # by fact


def shown(task: Task, activities: Sequence[Activity]) -> Shown:
    """Each of the task's facts, on the last day that it came up."""
    history = days_of(activities)
    found = {key: history[key].evidence() for key in task.facts if key in history}
    return {key: days[min(days)] for key, days in found.items() if days}


def parts_done(task: Task, activities: Sequence[Activity]) -> dict[tuple[int, Part], Shown]:
    """By days ago. Only a day's first sitting and game count, so later play changes no work."""
    so_far: dict[tuple[int, Part], list[Activity]] = defaultdict(list)
    done: dict[tuple[int, Part], Shown] = {}
    for each in activities:
        if each.ago not in range(COVERED) or each.kind not in PARTS:
            continue
        when: tuple[int, Part] = (each.ago, "game" if each.kind == "game" else "sitting")
        so_far[when].append(each)
        if each.done and when not in done:
            facts = shown(task, so_far[when])
            if each.ends_game(task.rules) or (facts and each.ends_sitting(task.rules, task.tables)):
                done[when] = facts
    return done


@dataclass(frozen=True)
class Week(TaskText):
    MOST_BYTES: ClassVar[int] = Diary.MOST_BYTES

    day: str
    activities: list[Activity] = field(
        default_factory=list, metadata={"max_length": MAX_ACTIVITIES}
    )


class TaskWeekView(TypedDict):
    asked: int
    done: int
    days: list[bool]  # from Monday to today


def week_view(week: Week) -> TaskWeekView:
    """A day is done with both its sitting and its game."""
    task = read_task(week.task)
    done, weekday = parts_done(task, week.activities), read_day(week.day, "day").weekday()
    days = [all((ago, part) in done for part in PARTS) for ago in range(weekday, -1, -1)]
    return {"asked": task.days, "done": sum(days), "days": days}
