"""Where a child stands with every fact. The device keeps the history."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from shmath.core.equations import Operator
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.evidence import Evidence
from shmath.learning.facts import FACTS, SPELLINGS, TABLES, Fact, TimesTable, facts_to_learn
from shmath.learning.mastery import Days, Standing, State, standing
from shmath.learning.placement import SURE, chances, difficulty
from shmath.learning.practice import FactView, fact_view

TODAY, TO_WORK_ON = 6, 5  # facts
ENOUGH = 8  # facts met, before anything is inferred
# "inferred" was never asked, but she is quick at harder ones.
Level = Literal["quick", "inferred", "slow", "missed", "fresh"]
_LEVELS: dict[Evidence, Level] = {
    Evidence.KNOWN: "quick",
    Evidence.SLOW: "slow",
    Evidence.MISSED: "missed",
}


@dataclass(frozen=True)
class History:
    MOST_BYTES: ClassVar[int] = 1_000_000

    facts: dict[str, Days] = field(default_factory=dict)
    rules: Rules = Rules.STANDARD  # what the child is working on
    tables: frozenset[TimesTable] = frozenset()  # for times-tables; none is all

    def standings(self) -> dict[Fact, Standing]:
        """Of the facts that she has met."""
        days: dict[Fact, Days] = {}
        for key, own in self.facts.items():
            if fact := SPELLINGS.get(key):
                days[fact] = days[fact] | own if fact in days else own
        return {fact: found for fact in days if (found := standing(days[fact])).last}


class StandingView(FactView):
    state: State
    level: Level
    core: bool
    missed_lately: bool


class GroupView(TypedDict):
    """One times table, or else one operation."""

    operator: Operator
    table: int | None
    quick: int
    inferred: int
    slow: int
    not_yet: int


class StandingsView(TypedDict):
    facts: list[StandingView]
    groups: list[GroupView]
    known: list[str]  # quickly, on the last day that they came up
    due: list[str]
    today: list[str]
    work_on: list[str]


def _levels(hers: list[Fact], met: Mapping[Fact, Standing]) -> dict[Fact, Level]:
    first = {fact: each.first for fact, each in met.items() if each.first}
    asked = Counter(fact.operator for fact in first)
    enough = [fact for fact in hers if len(first) >= ENOUGH and asked[fact.operator] > 1]
    likely = chances(enough, first, quickly=True)
    levels: dict[Fact, Level] = {
        fact: "inferred" if likely.get(fact, 0) >= SURE else "fresh" for fact in FACTS.values()
    }
    return levels | {fact: _LEVELS[each.last] for fact, each in met.items() if each.last}


def _groups(history: History, hers: list[Fact], levels: Mapping[Fact, Level]) -> list[GroupView]:
    def group(operator: Operator, table: int | None, facts: list[Fact]) -> GroupView:
        counts = Counter(levels[fact] for fact in facts)
        return {
            "operator": operator,
            "table": table,
            "quick": counts["quick"],
            "inferred": counts["inferred"],
            "slow": counts["slow"],
            "not_yet": counts["missed"] + counts["fresh"],
        }

    rule_set, times = history.rules.rule_set, Operator.MULTIPLY
    if rule_set.says_product:
        return [
            group(times, table, [Fact.between(table, times, other) for other in TABLES])
            for table in sorted(history.tables or TABLES)
        ]
    return [
        group(operator, None, [f for f in hers if f.operator is operator and f.is_core])
        for operator in rule_set.operators
    ]


def standings(history: History) -> StandingsView:
    met, hers = history.standings(), facts_to_learn(history.rules, history.tables)
    levels = _levels(hers, met)
    order = sorted(met, key=lambda f: (not f.is_core, levels[f] != "missed", met[f].recall, f))
    due = [fact for fact in order if met[fact].due]
    lacking = [fact for fact in hers if levels[fact] in ("missed", "slow")]
    lacking.sort(key=lambda fact: (levels[fact] == "slow", met[fact].days_ago, difficulty(fact)))
    new = [fact for fact in hers if fact not in met and 1 not in fact]
    new.sort(key=lambda fact: max(fact.left, fact.right, fact.result))
    # A fact with a 1 comes back only if it was missed.
    pressing = [fact for fact in due if fact.is_core or levels[fact] == "missed"]
    # One that is not due yet waits: the gap is what makes it last.
    queue = [f for f in (*pressing, *new, *order) if f not in met or not met[f].seen_today]
    return {
        "facts": [
            {
                **fact_view(fact),
                "state": met.get(fact, Standing()).state,
                "level": levels[fact],
                "core": fact.is_core,
                "missed_lately": met.get(fact, Standing()).missed_lately,
            }
            for fact in FACTS.values()
        ],
        "groups": _groups(history, hers, levels),
        "known": [str(fact) for fact in order if levels[fact] == "quick"],
        "due": list(map(str, due)),
        "today": [str(fact) for fact in dict.fromkeys(queue + due + order) if fact in hers][:TODAY],
        "work_on": list(map(str, lacking[:TO_WORK_ON])),
    }
