"""Questions whose answer is typed: chosen facts, chosen tables, and the tables check."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random

from shmath.core.equations import Operator
from shmath.formats.views import TypedDict
from shmath.learning.facts import SPELLINGS, TABLES, Fact, TimesTable
from shmath.learning.practice import FactView

CHECK, WARM_UP, MOST = 25, 3, 50
# The fewest questions from each table in England's Year 4 check, by their first number.
_FEWEST = {2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 2, 10: 0, 11: 1, 12: 2}
_SPREAD = 2  # the most is so many more
_LEEWAY = 1  # the second numbers keep within this of the same limits
_INFANTS, _FROM_INFANTS = (2, 5, 10), range(3, 8)


@dataclass(frozen=True)
class Quiz:
    """The check; or else these facts; or else `count` questions on these tables."""

    check: bool = False
    facts: list[str] = field(default_factory=list, metadata={"max_length": MOST})
    tables: frozenset[TimesTable] = frozenset()  # none is 2 to 12
    division: bool = False
    count: int = field(default=12, metadata={"ge": 1, "le": MOST})


class QuestionsView(TypedDict):
    warm_up: list[FactView]
    questions: list[FactView]


def _question(left: int, operator: Operator, right: int) -> FactView:
    fact = Fact.between(left, operator, right)
    return FactView(key=str(fact), left=left, operator=operator, right=right, result=fact.result)


def _first_numbers(rng: Random) -> list[int]:
    while True:
        tables = [*Counter(_FEWEST).elements()]
        tables += rng.sample([*_FEWEST] * _SPREAD, CHECK - len(tables))
        if sum(table in _INFANTS for table in tables) in _FROM_INFANTS:
            return rng.sample(tables, CHECK)


def _check(rng: Random) -> list[FactView]:
    """No fact comes twice, either way round."""
    while True:
        asked: dict[str, FactView] = {}
        seconds: Counter[int] = Counter()
        for table in _first_numbers(rng):
            room = [n for n in TABLES if seconds[n] < _FEWEST[n] + _SPREAD + _LEEWAY]
            row = [_question(table, Operator.MULTIPLY, other) for other in room]
            if left := [each for each in row if each["key"] not in asked]:
                question = rng.choice(left)
                asked[question["key"]] = question
                seconds[question["right"]] += 1
        if len(asked) == CHECK and all(seconds[n] >= _FEWEST[n] - _LEEWAY for n in TABLES):
            return list(asked.values())


def _on_tables(quiz: Quiz, rng: Random) -> list[FactView]:
    """Each fact once before any comes again."""
    pairs = [(other, table) for table in sorted(quiz.tables or TABLES) for other in TABLES]
    asked = [_question(other, Operator.MULTIPLY, table) for other, table in pairs]
    asked += [_question(a * b, Operator.DIVIDE, b) for a, b in pairs if quiz.division]
    rng.shuffle(asked)
    return list(islice(cycle({each["key"]: each for each in asked}.values()), quiz.count))


def questions(quiz: Quiz, rng: Random) -> QuestionsView:
    if quiz.check:
        warm_up = [_question(1, Operator.MULTIPLY, n) for n in rng.sample(TABLES, WARM_UP)]
        return {"warm_up": warm_up, "questions": _check(rng)}
    facts = dict.fromkeys(SPELLINGS[key] for key in quiz.facts if key in SPELLINGS)
    named = [_question(*fact[:3]) for fact in facts]
    rng.shuffle(named)
    return {"warm_up": [], "questions": named if quiz.facts else _on_tables(quiz, rng)}
