"""Her daily sitting, one question at a time. Everything that it needs comes with each call."""

from dataclasses import asdict, dataclass, field
from typing import Any

from shmath.learning.choosing import LONGEST, WINDING_DOWN, Chooser
from shmath.learning.evidence import Evidence
from shmath.learning.facts import FACTS, facts_to_learn, read_fact
from shmath.learning.fluency import MOST_TAUGHT, Carry, MarkedView, Timed, judge, marks_view
from shmath.learning.practice import FactView, fact_view
from shmath.learning.progress import History
from shmath.learning.ways import WayView, way


@dataclass(frozen=True)
class Sitting(History):
    answers: list[Timed] = field(default_factory=list, metadata={"max_length": LONGEST})
    carry: Carry | None = None


class AskedView(FactView):
    way: WayView
    new: bool  # show the way first


class SittingView(MarkedView):
    step: AskedView | None
    focus: list[str]
    carry: dict[str, Any]
    progress: float  # from 0 to 1
    points: int


def next_step(sitting: Sitting) -> SittingView:
    for key in sitting.facts:
        read_fact(key, "facts")
    answers, key_ms = judge(sitting.answers, sitting.carry)
    carry, standings = sitting.carry or Carry(1, [], []), sitting.standings()
    taught = [read_fact(key, "carry") for key in carry.taught]
    chooser = Chooser(facts_to_learn(sitting.rules, sitting.tables), standings, taught, answers)
    step: AskedView | None = None
    if fact := chooser.choose():
        last = {fact: each.last for fact, each in standings.items()}
        last |= {each.fact: each.shows for each in reversed(answers)}
        known = {each for each in FACTS.values() if last.get(each) is Evidence.KNOWN} - {fact}
        step = {**fact_view(fact), "way": way(fact, known), "new": chooser.is_new(fact)}
    else:
        # Only now, so that within a sitting every call judges its answers alike.
        waiting = [each for each in taught if each not in standings and each not in chooser.latest]
        waiting += [each.fact for each in answers if each.shown]
        carry = Carry(1, key_ms, list(map(str, waiting))[-MOST_TAUGHT:])
    return {
        **marks_view(answers),
        "step": step,
        "focus": list(map(str, chooser.focus)),
        "carry": asdict(carry),
        "progress": min(len(answers), WINDING_DOWN - 1) / WINDING_DOWN if step else 1,
        "points": sum(each.right for each in answers),
    }
