"""A capture: three cards that make a true equation."""

from dataclasses import dataclass, field

from shmath.core import refusals
from shmath.core.cards import Card
from shmath.core.equations import Equation, Way
from shmath.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Capture:
    """Played, own, target."""

    played: Card
    own: Card
    target: Card
    from_discard: bool = False
    # 2+2=4 and 2×2=4 are one capture, but a player likes to see the one that they said.
    said: Way | None = field(default=None, compare=False, repr=False)
    rules: Rules = field(default=Rules.EITHER_ORDER, compare=False, repr=False)  # that spell it

    @property
    def cards(self) -> tuple[Card, Card, Card]:
        return self.played, self.own, self.target

    @property
    def ranks(self) -> tuple[int, int, int]:
        return self.played.rank, self.own.rank, self.target.rank

    @property
    def high_cards(self) -> int:
        return self.played.is_high + self.own.is_high + self.target.is_high

    @property
    def equation(self) -> Equation:
        rule_set = self.rules.rule_set
        if not (way := self.said or next(iter(rule_set.ways(*self.ranks)), None)):
            raise refusals.NO_CAPTURE()
        return rule_set.equation(*self.cards, way)

    def __str__(self) -> str:
        return f"take {self.equation}" if self.from_discard else str(self.equation)
