"""Record files and standard input."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import cast

from shmath.core.errors import ShmathError
from shmath.core.game import Game
from shmath.formats.decoding import decode
from shmath.formats.records import MAX_RECORD, read_record, write_record

MAX_LINE = 10_000


def _standard_input() -> io.BufferedReader:
    if not sys.stdin:
        raise ShmathError("Standard input is closed")
    return cast(io.BufferedReader, sys.stdin.buffer)


def typed_lines() -> Iterator[str]:
    """Each line as soon as it comes. UTF-16, as PowerShell pipes it, cannot be split as bytes."""
    stream = _standard_input()
    wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(stream, "utf-16" if wide else "latin-1", "replace")
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
        if len(line.rstrip("\n")) > MAX_LINE:
            raise ShmathError(f"A line may have at most {MAX_LINE:,} characters").on_line(number)
        yield (line if wide else decode(line.encode("latin-1"))).strip()


def load(path: Path, seed: int | None = None) -> Game:
    """Read a record from a file, or from standard input for `-`."""
    try:
        with nullcontext(_standard_input()) if str(path) == "-" else path.open("rb") as file:
            data = file.read(MAX_RECORD + 1)
    except OSError as error:
        raise ShmathError(f"Cannot read {path}: {error.strerror}") from None
    return read_record(data, seed=seed)


def save(game: Game, path: Path, *, keep_old: bool = False) -> Path | None:
    """Replace the file in one step. With `keep_old`, return where other contents were moved."""
    record = write_record(game).encode()
    path, backup = Path(os.path.realpath(path)), None  # Path.resolve raises on a loop of links
    draft = path.parent / f".{path.name}.{os.getpid()}"
    try:
        if os.path.lexists(path) and not path.is_file():
            raise ShmathError(f"Cannot save to {path}: it is not a file")
        try:
            with draft.open("wb") as file:
                file.write(record)
                file.flush()
                os.fsync(file.fileno())
            if keep_old and path.exists() and path.read_bytes() not in (b"", record):
                backup = path.with_name(f"{path.name}.bak")
                backup.write_bytes(path.read_bytes())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ShmathError(f"Cannot save to {path}: {error.strerror}") from None
    return backup
