"""Everything that is said about a child, from her diary. It has no name or date in it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from shmath.bots import CHARACTERS
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.facts import FACTS, TimesTable
from shmath.learning.ladder import LadderView, Outcome, ladder
from shmath.learning.mastery import BELIEVED, Days, State
from shmath.learning.progress import History, StandingsView, standings

MAX_ACTIVITIES = 20_000
WEEKS_SHOWN, DAYS_SHOWN, CHECKS_SHOWN = 6, 7, 20
# "earlier" is what a browser held before it kept dates.
ActivityKind = Literal["game", "puzzles", "facts", "tables", "check", "daily", "earlier"]


@dataclass(frozen=True, slots=True)
class Activity:
    ago: int
    kind: ActivityKind
    known: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    unordered: bool = False  # as format 1 kept it, when any miss stood for its day
    done: bool = False
    rules: Rules | None = None
    against: str = ""
    won: bool = False
    earned: bool = False
    points: int = field(default=0, metadata={"ge": 0})
    seconds: int = field(default=0, metadata={"ge": 0})  # for each question of a check


@dataclass(frozen=True)
class Diary:
    MOST_BYTES: ClassVar[int] = 4_000_000

    # The oldest first.
    activities: list[Activity] = field(
        default_factory=list, metadata={"max_length": MAX_ACTIVITIES}
    )
    rules: Rules = Rules.STANDARD
    tables: frozenset[TimesTable] = frozenset()
    opened: dict[str, int] = field(default_factory=dict)  # rungs, by rule set


class TallyView(TypedDict):
    ago: int
    known: int
    met: int


class DidView(TypedDict):
    kind: ActivityKind
    rules: Rules | None


class PlayedDayView(TallyView):
    did: list[DidView]


class TakenCheckView(TallyView):
    seconds: int


class TodayView(TypedDict):
    sums: bool
    game: bool
    puzzle: bool
    opponent: str


class DiaryView(TypedDict):
    days_played: int
    points: int
    mastered: int
    today: TodayView
    ladders: dict[Rules, LadderView]
    days: list[PlayedDayView]  # these and the checks are the newest first
    weeks: list[TallyView]
    checks: list[TakenCheckView]
    standings: StandingsView


def days_of(activities: Sequence[Activity]) -> dict[str, Days]:
    """By fact. A day's first evidence stands for that day."""
    first: dict[str, dict[int, bool]] = defaultdict(dict)
    for each in activities:
        for key in each.missed if each.unordered else ():
            first[key][each.ago] = False
        for knew, keys in ((False, each.missed), (True, each.known)):
            for key in keys:
                first[key].setdefault(each.ago, knew)
    return {
        key: Days(*(frozenset(n for n in days if days[n] is knew) for knew in (True, False)))
        for key, days in first.items()
        if key in FACTS
    }


def _tally(ago: int, activities: Iterable[Activity]) -> TallyView:
    known = missed = 0
    for each in activities:
        known, missed = known + len(each.known), missed + len(each.missed)
    return {"ago": ago, "known": known, "met": known + missed}


def _day(ago: int, activities: Sequence[Activity]) -> PlayedDayView:
    did = dict.fromkeys((each.kind, each.rules) for each in activities)
    return {**_tally(ago, activities), "did": [{"kind": k, "rules": rules} for k, rules in did]}


def _ladders(diary: Diary) -> dict[Rules, LadderView]:
    # A game keeps its star whatever the clock said, but is not taken for the latest.
    games = sorted(
        (each for each in diary.activities if each.done and each.against in CHARACTERS),
        key=lambda each: each.ago in BELIEVED,
    )
    return {
        rules: ladder(
            [Outcome(each.against, each.won, each.earned) for each in games if each.rules is rules],
            diary.opened.get(rules, 0),
        )
        for rules in Rules
    }


def _today(activities: Sequence[Activity], opponent: str) -> TodayView:
    done = {each.kind for each in activities if each.done}
    played = [each.against for each in activities if each.done and each.against in CHARACTERS]
    return {
        "sums": "facts" in done,
        "game": bool(played),
        "puzzle": "daily" in done,
        "opponent": played[0] if played else opponent,
    }


def diary_view(diary: Diary) -> DiaryView:
    days: dict[int, list[Activity]] = defaultdict(list)
    for each in diary.activities:
        if each.ago in BELIEVED and each.kind != "earlier":
            days[each.ago].append(each)
    weeks = [
        _tally(7 * n + 6, (each for ago in range(7 * n, 7 * n + 7) for each in days.get(ago, ())))
        for n in reversed(range(WEEKS_SHOWN))
    ]
    checks = [each for ago in sorted(days) for each in days[ago][::-1] if each.kind == "check"]
    ladders = _ladders(diary)
    now = standings(History(days_of(diary.activities), diary.rules, diary.tables))
    return {
        "days_played": len(days),
        "points": sum(each.points for each in diary.activities),
        "mastered": sum(fact["core"] and fact["state"] is State.MASTERED for fact in now["facts"]),
        "today": _today(days.get(0, ()), ladders[diary.rules]["next"]),
        "ladders": ladders,
        "days": [_day(ago, days[ago]) for ago in sorted(days)[:DAYS_SHOWN]],
        "weeks": [week for week in weeks if week["met"]],
        "checks": [
            {**_tally(each.ago, [each]), "seconds": each.seconds} for each in checks[:CHECKS_SHOWN]
        ],
        "standings": now,
    }
