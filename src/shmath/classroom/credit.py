"""Whose results are whose, when somebody has played under the wrong name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from shmath.classroom.enrolment import rematch_senders
from shmath.classroom.phases import Pair, Pairing, Stint
from shmath.classroom.results import Reassign, Work, game_work
from shmath.classroom.state import Classroom
from shmath.formats.views import TypedDict
from shmath.table.state import Table

HAND_INS = 0  # among the numbers of lessons
Moves = dict[str, str | None]


class MovedView(TypedDict):
    moved: bool  # not for a swap that was made already
    devices: bool  # whether they are now signed in under the right names


def _since(earlier: Work, whole: Work) -> Work:
    """What a game has added to a work."""
    grown = ("unaided", "hinted", "overlooked", "known", "helped", "missed")
    added = {name: getattr(whole, name)[len(getattr(earlier, name)) :] for name in grown}
    return replace(whole, wrong=whole.wrong - earlier.wrong, **added)


def seat_works(pairing: Pairing, table: Table, seat: int, day: str) -> Iterator[Work]:
    """One for each pupil who had the seat in turn."""
    stints = [*pairing.earlier, Stint(table.length, pairing.credited or pairing.pupils)]
    before, turns = None, 0
    for n, (key, own) in enumerate(groupby(stints, lambda stint: stint.pupils[seat])):
        until = max(stint.until for stint in own)
        then = table if until >= table.length else Table(table.deal, table.events[:until])
        if not then.took_part(seat) or (before and len(then.own_turns(seat)) == turns):
            continue
        whole = game_work(then, seat, f"{pairing.game}/{seat}{f'/{n}' * bool(n)}", key or "", day)
        yield _since(before, whole) if before else whole
        before, turns = whole, len(then.own_turns(seat))


def _moved(pair: Pair, moves: Moves) -> Pair:
    return moves.get(pair[0] or "", pair[0]), moves.get(pair[1] or "", pair[1])


def _devices_are_wrong(classroom: Classroom, one: str, other: str, swap: bool) -> bool:
    """Whether the devices that did the playing still have those names."""
    devices = classroom.pupils[one].holder, classroom.pupils[other].holder
    if not classroom.lesson or classroom.pupils[other].stray or classroom.pupils[one].stray:
        return False
    if swap:
        return any(devices) and not {one, other} & classroom.lesson.changed_hands
    return bool(devices[0]) and not devices[1] and one not in classroom.lesson.changed_hands


def _move_seats(classroom: Classroom, tables: Sequence[Table], moves: Moves, seats: Moves) -> None:
    """Turns played so far follow `moves`. Later ones go to whoever then has the seat."""
    for pairing, table in zip(classroom.pairings, tables, strict=True):
        so_far = _moved(pairing.credited or pairing.pupils, moves)
        for stint in pairing.earlier:
            stint.pupils = _moved(stint.pupils, moves)
        pairing.pupils = _moved(pairing.pupils, seats)
        pairing.credited = so_far if table.game.is_over else None
        is_new = all(stint.until < table.length for stint in pairing.earlier)
        if not table.game.is_over and so_far != pairing.pupils and is_new:
            pairing.earlier.append(Stint(table.length, so_far))


def _to_swap(classroom: Classroom, one: str, other: str, wanted: set[int], undo: bool) -> set[int]:
    """A swap is remembered, so that asking again, from either side, does not undo it."""
    done = classroom.pupils[min(one, other)].swapped.setdefault(max(one, other), set())
    left = wanted & done if undo else wanted - done
    done ^= left
    return left


def reassign(
    classroom: Classroom,
    tables: Sequence[Table],
    one: str,
    other: str,
    lesson: int | None,
    *,
    swap: bool,
    undo: bool,
) -> tuple[list[Reassign], MovedView]:
    """What was played as one pupil was the other's. `tables` are those of the open lesson."""
    giver, taker = classroom.pupil(one), classroom.pupil(other)
    classroom.check_lesson(lesson)
    everything = {HAND_INS, *range(1, len(classroom.lessons) + 1)}
    parts = set() if one == other else {lesson} if lesson else everything
    parts = _to_swap(classroom, one, other, parts, undo) if swap else parts
    if not parts:
        return [], {"moved": False, "devices": False}
    giver.played, taker.played = giver.played or swap, True
    both: Moves = {one: other, other: one}
    moves: Moves = both if swap else {one: other}
    devices = False
    if classroom.lesson and len(classroom.lessons) in parts:
        if devices := _devices_are_wrong(classroom, one, other, swap):
            classroom.exchange_devices(one, other)
        _move_seats(classroom, tables, moves, both if devices else {})
    stored = [Reassign(moves, number) for number in parts]
    if HAND_INS in parts:  # which go only with everything, so any other lesson is swapped back
        stored = [Reassign(moves), *(Reassign(moves, number) for number in everything - parts)]
        rematch_senders(classroom, one, other, swap=swap)
    return stored, {"moved": True, "devices": devices}
