"""Everything that is said about a child, from her diary. It has no name or date in it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar

from shmath.bots import CHARACTERS
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.activities import MAX_ACTIVITIES, Activity, ActivityKind, answers_in, points_in
from shmath.learning.choosing import MOST_WORK
from shmath.learning.facts import FACTS, SPELLINGS, Fact, TimesTable, facts_counted, facts_to_learn
from shmath.learning.ladder import LadderView, Outcome, ladder
from shmath.learning.mastery import (
    ASKED,
    BELIEVED,
    Dated,
    Days,
    Level,
    Memory,
    Result,
    State,
    remembered,
)
from shmath.learning.progress import (
    CountsView,
    History,
    StandingsView,
    counts_view,
    real_work,
    standings,
)
from shmath.learning.ways import TaughtView, taught_view

WEEKS_SHOWN, DAYS_SHOWN, CHECKS_SHOWN = 8, 7, 20


@dataclass(frozen=True)
class Diary:
    MOST_BYTES: ClassVar[int] = 12_000_000

    # The oldest first.
    activities: list[Activity] = field(
        default_factory=list, metadata={"max_length": MAX_ACTIVITIES}
    )
    rules: Rules = Rules.STANDARD
    tables: frozenset[TimesTable] = frozenset()
    opened: dict[str, int] = field(default_factory=dict)  # rungs, by rule set


class TallyView(TypedDict):
    """Of answers."""

    right: int
    of: int


class WeekView(CountsView):
    """Her facts as they stood at its end."""

    ago: int
    missed: int


class DidView(TallyView):
    kind: ActivityKind
    rules: Rules | None
    whole: bool  # false if only first tries were kept


class PlayedDayView(TallyView):
    ago: int
    did: list[DidView]
    missed: dict[str, int]  # how often, by fact


class TakenCheckView(TallyView):
    ago: int
    seconds: int


class TodayView(TypedDict):
    sums: bool
    game: bool
    opponent: str
    focus: list[str]


class DaysView(TypedDict):
    known: list[int]
    slow: list[int]
    missed: list[int]
    memory: dict[str, Any]


class DiaryView(TypedDict):
    days_played: int
    points: int
    mastered: int
    today: TodayView
    ways: list[TaughtView]  # to today's focus, as she was shown them
    ladders: dict[Rules, LadderView]
    days: list[PlayedDayView]  # these and the checks are the newest first
    weeks: list[WeekView]
    checks: list[TakenCheckView]
    standings: StandingsView
    history: dict[str, DaysView]  # as a sitting takes it


def _tally(activities: Sequence[Activity]) -> TallyView:
    results = [result for each in activities for _, result in each.results()]
    # At a table she can try a sum, such as 3 − 8, that is no fact and so is never right.
    others = sum(it.fact not in SPELLINGS for each in activities for it in each.answers)
    return {"right": len(results) - results.count(Result.MISSED), "of": len(results) + others}


def _check(taken: Activity) -> TakenCheckView:
    """Format 1 kept no score, but all the answers together."""
    tally = _tally([taken])
    right, of = taken.score if len(taken.score) == 2 else (tally["right"], tally["of"])
    return {"ago": taken.ago, "right": right, "of": of, "seconds": taken.seconds}


def _day(ago: int, activities: Sequence[Activity]) -> PlayedDayView:
    kinds: dict[tuple[ActivityKind, Rules | None], list[Activity]] = defaultdict(list)
    for each in activities:
        kinds[each.kind, each.rules if each.kind == "game" else None].append(each)
    results = (found for each in activities for found in each.results())
    missed = Counter(str(fact) for fact, result in results if result is Result.MISSED)
    return {
        **_tally(activities),
        "ago": ago,
        "did": [
            {**_tally(own), "kind": kind, "rules": rules, "whole": all(it.is_whole for it in own)}
            for (kind, rules), own in kinds.items()
        ],
        "missed": dict(missed.most_common()),
    }


def _weekly(answers: Mapping[Fact, list[Dated]]) -> dict[int, dict[Fact, Memory]]:
    """Her memory of each fact at the end of each week shown, by days ago."""
    weeks: dict[int, dict[Fact, Memory]] = {}
    memories: dict[Fact, Memory] = {}
    start = BELIEVED.stop
    for end in range(7 * WEEKS_SHOWN - 7, -1, -7):
        memories = {
            fact: remembered((each for each in own if end <= each[0] < start), memories.get(fact))
            for fact, own in answers.items()
        }
        weeks[end], start = memories, end
    return weeks


def _weeks(weekly: Mapping[int, Mapping[Fact, Memory]], counted: Sequence[Fact]) -> list[WeekView]:
    """The oldest first, from the week in which she began."""
    weeks: list[WeekView] = []
    for ago, memories in weekly.items():
        levels: Counter[Level] = Counter(memories.get(f, Memory()).level_on(ago) for f in counted)
        if levels["fresh"] < len(counted):
            weeks.append({**counts_view(levels), "ago": ago, "missed": levels["missed"]})
    return weeks


def _days(answers: list[Dated], memory: Memory) -> DaysView:
    """By each day's first answer that was typed or missed."""
    asked = (each for each in answers if each[1] in ASKED)
    first = dict(reversed(list(asked)))

    def days(*results: Result) -> list[int]:
        return sorted(ago for ago, result in first.items() if result in results)

    return {
        "known": days(Result.QUICK, Result.UNTIMED),
        "slow": days(Result.SLOW),
        "missed": days(Result.MISSED),
        "memory": asdict(memory),
    }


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


def _focus(diary: Diary, sat: Sequence[Activity], now: StandingsView) -> list[Fact]:
    """Missed facts, then those just taught, then slow ones; of each, the sitting's first."""
    hers = set(map(str, facts_to_learn(diary.rules, diary.tables)))
    keys = [key for each in sat[-1:] for key in each.focus if key in hers] + now["work_on"]
    taught = {fact["key"] for fact in now["facts"] if fact["level"] in ("fresh", "inferred")}
    focus = sorted(dict.fromkeys(keys), key=lambda k: (k not in now["missed"], k not in taught))
    counted = facts_counted(diary.rules, diary.tables)
    return real_work((FACTS[key] for key in focus[:MOST_WORK]), counted)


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
    ladders, answers = _ladders(diary), answers_in(diary.activities)
    weekly = _weekly(answers)
    memories = {str(fact): Days(memory=memory) for fact, memory in weekly[0].items()}
    now = standings(History(memories, diary.rules, diary.tables))
    today = days.get(0, [])
    sat = [each for each in today if each.ends_sitting(diary.rules, diary.tables)]
    played = [each.against for each in today if each.ends_game(diary.rules)]
    focus = _focus(diary, sat, now)
    known, missed = ({FACTS[key] for key in keys} for keys in (now["known"], now["missed"]))
    shown = [key for each in diary.activities for key in each.ways]
    return {
        "days_played": len(days),
        "points": points_in(diary.activities),
        "mastered": sum(fact["core"] and fact["state"] is State.MASTERED for fact in now["facts"]),
        "today": {
            "sums": bool(sat),
            "game": bool(played),
            "opponent": played[0] if played else ladders[diary.rules]["next"],
            "focus": list(map(str, focus)),
        },
        "ways": [taught_view(fact, known, missed, shown) for fact in focus],
        "ladders": ladders,
        "days": [_day(ago, days[ago]) for ago in sorted(days)[:DAYS_SHOWN]],
        "weeks": _weeks(weekly, facts_counted(diary.rules, diary.tables)),
        "checks": [_check(each) for each in checks[:CHECKS_SHOWN]],
        "standings": now,
        "history": {str(fact): _days(answers[fact], own) for fact, own in weekly[0].items()},
    }
