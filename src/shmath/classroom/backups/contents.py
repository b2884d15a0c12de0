"""What a backup of any format holds, once it is read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from shmath.classroom.backups.refusals import DAMAGED_BACKUP
from shmath.classroom.names import MAX_FULL_NAME
from shmath.classroom.results import Work
from shmath.classroom.state import ALPHABET, CODE_LENGTH, MAX_PUPILS, Classroom
from shmath.core.text import printable
from shmath.formats.days import read_day
from shmath.formats.views import TypedDict

MOST_TASKS, MOST_SENDERS = 40_000, 12_000  # all that a markbook of format 1 could hold
_ID = re.compile(r"[\w:-]{1,40}", re.ASCII)


class BookView(TypedDict):
    id: str  # "" for a markbook's hand-ins and tasks that were in no class
    title: str
    pupils: int


@dataclass
class Copy:
    """A class, with all of its work or some."""

    classroom: Classroom
    key: str  # its teacher's, or ""
    rows: list[tuple[str, list[dict[str, Any]]]] = field(default_factory=list)  # each for a diary
    works: list[Work] = field(default_factory=list)  # of lessons
    by_hand_in: bool = False  # each of `rows` is one hand-in, which its sender has not counted
    unread: int = 0  # hand-ins that are damaged


def _days(classroom: Classroom) -> Iterator[str | None]:
    """One that may be missing is None then."""
    yield from (*classroom.settings.holidays, *classroom.past.days)
    yield from (each.day or None for each in classroom.senders.values())
    for pupil in classroom.pupils.values():
        yield from (pupil.since or None, *(each.day for each in pupil.left))
    for task in classroom.tasks.values():
        yield from (task.day, task.made or None, task.removed or None, task.due)
        for each in task.earlier:
            yield from (each.due, each.until)


def _words(classroom: Classroom) -> Iterator[str]:
    yield classroom.settings.title
    for pupil in classroom.pupils.values():
        yield from (pupil.name, pupil.shown, pupil.group, *pupil.spellings)
        yield from (each.group for each in pupil.left)
    for sender in classroom.senders.values():
        yield from (sender.title, *sender.names)
    yield from (task.group for task in classroom.tasks.values())


def check(classroom: Classroom) -> None:
    """What its fields' types do not say, and the rest of Shmath relies on."""
    pupils, senders, tasks = classroom.pupils, classroom.senders, classroom.tasks
    sound = (
        re.fullmatch(f"[{ALPHABET}]{{{CODE_LENGTH}}}", classroom.code)
        and len(pupils) <= MAX_PUPILS
        and len(tasks) <= MOST_TASKS
        and len(senders) <= MOST_SENDERS
        and classroom.settings.week_starts in range(1, 8)
        and not pupils.keys() & senders.keys()
        and all(map(_ID.fullmatch, (*pupils, *senders, *tasks, *classroom.gone)))
        and all(len(it) <= MAX_FULL_NAME and it == printable(it) for it in _words(classroom))
        and all(each.name for each in pupils.values())
        and all(each.pupil is None or each.pupil in pupils for each in senders.values())
        and all(each.brief.id == key for key, each in tasks.items())
        and all(
            1970 <= read_day(day, "").year < 9000 for day in _days(classroom) if day is not None
        )
    )
    if not sound:
        raise DAMAGED_BACKUP()
