"""A player's own sums, and whose misses she can be asked to point out."""

import json
from collections.abc import Iterable
from typing import NamedTuple, Self

from shmath.core.equations import Operator
from shmath.core.rules import Rules
from shmath.learning.facts import TABLES, Fact
from shmath.table.events import Event, Kind

KING = 13


class Sums(NamedTuple):
    rules: Rules
    tables: frozenset[int] = frozenset()  # in times-tables; none means all
    facts: tuple[Fact, ...] = ()  # her focus, which the deal is to bring up

    @classmethod
    def wished(cls, rules: Rules, tables: Iterable[int] = (), facts: Iterable[Fact] = ()) -> Self:
        """Without the tables that these rules cannot ask."""
        kept = frozenset(tables if rules.rule_set.says_product else ()) - {KING}
        return cls(rules, kept, tuple(facts))

    @classmethod
    def of(cls, event: Event) -> Self:
        stored = json.loads(event.text)
        return cls(Rules(stored["rules"]), frozenset(stored["tables"]))

    def event(self, seat: int) -> Event:
        stored = {"rules": self.rules, "tables": sorted(self.tables)}
        return Event(Kind.SUMS, seat, json.dumps(stored))

    def can_check(self, mover: "Sums") -> bool:
        """Everybody adds. It looks at no card, so being asked tells nothing."""
        if Operator.MULTIPLY not in mover.rules.rule_set.operators:
            return True
        if Operator.MULTIPLY not in self.rules.rule_set.operators:
            return False
        return not self.tables or self.tables >= (mover.tables or frozenset(TABLES))
