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
from shmath.formats.links import MAX_UNPACKED, WRAP, legible, unpack, unwrapped
from shmath.formats.records import MAX_RECORD
from shmath.formats.refusals import DOUBLED_LINK, too_large
from shmath.formats.views import TypedDict
from shmath.table.views import RefusalView, refusal_view

AT_ONCE = 200
SAME_ID = unreadable("same-id", "That has the id of a hand-in by {other}. Ask for it again")
BESIDE, _NEAR = 80, 400  # letters that are kept, and that are looked through
_MARK = re.compile(f"{WRAP}?".join("hand-in") + f"{WRAP}?/")
_GAP = f"(?:{WRAP}| )"  # a gateway may make a space of a line's end
_TEXT = re.compile(rf"(?:{_GAP}*+[0-9]){{0,3}}{_GAP}*+\.?[\w-]*(?:{_GAP}++[\w-]+)*", re.ASCII)
_TO_ITS_END = re.compile(rf"(?:[\w.-]|{WRAP})*?z(?![\w-])\S*", re.ASCII)
_TWICE = re.compile(r"https?://\S*")  # its address again, where its text should be
_ADDRESS = re.compile(r"[<(\[]?https?:\S*|\S*[#&]\S{4,}|\S*#/?|[\w%=-]{30,}", re.ASCII)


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


def _beside(before: str, after: str) -> str:
    """The words on its own line, or else the last line above that has any."""
    *above, own = before[-_NEAR:].split("\n")
    lines = own + " " + after[:_NEAR].partition("\n")[0], *above[::-1]
    words = (printable(_ADDRESS.sub("", line).strip("<> \t")) for line in lines)
    return next((each for each in words if any(map(str.isalnum, each))), "")[:BESIDE]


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
    whole = unwrapped(decode(data))
    before, *pieces = _MARK.split(whole)
    if not pieces:
        raise refusals.NO_HAND_INS()
    if len(pieces) > AT_ONCE:
        raise refusals.MANY_HAND_INS(most=AT_ONCE)
    line, found = before.count("\n") + 1, HandInsView(hand_ins=[], problems=[])
    seen: dict[str, HandInView] = {}
    for piece, mark in zip(pieces, _MARK.findall(whole), strict=True):
        text = re.sub(_GAP, "", each[0]) if (each := _TEXT.match(piece[:MAX_UNPACKED])) else ""
        after = piece[end.end() :] if (end := _TO_ITS_END.match(piece[:MAX_UNPACKED])) else piece
        try:
            if _TWICE.fullmatch(piece):
                raise DOUBLED_LINK()
            one = read_hand_in(text, today)
            one["doubled"] = one["key"] in seen
            one["line"], one["beside"] = line, _beside(before, after)
            found["hand_ins"].append(_unless_clashing(one, seen))
        except ShmathError as refusal:
            found["problems"].append(
                {**refusal_view(refusal.on_line(line)), "name": _name_in(text)}
            )
        line, before = line + (mark + piece).count("\n"), after.partition("\n")[2]
    return found
