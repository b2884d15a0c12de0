"""A pupil's side: her work becomes text."""

from dataclasses import astuple, dataclass, field, fields, replace
from typing import ClassVar

from shmath.classroom import refusals
from shmath.classroom.hand_ins import daily
from shmath.classroom.hand_ins.daily import Closed, Sent
from shmath.classroom.hand_ins.form import WHO, Done, HandIn, Said, signature, spell
from shmath.classroom.hand_ins.marking import marked
from shmath.classroom.keys import holder_of
from shmath.classroom.names import folded
from shmath.classroom.state import CARD_LENGTH, read_code
from shmath.formats.days import EARLIEST
from shmath.formats.links import digest, pack, unpack
from shmath.formats.views import TypedDict
from shmath.learning.activities import DAILY_OPPONENTS, MAX_ACTIVITIES
from shmath.learning.diary import Diary, Pages
from shmath.learning.evidence import Evidence
from shmath.learning.facts import SPELLINGS
from shmath.learning.fluency import MOST_ANSWERS, Carry, Timed, judge
from shmath.learning.routine import COVERED, PARTS, parts_done
from shmath.learning.summary import Summary
from shmath.learning.tasks import MAX_TASK, read_task

FOR_A_CAMERA = 1_560  # letters: four codes, as web/lib/pieces.js cuts them


@dataclass(frozen=True)
class Finished(Done):
    MOST_BYTES: ClassVar[int] = Diary.MOST_BYTES

    answers: list[Timed] = field(default_factory=list, metadata={"max_length": MOST_ANSWERS})
    carry: Carry | None = None  # how she types
    who: str | None = field(default=None, metadata=WHO)
    task: str = field(default="", metadata={"max_length": MAX_TASK})
    card: str = field(default="", metadata={"max_length": 100})  # hers, as it is printed
    # Her diary, for `today`.
    activities: list[Sent] = field(default_factory=list, metadata={"max_length": MAX_ACTIVITIES})
    summary: Summary | None = None  # of all her diary, where the activities are only the latest


class HandInTextView(TypedDict):
    text: str


def _said(done: Finished) -> list[Said]:
    """The verdicts are handed in, and not her times."""
    if not all(each.fact in SPELLINGS for each in done.answers):
        raise refusals.NOT_THE_TASK()
    return [
        Said(str(judged.fact), each.said, judged.shows is Evidence.SLOW)
        for each, judged in zip(done.answers, judge(done.answers, done.carry)[0], strict=True)
    ]


def _firsts(closed: list[Closed]) -> list[Closed]:
    """Each day's first of a sort, which is all that makes a day count."""
    found: dict[object, Closed] = {}
    for each in closed:
        kind, rules, tables, against = astuple(each.sort)
        found.setdefault((each.ago, kind, rules, *tables, against in DAILY_OPPONENTS), each)
    return list(found.values())


def _with_first_answers(whole: HandIn, finished: Finished) -> HandIn:
    """Activities that have no ids go by their days, and say how each day's facts went."""
    done = parts_done(whole.task, finished.activities)
    spelt = {when: spell(whole.task, facts) for when, facts in done.items()}
    sat, played = ([spelt.get((ago, part), "") for ago in range(COVERED)] for part in PARTS)
    fuller = replace(whole, sat=sat, played=played)
    return fuller if len(pack(fuller)) <= FOR_A_CAMERA else whole


def _with_diary(whole: HandIn, finished: Finished) -> HandIn:
    """If it is too long, it tells less of how her facts grew, and then of days' further games."""
    summary = finished.summary or Pages(list(finished.activities)).summed_up()
    closed = list(daily.closed_in(whole.task, finished.activities))
    fewer = _firsts(closed)
    for kept, days in ((closed, COVERED), (closed, 14), (closed, 7), (closed, 0), (fewer, 0)):
        diary = daily.write(kept, daily.levels_in(summary, days))
        whole = replace(whole, games=[], answers=[], diary=diary)
        if len(diary.told[0]) <= daily.MOST_TOLD and len(pack(whole)) <= FOR_A_CAMERA:
            break
    return whole if all(each.key for each in closed) else _with_first_answers(whole, finished)


def hand_in(done: Finished) -> HandInTextView:
    """It is read back now, so that a pupil never hands in what the teacher cannot read."""
    given = {each.name: getattr(done, each.name) for each in fields(Done)}
    by = "" if done.who else digest(folded(done.name))
    whole = HandIn(**given, answers=_said(done), who=done.who, task=read_task(done.task), by=by)
    if card := read_code(done.card)[-CARD_LENGTH:]:
        whole = replace(whole, card=signature(holder_of(card)))
    if done.answers and all(each.ms is None for each in done.answers):
        whole = replace(whole, untimed=True)
    if whole.task.kind == "today":
        whole = _with_diary(whole, done)
    # Whether her day is believed is for the teacher's clock to say.
    return {"text": marked(unpack(pack(whole), HandIn), EARLIEST)["text"]}
