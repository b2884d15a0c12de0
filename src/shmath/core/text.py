"""Users' text: read as forgivingly as people type, and made safe to show."""

import unicodedata

from shmath.core import refusals

MAX_NAME = 40
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_SIGNS = dict(zip("×·⋅∙∗✕✖÷∕−➖➕♣♦♥♠♧♢♡♤،", "*******//--+cdhscdhs,", strict=True))
_SIGNS |= {"\ufe0e": "", "\ufe0f": ""}  # they only choose how a suit is drawn


def _plain(char: str) -> str:
    """Unicode's tables say what is a digit, a dash, a wide form or invisible."""
    kind = unicodedata.category(char)
    if kind == "Nd":
        return str(unicodedata.decimal(char))
    if kind != "Pd" and unicodedata.decomposition(char).startswith(("<wide>", "<small>")):
        return unicodedata.normalize("NFKC", char)
    return {"Pd": "-", "Cf": ""}.get(kind, _SIGNS.get(char, char))


def plain(text: str) -> str:
    """Lower case, ASCII digits, signs and suits, and single spaces."""
    return " ".join((text if text.isascii() else "".join(map(_plain, text))).lower().split())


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
