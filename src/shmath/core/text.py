"""Users' text: read as forgivingly as people type, and made safe to show."""

import unicodedata

from shmath.core import refusals

MAX_NAME = 40
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_PLAIN = str.maketrans(
    "×·⋅÷−–—♣♦♥♠♧♢♡♤", "***/---cdhscdhs", "\ufe0e\ufe0f\ufeff\u200b"
)  # the deleted ones are invisible


def plain(text: str) -> str:
    """Lower case, ASCII signs and suits, and single spaces."""
    return " ".join(text.lower().translate(_PLAIN).split())


def printable(text: str) -> str:
    """One line that cannot steer a terminal: control characters become a visible mark."""
    return "".join(
        "\ufffd" if unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_CONTROLS
        else char
        for char in " ".join(text.split())
    )  # fmt: skip


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    shown = printable(text[:200])
    return f'"{shown[:40]}…"' if len(shown) > 40 else f'"{shown}"'


def read_name(text: str) -> str:
    name = printable(unicodedata.normalize("NFC", text))
    if len(name) > MAX_NAME:
        raise refusals.LONG_NAME(most=MAX_NAME)
    return name
