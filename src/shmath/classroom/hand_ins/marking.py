"""One hand-in, checked against its task and marked."""

from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from typing import Any, ClassVar

from shmath.classroom import refusals
from shmath.classroom.hand_ins.form import HandIn, read_spelt
from shmath.classroom.results import Work, game_work
from shmath.core.equations import Operator
from shmath.core.errors import ShmathError
from shmath.core.rules import Rules
from shmath.core.text import printable, read_name
from shmath.formats.days import believed, possible, read_day
from shmath.formats.links import MAX_UNPACKED, digest, pack, spell_deck, unpack
from shmath.formats.views import TypedDict
from shmath.learning.evidence import Evidence, Met, evidence
from shmath.learning.facts import FACTS, SPELLINGS, TABLES, TimesTable
from shmath.learning.routine import PARTS
from shmath.learning.tasks import Kind
from shmath.table.log import replay


class LevelsView(TypedDict):
    """The task's facts, by the last day that each came up. The others never have."""

    quick: list[str]
    slow: list[str]
    missed: list[str]


class HandInView(TypedDict):
    id: str
    key: str  # what to keep it by: two children may have one id
    who: str
    name: str
    day: str  # the day of reading, if hers is impossible
    wrong_clock: bool  # then its days are not to be shown as hers, nor called late
    task: str
    title: str
    kind: Kind
    due: str
    rules: Rules
    tables: list[TimesTable]
    days: int  # asked for each week; 0 unless it is `today`
    levels: LevelsView
    text: str
    works: list[dict[str, Any]]


def _games(done: HandIn, key: str, day: date) -> list[Work]:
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
            works.append(game_work(table, played.seat, f"{key}/{part}", "", str(day)))
    if not works:
        raise refusals.NOT_THE_TASK()
    return works


def _answers(done: HandIn, key: str, day: date) -> list[Work]:
    quiz = done.task.quiz
    work = Work(f"{key}/0", "", str(day), kind="check" if quiz.check else "tables")
    for each in done.answers:
        fact = SPELLINGS.get(each.fact)
        if not fact or not fact.tables & (quiz.tables or set(TABLES)):
            raise refusals.NOT_THE_TASK()
        if fact.operator is Operator.DIVIDE and not quiz.division:
            raise refusals.NOT_THE_TASK()
        work.with_facts([Met(fact, evidence(fact, each.said, quick=not each.slow))])
    repeats = quiz.check and len({*work.right, *work.missed}) < len(done.answers)
    if len(done.answers) != quiz.count or repeats:
        raise refusals.NOT_THE_TASK()
    work.seconds = done.task.seconds * quiz.check
    return [work]


def _routine(done: HandIn, hers: date, day: date) -> list[Work]:
    """The oldest first. An id has the day by her own clock, which every later hand-in shares."""
    works = []
    for part, days in zip(PARTS, (done.sat, done.played), strict=True):
        for ago, letters in enumerate(days):
            if letters:
                key = f"{done.child}.{hers.toordinal() - ago}/{part}"
                met = (Met(FACTS[f], shows) for f, shows in read_spelt(done.task, letters).items())
                works.append(Work(key, "", str(day - timedelta(ago)), kind=part).with_facts(met))
    return sorted(works, key=lambda work: work.day)


def _levels(done: HandIn) -> LevelsView:
    shown = read_spelt(done.task, done.levels) if done.task.kind == "today" else {}
    quick, slow, missed = ([key for key in shown if shown[key] is each] for each in Evidence)
    return {"quick": quick, "slow": slow, "missed": missed}


def marked(done: HandIn, today: date) -> HandInView:
    task, hers = done.task, read_day(done.day, "day")
    task.check()
    if not (name := read_name(done.name)):
        raise refusals.NO_NAME()
    day = hers if possible(hers, today) else today
    key = printable(f"{done.child}.{done.id}" if done.child else done.id)
    if task.kind == "today":
        works = _routine(done, hers, day)
        key += "." + digest(pack(replace(done, name="")))  # she hands in again and again
    else:
        works = (_games if task.kind == "games" else _answers)(done, key, day)
    return {
        "id": printable(done.id),
        "key": key,
        "who": printable(done.who or ""),
        "name": name,
        "day": str(day),
        "wrong_clock": not believed(hers, today),
        "task": task.id,
        "title": printable(task.title),
        "kind": task.kind,
        "due": task.due or "",
        "rules": task.rules,
        "tables": task.tables,
        "days": task.days if task.kind == "today" else 0,
        "levels": _levels(done),
        "text": pack(done),
        "works": list(map(asdict, works)),
    }


@dataclass(frozen=True)
class Renamed:
    MOST_BYTES: ClassVar[int] = MAX_UNPACKED

    text: str
    name: str

    def marked(self, today: date) -> HandInView:
        return marked(replace(unpack(self.text, HandIn), name=read_name(self.name)), today)
