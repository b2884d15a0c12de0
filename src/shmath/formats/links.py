"""Data as text that survives a link or an email: its format, a dot, and deflated JSON."""

import base64
import json
import re
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from string import ascii_letters
from typing import Any, TypeVar
from urllib.parse import unquote

from shmath.core.cards import DECK, Card
from shmath.core.errors import ShmathError
from shmath.formats import refusals
from shmath.formats.shapes import read_body

T = TypeVar("T")
FORMAT = 1
MAX_UNPACKED = 64 * 1024
_END = "z"  # mail programs leave a last - or _ out of a link
MOST_WRAPPINGS = 5
WRAP = r"(?:=?[ \r]{0,9}\n[> \t]{0,9})"  # a mail program may break a line anywhere, and quote it
_ESCAPE = re.compile(f"%({WRAP}?)([0-9a-f])({WRAP}?)([0-9a-f])", re.IGNORECASE)
_LINE_END = re.compile("(%0[ad])+(%3e|%20)*", re.IGNORECASE)  # of a link wrapped before its gateway
# This gateway writes % as -, and / as _.
_PROOFPOINT = re.compile(
    "(" + f"{WRAP}?".join([*map(re.escape, "/v2/url?u="), "(?:3D)?"]) + rf")((?:[\w.-]|{WRAP})+)"
)
_ITS_SIGNS = str.maketrans("-_", "%/")
_REPEATED = 24  # letters, which packed data never holds twice
_UNSEEN = re.compile("[\u034f\ufe00-\ufe0f]")  # besides Unicode's category Cf


def unwrapped(text: str) -> str:
    """Without mail scanners' escapes, and what a messenger puts in to break a long line."""
    for _ in range(MOST_WRAPPINGS):
        text = _PROOFPOINT.sub(lambda u: u[1] + "/" + u[2].translate(_ITS_SIGNS), text)
        text = unquote(_LINE_END.sub(" ", _ESCAPE.sub(r"%\2\4\1\3", text)))
    unseen = (char for char in set(text) if unicodedata.category(char) == "Cf")
    return _UNSEEN.sub("", text).translate(dict.fromkeys(map(ord, unseen)))


def pack(data: Any) -> str:
    text = json.dumps(asdict(data), separators=(",", ":"), ensure_ascii=False, default=str)
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9))
    return f"{FORMAT}.{packed.decode().rstrip('=')}{_END}"


def legible(text: str) -> tuple[bytes, bool]:
    """As much as can be unpacked, and whether that is all. Whatever follows it is ignored."""
    letters = re.sub(r"[^A-Za-z0-9_-]", "", text.partition(".")[2])
    packed = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
    reader, found = zlib.decompressobj(), b""
    with suppress(zlib.error):
        for start in range(0, len(packed), 32):
            if not reader.eof and len(found) <= MAX_UNPACKED:
                found += reader.decompress(packed[start : start + 32])
    return found, reader.eof


def unpack(text: str, kind: type[T]) -> T:
    version = re.match(r"([0-9]{1,3})\.", text)
    if version and int(version[1]) > FORMAT:
        raise refusals.NEWER_LINK()
    found, whole = legible(text)
    if len(found) > MAX_UNPACKED:
        raise refusals.too_large(MAX_UNPACKED)
    with suppress(ShmathError):
        if version and whole:
            return read_body(found, kind)
    raise refusals.DOUBLED_LINK() if _repeats(text[:MAX_UNPACKED]) else refusals.DAMAGED_LINK()


def _repeats(text: str) -> bool:
    runs = [text[n : n + _REPEATED] for n in range(len(text) - _REPEATED + 1)]
    varied = [run for run in runs if len(set(run)) > _REPEATED // 2]
    return len(set(varied)) < len(varied)


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:10]


def spell_deck(deck: tuple[Card, ...]) -> str:
    """A letter for each card."""
    return "".join(ascii_letters[DECK.index(card)] for card in deck)


def read_deck(letters: str) -> tuple[Card, ...]:
    if sorted(letters) != sorted(ascii_letters):
        raise refusals.DAMAGED_LINK()
    return tuple(DECK[ascii_letters.index(letter)] for letter in letters)
