"""The arithmetic. Every other part of Shmath, the engine's tables included, asks here."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from shmath.core.cards import RANKS, Card


class Rules(StrEnum):
    STANDARD = "standard"
    EITHER_ORDER = "either-order"


class Operator(StrEnum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"

    @property
    def sign(self) -> str:
        """The sign as it is written at school."""
        return {"*": "×", "/": "÷"}.get(self, self.value)

    @property
    def commutes(self) -> bool:
        return self in (Operator.ADD, Operator.MULTIPLY)

    def apply(self, left: int, right: int) -> int | None:
        """The result, or None for a division that is not exact."""
        match self:
            case Operator.ADD:
                return left + right
            case Operator.SUBTRACT:
                return left - right
            case Operator.MULTIPLY:
                return left * right
            case Operator.DIVIDE:
                return None if left % right else left // right


class Way(NamedTuple):
    """How a played card and an own card make a target."""

    operator: Operator
    own_first: bool


@cache
def ways(played: int, own: int, target: int, rules: Rules = Rules.EITHER_ORDER) -> tuple[Way, ...]:
    """Every true equation on three ranks, those with the played card first leading."""
    found = [Way(op, False) for op in Operator if op.apply(played, own) == target]
    if rules == Rules.EITHER_ORDER and played != own:
        found += [
            Way(op, True) for op in Operator if not op.commutes and op.apply(own, played) == target
        ]
    return tuple(found)


@cache
def targets(played: int, own: int, rules: Rules) -> frozenset[int]:
    """The ranks that these two ranks can capture."""
    return frozenset(target for target in RANKS if ways(played, own, target, rules))


class Equation(NamedTuple):
    left: Card
    operator: Operator
    right: Card
    result: Card

    def __str__(self) -> str:
        return f"{self.left}{self.operator}{self.right}={self.result}"

    def in_numbers(self) -> str:
        return f"{self.left.rank} {self.operator.sign} {self.right.rank} = {self.result.rank}"


@dataclass(frozen=True, slots=True)
class Capture:
    """Three cards that make a true equation: played, own, target."""

    played: Card
    own: Card
    target: Card
    from_discard: bool = False
    # 2+2=4 and 2×2=4 are one capture, but a player likes to see the one that they said.
    said: Way | None = field(default=None, compare=False, repr=False)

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
        operator, own_first = self.said or ways(*self.ranks)[0]
        left, right = (self.own, self.played) if own_first else (self.played, self.own)
        return Equation(left, operator, right, self.target)

    def __str__(self) -> str:
        return f"take {self.equation}" if self.from_discard else str(self.equation)
