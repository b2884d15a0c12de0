"""Where a child stands with every fact, and what to ask next. The device keeps the history."""

from dataclasses import dataclass, field
from typing import ClassVar

from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.facts import FACTS, Fact, TimesTable, facts_of
from shmath.learning.mastery import Days, State, standing
from shmath.learning.practice import FactView, fact_view

TODAY, TO_WORK_ON = 6, 5  # facts


@dataclass(frozen=True)
class History:
    MOST_BYTES: ClassVar[int] = 1_000_000

    facts: dict[str, Days] = field(default_factory=dict)
    rules: Rules = Rules.STANDARD  # what the child is working on
    tables: frozenset[TimesTable] = frozenset()  # for times-tables; none is all


class StandingView(FactView):
    state: State
    core: bool
    missed_lately: bool


class StandingsView(TypedDict):
    facts: list[StandingView]
    known: list[str]  # on the last day that they came up
    due: list[str]
    today: list[str]
    work_on: list[str]


def _to_learn(history: History) -> list[Fact]:
    """The smallest numbers first, which also mixes the operations."""
    tables = history.tables if history.rules.rule_set.says_product else None
    facts = [each for each in facts_of(history.rules) if not tables or each.tables & tables]
    facts = [each for each in facts if each.is_core] or [each for each in facts if 1 not in each]
    return sorted(facts, key=lambda fact: max(fact.left, fact.right, fact.result))


def standings(history: History) -> StandingsView:
    now = {fact: standing(history.facts.get(key, Days())) for key, fact in FACTS.items()}
    met = [fact for fact in now if now[fact].state is not State.FRESH]
    met.sort(key=lambda fact: (not fact.is_core, now[fact].state != State.MISSED, now[fact].recall))
    due = [fact for fact in met if now[fact].due]
    shaky = [fact for fact in met if fact.is_core and now[fact].state is not State.MASTERED]
    new = [fact for fact in _to_learn(history) if now[fact].state is State.FRESH]
    # A fact with a 1 comes back only if it was missed.
    pressing = [fact for fact in due if fact.is_core or now[fact].state is State.MISSED]
    # One that is not due yet waits: the gap is what makes it last.
    queue = [each for each in (*pressing, *new, *met) if not now[each].seen_today] + due + met
    queue = [each for each in queue if each.operator in history.rules.rule_set.operators]
    work_on = [each for each in (*due, *shaky, *new) if each.is_core]
    return {
        "facts": [
            {
                **fact_view(fact),
                "state": each.state,
                "core": fact.is_core,
                "missed_lately": each.missed_lately,
            }
            for fact, each in now.items()
        ],
        "known": [str(fact) for fact in met if now[fact].state is not State.MISSED],
        "due": list(map(str, due)),
        "today": list(map(str, dict.fromkeys(queue)))[:TODAY],
        "work_on": list(map(str, dict.fromkeys(work_on)))[:TO_WORK_ON],
    }
