"""Simulated children at their daily sitting: python -m benchmarks.teaching [CHILDREN].

docs/teaching.md gives the model.
"""

import sys
from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random
from statistics import mean, median

from shmath.core.rules import Rules
from shmath.learning.activities import Activity, answers_in
from shmath.learning.facts import FACTS, Fact, facts_counted, facts_to_learn
from shmath.learning.finishing import Learner, finished_view
from shmath.learning.fluency import Carry, Timed
from shmath.learning.mastery import Days, State, remembered
from shmath.learning.placement import difficulty
from shmath.learning.progress import History, standings
from shmath.learning.sitting import Sitting, SittingView, next_step

DAYS, FIRST_SITTINGS, AFTERWARDS = 200, 10, 60
SUMS_IN_A_GAME = 8
LEARNS = 0.45  # the chance that seeing the answer makes a fact stick for now


@dataclass(frozen=True)
class Kind:
    knows: float  # the share of her facts, from the easiest
    slips: float = 0.02
    slow: bool = False
    key_ms: int = 400
    up_to: int | None = None  # in place of a share: she knows the facts with no larger number
    fingers: bool = False  # she never stops counting
    games: int = 0  # a day


KINDS = {
    "beginner": Kind(0.15, key_ms=900),
    "lacks the hard third": Kind(2 / 3),
    "knows all but slowly": Kind(1, slow=True),
    "knows all": Kind(1),
    "careless": Kind(2 / 3, slips=0.12),
}
YOUNGEST = {
    "five years old": Kind(0, key_ms=1500, up_to=5),
    "counts on her fingers, and plays": Kind(1, slow=True, fingers=True, games=2),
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
    diary: list[Activity] = field(default_factory=list)  # `ago` counts from her first day

    def __post_init__(self) -> None:
        facts = facts_to_learn(self.rules, self.tables)
        self.core = facts_counted(self.rules, self.tables)
        # Her own order of difficulty is only roughly the one that the sitting assumes.
        order = sorted(self.core, key=lambda fact: difficulty(fact) + self.rng.gauss(0, 1.2))
        self.lacked = set(order[round(self.kind.knows * len(order)) :])
        if most := self.kind.up_to:
            self.lacked = {fact for fact in facts if max(fact.left, fact.result) > most}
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
        thought = 9000 if self.kind.fingers else thought
        typing = self.kind.key_ms * len(str(fact.result))
        said = fact.result + (self.rng.random() < self.kind.slips)
        return Timed(str(fact), said, thought + typing + self.kind.key_ms, typing)

    def activities(self) -> list[Activity]:
        return [replace(each, ago=each.ago + self.day) for each in self.diary]

    def history(self) -> History:
        answers = answers_in(self.activities())
        facts = {str(fact): Days(memory=remembered(own)) for fact, own in answers.items()}
        return History(facts, self.rules, self.tables)

    def sit(self) -> tuple[list[Timed], SittingView]:
        sitting = Sitting(**vars(self.history()), answers=[], carry=self.carry)
        seen = next_step(sitting)
        while step := seen["step"]:
            answer = self.answer(FACTS[step["key"]])
            if step["new"]:
                # With the way in front of her she gets there, but learns no more than from a miss.
                answer = replace(answer, said=step["result"], ms=None, shown=True)
            sitting.answers.append(answer)
            seen = next_step(sitting)
            self.diary.append(Activity(-self.day, "sitting", **seen["last"], answer=answer))
        self.carry = Carry(**seen["carry"])
        for _ in range(self.kind.games):
            self.play()
        return sitting.answers, seen

    def play(self) -> None:
        facts = self.rng.sample(self.core, SUMS_IN_A_GAME)
        missed = [str(fact) for fact in facts if self.answer(fact).said != fact.result]
        known = [key for key in map(str, facts) if key not in missed]
        self.diary.append(Activity(-self.day, "game", known=known, missed=missed))

    def has_mastered(self) -> bool:
        """Nine in ten of her facts, and nine in ten of those that she lacked."""
        mastered = {f for f, it in self.history().standings().items() if it.state is State.MASTERED}
        return all(
            len(mastered & each) >= 0.9 * len(each) for each in (set(self.core), self.lacked)
        )


def days_to_mastery(child: Child) -> int:
    while child.day < DAYS and not child.has_mastered():
        child.sit()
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
        "most times one fact": max(max(each.values()) for each in asked),
        "quick": sum(each["level"] == "quick" for each in standings(child.history())["facts"]),
    }


def moving_on(child: Child) -> dict[str, float]:
    """She takes the next step when it is offered, and is quick at what it brings."""
    step = None
    while not step and child.day < DAYS:
        child.sit()
        seen = finished_view(Learner(child.activities(), child.rules, child.tables))
        if new := seen["new"]:
            child.diary.append(Activity(-child.day, "sitting", finished=new["finished"]))
        step, child.day = seen["next"], child.day + 1
    assert step, "she never finished"
    offered = child.day
    child.rules, child.tables = step["rules"], frozenset(step["tables"])
    hers = facts_to_learn(child.rules, child.tables)
    old = {fact for fact in child.core if fact not in hers and 1 not in fact}
    child.memory = {fact: [2000.0, 0, 9] for fact in hers} | child.memory
    asked = []
    for child.day in range(offered, offered + AFTERWARDS):
        asked.append(sum(FACTS[each.fact] in old for each in child.sit()[0]))
    now = child.history().standings()
    return {
        "days to the offer": offered,
        "old facts a sitting": mean(asked),
        "still mastered": mean(now[fact].state is State.MASTERED for fact in old),
    }


def _means(rows: list[dict[str, float]]) -> str:
    return ", ".join(f"{key} {mean(row[key] for row in rows):.2f}" for key in rows[0])


def main(count: int) -> None:
    cases = [
        (rules, *each) for rules in (Rules.TIMES_TABLES, Rules.STANDARD) for each in KINDS.items()
    ]
    for rules, name, kind in cases + [(Rules.PLUS_MINUS, *each) for each in YOUNGEST.items()]:
        rows = [first_sittings(Child(kind, Random(n), rules)) for n in range(count)]
        figures = _means(rows)
        if not kind.fingers:
            days = median(days_to_mastery(Child(kind, Random(n), rules)) for n in range(count))
            figures += f"; days to mastery {days:.0f}"
        print(f"{rules}, {name}: {figures}", flush=True)
    for rules in Rules.TIMES_TABLES, Rules.PLUS_MINUS:
        kind = KINDS["lacks the hard third"]
        rows = [moving_on(Child(kind, Random(n), rules)) for n in range(count)]
        print(f"{rules}, moving on: {_means(rows)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
