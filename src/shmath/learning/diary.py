"""Everything that is said about a child, from her diary. It has no name or date in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar

from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.activities import MAX_ACTIVITIES, Activity, answers_in
from shmath.learning.choosing import MOST_WORK
from shmath.learning.facts import FACTS, Fact, TimesTable, facts_counted, facts_to_learn
from shmath.learning.ladder import LadderView, ladder, todays_match
from shmath.learning.mastery import ASKED, BELIEVED, Dated, Days, Level, Memory, Result, State
from shmath.learning.progress import (
    CountsView,
    History,
    StandingsView,
    counts_view,
    real_work,
    standings,
)
from shmath.learning.rivals import RivalView, rivals_view
from shmath.learning.summary import LOOKED_BACK, PlayedDayView, Story, Summary, TakenCheckView
from shmath.learning.ways import TaughtView, taught_view


@dataclass(frozen=True, kw_only=True)
class SoFar:
    """The summary of her older rows, which was made so many days ago."""

    MOST_BYTES: ClassVar[int] = 8_000_000

    summary: Summary | None = None
    summary_ago: int = field(default=0, metadata={"ge": 0, "le": BELIEVED.stop})


@dataclass(frozen=True)
class Pages(SoFar):
    # The oldest first.
    activities: list[Activity] = field(
        default_factory=list, metadata={"max_length": MAX_ACTIVITIES}
    )

    def summed_up(self) -> Summary:
        return (self.summary or Summary(1)).later(self.summary_ago).after(self.activities)


@dataclass(frozen=True)
class Diary(Pages):
    rules: Rules = Rules.STANDARD
    tables: frozenset[TimesTable] = frozenset()
    opened: dict[str, int] = field(default_factory=dict)  # rungs, by rule set


class SummedView(TypedDict):
    summary: dict[str, Any]


class WeekView(CountsView):
    """Her facts as they stood at its end."""

    ago: int
    missed: int


class TodayView(TypedDict):
    sums: bool
    game: bool
    opponent: str
    head_start: int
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
    rivals: list[RivalView]  # whoever she played last comes first
    days: list[PlayedDayView]  # these and the checks are the newest first
    weeks: list[WeekView]
    checks: list[TakenCheckView]
    standings: StandingsView
    history: dict[str, DaysView]  # as a sitting takes it


def summary_view(pages: Pages) -> SummedView:
    return {"summary": asdict(pages.summed_up())}


def _weeks(summary: Summary, counted: Sequence[Fact]) -> list[WeekView]:
    """The oldest first, from the week in which she began."""
    stories = [summary.facts.get(str(fact), Story()) for fact in counted]
    weeks: list[WeekView] = []
    for ago in range(LOOKED_BACK, -1, -7):
        levels: Counter[Level] = Counter(story.level_on(ago) for story in stories)
        if levels["fresh"] < len(counted):
            weeks.append({**counts_view(levels), "ago": ago, "missed": levels["missed"]})
    return weeks


def _days(answers: list[Dated], memory: Memory) -> DaysView:
    """By each day's first answer that was typed or missed. The memory also has the older ones."""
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


def _focus(diary: Diary, sat: Sequence[Activity], now: StandingsView) -> list[Fact]:
    """Missed facts, then those just taught, then slow ones; of each, the sitting's first."""
    hers = set(map(str, facts_to_learn(diary.rules, diary.tables)))
    keys = [key for each in sat[-1:] for key in each.focus if key in hers] + now["work_on"]
    taught = {fact["key"] for fact in now["facts"] if fact["level"] in ("fresh", "inferred")}
    not_yet = {fact["key"] for fact in now["facts"] if fact["level"] == "missed"}
    focus = sorted(
        dict.fromkeys(keys),
        key=lambda k: (k not in not_yet, k not in now["missed"], k not in taught),
    )
    counted = facts_counted(diary.rules, diary.tables)
    return real_work((FACTS[key] for key in focus[:MOST_WORK]), counted)


def diary_view(diary: Diary) -> DiaryView:
    summary, answers = diary.summed_up(), answers_in(diary.activities)
    stories = {key: story for key, story in summary.facts.items() if key in FACTS}
    memories = {key: Days(memory=story.now) for key, story in stories.items()}
    now = standings(History(memories, diary.rules, diary.tables))
    games = {rules: [it for it in summary.games if it.rules is rules] for rules in Rules}
    match = todays_match(games[diary.rules], diary.opened.get(diary.rules, 0))
    today = [each for each in diary.activities if not each.ago]
    sat = [each for each in today if each.ends_sitting(diary.rules, diary.tables)]
    played = [each.against for each in today if each.ends_game(diary.rules)]
    focus = _focus(diary, sat, now)
    known, missed = ({FACTS[key] for key in keys} for keys in (now["known"], now["missed"]))
    shown = [story.way for story in stories.values()]
    return {
        "days_played": summary.days_played,
        "points": summary.points,
        "mastered": sum(fact["core"] and fact["state"] is State.MASTERED for fact in now["facts"]),
        "today": {
            "sums": bool(sat),
            "game": bool(played),
            "opponent": played[0] if played else match.opponent,
            "head_start": 0 if played else match.head_start,
            "focus": list(map(str, focus)),
        },
        "ways": [taught_view(fact, known, missed, shown) for fact in focus],
        "ladders": {rules: ladder(games[rules], diary.opened.get(rules, 0)) for rules in Rules},
        "rivals": rivals_view(summary.rivals, diary.rules),
        "days": summary.days,
        "weeks": _weeks(summary, facts_counted(diary.rules, diary.tables)),
        "checks": summary.checks,
        "standings": now,
        "history": {key: _days(answers[FACTS[key]], it.now) for key, it in stories.items()},
    }
