"""The rule sets. Each owns its equations, their spelling and their hints; all else asks here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import product
from typing import NamedTuple

from shmath.core import refusals
from shmath.core.cards import CARD, RANKS, Card, read_card
from shmath.core.equations import Equation, Operator, Way
from shmath.core.errors import WrongEquationError, expect
from shmath.core.text import plain, quoted

LAST_HINT = 4


class Hand(NamedTuple):
    """The cards that an equation may use."""

    played: Card
    mine: Sequence[Card]  # the mover's
    theirs: Sequence[Card]
    called: str  # the played card, in a message
    pointing: bool  # the speaker is the mover's opponent, so "you" and "they" change places

    def own(self, named: Card) -> Card:
        return _find(named, self.mine, yours=not self.pointing)

    def target(self, named: Card) -> Card:
        return _find(named, self.theirs, yours=self.pointing)

    def split(self, left: Card, right: Card) -> tuple[Card, bool]:
        """Which of the two is the own card, and whether it stands first."""
        played = self.played
        own_first = not left.means(played) or (right.means(played) and right == played != left)
        if own_first and not right.means(played):
            raise refusals.NOT_PLAYED(card=played.rank, _which=self.called, _played=str(played))
        return self.own(left if own_first else right), own_first


def _find(named: Card, layout: Sequence[Card], *, yours: bool) -> Card:
    for card in layout:
        if named.means(card):
            return card
    raise (refusals.YOU_LACK if yours else refusals.THEY_LACK)(card=str(named))


@dataclass(frozen=True, slots=True)
class Hint:
    """What the steps so far have given away; the rest is None."""

    exists: bool
    own: Card | None = None
    operator: Operator | None = None
    target: Card | None = None
    answer: Equation | None = None

    @property
    def is_last(self) -> bool:
        return not self.exists or self.answer is not None


@dataclass(frozen=True)
class RuleSet:
    """The played card, an operator and an own card make an opposing card."""

    operators: tuple[Operator, ...] = tuple(Operator)
    either_order: bool = False  # whether the own card may stand first in - and ÷

    spelling = rf"({CARD}) ?([-+*/x:]) ?({CARD}) ?= ?({CARD})"
    example = "8/2=4"
    says_product = False  # whether the player names the result, apart from the card that it wins

    def wins(self, result: int | None) -> set[int]:
        """The ranks that a result captures."""
        return {rank for rank in RANKS if rank == result}

    @cached_property
    def _ways(self) -> dict[tuple[int, int], dict[int, tuple[Way, ...]]]:
        orders = [Way(operator, False) for operator in self.operators]
        orders += [Way(op, True) for op in self.operators if self.either_order and not op.commutes]
        found: dict[tuple[int, int], dict[int, tuple[Way, ...]]] = {}
        for played, own in product(RANKS, RANKS):
            reach = found[played, own] = {}
            for way in (way for way in orders if played != own or not way.own_first):
                result = way.operator.apply(*((own, played) if way.own_first else (played, own)))
                for target in self.wins(result):
                    reach[target] = (*reach.get(target, ()), way)
        return found

    def reach(self, played: int, own: int) -> dict[int, tuple[Way, ...]]:
        """The ranks that these two can capture, each with its ways, the played card first."""
        return self._ways[played, own]

    def ways(self, played: int, own: int, target: int) -> tuple[Way, ...]:
        return self.reach(played, own).get(target, ())

    def equation(self, played: Card, own: Card, target: Card, way: Way) -> Equation:
        left, right = (own, played) if way.own_first else (played, own)
        return Equation(left, way.operator, right, target)

    def judge(self, spelt: re.Match[str], hand: Hand) -> tuple[Card, Card, Way]:
        """The own card, the target and the way of a true equation. A refusal names its cause.

        Only with the larger card first can - or ÷ make a card, so that is the sum she means.
        """
        left, right, result = (read_card(spelt[n]) for n in (1, 3, 4))
        operator = self._operator(spelt[2])
        (own, own_first), target = hand.split(left, right), hand.target(result)
        turned = not operator.commutes and left.rank < right.rank
        first, second = (right, left) if turned else (left, right)
        if operator.apply(first.rank, second.rank) != target.rank:
            if not (turned and self.either_order):
                raise wrong_sum(left.rank, operator, right.rank, target.rank)
            slip = wrong_sum(first.rank, operator, second.rank, target.rank)
            slip.meant = plain(str(Equation(first, operator, second, result)))
            raise slip
        own_first = own_first and not operator.commutes and own.rank != hand.played.rank
        if (own_first or turned) and not self.either_order:
            raise refusals.GOES_FIRST(card=hand.played.rank, _which=hand.called)
        return own, target, Way(operator, own_first != turned)

    def sum_in(self, text: str) -> tuple[int, Operator, int, int] | None:
        """The two numbers, the operator and the result that a judged equation says."""
        if not (spelt := re.search(self.spelling, plain(text))):
            return None
        said = int(spelt[4]) if spelt[4].isdigit() else read_card(spelt[4]).rank
        return read_card(spelt[1]).rank, self._operator(spelt[2]), read_card(spelt[3]).rank, said

    def _operator(self, sign: str) -> Operator:
        operator = Operator({"x": "*", ":": "/"}.get(sign, sign))
        if operator not in self.operators:
            raise refusals.NO_OPERATOR(sign=operator.sign)
        return operator

    def hint(self, own: Card, equation: Equation, step: int) -> Hint:
        """That there is a capture; with which card; by which operation; and the answer."""
        return Hint(
            exists=True,
            own=own if step >= 2 else None,
            operator=equation.operator if step >= 3 else None,
            target=equation.result if step >= LAST_HINT else None,
            answer=equation if step >= LAST_HINT else None,
        )


@dataclass(frozen=True)
class TimesTables(RuleSet):
    """The player says a product. It wins a card of that number or of one of its digits; 0 is 10."""

    operators: tuple[Operator, ...] = (Operator.MULTIPLY,)

    spelling = rf"({CARD}) ?([-+*/x:]) ?({CARD}) ?= ?([0-9]{{1,4}}|{CARD})(?: ?wins ?({CARD}|\?))?"
    example = "7*8=56 wins 6"
    says_product = True

    def wins(self, result: int | None) -> set[int]:
        return super().wins(result) | {int(digit) or 10 for digit in str(result)}

    def equation(self, played: Card, own: Card, target: Card, way: Way) -> Equation:
        return Equation(played, way.operator, own, target, played.rank * own.rank)

    def judge(self, spelt: re.Match[str], hand: Hand) -> tuple[Card, Card, Way]:
        """With `wins ?` only the product is judged, and nothing tells whether it could win."""
        left, right, operator = read_card(spelt[1]), read_card(spelt[3]), self._operator(spelt[2])
        own, _ = hand.split(left, right)
        said = int(spelt[4]) if spelt[4].isdigit() else read_card(spelt[4]).rank
        if said != left.rank * right.rank:
            raise wrong_sum(left.rank, operator, right.rank, said)
        if spelt[5] == "?":
            raise refusals.WINS_WHICH(result=said)
        named = [hand.target(read_card(spelt[5]))] if spelt[5] else hand.theirs
        won = [card for card in named if card.rank in self.wins(said)]
        if not won and spelt[5]:
            raise refusals.WINS_OTHER(result=said, card=named[0].rank)
        if len({card.rank for card in won}) != 1:
            raise (refusals.WINS_WHICH if won else refusals.WINS_NOTHING)(result=said)
        return own, won[0], Way(operator, own_first=False)

    def hint(self, own: Card, equation: Equation, step: int) -> Hint:
        """The operation is no secret, so the third step is the card to win."""
        target = equation.result if step >= 3 else None
        return replace(super().hint(own, equation, step), operator=None, target=target)


def wrong_sum(left: int, operator: Operator, right: int, said: int) -> WrongEquationError:
    asked, answer = f"{left} {operator.sign} {right}", operator.apply(left, right)
    error = refusals.WRONG_SUM(asked=asked, result=said)
    assert isinstance(error, WrongEquationError)
    error.truth = f"{asked} does not come out even" if answer is None else f"{asked} = {answer}"
    return error


class Rules(StrEnum):
    """A rule set's name, as it is stored and sent."""

    STANDARD = "standard"
    EITHER_ORDER = "either-order"
    PLUS_MINUS = "plus-minus"
    TIMES_TABLES = "times-tables"

    @property
    def rule_set(self) -> RuleSet:
        return _RULE_SETS[self]


_RULE_SETS = {
    Rules.PLUS_MINUS: RuleSet((Operator.ADD, Operator.SUBTRACT), either_order=True),
    Rules.STANDARD: RuleSet(),
    Rules.TIMES_TABLES: TimesTables(),
    Rules.EITHER_ORDER: RuleSet(either_order=True),
}
AS_LEARNT = tuple(_RULE_SETS)  # the order in which a child meets them


def read_rules(text: str) -> Rules:
    expect(text, str, "a rule set's name")
    try:
        return Rules(plain(text))
    except ValueError:
        raise refusals.NO_RULE_SET(name=quoted(text), _choices=", ".join(Rules)) from None
