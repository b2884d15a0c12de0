"""What a practice deal is about: one child's facts, and her times tables."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

from shmath.core.captures import Capture
from shmath.core.cards import Card, read_cards, spaced
from shmath.core.game import Turn
from shmath.learning.facts import FACTS, Fact, facts_of
from shmath.table.events import Event, Kind
from shmath.table.sums import KING, Sums


class Focus(NamedTuple):
    seat: int
    facts: tuple[Fact, ...]
    tables: frozenset[int] = frozenset()

    @classmethod
    def wished(cls, seat: int, sums: Sums) -> Self | None:
        """Without what her rules cannot ask. None if she needs no arranging."""
        multiplying = sums.rules.rule_set.says_product
        possible = [f for f in facts_of(sums.rules) if not (multiplying and KING in f.tables)]
        asked = tuple(fact for fact in dict.fromkeys(sums.facts) if fact in possible)
        return cls(seat, asked, sums.tables) if sums.facts or sums.tables else None

    @classmethod
    def of(cls, event: Event) -> Self:
        stored = json.loads(event.text)
        facts = tuple(FACTS[key] for key in stored["facts"])
        return cls(event.seat, facts, frozenset(stored["tables"]))

    def event(self) -> Event:
        stored = {"facts": list(map(str, self.facts)), "tables": sorted(self.tables)}
        return Event(Kind.FOCUS, self.seat, json.dumps(stored))

    def used_in(self, capture: Capture | None) -> Fact | None:
        fact = Fact.of(capture.equation) if capture else None
        return fact if fact in self.facts else None

    def uses(self, turns: Iterable[Turn]) -> Counter[Fact]:
        """How often she has captured with each of her facts."""
        own = (turn for turn in turns if turn.mover == self.seat and not turn.passed)
        return Counter(fact for turn in own if (fact := self.used_in(turn.capture)))


class Stacking(NamedTuple):
    """What the arranging decided before one action."""

    cards: tuple[Card, ...]  # which come to the top of the stack
    owed: float  # stars that all its choices so far have cost the first child with a focus

    @classmethod
    def of(cls, event: Event) -> Self:
        stored = json.loads(event.text)
        return cls(read_cards(stored["cards"]), stored["owed"])

    def event(self, seat: int) -> Event:
        return Event(Kind.STACK, seat, json.dumps({"cards": spaced(self.cards), "owed": self.owed}))
