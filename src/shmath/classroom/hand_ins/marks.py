"""The works that a teacher's browser keeps, sent back for a report."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar

from shmath.classroom.names import folded
from shmath.classroom.report import ReportView, report
from shmath.classroom.results import Work
from shmath.core.text import printable
from shmath.formats.days import possible


@dataclass(slots=True)
class PupilsWork(Work):
    """Its pupil is a name."""

    who: str | None = field(default=None, metadata={"max_length": 64})


@dataclass(frozen=True)
class Marks:
    MOST_BYTES: ClassVar[int] = 4_000_000

    works: list[PupilsWork] = field(default_factory=list)

    def report(self, today: date) -> ReportView:
        """A work counts once, and one whose day is impossible counts under no date."""
        whos = {work.who for work in self.works}
        names: dict[str, str] = {}
        works: dict[tuple[str, str], Work] = {}
        for n, work in enumerate(self.works):
            day = work.check(f"works.{n}")
            name = folded(work.pupil)
            child = work.who or (f" {name}" if name and name in whos else name)
            names.setdefault(child, printable(work.pupil))
            dated = work.day if possible(day, today) else ""
            works.setdefault((child, work.id), replace(work, pupil=child, day=dated))
        in_order = sorted(names, key=lambda child: (folded(names[child]), child))
        return report({child: names[child] for child in in_order}, works.values())
