"""One hand-in, checked against its task and marked."""

from dataclasses import asdict, replace
from datetime import date
from typing import Any

from shmath.classroom import refusals
from shmath.classroom.hand_ins import daily
from shmath.classroom.hand_ins.daily import Lately
from shmath.classroom.hand_ins.form import HandIn, read_spelt, sender
from shmath.classroom.hand_ins.rows import Stored, daily_rows, days_before, undated_levels, work_row
from shmath.classroom.results import Work, game_work
from shmath.core.equations import Operator
from shmath.core.errors import ShmathError
from shmath.core.rules import Rules
from shmath.core.text import printable, read_name
from shmath.formats.days import believed, possible, read_day
from shmath.formats.links import digest, pack, spell_deck
from shmath.formats.views import TypedDict
from shmath.learning.activities import Activity
from shmath.learning.evidence import Evidence, Met, evidence
from shmath.learning.facts import FACTS, SPELLINGS, TABLES, TimesTable
from shmath.learning.routine import COVERED, PARTS
from shmath.learning.tasks import Kind, Task
from shmath.table.log import replay

_TOLD = {Evidence.KNOWN: "q", Evidence.SLOW: "s", Evidence.MISSED: "m"}


class LevelsView(TypedDict):
    """The task's facts, by the last day that each came up. The others never have."""

    quick: list[str]
    slow: list[str]
    missed: list[str]


class HandInView(TypedDict):
    id: str
    key: str  # what to keep it by: two children may have one id
    who: str
    sender: str  # the key of its diary, unless a pupil's card signed it
    card: str  # the card's signature, or ""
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
    rows: list[dict[str, Any]]  # for her diary
    line: int  # where it was found, and the words next to it there
    beside: str
    doubled: bool  # the same text held it already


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


def _day_id(done: HandIn, hers: date, ago: int, part: str) -> str:
    """It has the day by her own clock, which every later hand-in shares."""
    return f"{done.child}.{hers.toordinal() - ago}/{part}"


def _spelt_works(done: HandIn, hers: date, day: date) -> list[Work]:
    works = []
    for part, days in zip(PARTS, (done.sat, done.played), strict=True):
        for ago, letters in enumerate(days):
            if letters:
                met = (Met(FACTS[f], shows) for f, shows in read_spelt(done.task, letters).items())
                work = Work(_day_id(done, hers, ago, part), "", days_before(day, ago), kind=part)
                works.append(work.with_facts(met))
    return works


def _spelt(done: HandIn, hers: date, day: date) -> tuple[list[Work], list[Stored]]:
    """Daily practice, as earlier releases handed it in."""
    works = _spelt_works(done, hers, day)
    levels = {key: _TOLD[shows] for key, shows in read_spelt(done.task, done.levels).items()}
    rows = [*(work_row(work, done.task) for work in works), undated_levels(levels, day)]
    return works, rows


def _daily(done: HandIn, diary: Lately, hers: date, day: date) -> tuple[list[Work], list[Stored]]:
    """The works are each day's sitting and game that count towards its own task."""
    closed, levels = daily.read(diary)
    activities = [Activity(it.ago, **vars(it.sort), done=True) for it in closed]
    task = done.task
    counted = {(it.ago, "sitting") for it in activities if it.ends_sitting(task.rules, task.tables)}
    counted |= {(it.ago, "game") for it in activities if it.ends_game(task.rules)}
    works = _spelt_works(done, hers, day) or [
        Work(_day_id(done, hers, ago, part), "", days_before(day, ago), kind=part)
        for part in PARTS
        for ago in range(COVERED)
        if (ago, part) in counted
    ]
    return works, list(daily_rows(closed, levels, day))


def _levels(task: Task, rows: list[Stored]) -> LevelsView:
    told = (row.get("levels", {}) for row in rows if task.kind == "today")
    last = {key: letters[0].lower() for levels in told for key, letters in levels.items()}
    quick, slow, missed = (
        [key for key in task.facts if key in last and last[key] in it] for it in ("qk", "s", "m")
    )
    return {"quick": quick, "slow": slow, "missed": missed}


def marked(done: HandIn, today: date) -> HandInView:
    task, hers = done.task, read_day(done.day, "day")
    task.check()
    if not (name := read_name(done.name)):
        raise refusals.NO_NAME()
    day = hers if possible(hers, today) else today
    key = printable(f"{done.child}.{done.id}" if done.child else done.id)
    if task.kind == "today":
        works, rows = _daily(done, done.diary, hers, day) if done.diary else _spelt(done, hers, day)
        works.sort(key=lambda work: work.day)
        key += "." + digest(pack(replace(done, name="")))  # she hands in again and again
    else:
        works = (_games if task.kind == "games" else _answers)(done, key, day)
        rows = [work_row(work, task, done.id, untimed=done.untimed) for work in works]
    return {
        "id": printable(done.id),
        "key": key,
        "who": printable(done.who or ""),
        "sender": sender(printable(done.who or ""), name),
        "card": done.card,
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
        "levels": _levels(task, rows),
        "text": pack(done),
        "works": list(map(asdict, works)),
        "rows": rows,
        "line": 1,
        "beside": "",
        "doubled": False,
    }
