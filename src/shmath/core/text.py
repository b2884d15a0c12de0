"""Bytes to text, and users' text made safe to show."""

import codecs
import io
import unicodedata
from collections.abc import Iterator

from shmath.core.errors import UnreadableError

MAX_NAME = 40
MAX_LINE = 10_000
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 with its mark, or else Windows-1252."""
    if data.startswith(_UTF16_MARKS):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it arrives, so that a pipe can wait for its answer."""
    wide = stream.peek(2).startswith(_UTF16_MARKS)
    # Latin-1 passes bytes through unchanged, so the wrapper only finds the ends of the lines.
    reader = io.TextIOWrapper(stream, "utf-16" if wide else "latin-1", "replace")
    for number, line in enumerate(iter(lambda: reader.readline(MAX_LINE + 1), ""), 1):
        if len(line.rstrip("\n")) > MAX_LINE:
            raise UnreadableError(f"line {number}: A line may have at most {MAX_LINE:,} characters")
        yield (line if wide else decode(line.encode("latin-1"))).strip()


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
        message = f"A name may have at most {MAX_NAME} characters"
        raise UnreadableError(message, "long-name", most=MAX_NAME)
    return name
