"""Everything that is said about a child, from her diary. It has no name or date in it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from shmath.bots import CHARACTERS
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.choosing import MOST_WORK
from shmath.learning.evidence import Evidence
from shmath.learning.facts import FACTS, TimesTable, facts_to_learn
from shmath.learning.ladder import LadderView, Outcome, ladder
from shmath.learning.mastery import BELIEVED, Days, State
from shmath.learning.progress import History, StandingsView, standings

MAX_ACTIVITIES = 20_000
WEEKS_SHOWN, DAYS_SHOWN, CHECKS_SHOWN = 8, 7, 20
# "earlier" is what a browser held before it kept dates.
ActivityKind = Literal["sitting", "game", "puzzles", "facts", "tables", "check", "daily", "earlier"]


@dataclass(frozen=True, slots=True)
class Activity:
    ago: int
    kind: ActivityKind
    known: list[str] = field(default_factory=list)
    slow: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    focus: list[str] = field(default_factory=list)  # as a sitting left it
    score: list[int] = field(
        default_factory=list, metadata={"max_length": 2}
    )  # of a check: right, of
    unordered: bool = False  # as format 1 kept it, when any miss stood for its day
    done: bool = False
    rules: Rules | None = None
    tables: list[TimesTable] = field(default_factory=list)  # of a sitting
    against: str = ""
    won: bool = False
    earned: bool = False
    points: int = field(default=0, metadata={"ge": 0})
    seconds: int = field(default=0, metadata={"ge": 0})  # for each question of a check

    def ends_sitting(self, rules: Rules, tables: Collection[int]) -> bool:
        """On that work, and no other. Format 1 called it `facts`, and did not say on what."""
        own = set(self.tables) == set(tables) or not rules.rule_set.says_product
        sat = self.kind == "sitting" or (self.unordered and self.kind == "facts")
        return self.done and sat and (self.rules is None or (self.rules is rules and own))

    def ends_game(self, rules: Rules) -> bool:
        return self.done and self.against in CHARACTERS and self.rules is rules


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
    right: int
    of: int


class WeekView(TypedDict):
    """Her facts as they stood at its end."""

    ago: int
    quick: int
    slow: int
    missed: int
    unasked: int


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
    opponent: str
    focus: list[str]


class DiaryView(TypedDict):
    days_played: int
    points: int
    mastered: int
    today: TodayView
    ladders: dict[Rules, LadderView]
    days: list[PlayedDayView]  # these and the checks are the newest first
    weeks: list[WeekView]
    checks: list[TakenCheckView]
    standings: StandingsView
    history: dict[str, dict[Evidence, list[int]]]  # as a sitting takes it


def days_of(activities: Sequence[Activity]) -> dict[str, Days]:
    """By fact. A day's first evidence stands for that day."""
    first: dict[str, dict[int, Evidence]] = defaultdict(dict)
    for each in activities:
        for key in each.missed if each.unordered else ():
            first[key][each.ago] = Evidence.MISSED
        for shows in reversed(Evidence):
            for key in getattr(each, shows):
                first[key].setdefault(each.ago, shows)
    return {
        key: Days(**{str(e): frozenset(n for n in days if days[n] is e) for e in Evidence})
        for key, days in first.items()
        if key in FACTS
    }


def _tally(ago: int, activities: Iterable[Activity]) -> TallyView:
    right = missed = 0
    for each in activities:
        right, missed = right + len(each.known) + len(each.slow), missed + len(each.missed)
    return {"ago": ago, "right": right, "of": right + missed}


def _check(taken: Activity) -> TakenCheckView:
    """Format 1 kept no score, but all the answers together."""
    tally = _tally(taken.ago, [taken])
    right, of = taken.score if len(taken.score) == 2 else (tally["right"], tally["of"])
    return {"ago": taken.ago, "right": right, "of": of, "seconds": taken.seconds}


def _weeks(history: Mapping[str, Days], hers: Sequence[str]) -> list[WeekView]:
    """The oldest first, from the week in which she began."""
    shown = [history[key].evidence() for key in hers if key in history]
    weeks: list[WeekView] = []
    for ago in range(7 * WEEKS_SHOWN - 7, -1, -7):
        then = Counter(next((days[n] for n in reversed(days) if n >= ago), None) for days in shown)
        if any(then):
            quick, slow, missed = (then[shows] for shows in Evidence)
            unasked = len(hers) - quick - slow - missed
            weeks.append(WeekView(ago=ago, quick=quick, slow=slow, missed=missed, unasked=unasked))
    return weeks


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


def _today(diary: Diary, opponent: str, work_on: list[str]) -> TodayView:
    today = [each for each in diary.activities if not each.ago]
    sat = [each for each in today if each.ends_sitting(diary.rules, diary.tables)]
    played = [each.against for each in today if each.ends_game(diary.rules)]
    hers = set(map(str, facts_to_learn(diary.rules, diary.tables)))
    focus = [key for each in sat[-1:] for key in each.focus if key in hers]
    return {
        "sums": bool(sat),
        "game": bool(played),
        "opponent": played[0] if played else opponent,
        "focus": list(dict.fromkeys(focus + work_on))[:MOST_WORK],
    }


def diary_view(diary: Diary) -> DiaryView:
    days: dict[int, list[Activity]] = defaultdict(list)
    for each in diary.activities:
        if each.ago in BELIEVED and each.kind != "earlier":
            days[each.ago].append(each)
    checks = [
        each
        for ago in sorted(days)
        for each in days[ago][::-1]
        if each.kind == "check" and each.done
    ]
    ladders = _ladders(diary)
    history = days_of(diary.activities)
    now = standings(History(history, diary.rules, diary.tables))
    hers = [str(fact) for fact in facts_to_learn(diary.rules, diary.tables) if 1 not in fact]
    return {
        "days_played": len(days),
        "points": sum(each.points for each in diary.activities),
        "mastered": sum(fact["core"] and fact["state"] is State.MASTERED for fact in now["facts"]),
        "today": _today(diary, ladders[diary.rules]["next"], now["work_on"]),
        "ladders": ladders,
        "days": [_day(ago, days[ago]) for ago in sorted(days)[:DAYS_SHOWN]],
        "weeks": _weeks(history, hers),
        "checks": [_check(each) for each in checks[:CHECKS_SHOWN]],
        "standings": now,
        "history": {
            key: {e: list(getattr(own, e)) for e in Evidence} for key, own in history.items()
        },
    }
