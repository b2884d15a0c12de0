"""What a teacher sees of her class's work."""

from typing import Literal

from shmath.classroom.matching import SenderView
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.diary import DiaryView
from shmath.learning.facts import TimesTable
from shmath.learning.practice import FactView
from shmath.learning.ways import WayView

State = Literal["done", "awaited", "short", "missing"]  # the worst last
PartKind = Literal["today", "tables", "check", "games", "lesson"]


class PartView(TypedDict):
    """One thing that was asked of her in a week, or that she did unasked."""

    task: str  # its id, or "" if it is none of the class's tasks
    kind: PartKind
    title: str
    state: State
    late: bool
    right: int  # answers; in games and lessons, captures spotted unaided
    of: int  # 0 for daily practice


class CellView(TypedDict):
    state: State  # the worst of its parts
    late: bool
    mark: int | None  # `right` in per cent
    right: int  # of fixed questions; in a week with none, of captures
    of: int
    days: int  # of daily practice
    asked: int  # days; 0 unless daily practice was asked for
    parts: list[PartView]


class TopicView(TypedDict):
    topic: str  # a times table, + or -
    quick: int
    known: int  # right, but not timed
    slow: int
    missed: list[str]


class PupilRowView(TypedDict):
    id: str
    name: str
    group: str
    rules: Rules  # with `tables`, what she is set
    tables: list[TimesTable]
    quick: int
    facts: int
    growth: list[int]  # `quick` every seven days since she began, up to eight; today's is last
    gained: int  # from the first of those to the last
    cells: list[CellView | None]  # None where nothing was asked or done
    missing: int  # weeks
    late: int
    wrong_clock: bool  # some of her work has a day that cannot be right, and is in no week
    topics: list[TopicView]


class ColumnView(TypedDict):
    start: str
    asked: int  # pupils
    handed: int  # those of them from whom nothing is wholly lacking
    holiday: bool
    quiet: bool  # it is over and few practised, so it may have been a holiday


class HardFactView(TypedDict):
    question: FactView
    way: WayView
    missed: int  # pupils
    slow: int
    met: int


class MarkbookView(TypedDict):
    weeks: list[ColumnView]  # the latest first
    rows: list[PupilRowView]
    hardest: list[HardFactView]
    senders: list[SenderView]


class PupilProgressView(DiaryView):
    rules: Rules  # with `tables`, what she is set
    tables: list[TimesTable]
