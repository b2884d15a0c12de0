"""A class's dated lessons, and its results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from shmath.classroom import refusals
from shmath.classroom.enrolment import pupil_called
from shmath.classroom.hand_ins import HandInView
from shmath.classroom.results import Reassign, Work, game_work
from shmath.classroom.state import Classroom, Pair
from shmath.table.deal import Dealer
from shmath.table.state import Table

MAX_LESSONS, MAX_RESULTS = 1_000, 50_000
NIGHT = 8 * 3600  # seconds in which nothing changed
_ROUNDS_REMEMBERED = 6


def begin_lesson(classroom: Classroom, day: date) -> None:
    if len(classroom.lessons) >= MAX_LESSONS or classroom.results >= MAX_RESULTS:
        raise refusals.CLASS_OLD(lessons=MAX_LESSONS, results=MAX_RESULTS)
    classroom.lessons.append(day.isoformat())
    classroom.in_lesson = True


def lesson_so_far(classroom: Classroom, tables: Sequence[Table]) -> list[Work]:
    """`tables` are those of `classroom.pairings`."""
    works = [
        game_work(table, seat, f"{pairing.game}/{seat}", key, classroom.lessons[-1])
        for pairing, table in zip(classroom.pairings, tables, strict=True)
        for seat, key in enumerate(pairing.credited or pairing.pupils)
        if key in classroom.pupils and table.took_part(seat)
    ]
    for work in works:
        work.lesson = len(classroom.lessons)
    return works


def end_lesson(classroom: Classroom, tables: Sequence[Table]) -> list[Work]:
    """Answers the results to store. Games count as far as they got."""
    works = lesson_so_far(classroom, tables)
    pairs = [*classroom.recent, *(each.pupils for each in classroom.pairings)]
    classroom.recent = pairs[-(_ROUNDS_REMEMBERED * len(classroom.pupils) // 2 + 1) :]
    classroom.pairings, classroom.rounds_before = [], classroom.round
    classroom.in_lesson = classroom.paused = classroom.warm_up = False
    classroom.spotlight = classroom.step = None
    classroom.results += len(works)
    for key, pupil in classroom.pupils.items():
        pupil.waiting = False
        if classroom.shared_devices:
            classroom.release(key)
    return works


def night_has_passed(classroom: Classroom, now: float) -> bool:
    """On shared devices, that ends a lesson which the teacher left open."""
    if not classroom.shared_devices or now < classroom.active + NIGHT:
        return False
    return classroom.in_lesson or any(pupil.holder for pupil in classroom.pupils.values())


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
    classroom.results += len(works)
    if classroom.results > MAX_RESULTS:
        raise refusals.CLASS_OLD(lessons=MAX_LESSONS, results=MAX_RESULTS)
    return works
