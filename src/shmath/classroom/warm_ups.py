"""A pupil's warm-up, as a work of the lesson."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from shmath.classroom import refusals
from shmath.classroom.lessons import begin_lesson, count_results
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.formats.positions import MAX_ACTION, MAX_POSITION, read_position
from shmath.formats.refusals import BAD_REQUEST
from shmath.learning.evidence import Go, Met
from shmath.learning.fluency import Timed, judge
from shmath.learning.practice import say
from shmath.learning.questions import MOST

MAX_WARM_UPS = 50  # for a pupil in a lesson
MAX_PUZZLES, MAX_ACTIONS = 10, 30


@dataclass(frozen=True)
class Puzzle:
    position: str = field(metadata={"max_length": MAX_POSITION})
    actions: list[str] = field(metadata={"max_length": MAX_ACTIONS})  # all that she tried

    def met(self) -> Iterator[Met]:
        position = read_position(self.position)
        go = Go(position.rules)
        return filter(None, (say(go, position, text[:MAX_ACTION]) for text in self.actions))


@dataclass(frozen=True)
class WarmUp:
    """One quiz or one round of puzzles, as far as she has got."""

    answers: list[Timed] = field(default_factory=list, metadata={"max_length": MOST})
    puzzles: list[Puzzle] = field(default_factory=list, metadata={"max_length": MAX_PUZZLES})

    def judged(self, key: str) -> Work:
        if bool(self.answers) == bool(self.puzzles):
            raise BAD_REQUEST(field="answers", _why="send either answers or puzzles")
        work = Work(key, "", "", kind="tables" if self.answers else "puzzles")
        work.with_facts(Met(each.fact, each.shows) for each in judge(self.answers, None)[0])
        return work.with_facts(met for each in self.puzzles for met in each.met())


def add_warm_up(classroom: Classroom, key: str, work: Work, today: date) -> Work:
    """Like a round, a warm-up begins a lesson if none is open."""
    if not (classroom.lesson or classroom.phase.warm_up):
        raise refusals.NO_ROUND()
    lesson = classroom.lesson or begin_lesson(classroom, today)
    lesson.warm_ups[key] = lesson.warm_ups.get(key, 0) + 1
    if lesson.warm_ups[key] > MAX_WARM_UPS:
        raise refusals.MANY_WARM_UPS(most=MAX_WARM_UPS)
    count_results(classroom, 1)
    classroom.pupil(key).played = True
    return replace(work, pupil=key, day=lesson.day, lesson=len(classroom.lessons))
