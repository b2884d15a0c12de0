"""The four operations, and equations between cards."""

from enum import StrEnum
from typing import NamedTuple

from shmath.core.cards import Card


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


class Equation(NamedTuple):
    left: Card
    operator: Operator
    right: Card
    result: Card  # the one captured
    product: int | None = None  # where the player says it, and its digits capture

    @property
    def value(self) -> int:
        return self.product or self.result.rank

    def __str__(self) -> str:
        said = f"{self.product} wins " if self.product else ""
        return f"{self.left}{self.operator}{self.right}={said}{self.result}"

    def in_numbers(self) -> str:
        return f"{self.left.rank} {self.operator.sign} {self.right.rank} = {self.value}"
