"""The lesson plan: what Next does at each step."""

from collections.abc import Sequence

from shmath.classroom import refusals
from shmath.classroom.diaries import CloseGame
from shmath.classroom.lessons import end_lesson
from shmath.classroom.pairing import Forms, start_round
from shmath.classroom.phases import STEPS, Phase, Spotlight, Step
from shmath.classroom.results import Work
from shmath.classroom.spotlight import misses
from shmath.classroom.state import Classroom
from shmath.table.deal import Dealer
from shmath.table.events import Opening
from shmath.table.state import Table

DEALS: tuple[Step, ...] = ("first round", "second round")
_PAUSES: tuple[Step, ...] = ("together", "summary")
_AFTER = dict(zip((None, *STEPS), (*STEPS, None), strict=True))


def step_after(step: Step | None) -> Step | None:
    """None stands before the first step, and after the last."""
    return _AFTER[step]


def next_step(
    classroom: Classroom,
    leaving: Step | None,
    tables: Sequence[Table],
    forms: Forms,
    dealer: Dealer,
) -> Sequence[Opening | Work | CloseGame]:
    """Answers the games or results to store. `tables` are those of `classroom.pairings`."""
    if not classroom.lesson or classroom.phase.step != leaving:
        raise refusals.MOVED_ON()
    step = step_after(leaving)
    if step is None:
        return end_lesson(classroom, tables)
    games = start_round(classroom, forms, dealer) if step in DEALS else []
    classroom.enter(Phase(step, warm_up=step == "warm-up", paused=step in _PAUSES), dealer.clock())
    classroom.show(_a_miss(classroom, tables) if step == "together" else None)
    return games


def _a_miss(classroom: Classroom, tables: Sequence[Table]) -> Spotlight | None:
    """The last that the board lists."""
    games = set(classroom.current_games().values())
    found = misses([table for table in tables if table.deal.id in games])
    return Spotlight(found[-1]["game"], found[-1]["turn"]) if found else None
