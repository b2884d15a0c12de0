"""A quiz or a check, one question at a time. Everything that it needs comes with each call."""

from dataclasses import dataclass, field
from typing import Literal

from shmath.formats.refusals import BAD_REQUEST
from shmath.learning.facts import read_fact
from shmath.learning.fluency import Answers, MarkedView, judge, marks_view
from shmath.learning.practice import FactView, fact_view
from shmath.learning.questions import MOST, WARM_UP

Part = Literal["warm-up", "paper", "again"]


@dataclass(frozen=True)
class Paper(Answers):
    """Its facts are spelt as they are asked: 8*7 or 7*8. The answers begin with the warm-up's."""

    questions: list[str] = field(default_factory=list, metadata={"max_length": MOST})
    warm_up: list[str] = field(default_factory=list, metadata={"max_length": WARM_UP})
    check: bool = False  # no mark is told until the end, and nothing is asked again


class QuizStepView(FactView):
    part: Part
    number: int  # from 1; the warm-up is counted by itself
    of: int
    wait: Literal["start", "pause"] | None  # what comes before it, in a check


class QuizView(MarkedView):
    """The warm-up has no marks. Only a question's first asking counts for the score."""

    step: QuizStepView | None
    progress: float  # from 0 to 1
    score: list[int]  # right, of
    missed: list[FactView]


def _as_asked(keys: list[str], name: str) -> list[FactView]:
    views = [fact_view(read_fact(key, f"{name}.{n}")) for n, key in enumerate(keys)]
    for key, view in zip(keys, views, strict=True):
        if key != view["key"]:
            view["left"], view["right"] = view["right"], view["left"]
    return views


def _step(paper: Paper, queue: list[FactView]) -> QuizStepView:
    """The queue holds the warm-up, the questions, and those that come again."""
    at, warm_ups = len(paper.answers), len(paper.warm_up)
    part: Part = "paper" if at < warm_ups + len(paper.questions) else "again"
    number, of = at - warm_ups + 1, len(queue) - warm_ups
    if at < warm_ups:
        part, number, of = "warm-up", at + 1, warm_ups
    step: QuizStepView = {**queue[at], "part": part, "number": number, "of": of, "wait": None}
    if paper.check and (at or not warm_ups):
        step["wait"] = "start" if at == warm_ups else "pause"
    return step


def quiz_step(paper: Paper) -> QuizView:
    warm_up = _as_asked(paper.warm_up, "warm_up")
    questions = _as_asked(paper.questions, "questions")
    facts = [read_fact(each.fact, f"answers.{n}.fact") for n, each in enumerate(paper.answers)]
    marked = marks_view(judge(paper.answers[len(warm_up) :], paper.carry)[0])
    firsts = marked["marks"][: len(questions)]
    missed = [each for each, right in zip(questions, firsts, strict=False) if not right]
    again = [] if paper.check else missed
    if again and again[0]["key"] == questions[-1]["key"]:
        again = again[1:]  # she has just typed its answer
    queue = [*warm_up, *questions, *again]
    for n, fact in enumerate(facts):
        if n == len(queue) or str(fact) != queue[n]["key"]:
            raise BAD_REQUEST(field=f"answers.{n}.fact", _why="is not what was asked")
    over = len(facts) == len(queue)
    return {
        **marked,
        "step": None if over else _step(paper, queue),
        "progress": 1 if over else len(facts) / len(queue),
        "score": [sum(firsts), len(questions)],
        "missed": missed,
    }
