"""A class's dated lessons, and its results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from shmath.classroom import refusals
from shmath.classroom.enrolment import pupil_called
from shmath.classroom.hand_ins import HandInView
from shmath.classroom.phases import Lesson, Pair, Phase
from shmath.classroom.results import Reassign, Work, game_work
from shmath.classroom.state import Classroom, Past
from shmath.table.deal import Dealer
from shmath.table.state import Table

MAX_LESSONS, MAX_RESULTS = 1_000, 50_000
NIGHT = 8 * 3600  # seconds in which nothing changed
_ROUNDS_REMEMBERED = 6


def begin_lesson(classroom: Classroom, day: date) -> Lesson:
    if len(classroom.lessons) >= MAX_LESSONS or classroom.past.results >= MAX_RESULTS:
        raise refusals.CLASS_OLD(lessons=MAX_LESSONS, results=MAX_RESULTS)
    classroom.lesson = Lesson(day.isoformat())
    return classroom.lesson


def lesson_so_far(classroom: Classroom, tables: Sequence[Table]) -> list[Work]:
    """`tables` are those of `classroom.pairings`."""
    days = classroom.lessons
    works = [
        game_work(table, seat, f"{pairing.game}/{seat}", key, days[-1])
        for pairing, table in zip(classroom.pairings, tables, strict=True)
        for seat, key in enumerate(pairing.credited or pairing.pupils)
        if key in classroom.pupils and table.took_part(seat)
    ]
    for work in works:
        work.lesson = len(days)
    return works


def pairs_so_far(classroom: Classroom) -> list[Pair]:
    return [*classroom.past.recent, *(each.pupils for each in classroom.pairings)]


def end_lesson(classroom: Classroom, tables: Sequence[Table]) -> list[Work]:
    """Answers the results to store. Games count as far as they got."""
    works = lesson_so_far(classroom, tables)
    remembered = _ROUNDS_REMEMBERED * len(classroom.pupils) // 2 + 1
    classroom.past = Past(
        days=classroom.lessons,
        rounds=classroom.round,
        recent=pairs_so_far(classroom)[-remembered:],
        results=classroom.past.results + len(works),
    )
    classroom.lesson, classroom.phase = None, Phase()
    if classroom.settings.shared_devices:
        for key in classroom.pupils:
            classroom.release(key)
    return works


def night_has_passed(classroom: Classroom, now: float) -> bool:
    """On shared devices, that ends a lesson which the teacher left open."""
    if not classroom.settings.shared_devices or now < classroom.active + NIGHT:
        return False
    return bool(classroom.lesson) or any(pupil.holder for pupil in classroom.pupils.values())


def reassign(
    classroom: Classroom, one: str, other: str, lesson: int | None, *, swap: bool
) -> Reassign:
    """What was played as one pupil was the other's."""
    moves: dict[str, str | None] = {one: other, other: one} if swap else {one: other}
    classroom.pupil(one).played |= swap
    classroom.pupil(other).played = True
    classroom.check_lesson(lesson)

    def moved(pair: Pair) -> Pair:
        return moves.get(pair[0] or "", pair[0]), moves.get(pair[1] or "", pair[1])

    for pairing in classroom.pairings if lesson in (None, len(classroom.lessons)) else ():
        pairing.credited = moved(pairing.credited or pairing.pupils)
    return Reassign(moves, lesson)


def take_in(classroom: Classroom, new: Iterable[HandInView], dealer: Dealer) -> list[Work]:
    works = []
    for each in new:
        key = pupil_called(classroom, each["name"], dealer)
        classroom.pupils[key].played = True
        works += [replace(Work(**work), pupil=key) for work in each["works"]]
    classroom.past.results += len(works)
    if classroom.past.results > MAX_RESULTS:
        raise refusals.CLASS_OLD(lessons=MAX_LESSONS, results=MAX_RESULTS)
    return works
