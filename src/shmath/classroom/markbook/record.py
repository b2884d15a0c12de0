"""A pupil's record: the union of her diaries, and whatever only a lesson kept."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any, NamedTuple, cast

from shmath.classroom.hand_ins.rows import once
from shmath.classroom.results import Work
from shmath.core.rules import Rules
from shmath.learning.activities import DAILY_OPPONENTS, Activity, Deed
from shmath.learning.facts import TimesTable
from shmath.learning.fluency import Timed
from shmath.learning.rows import Row

Stored = Mapping[str, Any]  # a row as JSON
Topic = tuple[Rules, list[TimesTable]]
ANY = "*"  # the topic of work from a release that did not say what it was on
_DEED, _ROW, _TIMED = ({each.name for each in fields(kind)} for kind in (Deed, Row, Timed))


def ordinal(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def spelt(day: int) -> str:
    return str(date.fromordinal(day))


def topic(rules: Rules, tables: Iterable[int]) -> str:
    chosen = sorted(set(tables)) if rules.rule_set.says_product else []
    return " ".join(map(str, [rules, *chosen]))


def _row(stored: Stored) -> Row:
    """It was checked when it came in, which takes ten times as long."""
    said = {key: stored[key] for key in stored.keys() & _ROW}
    if answer := said.get("answer"):
        said["answer"] = Timed(**{key: answer[key] for key in answer.keys() & _TIMED})
    if rules := said.get("rules"):
        said["rules"] = Rules(rules)
    return Row(**said)


def _row_of(work: Work) -> Row:
    row = Row(id=work.id, day=work.day, kind=work.kind, done=work.kind == "check")
    row = replace(row, rules=work.rules, points=work.points or 0)
    return replace(row, known=work.known, slow=work.slow, missed=work.missed, seconds=work.seconds)


def joined(stored: Iterable[Stored], works: Sequence[Work] = ()) -> list[Row]:
    """The oldest first, with each thing once, in whatever order they came."""
    rows = once(map(_row, stored))
    days, facts = {work.day for work in works}, defaultdict[tuple[str, str], list[str]](list)
    for row in rows:
        if row.day in days:
            facts[row.day, row.of or row.id] += row.known + row.slow + row.missed
    answers = {(day, *sorted(keys)) for (day, _), keys in facts.items()}
    ids = {row.of or row.id for row in rows}
    answered = {row.of or row.id for row in rows if row.of or row.known or row.slow or row.missed}
    for work in works:
        # A lesson knows a game by its id, but a warm-up only by its answers.
        key, is_game = work.id.partition("/")[0], work.lesson and work.kind == "game"
        alike = not is_game and (work.day, *sorted(work.right + work.missed)) in answers
        if not (key in answered or alike):
            # The row that closes a game has its points, and may be there before her answers are.
            rows.append(_row_of(replace(work, points=0) if key in ids else work))
    return sorted(rows, key=lambda row: (row.day, row.at, row.id))


def activities(rows: Iterable[Row], today: int) -> list[Activity]:
    return [
        Activity(today - ordinal(row.day), row.kind, **{key: getattr(row, key) for key in _DEED})
        for row in rows
    ]


class Score(NamedTuple):
    """Of a task's questions, or of one of its games."""

    task: str
    kind: str
    day: int
    right: int
    of: int


def scores_in(rows: Iterable[Row]) -> list[Score]:
    return [
        Score(row.task, row.kind, ordinal(row.day), min(right, of), of)
        for row in rows
        if row.done and row.task and len(row.score) == 2
        for right, of in [(max(row.score[0], 0), max(row.score[1], 0))]
    ]


@dataclass
class Practice:
    """The days, by her own clock, on which she finished each half of daily practice."""

    sittings: dict[str, list[int]] = field(default_factory=dict)  # by topic
    games: dict[str, list[int]] = field(default_factory=dict)  # by rule set

    def latest(self, today: int) -> Topic | None:
        """What her last sitting was on."""
        sat = [(day, key) for key, days in self.sittings.items() if key != ANY for day in days]
        if not (last := max((each for each in sat if each[0] <= today), default=None)):
            return None
        rules, *tables = last[1].split()
        return Rules(rules), [cast(TimesTable, int(each)) for each in tables]

    def after(self, rows: Iterable[Row]) -> "Practice":
        sat, played = (
            defaultdict(set, {key: set(days) for key, days in each.items()})
            for each in (self.sittings, self.games)
        )
        for row in filter(lambda row: row.done, rows):
            if row.kind == "sitting" or (row.kind == "facts" and row.unordered):
                sat[topic(row.rules, row.tables) if row.rules else ANY].add(ordinal(row.day))
            elif row.rules and row.against in DAILY_OPPONENTS:
                played[row.rules].add(ordinal(row.day))
        return Practice(*({key: sorted(it[key]) for key in it} for it in (sat, played)))
