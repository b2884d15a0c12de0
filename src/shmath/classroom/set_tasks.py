"""A task as a class keeps it: who is asked, from when, and until when."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from shmath.classroom.refusals import EARLY_DUE
from shmath.formats.links import pack
from shmath.learning.tasks import Task, read_task

_read = lru_cache(1024)(read_task)


@dataclass
class EarlierDue:
    due: str | None
    until: str  # the day on which it was changed


@dataclass
class SetTask:
    text: str  # as in a link, with the present due day
    day: str  # from which it holds
    group: str = ""  # "" is everyone
    pupils: list[str] = field(default_factory=list)  # asked from `day`; others from when they come
    due: str | None = None
    earlier: list[EarlierDue] = field(default_factory=list)  # the oldest first
    made: str = ""  # the day on which it was set, which may be before or after `day`
    removed: str = ""  # the first day of the week in which it was; earlier weeks keep it

    @property
    def brief(self) -> Task:
        return _read(self.text)

    @property
    def rank(self) -> tuple[str, bool]:
        """Of two daily tasks that both hold, the higher is hers."""
        return self.day, bool(self.group)

    def due_on(self, day: str) -> str | None:
        """The due day as it stood at the end of `day`."""
        return next((each.due for each in self.earlier if day < each.until), self.due)

    def check_due(self, due: str | None) -> None:
        if due and due < self.day:
            raise EARLY_DUE(field="due")

    def move_due(self, due: str | None, today: str) -> None:
        self.check_due(due)
        if due == self.due:
            return
        if not self.earlier or self.earlier[-1].until < today:
            self.earlier.append(EarlierDue(self.due, today))
        self.due, self.text = due, pack(replace(self.brief, due=due))
