"""Her daily sitting, one question at a time. Everything that it needs comes with each call."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from shmath.learning.choosing import LONGEST, WINDING_DOWN, Chooser
from shmath.learning.evidence import Evidence
from shmath.learning.facts import Fact, facts_counted, facts_to_learn, read_fact
from shmath.learning.fluency import MOST_TAUGHT, Carry, Judged, MarkedView, Timed, judge, marks_view
from shmath.learning.mastery import Standing
from shmath.learning.practice import FactView, fact_view
from shmath.learning.progress import History, is_known, real_work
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


def _way(fact: Fact, before: Mapping[Fact, Standing], answers: Sequence[Judged]) -> WayView:
    missed = {each for each in before if before[each].last is Evidence.MISSED}
    known = {each for each in before if is_known(before[each])}
    for asked, shows, _ in reversed(answers):
        missed.discard(asked)
        (known.add if shows is Evidence.KNOWN else known.discard)(asked)
    missed |= {each.fact for each in answers if not each.right}
    return way(fact, known - missed - {fact}, missed)


def next_step(sitting: Sitting) -> SittingView:
    for key in sitting.facts:
        read_fact(key, "facts")
    answers, key_ms = judge(sitting.answers, sitting.carry)
    carry, standings = sitting.carry or Carry(1, [], []), sitting.standings()
    taught = [read_fact(key, "carry") for key in carry.taught]
    hers = facts_to_learn(sitting.rules, sitting.tables)
    counted = facts_counted(sitting.rules, sitting.tables)
    asked = {fact: each for fact, each in standings.items() if each.last}
    chooser = Chooser(hers, counted, asked, taught, answers)
    step: AskedView | None = None
    if fact := chooser.choose():
        step = {**fact_view(fact), "way": _way(fact, asked, answers), "new": chooser.is_new(fact)}
    else:
        # Only now, so that within a sitting every call judges its answers alike.
        waiting = [each for each in taught if each not in asked and each not in chooser.latest]
        waiting += [each.fact for each in answers if each.shown]
        carry = Carry(1, key_ms, list(map(str, waiting))[-MOST_TAUGHT:])
    return {
        **marks_view(answers),
        "step": step,
        "focus": list(map(str, real_work(chooser.focus, counted))),
        "carry": asdict(carry),
        "progress": min(len(answers), WINDING_DOWN - 1) / WINDING_DOWN if step else 1,
        "points": sum(each.right for each in answers),
    }
