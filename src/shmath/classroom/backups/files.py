"""Format 2: a class and its key, and its work in pieces. With any of them it is still a backup."""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import Any

from shmath.classroom.backups import markbooks, refusals
from shmath.classroom.backups.contents import BookView, Copy, check
from shmath.classroom.document import Document, write_class
from shmath.classroom.phases import Phase
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.core.errors import ShmathError
from shmath.formats.shapes import read_shape
from shmath.learning.rows import MAX_ROW, read_row

KIND, FORMAT = "shmath markbook", 2
MAX_FILE = 50_000_000  # bytes in one request, as they come and also unpacked
_PIECE = 300_000  # bytes of rows, after which the next piece begins
_LESSONS = ""  # in place of a diary's name


@dataclass
class Piece:
    diary: str
    rows: str  # a JSON list, deflated, in base 64


@dataclass
class _File:
    key: str = field(metadata={"min_length": 16, "max_length": 200})
    document: Document
    work: list[Piece]


def pieces(diary: str, rows: Iterable[Mapping[str, Any]]) -> list[Piece]:
    batches, size = list[list[str]](), _PIECE
    for row in rows:
        if size >= _PIECE:
            batches.append([])
            size = 0
        batches[-1].append(json.dumps(row, separators=(",", ":")))
        size += len(batches[-1][-1]) + 1
    packed = (zlib.compress(f"[{','.join(each)}]".encode()) for each in batches)
    return [Piece(diary, base64.b64encode(each).decode()) for each in packed]


def write(classroom: Classroom, key: str, work: Sequence[Piece], lessons: Sequence[Work]) -> bytes:
    """Who is signed in, and a lesson that has not ended, stay behind."""
    pupils = {
        name: replace(each, holder=None, ticket=None, joined=0)
        for name, each in classroom.pupils.items()
    }
    at_rest = replace(classroom, pupils=pupils, lesson=None, phase=Phase())
    work = [*work, *pieces(_LESSONS, map(asdict, lessons))]
    file = {"kind": KIND, "format": FORMAT, "key": key}
    file |= {"document": json.loads(write_class(at_rest)), "work": list(map(asdict, work))}
    return json.dumps(file, separators=(",", ":")).encode()


def _parse(file: bytes) -> dict[str, Any]:
    if f'"{KIND}"'.encode() not in file:
        raise refusals.NOT_A_BACKUP()
    with _or_damaged():
        saved = json.loads(file)
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise refusals.NOT_A_BACKUP()
    if type(saved.get("format")) is not int or saved["format"] < 1:
        raise refusals.DAMAGED_BACKUP()
    if saved["format"] > FORMAT:
        raise refusals.NEWER_BACKUP()
    return saved


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except (ValueError, RecursionError, zlib.error, ShmathError) as error:
        if getattr(error, "cause", "") in ("large-backup", "which-book"):
            raise
        newer = getattr(error, "facts", {}).get("field") == "backup.document.format"
        raise (refusals.NEWER_BACKUP if newer else refusals.DAMAGED_BACKUP)() from None


def _class_in(saved: dict[str, Any]) -> _File:
    file = read_shape(saved, _File, "backup")
    check(file.document.classroom)
    return file


def books_in(file: bytes) -> list[BookView]:
    saved = _parse(file)
    with _or_damaged():
        if saved["format"] == 1:
            return markbooks.books_in(saved)
        kept = _class_in(saved).document.classroom
        return [{"id": kept.code, "title": kept.settings.title, "pupils": len(kept.pupils)}]


def read(file: bytes, book: str | None, today: date) -> Copy:
    """`book` says which class, where the file has several."""
    saved = _parse(file)
    with _or_damaged():
        return markbooks.read(saved, book, today) if saved["format"] == 1 else _read(saved)


def _read(saved: dict[str, Any]) -> Copy:
    file, size = _class_in(saved), 0
    copy = Copy(file.document.classroom, file.key)
    for piece in file.work:
        reader = zlib.decompressobj()
        text = reader.decompress(base64.b64decode(piece.rows), 2 * (_PIECE + MAX_ROW))
        if (size := size + len(text)) > MAX_FILE:
            raise refusals.LARGE_BACKUP(most=MAX_FILE // 10**6)
        if not reader.eof or not isinstance(rows := json.loads(text), list):
            raise refusals.DAMAGED_BACKUP()
        if piece.diary == _LESSONS:
            copy.works += read_shape(rows, list[Work], "work")
        else:
            for row in rows:
                read_row(row, "work")
            copy.rows.append((piece.diary, rows))
    for work in copy.works:
        work.check("work")
    return copy
