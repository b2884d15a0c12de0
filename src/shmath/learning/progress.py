"""Where a child stands with every fact. The device keeps the history."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from shmath.core.equations import Operator
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.evidence import Evidence
from shmath.learning.facts import (
    FACTS,
    SPELLINGS,
    Fact,
    Group,
    TimesTable,
    facts_counted,
    facts_to_learn,
    groups_of,
)
from shmath.learning.mastery import Days, Level, Standing, State, standing
from shmath.learning.placement import SURE, chances, difficulty
from shmath.learning.practice import FactView, fact_view

TO_WORK_ON = 5  # facts
ENOUGH = 8  # facts asked, before anything is inferred


@dataclass(frozen=True)
class History:
    MOST_BYTES: ClassVar[int] = 1_000_000

    facts: dict[str, Days] = field(default_factory=dict)
    rules: Rules = Rules.STANDARD  # what the child is working on
    tables: frozenset[TimesTable] = frozenset()  # for times-tables; none is all

    def standings(self) -> dict[Fact, Standing]:
        """Of the facts that she has met, if only in a game."""
        days: dict[Fact, Days] = {}
        for key, own in self.facts.items():
            if fact := SPELLINGS.get(key):
                days[fact] = days[fact] | own if fact in days else own
        found = {fact: standing(own.remembered()) for fact, own in days.items()}
        return {fact: each for fact, each in found.items() if each.state is not State.FRESH}


class StandingView(FactView):
    state: State
    level: Level
    core: bool
    missed_lately: bool


class CountsView(TypedDict):
    """Of facts, by their level."""

    quick: int
    known: int
    slow: int
    faded: int
    unasked: int


class GroupView(CountsView):
    """One times table, or else one operation."""

    operator: Operator
    table: int | None
    inferred: int
    not_yet: int


class StandingsView(TypedDict):
    facts: list[StandingView]
    groups: list[GroupView]
    known: list[str]  # which a way may start from
    missed: list[str]  # and which it may not; the latest first
    due: list[str]
    work_on: list[str]


def counts_view(levels: Counter[Level]) -> CountsView:
    return {
        "quick": levels["quick"],
        "known": levels["known"],
        "slow": levels["slow"],
        "faded": levels["faded"],
        "unasked": levels["fresh"],
    }


def is_known(found: Standing) -> bool:
    return found.last is Evidence.KNOWN and found.level in ("quick", "known")


def real_work(facts: Iterable[Fact], counted: Iterable[Fact]) -> list[Fact]:
    """A fact that the counts leave out is worked on only beside one that counts."""
    work = list(facts)
    return work if set(work) & set(counted) else []


def _levels(hers: list[Fact], met: Mapping[Fact, Standing]) -> dict[Fact, Level]:
    first = {f: each.first for f, each in met.items() if each.first and each.level != "faded"}
    asked = Counter(fact.operator for fact in first)
    enough = [fact for fact in hers if len(first) >= ENOUGH and asked[fact.operator] > 1]
    likely = chances(enough, first, quickly=True)
    levels: dict[Fact, Level] = {
        fact: "inferred" if likely.get(fact, 0) >= SURE else "fresh" for fact in FACTS.values()
    }
    return levels | {fact: each.level for fact, each in met.items()}


def _group_view(group: Group, facts: list[Fact], levels: Mapping[Fact, Level]) -> GroupView:
    counts = Counter(levels[fact] for fact in facts)
    return {
        **counts_view(counts),
        "operator": facts[0].operator,
        "table": int(group) if group.isdigit() else None,
        "inferred": counts["inferred"],
        "not_yet": counts["missed"],
    }


def standings(history: History) -> StandingsView:
    met, hers = history.standings(), facts_to_learn(history.rules, history.tables)
    counted, levels = facts_counted(history.rules, history.tables), _levels(hers, met)
    counts, groups = set(counted), groups_of(history.rules, history.tables)
    order = sorted(met, key=lambda f: (not f.is_core, levels[f] != "missed", met[f].recall, f))
    latest = sorted(met, key=lambda f: (met[f].days_ago, levels[f] != "missed", difficulty(f)))
    missed = [fact for fact in latest if met[fact].last is Evidence.MISSED]
    slow = [fact for fact in latest if met[fact].last is Evidence.SLOW and fact in counts]
    lacking = sorted((fact for fact in missed if fact in hers), key=lambda f: f not in counts)
    return {
        "facts": [
            {
                **fact_view(fact),
                "state": met.get(fact, Standing()).state,
                "level": levels[fact],
                "core": fact.is_core or (fact in counts and not fact.tables),
                "missed_lately": met.get(fact, Standing()).missed_lately,
            }
            for fact in FACTS.values()
        ],
        "groups": [_group_view(group, facts, levels) for group, facts in groups.items()],
        "known": [str(fact) for fact in order if is_known(met[fact])],
        "missed": list(map(str, missed)),
        "due": [str(fact) for fact in order if met[fact].due],
        "work_on": list(map(str, real_work((lacking + slow)[:TO_WORK_ON], counts))),
    }
