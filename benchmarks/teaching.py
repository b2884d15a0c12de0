"""Simulated children at their daily sitting: python -m benchmarks.teaching [CHILDREN].

docs/practice.md gives the model. The drill of release b888e1c runs beside it.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from statistics import mean, median

from shmath.core.rules import Rules
from shmath.learning.facts import FACTS, Fact, facts_to_learn
from shmath.learning.fluency import Carry, Timed
from shmath.learning.mastery import Days, State
from shmath.learning.placement import difficulty
from shmath.learning.progress import History, standings
from shmath.learning.sitting import Sitting, SittingView, next_step

DAYS, FIRST_SITTINGS = 200, 10
LEARNS = 0.45  # the chance that seeing the answer makes a fact stick for now


@dataclass(frozen=True)
class Kind:
    knows: float  # the share of her facts, from the easiest
    slips: float = 0.02
    slow: bool = False
    key_ms: int = 400


KINDS = {
    "beginner": Kind(0.15, key_ms=900),
    "lacks the hard third": Kind(2 / 3),
    "knows all but slowly": Kind(1, slow=True),
    "knows all": Kind(1),
    "careless": Kind(2 / 3, slips=0.12),
}


@dataclass
class Child:
    kind: Kind
    rng: Random
    rules: Rules = Rules.TIMES_TABLES
    tables: frozenset = frozenset()
    learns: float = LEARNS
    day: int = 0
    carry: Carry | None = None
    log: dict[str, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))

    def __post_init__(self) -> None:
        facts = facts_to_learn(self.rules, self.tables)
        self.core = [fact for fact in facts if fact.is_core]
        # Her own order of difficulty is only roughly the one that the sitting assumes.
        order = sorted(self.core, key=lambda fact: difficulty(fact) + self.rng.gauss(0, 1.2))
        self.lacked = set(order[round(self.kind.knows * len(order)) :])
        # For each fact that she holds: its half-life in days, its last day, and her right answers.
        self.memory = {
            f: [2000.0, 0, 0 if self.kind.slow else 9] for f in facts if f not in self.lacked
        }

    def answer(self, fact: Fact) -> Timed:
        life, last, uses = self.memory.get(fact, (0, 0, 0))
        if not life or self.rng.random() > 0.5 ** ((self.day - last) / life):
            self.memory.pop(fact, None)
            if self.rng.random() < self.learns or life:
                self.memory[fact] = [max(3.0, min(life, 40) / 2), self.day, uses // 2]
            return Timed(str(fact), fact.result + 1, 7000)
        self.memory[fact] = [life * (2.5 if self.day > last else 1.25), self.day, uses + 1]
        thought = self.rng.uniform(800, 2500) if uses >= 4 else self.rng.uniform(5000, 9000)
        typing = self.kind.key_ms * len(str(fact.result))
        said = fact.result + (self.rng.random() < self.kind.slips)
        return Timed(str(fact), said, thought + typing + self.kind.key_ms, typing)

    def history(self) -> History:
        facts = {
            key: Days(
                **{
                    how: frozenset(self.day - d for d in days if days[d] == how)
                    for how in set(days.values())
                }
            )
            for key, days in self.log.items()
        }
        return History(facts, self.rules, self.tables)

    def sit(self) -> tuple[list[Timed], SittingView]:
        sitting = Sitting(**vars(self.history()), answers=[], carry=self.carry)
        while step := (seen := next_step(sitting))["step"]:
            answer = self.answer(FACTS[step["key"]])
            # With the way in front of her she gets there, but learns no more than from a miss.
            shown = replace(answer, said=step["result"], ms=None, shown=True)
            sitting.answers.append(shown if step["new"] else answer)
        self.carry = Carry(**seen["carry"])
        for how, keys in seen["met"].items():
            for key in keys:
                self.log[key].setdefault(self.day, how)
        return sitting.answers, seen

    def drill(self) -> None:
        """Six sums, untimed, and the missed ones once more."""
        asked = [FACTS[key] for key in standings(self.history())["today"]]
        missed = [fact for fact in asked if self.answer(fact).said != fact.result]
        for fact in asked:
            self.log[str(fact)][self.day] = "missed" if fact in missed else "known"
        for fact in missed:
            self.answer(fact)

    def has_mastered(self) -> bool:
        """Nine in ten of her facts, and nine in ten of those that she lacked."""
        mastered = {f for f, it in self.history().standings().items() if it.state is State.MASTERED}
        return all(
            len(mastered & each) >= 0.9 * len(each) for each in (set(self.core), self.lacked)
        )


def days_to_mastery(child: Child, work: Callable[[Child], object]) -> int:
    while child.day < DAYS and not child.has_mastered():
        work(child)
        child.day += 1
    return child.day


def first_sittings(child: Child) -> dict[str, float]:
    rows = []
    for child.day in range(FIRST_SITTINGS):
        rows.append(child.sit())
    focus = [FACTS[key] for _, seen in rows[:5] for key in seen["focus"]]
    asked = [Counter(each.fact for each in answers) for answers, _ in rows]
    times = [asked[n][key] for n, (_, seen) in enumerate(rows) for key in seen["focus"]]
    lacked = child.lacked or (set(child.core) if child.kind.slow else set())
    return {
        "meets a lack at once": any(FACTS[key] in lacked for key in asked[0]),
        "focus that she lacks": mean(fact in lacked for fact in focus) if focus and lacked else 0,
        "right": mean(mean(seen["marks"]) for _, seen in rows[1:]),
        "right, worst sitting": min(mean(seen["marks"]) for _, seen in rows[1:]),
        "ends right": mean(seen["marks"][-1] for _, seen in rows),
        "answers": mean(len(answers) for answers, _ in rows),
        "times a focus fact": mean(times or [0]),
    }


def main(count: int) -> None:
    for rules in (Rules.TIMES_TABLES, Rules.STANDARD):
        for name, kind in KINDS.items():
            rows = [first_sittings(Child(kind, Random(n), rules)) for n in range(count)]
            new, old = (
                median(days_to_mastery(Child(kind, Random(n), rules), work) for n in range(count))
                for work in (Child.sit, Child.drill)
            )
            figures = ", ".join(f"{key} {mean(row[key] for row in rows):.2f}" for key in rows[0])
            print(f"{rules}, {name}: {figures}; days to mastery {new:.0f}, by drill {old:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
