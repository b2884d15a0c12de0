"""What each pupil spotted and knew, over time, and the facts that were missed most."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Literal

from shmath.classroom.results import Work
from shmath.core.equations import Operator
from shmath.formats.views import TypedDict
from shmath.learning.facts import FACTS

STRUGGLING, ENOUGH = 0.6, 3  # the share known, once so many came up
SECURE, SHAKY = 0.8, 0.5
Heat = Literal["secure", "shaky", "weak"]


class CountsView(TypedDict):
    available: int
    spotted: int
    hinted: int


class MissedFactView(TypedDict):
    equation: str
    missed: int
    available: int


class DayView(CountsView):
    """A lesson, or a day's hand-ins."""

    date: str
    lesson: int | None
    games: int
    met: int
    known: int


class CheckView(TypedDict):
    date: str
    right: int
    of: int
    seconds: int


class SummaryView(CountsView):
    operations: dict[Operator, CountsView]
    missed: list[MissedFactView]
    facts: dict[str, tuple[int, int]]  # known, of met
    heat: dict[str, Heat]
    needs_help: list[Operator]
    trend: list[DayView]


class PupilSummaryView(SummaryView):
    id: str
    name: str
    games: int
    wrong: int
    points: int | None  # in games, unless some of them kept none
    checks: list[CheckView]


class LessonView(TypedDict):
    lesson: int
    date: str


ReportView = TypedDict(
    "ReportView",
    {"pupils": list[PupilSummaryView], "class": SummaryView, "lessons": list[LessonView]},
)


def _counts(unaided: int, hinted: int, overlooked: int) -> CountsView:
    return {"available": unaided + hinted + overlooked, "spotted": unaided, "hinted": hinted}


def _games(works: Sequence[Work]) -> int:
    return len({(work.pupil, work.game) for work in works if work.kind == "game"})


def _day(date: str, lesson: int, works: Sequence[Work]) -> DayView:
    unaided = hinted = overlooked = met = known = 0
    for work in works:
        unaided, hinted = unaided + len(work.unaided), hinted + len(work.hinted)
        overlooked += len(work.overlooked)
        known += len(work.known) + len(work.slow)
        met += len(work.known) + len(work.slow) + len(work.missed)
    counts, games = _counts(unaided, hinted, overlooked), _games(works)
    return DayView(**counts, date=date, lesson=lesson or None, games=games, met=met, known=known)


@cache
def _equation(key: str) -> str:
    return FACTS[key].in_numbers()


def _heat(share: float) -> Heat:
    return "secure" if share >= SECURE else "shaky" if share >= SHAKY else "weak"


def _needs_help(operator: Operator, known: Counter[str], met: Counter[str]) -> bool:
    knew, of = (sum(n for key, n in each.items() if operator in key) for each in (known, met))
    return of >= ENOUGH and knew / of < STRUGGLING


def _summary(works: Sequence[Work]) -> SummaryView:
    signs = [
        "".join(work.unaided for work in works),
        "".join(work.hinted for work in works),
        "".join(work.overlooked for work in works),
    ]
    known = Counter(chain.from_iterable(work.right for work in works))
    missed = Counter(chain.from_iterable(work.missed for work in works))
    met = known + missed
    worst = sorted(missed.keys() & FACTS, key=lambda key: (-missed[key], met[key], FACTS[key]))
    days = defaultdict(list)
    for work in works:
        days[work.day, work.lesson or 0].append(work)
    return {
        **_counts(*map(len, signs)),
        "operations": {op: _counts(*(each.count(op) for each in signs)) for op in Operator},
        "missed": [
            {"equation": _equation(key), "missed": missed[key], "available": met[key]}
            for key in worst
        ],
        "facts": {key: (known[key], met[key]) for key in met},
        "heat": {key: _heat(known[key] / met[key]) for key in met},
        "needs_help": [each for each in Operator if _needs_help(each, known, met)],
        "trend": [_day(*when, days[when]) for when in sorted(days) if when[0]],
    }


def _pupil(key: str, name: str, works: list[Work]) -> PupilSummaryView:
    points = [work.points for work in works if work.kind == "game"]
    return {
        "id": key,
        "name": name,
        "games": _games(works),
        "wrong": sum(work.wrong for work in works),
        "points": None if None in points else sum(filter(None, points)),
        "checks": [
            CheckView(date=w.day, right=len(w.right), of=len(w.right + w.missed), seconds=w.seconds)
            for w in sorted(works, key=lambda work: work.day)
            if w.kind == "check" and w.day
        ],
        **_summary(works),
    }


def report(names: Mapping[str, str], works: Iterable[Work], days: Sequence[str] = ()) -> ReportView:
    """`names` are by pupil, and `days` are those of the lessons. A work may have no day."""
    own: dict[str, list[Work]] = {key: [] for key in names}
    for work in works:
        own.get(work.pupil, []).append(work)
    return {
        "pupils": [_pupil(key, names[key], done) for key, done in own.items()],
        "class": _summary([*chain.from_iterable(own.values())]),
        "lessons": [{"lesson": number, "date": day} for number, day in enumerate(days, 1)],
    }
