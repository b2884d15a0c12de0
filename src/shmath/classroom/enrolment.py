"""Who is in a class: a new list, printed cards, and the names on hand-ins."""

import hashlib
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from shmath.classroom import refusals
from shmath.classroom.names import folded
from shmath.classroom.state import ALPHABET, CARD_LENGTH, MAX_PUPILS, Classroom, Pupil
from shmath.formats.views import TypedDict
from shmath.table.deal import Dealer

_ALIKE = 0.85
MAX_SENDERS = 20  # for one pupil; then the oldest match is forgotten


class AlikeView(TypedDict):
    id: str
    old: str
    new: str


class ChangesView(TypedDict):
    added: list[str]
    kept: list[str]
    dropped: list[str]
    alike: list[AlikeView]


def enrol(
    classroom: Classroom,
    names: Sequence[str],
    dealer: Dealer,
    *,
    replace: bool,
    respelt: Mapping[str, str] | None = None,
) -> ChangesView:
    """Pupils listed again stay as they were, and nobody who joined or played is dropped."""
    for key, name in (respelt or {}).items():
        classroom.pupil(key).name = name
    before, added = classroom.pupils, []
    unmatched, classroom.pupils = {key: folded(each.name) for key, each in before.items()}, {}
    for name in names:
        wanted = folded(name)
        if key := next((key for key, old in unmatched.items() if old == wanted), ""):
            del unmatched[key]
            classroom.pupils[key], before[key].listed, before[key].stray = before[key], True, False
        else:
            classroom.add(Pupil(name, listed=True), dealer)
            added.append(name)
    dropped = [
        key for key in unmatched if replace and not (before[key].holder or before[key].played)
    ]
    kept = {key: each for key, each in before.items() if key not in dropped}
    classroom.pupils = classroom.pupils | kept if replace else kept | classroom.pupils
    if len(classroom.pupils) > MAX_PUPILS:
        raise refusals.OVERFULL(most=MAX_PUPILS)
    return {
        "added": added,
        "kept": [each.name for each in kept.values()],
        "dropped": [before[key].name for key in dropped],
        "alike": [
            {"id": key, "old": before[key].name, "new": new}
            for key in unmatched
            for new in get_close_matches(before[key].name, added, 1, _ALIKE)
        ],
    }


def enrol_one(classroom: Classroom, name: str, dealer: Dealer, *, namesake: bool) -> str:
    """A name that came only on hand-ins becomes that pupil, as it does in a new list."""
    same = {
        key: each for key, each in classroom.pupils.items() if folded(each.name) == folded(name)
    }
    if not namesake and (known := [each for each in same.values() if not each.stray]):
        raise refusals.NAMESAKE(name=known[0].name)
    if len(same) == 1 and same[key := min(same)].stray:
        same[key].name, same[key].listed, same[key].stray = name, True, False
        return key
    return classroom.add(Pupil(name, listed=True), dealer)


def card_code(secret: str, key: str, pupil: Pupil) -> str:
    """Made from the teacher's token, so that cards can be printed again though none is stored."""
    luck = hashlib.sha256(f"{secret}/{key}/{pupil.cards_lost}".encode()).digest()
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in luck[:CARD_LENGTH])


def sender(who: str, name: str) -> str:
    """How a hand-in is recognised. The first ones had no `who`, and go by their name."""
    sign, text = ("who", who) if who else ("name", folded(name))
    return f"{sign}:{hashlib.sha256(text.encode()).hexdigest()[:16]}"


def _called(classroom: Classroom, name: str) -> str | None:
    """Whoever alone has that name, shown name or first name."""
    wanted = folded(name).rstrip(".")
    known = {key: each for key, each in classroom.pupils.items() if not each.stray}
    for spellings in (
        {key: each.name for key, each in known.items()},
        {key: each.public_name for key, each in known.items()},
        {key: each.name.split()[0] for key, each in known.items()},
        {key: each.name for key, each in classroom.pupils.items() if each.stray},
    ):
        found = [key for key, each in spellings.items() if folded(each).rstrip(".") == wanted]
        if len(found) == 1:
            return found[0]
    return None


def pupil_who_sent(classroom: Classroom, who: str, name: str, dealer: Dealer) -> str:
    """A name matches a pupil to one `who`. Another is another child, until the teacher says not."""
    sent_by = sender(who, name)
    for matched, each in classroom.pupils.items():
        if sent_by in each.senders:
            return matched
    key = _called(classroom, name)
    if not key or (who and any(each.startswith("who") for each in classroom.pupils[key].senders)):
        key = classroom.add(Pupil(name, listed=False, stray=True), dealer)
    if who or classroom.pupils[key].stray:
        classroom.pupils[key].senders.append(sent_by)
    return key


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
