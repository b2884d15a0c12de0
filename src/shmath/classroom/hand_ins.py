"""A pupil's finished task as text, and the teacher's reading of many."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import Any, ClassVar
from urllib.parse import unquote

from shmath.classroom import refusals
from shmath.classroom.names import folded
from shmath.classroom.report import ReportView, report
from shmath.classroom.results import Work, game_work
from shmath.core.equations import Operator
from shmath.core.errors import ShmathError
from shmath.core.text import MAX_NAME, printable, read_name
from shmath.formats.decoding import decode
from shmath.formats.links import MAX_UNPACKED, legible, pack, spell_deck, unpack
from shmath.formats.records import MAX_RECORD
from shmath.formats.refusals import too_large
from shmath.formats.views import TypedDict
from shmath.learning.evidence import Met, evidence
from shmath.learning.facts import FACTS
from shmath.learning.questions import Answered
from shmath.learning.tasks import MAX_GAMES, MAX_TASK, Task, read_task
from shmath.table.log import Log, replay
from shmath.table.views import RefusalView, refusal_view

AT_ONCE = 200
# A mail program may wrap a link, and quote it.
_WRAP = r"(?:=?[ \r]{0,9}\n[> ]{0,9})"
_MARK = re.compile(f"{_WRAP}?".join("hand-in") + f"{_WRAP}?/")
_TEXT = re.compile(rf"(?:{_WRAP}?[0-9]){{0,3}}{_WRAP}?\.?[\w-]*(?:{_WRAP}[\w-]+)*", re.ASCII)


@dataclass(frozen=True)
class _Done:
    MOST_BYTES: ClassVar[int] = MAX_UNPACKED

    name: str = field(metadata={"max_length": MAX_NAME})  # first, so that a cut one has it
    id: str = field(metadata={"min_length": 8, "max_length": 32})
    day: date
    games: list[Log] = field(default_factory=list, metadata={"max_length": MAX_GAMES})
    answers: list[Answered] = field(default_factory=list)


@dataclass(frozen=True)
class Finished(_Done):
    task: str = field(default="", metadata={"max_length": MAX_TASK})


@dataclass(frozen=True)
class HandIn(_Done):
    task: Task = field(default_factory=Task)


class HandInTextView(TypedDict):
    text: str


class HandInView(TypedDict):
    id: str
    name: str
    day: str
    task: str
    title: str
    text: str
    works: list[dict[str, Any]]


class ProblemView(RefusalView):
    name: str


class HandInsView(TypedDict):
    hand_ins: list[HandInView]
    problems: list[ProblemView]


def _games(done: HandIn) -> list[Work]:
    task, works = done.task, []
    if len(done.games) != task.games:
        raise refusals.NOT_THE_TASK()
    for part, played in enumerate(done.games):
        same = task.deck(part)
        if same and (played.deck, played.seat) != (spell_deck(same), part % 2):
            raise refusals.NOT_THE_TASK()
        try:
            table = replay(played, task.rules, task.opponent)
        except ShmathError:
            raise refusals.NOT_LEGAL() from None
        if table.took_part(played.seat):
            works.append(game_work(table, played.seat, f"{done.id}/{part}", "", str(done.day)))
    if not works:
        raise refusals.NOT_THE_TASK()
    return works


def _answers(done: HandIn) -> list[Work]:
    quiz = done.task.quiz
    work = Work(f"{done.id}/0", "", str(done.day), kind="check" if quiz.check else "tables")
    for each in done.answers:
        fact = FACTS.get(each.fact)
        if not fact or not fact.tables & (quiz.tables or set(range(2, 13))):
            raise refusals.NOT_THE_TASK()
        if fact.operator is Operator.DIVIDE and not quiz.division:
            raise refusals.NOT_THE_TASK()
        work.with_facts([Met(fact, evidence(fact, each.said))])
    repeats = quiz.check and max(Counter(work.known + work.missed).values(), default=0) > 1
    if len(done.answers) != quiz.count or repeats:
        raise refusals.NOT_THE_TASK()
    work.seconds = done.task.seconds * quiz.check
    return [work]


def _marked(done: HandIn) -> HandInView:
    done.task.check()
    if not (name := read_name(done.name)):
        raise refusals.NO_NAME()
    return {
        "id": printable(done.id),
        "name": name,
        "day": str(done.day),
        "task": done.task.id,
        "title": printable(done.task.title),
        "text": pack(done),
        "works": list(map(asdict, (_games if done.task.kind == "games" else _answers)(done))),
    }


def hand_in(done: Finished) -> HandInTextView:
    """It is checked now, so that a pupil never hands in what the teacher cannot read."""
    whole = HandIn(done.name, done.id, done.day, done.games, done.answers, read_task(done.task))
    return {"text": _marked(whole)["text"]}


@dataclass(frozen=True)
class Renamed:
    MOST_BYTES: ClassVar[int] = MAX_UNPACKED

    text: str
    name: str

    def marked(self) -> HandInView:
        return _marked(replace(unpack(self.text, HandIn), name=read_name(self.name)))


def _name_in(text: str) -> str:
    found = re.match(r'{"name":("(?:[^"\\]|\\.)*")', legible(text)[0].decode(errors="replace"))
    with suppress(ValueError):
        return printable(json.loads(found[1] if found else ""))[:MAX_NAME]
    return ""


def read_hand_ins(data: bytes) -> HandInsView:
    """Each one in any text. A bad one is named, and the rest still count."""
    if len(data) > MAX_RECORD:
        raise too_large(MAX_RECORD)
    before, *pieces = _MARK.split(unquote(decode(data)))
    if not pieces:
        raise refusals.NO_HAND_INS()
    if len(pieces) > AT_ONCE:
        raise refusals.MANY_HAND_INS(most=AT_ONCE)
    line, found = before.count("\n") + 1, HandInsView(hand_ins=[], problems=[])
    for piece in pieces:
        text = re.sub(_WRAP, "", each[0]) if (each := _TEXT.match(piece)) else ""
        try:
            found["hand_ins"].append(_marked(unpack(text, HandIn)))
        except ShmathError as refusal:
            found["problems"].append(
                {**refusal_view(refusal.on_line(line)), "name": _name_in(text)}
            )
        line += piece.count("\n")
    return found


@dataclass(frozen=True)
class Marks:
    """The hand-ins that a teacher's browser keeps. Each work's pupil is a name."""

    MOST_BYTES: ClassVar[int] = 4_000_000

    works: list[Work] = field(default_factory=list)

    def report(self) -> ReportView:
        names: dict[str, str] = {}
        for work in self.works:
            name, work.pupil = printable(work.pupil), folded(work.pupil)
            names.setdefault(work.pupil, name)
        return report(dict(sorted(names.items())), self.works)
