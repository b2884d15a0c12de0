"""Whose results are whose, when somebody has played under the wrong name."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from shmath.classroom.enrolment import rematch_senders
from shmath.classroom.phases import Pair, Pairing, Stint
from shmath.classroom.results import Freed, Reassign, Work, game_work
from shmath.classroom.state import Classroom
from shmath.coach.arithmetic import chance
from shmath.formats.views import TypedDict
from shmath.table.state import Table
from shmath.table.views import seat_points

HAND_INS = 0  # among the numbers of lessons
Moves = dict[str, str | None]


@dataclass(frozen=True)
class WrongName:
    MOST_BYTES: ClassVar[int] = 512 * 1024

    to: str
    lesson: int | None = None
    swap: bool = False
    # By default, those that a preview chooses. A swap takes all.
    works: list[str] | None = field(default=None, metadata={"max_length": 5_000})
    undo: bool = False
    devices: bool = False  # for undoing a move: what it answered


class MovingWorkView(TypedDict):
    id: str
    to: str
    day: str
    game: bool
    right: int  # captures spotted, or answers
    of: int
    earlier: bool  # before the name was freed
    chosen: bool


class MovingView(TypedDict):
    works: list[MovingWorkView]
    devices: bool


class MovedView(TypedDict):
    moved: bool  # not for a swap that was made already
    devices: bool  # whether they are now signed in under the right names


def _since(earlier: Work, whole: Work) -> Work:
    """What a game has added to a work."""
    grown = ("unaided", "hinted", "overlooked", "known", "helped", "missed")
    added = {name: getattr(whole, name)[len(getattr(earlier, name)) :] for name in grown}
    for name in ("wrong", "points", "forfeited"):
        added[name] = getattr(whole, name) - getattr(earlier, name)
    return replace(whole, **added)


def _stints(pairing: Pairing, table: Table) -> list[Stint]:
    return [*pairing.earlier, Stint(table.length, pairing.credited or pairing.pupils)]


def credited(pairing: Pairing) -> set[str | None]:
    """Everyone who may have a work in this game."""
    earlier = (key for stint in pairing.earlier for key in stint.pupils)
    return {*earlier, *(pairing.credited or pairing.pupils)}


def _spells(game: str, stints: Sequence[Stint], seat: int) -> dict[str, list[Stint]]:
    """A seat's stints, by the id of the work that they make."""
    spells: list[list[Stint]] = []
    for stint in stints:
        last = spells[-1][-1] if spells else None
        if not last or last.pupils[seat] != stint.pupils[seat] or seat in last.freed:
            spells.append([])
        spells[-1].append(stint)
    return {f"{game}/{seat}{f'/{n}' * bool(n)}": own for n, own in enumerate(spells)}


def seat_works(pairing: Pairing, table: Table, seat: int, day: str) -> Iterator[Work]:
    """One for each child who had the seat in turn."""
    before, turns = None, 0
    for key, (*_, last) in _spells(pairing.game, _stints(pairing, table), seat).items():
        until = last.until
        then = table if until >= table.length else Table(table.deal, table.events[:until])
        if not then.took_part(seat) or (before and len(then.own_turns(seat)) == turns):
            continue
        whole = game_work(then, seat, key, last.pupils[seat] or "", day)
        whole.earlier = seat in last.freed
        whole.rules, whole.points = then.own_sums[seat].rules, seat_points(then, seat)["total"]
        whole.forfeited = sum(not it.capture and bool(chance(it)) for it in then.own_turns(seat))
        yield _since(before, whole) if before else whole
        before, turns = whole, len(then.own_turns(seat))


def freed_names(classroom: Classroom, holders: Mapping[str, str | None]) -> list[str]:
    """Those that have played in this lesson, and lost the device that they had in `holders`."""
    return [
        key
        for key in (classroom.lesson.changed_hands if classroom.lesson else ())
        if (pupil := classroom.pupils.get(key))
        and holders.get(key) not in (None, pupil.holder)
        and not pupil.ticket  # which the teacher gave to the same child
    ]


def mark_freed(classroom: Classroom, tables: Sequence[Table], keys: Sequence[str]) -> list[Freed]:
    """So that what was played under these names so far can move without what follows."""
    for pairing, table in zip(classroom.pairings, tables, strict=True):
        now = _stints(pairing, table)[-1]
        if seats := {seat for seat in (0, 1) if now.pupils[seat] in keys}:
            if all(stint.until < now.until for stint in pairing.earlier):
                pairing.earlier.append(now)
            pairing.earlier[-1].freed |= seats
    return [Freed(key, len(classroom.lessons)) for key in keys]


def _moved(pair: Pair, moves: Moves, seats: Collection[int] = (0, 1)) -> Pair:
    first, second = (
        moves.get(key or "", key) if seat in seats else key for seat, key in enumerate(pair)
    )
    return first, second


def _devices_are_wrong(classroom: Classroom, one: str, other: str, swap: bool) -> bool:
    """Whether the devices that did the playing still have those names."""
    devices = classroom.pupils[one].holder, classroom.pupils[other].holder
    if not classroom.lesson or classroom.pupils[other].stray or classroom.pupils[one].stray:
        return False
    if swap:
        return any(devices) and not {one, other} & classroom.lesson.changed_hands
    return bool(devices[0]) and not devices[1] and one not in classroom.lesson.changed_hands


def _move_seats(
    classroom: Classroom,
    tables: Sequence[Table],
    moves: Moves,
    ids: Collection[str] | None,
    seats: Moves,
) -> None:
    """The turns of those works follow `moves`. Later ones go to whoever then has the seat."""
    for pairing, table in zip(classroom.pairings, tables, strict=True):
        stints = _stints(pairing, table)
        for seat in (0, 1):
            for key, own in _spells(pairing.game, stints, seat).items():
                for stint in own if ids is None or key in ids else ():
                    stint.pupils = _moved(stint.pupils, moves, [seat])
        so_far = stints[-1].pupils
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


def _parts(classroom: Classroom, one: str, wish: WrongName) -> set[int]:
    classroom.pupil(one), classroom.pupil(wish.to)
    classroom.check_lesson(wish.lesson)
    everything = {HAND_INS, *range(1, len(classroom.lessons) + 1)}
    return set() if one == wish.to else {wish.lesson} if wish.lesson else everything


def _is_open(classroom: Classroom, parts: set[int]) -> bool:
    return bool(classroom.lesson) and len(classroom.lessons) in parts


def _moving_work(work: Work, to: str, chosen: bool) -> MovingWorkView:
    is_game = work.kind == "game"
    right = len(work.unaided if is_game else work.right)
    return {
        "id": work.id,
        "to": to,
        "day": work.day,
        "game": is_game,
        "right": right,
        "of": right + len(work.hinted + work.overlooked if is_game else work.missed),
        "earlier": work.earlier,
        "chosen": chosen,
    }


def preview(classroom: Classroom, works: Sequence[Work], one: str, wish: WrongName) -> MovingView:
    """Where a name was freed after a wrong pick, what followed is taken to be its owner's."""
    parts = _parts(classroom, one, wish)
    to = {one: wish.to, wish.to: one} if wish.swap else {one: wish.to}
    theirs = [it for it in works if it.pupil in to and (it.lesson or HAND_INS) in parts]
    freed = {it.lesson for it in theirs if it.earlier and not wish.swap}
    return {
        "works": [
            _moving_work(it, to[it.pupil], it.earlier or it.lesson not in freed)
            for it in sorted(theirs, key=lambda it: (it.day, not it.earlier))
        ],
        "devices": _is_open(classroom, parts)
        and _devices_are_wrong(classroom, one, wish.to, wish.swap),
    }


def reassign(
    classroom: Classroom, tables: Sequence[Table], works: Sequence[Work], one: str, wish: WrongName
) -> tuple[list[Reassign], MovedView]:
    """What was played as one pupil was the other's. `tables` are those of the open lesson."""
    seen, parts, other = preview(classroom, works, one, wish), _parts(classroom, one, wish), wish.to
    devices, ids = seen["devices"], wish.works
    if wish.swap:
        parts, ids = _to_swap(classroom, one, other, parts, wish.undo) if parts else parts, None
    elif wish.undo:
        one, other, ids = other, one, ids or []
        giver, taker = classroom.pupils[one], classroom.pupils[other]
        devices = wish.devices and bool(giver.holder) and not taker.holder
    elif ids is None and not all(each["chosen"] for each in seen["works"]):
        ids = [each["id"] for each in seen["works"] if each["chosen"]]
    if not parts:
        return [], {"moved": False, "devices": False}
    classroom.pupils[one].played |= wish.swap
    classroom.pupils[other].played = True
    both: Moves = {one: other, other: one}
    moves: Moves = both if wish.swap else {one: other}
    if devices := devices and _is_open(classroom, parts):
        classroom.exchange_devices(one, other)
    if _is_open(classroom, parts):
        _move_seats(classroom, tables, moves, ids, both if devices else {})
    stored = [Reassign(moves, number, ids) for number in parts]
    if HAND_INS in parts:  # which go only with everything, so any other lesson is swapped back
        back = {*range(1, len(classroom.lessons) + 1)} - parts
        stored = [Reassign(moves, None, ids), *(Reassign(moves, number) for number in back)]
        if ids is None:
            rematch_senders(classroom, one, other, swap=wish.swap)
    return stored, {"moved": True, "devices": devices}
