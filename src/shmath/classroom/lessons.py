"""A class's dated lessons, and its results."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date

from shmath.classroom import refusals
from shmath.classroom.closing import closing_rows
from shmath.classroom.credit import credited, seat_works
from shmath.classroom.diaries import CloseGame
from shmath.classroom.phases import Lesson, Pair, Phase, TeamResult
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom, Past
from shmath.classroom.teams import team_points
from shmath.table.state import Table

MAX_LESSONS, MAX_RESULTS = 1_000, 50_000
NIGHT = 8 * 3600  # seconds in which nothing changed
_ROUNDS_REMEMBERED = 6


def begin_lesson(classroom: Classroom, day: date) -> Lesson:
    if len(classroom.lessons) >= MAX_LESSONS or classroom.past.results >= MAX_RESULTS:
        raise refusals.CLASS_OLD(lessons=MAX_LESSONS, results=MAX_RESULTS)
    classroom.lesson = Lesson(day.isoformat())
    return classroom.lesson


def lesson_so_far(
    classroom: Classroom, tables: Sequence[Table], only: Collection[str] | None = None
) -> list[Work]:
    """Of all pupils, or `only` of these. `tables` are those of `classroom.pairings`."""
    days, pupils = classroom.lessons, classroom.pupils if only is None else only
    works = [
        work
        for pairing, table in zip(classroom.pairings, tables, strict=True)
        if any(key in pupils for key in credited(pairing))
        for seat in (0, 1)
        for work in seat_works(pairing, table, seat, days[-1])
        if work.pupil in pupils
    ]
    for work in works:
        work.lesson = len(days)
    return works


def pairs_so_far(classroom: Classroom) -> list[Pair]:
    return [*classroom.past.recent, *(each.pupils for each in classroom.pairings)]


def _team_result(
    classroom: Classroom, tables: Sequence[Table], works: Sequence[Work]
) -> TeamResult | None:
    lesson = classroom.lesson
    if not lesson:
        return classroom.past.teams
    if not (classroom.has_teams and lesson.rounds):
        return None
    points: Counter[str] = Counter()
    for work in works:
        points[work.pupil] += work.points or 0
    devices = {
        pupil.holder: (team, points[key])
        for key, pupil in classroom.pupils.items()
        if pupil.holder and (team := classroom.team_of(key))
    }
    return TeamResult(classroom.active, team_points(lesson, tables), devices)


def end_lesson(classroom: Classroom, tables: Sequence[Table]) -> list[Work | CloseGame]:
    """Answers the results to store. Games count as far as they got."""
    works = lesson_so_far(classroom, tables)
    closing = closing_rows(classroom, tables, works)
    remembered = _ROUNDS_REMEMBERED * len(classroom.pupils) // 2 + 1
    devices = {each.holder for each in classroom.pupils.values() if each.holder}
    classroom.past = Past(
        days=classroom.lessons,
        rounds=classroom.round,
        recent=pairs_so_far(classroom)[-remembered:],
        results=classroom.past.results + len(works),
        devices=devices if classroom.lesson else classroom.past.devices,
        teams=_team_result(classroom, tables, works),
    )
    classroom.lesson, classroom.phase = None, Phase()
    classroom.settings = replace(classroom.settings, same_deal=False)
    if classroom.settings.shared_devices:
        for key in classroom.pupils:
            classroom.release(key)
    return [*works, *closing]


def night_has_passed(classroom: Classroom, now: float) -> bool:
    """That ends a lesson which the teacher left open, and signs shared devices out."""
    if now < classroom.active + NIGHT:
        return False
    signed_in = any(pupil.holder for pupil in classroom.pupils.values())
    return bool(classroom.lesson) or (classroom.settings.shared_devices and signed_in)


def count_results(classroom: Classroom, new: int) -> None:
    classroom.past.results += new
    if new and classroom.past.results > MAX_RESULTS:
        raise refusals.CLASS_OLD(lessons=MAX_LESSONS, results=MAX_RESULTS)
