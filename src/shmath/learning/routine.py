"""What a child has done towards a `today` task, read from her diary."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from shmath.formats.days import read_day
from shmath.formats.views import TypedDict
from shmath.learning.activities import MAX_ACTIVITIES, Activity
from shmath.learning.diary import Diary
from shmath.learning.evidence import Evidence
from shmath.learning.mastery import Result
from shmath.learning.tasks import Task, TaskText, read_task

COVERED = 28  # the days in a hand-in, with its own
Part = Literal["sitting", "game"]
PARTS: tuple[Part, ...] = ("sitting", "game")
Shown = dict[str, Evidence]  # by fact


def _first(task: Task, activities: Sequence[Activity]) -> Shown:
    """Her first answer to each of the task's facts."""
    lacks = {Result.SLOW: Evidence.SLOW, Result.MISSED: Evidence.MISSED}
    given = [found for each in activities for found in each.results()]
    unaided = (found for found in given[::-1] if found[1] not in (Result.HELPED, Result.REPEATED))
    first = {str(fact): result for fact, result in unaided}
    return {key: lacks.get(first[key], Evidence.KNOWN) for key in task.facts if key in first}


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
            facts = _first(task, so_far[when])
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
    week_starts: int = field(default=1, metadata={"ge": 1, "le": 7})  # 1 is Monday


class TaskWeekView(TypedDict):
    asked: int
    done: int
    days: list[bool]  # from the week's first day to today


def week_view(week: Week) -> TaskWeekView:
    """A day is done with both its sitting and its game."""
    task = read_task(week.task)
    done = parts_done(task, week.activities)
    weekday = (read_day(week.day, "day").isoweekday() - week.week_starts) % 7
    days = [all((ago, part) in done for part in PARTS) for ago in range(weekday, -1, -1)]
    return {"asked": task.days, "done": sum(days), "days": days}
