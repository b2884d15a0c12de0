"""Hand-ins among any other text."""

import json
import re
from contextlib import suppress
from datetime import date

from shmath.classroom import refusals
from shmath.classroom.hand_ins.form import HandIn
from shmath.classroom.hand_ins.marking import HandInView, marked
from shmath.core.errors import ShmathError, unreadable
from shmath.core.text import MAX_NAME, printable
from shmath.formats.decoding import decode
from shmath.formats.links import legible, unpack, unwrapped
from shmath.formats.records import MAX_RECORD
from shmath.formats.refusals import too_large
from shmath.formats.views import TypedDict
from shmath.table.views import RefusalView, refusal_view

AT_ONCE = 200
SAME_ID = unreadable("same-id", "That has the id of a hand-in by {other}. Ask for it again")
# A mail program may wrap a link, and quote it.
_WRAP = r"(?:=?[ \r]{0,9}\n[> ]{0,9})"
_MARK = re.compile(f"{_WRAP}?".join("hand-in") + f"{_WRAP}?/")
_TEXT = re.compile(rf"(?:{_WRAP}?[0-9]){{0,3}}{_WRAP}?\.?[\w-]*(?:{_WRAP}[\w-]+)*", re.ASCII)


class ProblemView(RefusalView):
    name: str


class HandInsView(TypedDict):
    hand_ins: list[HandInView]
    problems: list[ProblemView]


def _name_in(text: str) -> str:
    found = re.match(r'{"name":("(?:[^"\\]|\\.)*")', legible(text)[0].decode(errors="replace"))
    with suppress(ValueError):
        return printable(json.loads(found[1] if found else ""))[:MAX_NAME]
    return ""


def _unless_clashing(new: HandInView, seen: dict[str, HandInView]) -> HandInView:
    """Two children's hand-ins of the first form can have one key, and only one could be kept."""
    first = seen.setdefault(new["key"], new)
    if first["name"] != new["name"] and first["works"] != new["works"]:
        raise SAME_ID(other=first["name"])
    return new


def read_hand_in(text: str, today: date) -> HandInView:
    """One of any release, from what follows "hand-in/". Its `rows` are for a diary."""
    return marked(unpack(text, HandIn), today)


def read_hand_ins(data: bytes, today: date) -> HandInsView:
    """Each one in any text. A bad one is named, and the rest still count."""
    if len(data) > MAX_RECORD:
        raise too_large(MAX_RECORD)
    before, *pieces = _MARK.split(unwrapped(decode(data)))
    if not pieces:
        raise refusals.NO_HAND_INS()
    if len(pieces) > AT_ONCE:
        raise refusals.MANY_HAND_INS(most=AT_ONCE)
    line, found = before.count("\n") + 1, HandInsView(hand_ins=[], problems=[])
    seen: dict[str, HandInView] = {}
    for piece in pieces:
        text = re.sub(_WRAP, "", each[0]) if (each := _TEXT.match(piece)) else ""
        try:
            found["hand_ins"].append(_unless_clashing(read_hand_in(text, today), seen))
        except ShmathError as refusal:
            found["problems"].append(
                {**refusal_view(refusal.on_line(line)), "name": _name_in(text)}
            )
        line += piece.count("\n")
    return found
