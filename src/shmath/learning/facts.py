"""Number facts, the things that a child knows or does not yet know."""

from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple, Self, cast

from shmath.core.cards import RANKS
from shmath.core.equations import Equation, Operator
from shmath.core.rules import Rules
from shmath.core.text import quoted
from shmath.formats.refusals import BAD_REQUEST

TimesTable = Literal[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
# One times table, or else one operation.
Group = Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "+", "-", "*", "/"]


TABLES = range(2, 13)  # those that are learnt at school


class Fact(NamedTuple):
    """3 × 4 and 4 × 3 are one fact, kept with the smaller number first."""

    left: int
    operator: Operator
    right: int
    result: int

    @classmethod
    def between(cls, left: int, operator: Operator, right: int) -> Self:
        if operator.commutes and left > right:
            left, right = right, left
        return cls(left, operator, right, operator.apply(left, right) or 0)

    @classmethod
    def of(cls, equation: Equation) -> Self:
        return cls.between(equation.left.rank, equation.operator, equation.right.rank)

    @property
    def tables(self) -> set[int]:
        """The times tables that it belongs to."""
        if self.operator is Operator.DIVIDE:
            return {self.right, self.result}
        return {self.left, self.right} if self.operator is Operator.MULTIPLY else set()

    @property
    def is_core(self) -> bool:
        """Facts with a 1 are too easy for a headline, and the 13 times table is a bonus."""
        return 1 not in (self.left, self.right, self.result) and 13 not in self.tables

    def in_numbers(self) -> str:
        return f"{self.left} {self.operator.sign} {self.right} = {self.result}"

    def __str__(self) -> str:
        return f"{self.left}{self.operator}{self.right}"


@cache
def facts_of(rules: Rules) -> tuple[Fact, ...]:
    """Those that a capture can need."""
    rule_set = rules.rule_set
    return tuple(
        Fact.between(left, operator, right)
        for operator in rule_set.operators
        for left in RANKS
        for right in RANKS
        if rule_set.wins(operator.apply(left, right)) and (left <= right or not operator.commutes)
    )


def facts_to_learn(rules: Rules, tables: Collection[int] = ()) -> list[Fact]:
    """Those of her rule set and her tables. A 13 is in no times table, unless it was chosen."""
    if not rules.rule_set.says_product:
        return [fact for fact in facts_of(rules) if 13 not in fact.tables]
    chosen = set(tables or TABLES)
    return [
        f for f in facts_of(rules) if f.tables & chosen and (13 in chosen or 13 not in f.tables)
    ]


def facts_counted(rules: Rules, tables: Collection[int] = ()) -> list[Fact]:
    """Those that her figures are about. To a child who does not multiply yet, 4 + 1 is real."""
    multiplies = Operator.MULTIPLY in rules.rule_set.operators
    return [fact for fact in facts_to_learn(rules, tables) if not (multiplies and 1 in fact)]


def groups_of(rules: Rules, tables: Collection[int] = ()) -> dict[Group, list[Fact]]:
    """The facts of each of her tables, or else of each operation."""
    if rules.rule_set.says_product:
        return {
            cast("Group", str(table)): [Fact.between(table, Operator.MULTIPLY, n) for n in TABLES]
            for table in sorted(tables or TABLES)
        }
    counted = facts_counted(rules)
    return {
        operator.value: [fact for fact in counted if fact.operator is operator]
        for operator in rules.rule_set.operators
    }


_DIVISIONS = (Fact(a * b, Operator.DIVIDE, a, b) for a in RANKS for b in RANKS)
FACTS = {str(fact): fact for facts in (*map(facts_of, Rules), _DIVISIONS) for fact in facts}
SPELLINGS = FACTS | {
    f"{fact.right}{fact.operator}{fact.left}": fact
    for fact in FACTS.values()
    if fact.operator.commutes
}


def read_fact(key: str, field: str) -> Fact:
    """8*7 is 7*8. `field` is where the request has it."""
    if key not in SPELLINGS:
        raise BAD_REQUEST(field=field, _why=f"{quoted(key)} is not a number fact, such as 7*8")
    return SPELLINGS[key]
