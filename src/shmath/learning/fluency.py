"""Telling recall from working out by the time taken, allowing for her own typing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from shmath.formats.refusals import BAD_REQUEST
from shmath.formats.views import TypedDict
from shmath.learning.evidence import Evidence, Met, MetView, evidence, met_view
from shmath.learning.facts import Fact, read_fact

THOUGHT, QUICKEST_THOUGHT = 3_000, 1_000  # milliseconds
# For each key. A guess may be her thinking rather than her typing, so it is allowed less.
FASTEST_KEY, SLOWEST_GUESS, SLOWEST_KEY = 150, 1_000, 2_500
SAMPLES, MOST_TAUGHT, MOST_ANSWERS = 30, 12, 100
_TIME = {"ge": 0, "le": 10**12}


@dataclass(frozen=True)
class Timed:
    fact: str
    said: int | None = None
    ms: float | None = field(default=None, metadata=_TIME)  # None with timing off
    typing_ms: float | None = field(default=None, metadata=_TIME)  # from her first key
    shown: bool = False  # its way came first


@dataclass(frozen=True)
class Carry:
    """What one sitting hands to the next."""

    format: Literal[1]
    key_ms: list[int] = field(metadata={"max_length": SAMPLES})
    taught: list[str] = field(metadata={"max_length": MOST_TAUGHT})  # and not yet asked

    def check(self) -> None:
        if not all(FASTEST_KEY <= ms <= SLOWEST_KEY for ms in self.key_ms):
            raise BAD_REQUEST(field="carry", _why="is damaged: leave it out to start afresh")
        for key in self.taught:
            read_fact(key, "carry")


class Judged(NamedTuple):
    fact: Fact
    shows: Evidence | None
    shown: bool

    @property
    def right(self) -> bool:
        return self.shows is not Evidence.MISSED


@dataclass(frozen=True)
class Answers:
    """To typed questions, in order. A question may have been asked again."""

    answers: list[Timed] = field(default_factory=list, metadata={"max_length": MOST_ANSWERS})
    carry: Carry | None = None


class MarkedView(TypedDict):
    marks: list[bool]
    met: MetView
    last: MetView  # what the last answer shows


def _key_ms(answer: Timed, ms: float, digits: int) -> int:
    if answer.typing_ms is not None:
        return round(min(max(answer.typing_ms / digits, FASTEST_KEY), SLOWEST_KEY))
    return round(min(max((ms - QUICKEST_THOUGHT) / (digits + 1), FASTEST_KEY), SLOWEST_GUESS))


def judge(answers: Iterable[Timed], carry: Carry | None) -> tuple[list[Judged], list[int]]:
    """Each answer by her typing so far, so that no verdict changes later. Also her latest times."""
    if carry:
        carry.check()
    judged: list[Judged] = []
    samples, shown = [*carry.key_ms] if carry else [], set()
    for n, answer in enumerate(answers):
        fact, quick = read_fact(answer.fact, f"answers.{n}.fact"), True
        if answer.ms is not None and answer.said == fact.result:
            digits = len(str(fact.result))
            samples = [*samples, _key_ms(answer, answer.ms, digits)][-SAMPLES:]
            key_ms = sorted(samples)[len(samples) // 4]
            quick = answer.ms < THOUGHT + key_ms * (digits + 1)
        if answer.shown:
            shown.add(fact)
        shows = evidence(fact, answer.said, unaided=fact not in shown, quick=quick)
        judged.append(Judged(fact, shows, answer.shown))
    return judged, samples


def marks_view(judged: Sequence[Judged]) -> MarkedView:
    met = [Met(each.fact, each.shows) for each in judged]
    return {
        "marks": [each.right for each in judged],
        "met": met_view(met),
        "last": met_view(met[-1:]),
    }


def marked(given: Answers) -> MarkedView:
    return marks_view(judge(given.answers, given.carry)[0])
