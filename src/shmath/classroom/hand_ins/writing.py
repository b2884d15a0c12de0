"""A pupil's side: her work becomes text."""

from dataclasses import dataclass, field, fields, replace
from typing import ClassVar

from shmath.classroom import refusals
from shmath.classroom.hand_ins.form import WHO, Done, HandIn, Said, spell
from shmath.classroom.hand_ins.marking import marked
from shmath.classroom.names import folded
from shmath.formats.days import EARLIEST
from shmath.formats.links import digest, pack, unpack
from shmath.formats.views import TypedDict
from shmath.learning.activities import MAX_ACTIVITIES, Activity
from shmath.learning.diary import Diary, Pages
from shmath.learning.evidence import Evidence
from shmath.learning.facts import SPELLINGS
from shmath.learning.fluency import MOST_ANSWERS, Carry, Timed, judge
from shmath.learning.routine import COVERED, PARTS, parts_done, shown
from shmath.learning.summary import Summary
from shmath.learning.tasks import MAX_TASK, read_task


@dataclass(frozen=True)
class Finished(Done):
    MOST_BYTES: ClassVar[int] = Diary.MOST_BYTES

    answers: list[Timed] = field(default_factory=list, metadata={"max_length": MOST_ANSWERS})
    carry: Carry | None = None  # how she types
    who: str | None = field(default=None, metadata=WHO)
    task: str = field(default="", metadata={"max_length": MAX_TASK})
    # Her diary, for `today`.
    activities: list[Activity] = field(
        default_factory=list, metadata={"max_length": MAX_ACTIVITIES}
    )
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


def _with_diary(whole: HandIn, finished: Finished) -> HandIn:
    task, activities = whole.task, finished.activities
    done = {when: spell(task, facts) for when, facts in parts_done(task, activities).items()}
    sat, played = ([done.get((ago, part), "") for ago in range(COVERED)] for part in PARTS)
    levels = spell(task, shown(task, finished.summary or Pages(activities).summed_up()))
    return replace(whole, games=[], answers=[], levels=levels, sat=sat, played=played)


def hand_in(done: Finished) -> HandInTextView:
    """It is read back now, so that a pupil never hands in what the teacher cannot read."""
    given = {each.name: getattr(done, each.name) for each in fields(Done)}
    by = "" if done.who else digest(folded(done.name))
    whole = HandIn(**given, answers=_said(done), who=done.who, task=read_task(done.task), by=by)
    if whole.task.kind == "today":
        whole = _with_diary(whole, done)
    # Whether her day is believed is for the teacher's clock to say.
    return {"text": marked(unpack(pack(whole), HandIn), EARLIEST)["text"]}
