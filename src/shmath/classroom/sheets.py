"""A file's bytes as rows of text, whichever program saved it."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from shmath.classroom import refusals
from shmath.classroom.state import MAX_PUPILS
from shmath.core.errors import UnreadableError
from shmath.core.text import printable
from shmath.formats.decoding import decode

MAX_UNPACKED = 20_000_000
MAX_COLUMNS = 100
_MAX_ROWS = MAX_PUPILS + 100  # that are not empty; this leaves room for titles and totals
_MAX_WALKED = 1_100_000  # rows in all, empty ones too: a little over one full sheet
_TITLE = re.compile(
    r"(?i)^(year|grade|room|period|term|date|subject|register|list|mrs?)\b(?!,)"
    r"|^[^(@]*\b(class|school|roster|report|teacher|pupils|students|(pupil|student|name) list)\b"
)
_NOTE = re.compile(
    r"(?i)# |```|(grand )?total\b|(printed|exported|generated|number of)\b|page \d"
    r"|\d+ (pupils|students|children)\b"
)


class Row(NamedTuple):
    """A row that is not empty."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_title(self) -> bool:
        """Such as "Class 4B" or "Teacher:,Pat Doe", but not "Class 4B,Ana Ruiz"."""
        first, *rest = self.filled
        return first.endswith(":") or (not rest and bool(_TITLE.search(first)))

    @property
    def is_note(self) -> bool:
        """A comment, a total or a printout's footer."""
        return bool(_NOTE.match(self.filled[0]))


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def _text(cell: object) -> str:
    visible = re.sub("[\ufeff\u200b]", "", str(cell))
    return printable(unicodedata.normalize("NFC", visible))


def _filled(rows: Iterable[Sequence[object]], walked: Iterator[int]) -> list[Row]:
    found = []
    for number, row in enumerate(rows, 1):
        if next(walked) > _MAX_WALKED:
            raise refusals.EMPTY_ROWS()
        if any(row) and any(cells := [_text(cell) if cell else "" for cell in row]):
            found.append(Row(number, cells))
            if max(len(found), len(found[-1].filled)) > _MAX_ROWS:
                raise refusals.LONG_ROSTER(most=MAX_PUPILS)
    return found


def split_text(data: bytes) -> list[list[Row]]:
    """The text split at tabs, at semicolons, and at commas."""
    try:
        text = decode(data)
    except UnreadableError:
        raise refusals.NOT_A_LIST() from None
    if "\0" in text or text.startswith("%PDF"):
        raise refusals.NOT_A_LIST()
    if text.count('"') % 2:  # or it would swallow every name after it
        raise refusals.OPEN_QUOTE()
    text = re.sub(r"\Asep=.", "", text)  # Excel's own note of the separator
    try:
        return [
            _filled(
                csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True),
                count(),
            )
            for mark in "\t;,"
        ]
    except csv.Error:  # its one complaint is a cell of over 128 KB
        raise refusals.LONG_LINE() from None


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """Each visible sheet that is not empty, by its title."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED:
                raise refusals.BIG_WORKBOOK()
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets, walked = {}, count()
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs misstate them
                rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                sheets[sheet.title] = _filled(rows, walked)
    except UnreadableError:
        raise
    except Exception:  # a damaged workbook fails in too many ways to list
        raise refusals.BAD_WORKBOOK() from None
    return {title: rows for title, rows in sheets.items() if rows}
