"""A file's bytes as rows of text, whichever program saved it."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import IO, NamedTuple
from xml.etree.ElementTree import iterparse

from shmath.classroom.rosters import refusals
from shmath.classroom.state import MAX_PUPILS
from shmath.core.errors import ShmathError, UnreadableError
from shmath.core.text import printable
from shmath.formats.decoding import decode

MAX_UNPACKED = 20_000_000
MAX_COLUMNS = 100
_MAX_ROWS = MAX_PUPILS + 100  # that are not empty; this leaves room for titles and totals
_MAX_WALKED = 1_100_000  # rows in all, empty ones too: a little over one full sheet
_TITLE = re.compile(
    r"(?i)^(year|grade|room|period|term|date|subject|register|list|mrs?)\b(?!,)"
    r"|^[^(@]*\b(class|school|roster|report|teacher|pupils|students|(pupil|student|name) list)\b"
    r"|^(clase|curso|grupo|classe|klasse|الصف|الفصل) "
)
_NOTE = re.compile(
    r"(?i)# |```|(grand )?total\b|(printed|exported|generated|number of)\b|page \d"
    r"|\d+ (pupils|students|children|alumnos|élèves|schüler)\b|(seite|página) \d"
)
# A web page, XML, JSON, RTF, PDF, an address book or an email, whatever its file is called.
_DOCUMENT = re.compile(
    r"""(?i)\A\s*(<[?!]|<[\w:]+[\s>]|\{|\[\s*[\[\]{"']|%PDF|%!|BEGIN:V|dn: |MIME-Version:)"""
    r"|</(html|table|tr)>|\x00"
)
# Direction marks, and other characters that nobody sees. Joiners stay: they are spelling.
_UNSEEN = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


class Row(NamedTuple):
    """A row that is not empty."""

    number: int
    cells: list[str]
    hidden: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def padded(self, width: int) -> list[str]:
        return [self.cell(column) for column in range(width)]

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


def width(rows: list[Row]) -> int:
    """Without the empty columns on the right."""
    ends = (i for row in rows for i, cell in enumerate(row.cells, 1) if cell)
    return max(ends, default=0)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def _text(cell: object) -> str:
    visible = _UNSEEN.sub("", str(cell))
    return printable(unicodedata.normalize("NFC", visible))


def _filled(rows: Iterable[Sequence[object]], walked: Iterator[int]) -> list[Row]:
    found = []
    for number, row in enumerate(rows, 1):
        if next(walked) > _MAX_WALKED:
            raise refusals.EMPTY_ROWS()
        if any(row) and any(cells := [_text(cell) if cell else "" for cell in row]):
            found.append(Row(number, cells))
            if len(found) > _MAX_ROWS:
                raise refusals.MANY_ROWS(most=_MAX_ROWS)
    if any(len(row.filled) > _MAX_ROWS for row in found):
        if len(found) == 1:  # a line of names
            raise refusals.LONG_ROSTER(most=MAX_PUPILS)
        raise refusals.MANY_COLUMNS(most=MAX_COLUMNS)
    return found


def split_text(data: bytes, language: str = "") -> tuple[list[list[Row]], list[ShmathError]]:
    """The text split at tabs, at semicolons, and at commas; and what is wrong with it."""
    try:
        text = _UNSEEN.sub("", decode(data, language))
    except UnreadableError:
        raise refusals.NOT_A_LIST() from None
    if _DOCUMENT.search(text):
        raise refusals.NOT_A_LIST()
    refused = [refusals.OPEN_QUOTE()] if text.count('"') % 2 else []
    if refused:  # or it would swallow every name after it
        text = re.sub(r"(?m)^.*$", lambda line: _closed(line[0]), text)
    text = re.sub(r"\Asep=.", "", text)  # Excel's own note of the separator
    try:
        return [
            _filled(
                csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True),
                count(),
            )
            for mark in "\t;,"
        ], refused
    except csv.Error:  # its one complaint is a cell of over 128 KB
        raise refusals.LONG_LINE() from None


def _closed(line: str) -> str:
    return line.replace('"', "") if line.count('"') % 2 else line


def _survey(sheet: IO[bytes]) -> set[int]:
    """The hidden rows. Refuses a value beyond the last column.

    openpyxl tells of these only when it has loaded whole rows and sheets, which have no bound.
    """
    from openpyxl.utils.cell import coordinate_to_tuple

    hidden, number, column, has_value = set(), 0, 0, False
    for _, element in iterparse(sheet):
        tag = element.tag.rpartition("}")[2]
        if tag in ("v", "t"):
            has_value = has_value or bool((element.text or "").strip())
        elif tag == "c":
            column = coordinate_to_tuple(place)[1] if (place := element.get("r")) else column + 1
            if has_value and column > MAX_COLUMNS:
                raise refusals.MANY_COLUMNS(most=MAX_COLUMNS)
            has_value = False
        elif tag == "row":
            number, column = int(float(element.get("r", number + 1))), 0
            if element.get("hidden") in ("1", "true"):
                hidden.add(number)
        element.clear()
    return hidden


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
                filled = _filled(rows, walked)
                with sheet._get_source() as source:  # type: ignore[attr-defined]
                    hidden = _survey(source)
                sheets[sheet.title] = [row._replace(hidden=row.number in hidden) for row in filled]
    except UnreadableError:
        raise
    except Exception:  # a damaged workbook fails in too many ways to list
        raise refusals.BAD_WORKBOOK() from None
    return {title: rows for title, rows in sheets.items() if rows}
