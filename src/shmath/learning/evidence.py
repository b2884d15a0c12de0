"""What an answer shows about a fact. Games, puzzles, quizzes, checks and homework all ask here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.facts import FACTS, Fact


class Evidence(StrEnum):
    KNOWN = "known"
    SLOW = "slow"  # she worked it out
    MISSED = "missed"


class Met(NamedTuple):
    """A fact that she answered. With help, a right answer shows nothing."""

    fact: Fact
    shows: Evidence | None


class Sum(NamedTuple):
    """One that she entered at a table."""

    fact: Fact
    said: int
    shows: Evidence | None


class MetView(TypedDict):
    known: list[str]
    slow: list[str]
    missed: list[str]


def evidence(
    fact: Fact, said: int | None, *, unaided: bool = True, quick: bool = True
) -> Evidence | None:
    """For a question that she saw. `said` is None if she gave no answer."""
    if said != fact.result:
        return Evidence.MISSED
    if not unaided:
        return None
    return Evidence.KNOWN if quick else Evidence.SLOW


def met_view(met: Iterable[Met]) -> MetView:
    """Each fact once, under its first evidence."""
    first: dict[Fact, Evidence] = {}
    for fact, shows in met:
        if shows:
            first.setdefault(fact, shows)
    known, slow, missed = ([str(f) for f in first if first[f] is each] for each in Evidence)
    return {"known": known, "slow": slow, "missed": missed}


@dataclass(slots=True)
class Go:
    """One player's search for a capture. Only what she says counts, never what she overlooks."""

    rules: Rules
    helped: bool = False
    slipped: bool = False
    said: set[Fact] = field(default_factory=set)

    def say(self, equation: str, *, wrong: bool) -> Met | None:
        """An equation that the game has judged. Each fact counts once."""
        rule_set, trying = self.rules.rule_set, self.slipped
        self.slipped |= wrong
        if not (found := rule_set.sum_in(equation)):
            return None
        fact, said = Fact.between(*found[:3]), found[3]
        if fact in self.said or str(fact) not in FACTS:
            return None
        self.said.add(fact)
        # A product is recalled, but a card on the table can be reached by trial and error.
        guessed = wrong or (trying and not rule_set.says_product)
        shows = evidence(fact, said, unaided=not (self.helped or guessed))
        return Met(fact, shows) if shows or self.helped else None
