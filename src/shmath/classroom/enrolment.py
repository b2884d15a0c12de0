"""Who is in a class: a new list, and printed cards."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import ClassVar

from shmath.classroom import refusals
from shmath.classroom.diaries import EraseDiary
from shmath.classroom.hand_ins import sender
from shmath.classroom.keys import holder_of
from shmath.classroom.names import folded, read_full_name, trace
from shmath.classroom.pupils import Pupil
from shmath.classroom.state import (
    ALPHABET,
    CARD_LENGTH,
    MAX_GROUP,
    MAX_PUPILS,
    Classroom,
    read_code,
)
from shmath.core.refusals import LONG_NAME
from shmath.core.text import printable
from shmath.formats.refusals import BAD_REQUEST
from shmath.formats.views import TypedDict
from shmath.table.deal import Dealer

_ALIKE = 0.85
MAX_SPELLINGS = 5  # of one pupil: her first, and her latest
MAX_SENDERS = 20  # for one pupil; then the oldest match is forgotten


class AlikeView(TypedDict):
    id: str
    old: str
    new: str


class RegroupedView(TypedDict):
    id: str
    name: str
    old: str
    new: str


class ChangesView(TypedDict):
    added: list[str]
    kept: list[str]
    dropped: list[str]
    alike: list[AlikeView]
    regrouped: list[RegroupedView]


@dataclass(frozen=True)
class NewList:
    MOST_BYTES: ClassVar[int] = 256 * 1024

    names: list[str] = field(metadata={"max_length": MAX_PUPILS})
    # One for each name. A pupil for whom it is empty stays in her group.
    groups: list[str] = field(default_factory=list, metadata={"max_length": MAX_PUPILS})
    replace: bool = False
    respelt: dict[str, str] = field(default_factory=dict)  # new names, by pupil


def read_group(classroom: Classroom, text: str) -> str:
    """As the class spells it already."""
    if len(group := printable(text)) > MAX_GROUP:
        raise LONG_NAME(most=MAX_GROUP)
    groups = {each.group for each in classroom.pupils.values()}
    groups |= {each.group for each in classroom.tasks.values()}
    known = {folded(name): name for name in sorted(groups, reverse=True)}
    return known.get(folded(group), group) if folded(group) else group


def rename(pupil: Pupil, name: str) -> None:
    """The list that she came from may be read again, so she is still known by its spelling."""
    if pupil.listed and folded(name) != folded(pupil.name):
        earlier = dict.fromkeys([*pupil.spellings, trace(pupil.name)])
        first, *later = earlier
        pupil.spellings = [first, *later[1 - MAX_SPELLINGS :]]
    pupil.name = name


def _matched(pupils: Mapping[str, Pupil], names: Sequence[str]) -> dict[int, str]:
    """The pupil at each place in the list. The closest spellings choose first."""
    found: dict[int, str] = {}
    ways: list[tuple[Callable[[str], str], bool]] = [(str, False), (folded, False), (trace, True)]
    for spelt, earlier in ways:
        waiting, taken = defaultdict(list), set(found.values())
        for key, each in pupils.items():
            for known in each.spellings if earlier else [spelt(each.name)]:
                waiting[known].append(key)
        for place, name in enumerate(names):
            free = (key for key in waiting[spelt(name)] if key not in taken)
            if place not in found and (key := next(free, "")):
                found[place] = key
                taken.add(key)
    return found


def enrol(
    classroom: Classroom, wish: NewList, written: Collection[str], today: str, dealer: Dealer
) -> tuple[ChangesView, list[EraseDiary]]:
    """Pupils listed again keep their names, and nobody who joined or worked is dropped.

    `written` are the diaries that have rows.
    """
    if len(wish.groups) not in (0, len(wish.names)):
        raise BAD_REQUEST(field="groups", _why="needs one for each name")
    for key, name in wish.respelt.items():
        rename(classroom.pupil(key), read_full_name(name))
    names, before = list(map(read_full_name, wish.names)), dict(classroom.pupils)
    matched = _matched(before, names)
    unmatched = [key for key in before if key not in matched.values()]
    dropped = [
        key
        for key in unmatched
        if wish.replace
        and not (before[key].holder or before[key].played)
        and not any(diary in written for diary in classroom.diaries_of(key))
    ]
    erased = [diary for key in dropped for diary in classroom.remove(key)]
    if len(classroom.pupils) + len(names) - len(matched) > MAX_PUPILS:
        raise refusals.OVERFULL(most=MAX_PUPILS)
    order, added, regrouped = [], [], list[RegroupedView]()
    for place, name in enumerate(names):
        group = read_group(classroom, wish.groups[place]) if wish.groups else ""
        if key := matched.get(place, ""):
            pupil = before[key]
            pupil.listed, pupil.stray = True, False
            if group and group != pupil.group:
                regrouped.append({"id": key, "name": pupil.name, "old": pupil.group, "new": group})
                pupil.move_to(group, today)
        else:
            key = classroom.add(Pupil(name, listed=True, group=group, since=today), dealer)
            added.append(name)
        order.append(key)
    if wish.replace:
        classroom.pupils = {key: classroom.pupils[key] for key in order} | classroom.pupils
    changes: ChangesView = {
        "added": added,
        "kept": [each.name for key, each in before.items() if key not in dropped],
        "dropped": [before[key].name for key in dropped],
        "alike": [
            {"id": key, "old": before[key].name, "new": new}
            for key in unmatched
            for new in get_close_matches(before[key].name, added, 1, _ALIKE)
        ],
        "regrouped": regrouped,
    }
    return changes, erased


def enrol_one(
    classroom: Classroom, name: str, group: str, today: str, dealer: Dealer, *, namesake: bool
) -> str:
    """A name that came only on hand-ins becomes that pupil, as it does in a new list."""
    same = {
        key: each for key, each in classroom.pupils.items() if folded(each.name) == folded(name)
    }
    if not namesake and (known := [each for each in same.values() if not each.stray]):
        raise refusals.NAMESAKE(name=known[0].name)
    group = read_group(classroom, group)
    if len(same) == 1 and (pupil := same[key := min(same)]).stray:
        pupil.name, pupil.listed, pupil.stray = name, True, False
        pupil.move_to(group, today)
        return key
    return classroom.add(Pupil(name, listed=True, group=group, since=today), dealer)


def card_digest(card: str) -> str:
    """`card` is as it was typed."""
    return holder_of(read_code(card))


def card_code(secret: str, key: str, pupil: Pupil) -> str:
    """Made from the teacher's token, so that cards can be printed again though none is stored."""
    luck = hashlib.sha256(f"{secret}/{key}/{pupil.cards_lost}".encode()).digest()
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in luck[:CARD_LENGTH])


def rematch_senders(classroom: Classroom, one: str, other: str, *, swap: bool) -> None:
    """Later hand-ins follow those that were moved. A name that had only those is then gone."""
    giver, taker = classroom.pupils[one], classroom.pupils[other]
    if swap:
        giver.senders, taker.senders = taker.senders, giver.senders
        return
    hers = giver.senders or [sender("", giver.name)] * giver.stray
    giver.senders, taker.senders = [], [*taker.senders, *hers][-MAX_SENDERS:]
    if giver.stray and not giver.holder:
        classroom.remove(one)
