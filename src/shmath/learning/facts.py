"""Number facts, the things that a child knows or does not yet know."""

from typing import NamedTuple, Self

from shmath.core.cards import RANKS
from shmath.core.equations import Equation, Operator


class Fact(NamedTuple):
    """3 × 4 and 4 × 3 are one fact, kept with the smaller number first."""

    left: int
    operator: Operator
    right: int
    result: int

    @classmethod
    def of(cls, equation: Equation) -> Self:
        left, right = equation.left.rank, equation.right.rank
        if equation.operator.commutes and left > right:
            left, right = right, left
        return cls(left, equation.operator, right, equation.result.rank)

    def in_numbers(self) -> str:
        return f"{self.left} {self.operator.sign} {self.right} = {self.result}"

    def __str__(self) -> str:
        return f"{self.left}{self.operator}{self.right}"


FACTS = tuple(
    Fact(left, operator, right, result)
    for operator in Operator
    for left in RANKS
    for right in RANKS
    if (result := operator.apply(left, right) or 0) in RANKS
    and (left <= right or not operator.commutes)
)
