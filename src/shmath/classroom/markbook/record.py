"""A pupil's record: the union of her diaries, and whatever only a lesson kept."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any, NamedTuple

from shmath.bots import CHARACTERS
from shmath.classroom.results import Work
from shmath.core.rules import Rules
from shmath.learning.activities import Activity, Deed
from shmath.learning.fluency import Timed

Row = Mapping[str, Any]  # checked when it came in
ANY = "*"  # the topic of work from a release that did not say what it was on
_DEED, _TIMED = ({each.name for each in fields(kind)} for kind in (Deed, Timed))


def ordinal(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def spelt(day: int) -> str:
    return str(date.fromordinal(day))


def topic(rules: str, tables: Iterable[int]) -> str:
    chosen = sorted(set(tables)) if Rules(rules).rule_set.says_product else []
    return " ".join(map(str, [rules, *chosen]))


def _activity_of(row: Row) -> str:
    return str(row.get("of") or row["id"])


def _facts_of(row: Row) -> list[str]:
    return [*row.get("known", ()), *row.get("slow", ()), *row.get("missed", ())]


def _row_of(work: Work) -> Row:
    facts = {"known": work.known, "slow": work.slow, "missed": work.missed}
    row = {"id": work.id, "day": work.day, "kind": work.kind, **facts}
    return {**row, "done": True, "seconds": work.seconds} if work.kind == "check" else row


def joined(diaries: Iterable[Iterable[Row]], works: Sequence[Work]) -> list[Row]:
    """The oldest first, with each thing once, in whatever order they came."""
    rows = [*{row["id"]: row for diary in diaries for row in diary}.values()]
    days, facts = {work.day for work in works}, defaultdict(list)
    for row in rows:
        if row["day"] in days:
            facts[row["day"], _activity_of(row)] += _facts_of(row)
    # A lesson knows a game by its id, but a warm-up only by its answers.
    ids = {_activity_of(row) for row in rows}
    answers = {(day, *sorted(keys)) for (day, _), keys in facts.items()}
    for work in works:
        row = _row_of(work)
        if work.id.split("/")[0] not in ids and (work.day, *sorted(_facts_of(row))) not in answers:
            rows.append(row)
    return sorted(rows, key=lambda row: (row["day"], row.get("at", 0), row["id"]))


def activities(rows: Iterable[Row], today: int) -> list[Activity]:
    found = []
    for row in rows:
        deed = {key: row[key] for key in row.keys() & _DEED}
        if answer := deed.get("answer"):
            deed["answer"] = Timed(**{key: answer[key] for key in answer.keys() & _TIMED})
        if rules := deed.get("rules"):
            deed["rules"] = Rules(rules)
        found.append(Activity(today - ordinal(row["day"]), row["kind"], **deed))
    return found


class Score(NamedTuple):
    """Of a task's questions, or of one of its games."""

    task: str
    kind: str
    day: int
    right: int
    of: int


@dataclass
class Done:
    """What she finished, and on which days by her own clock."""

    sittings: dict[str, list[int]] = field(default_factory=dict)  # by topic
    games: dict[str, list[int]] = field(default_factory=dict)  # against a character, by rule set
    scores: list[Score] = field(default_factory=list)  # the oldest first

    def __post_init__(self) -> None:
        self.scores = [Score(*each) for each in self.scores]  # JSON has no tuples

    def after(self, rows: Iterable[Row]) -> "Done":
        sittings, games = (
            defaultdict(set, {key: set(days) for key, days in each.items()})
            for each in (self.sittings, self.games)
        )
        scores = [*self.scores]
        for row in rows:
            if not row.get("done"):
                continue
            day, kind, rules = ordinal(row["day"]), row["kind"], row.get("rules")
            if kind == "sitting" or (kind == "facts" and row.get("unordered")):
                sittings[topic(rules, row.get("tables", ())) if rules else ANY].add(day)
            elif rules and row.get("against") in CHARACTERS:
                games[rules].add(day)
            if row.get("task") and len(row.get("score", ())) == 2:
                of = max(row["score"][1], 0)
                scores.append(Score(row["task"], kind, day, min(max(row["score"][0], 0), of), of))
        sat, played = ({key: sorted(it[key]) for key in sorted(it)} for it in (sittings, games))
        return Done(sat, played, scores)
