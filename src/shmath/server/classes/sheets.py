"""A file's bytes as rows of text, whichever program saved it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice

from shmath.core.errors import UnreadableError
from shmath.core.text import decode, printable
from shmath.server.classes.room import MAX_PUPILS

MAX_UNPACKED = 20_000_000
MAX_COLUMNS = 100
_MAX_ROWS = MAX_PUPILS + 100  # that are not empty; this leaves room for titles and totals
_SHEET_ROWS = 1_048_576

Rows = list[tuple[int, list[str]]]  # each row that is not empty, with its number


def too_many() -> UnreadableError:
    return UnreadableError(f"A roster may have at most {MAX_PUPILS} pupils")


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def _filled(rows: Iterable[Iterable[object]]) -> Rows:
    found: Rows = []
    for number, row in enumerate(rows, 1):
        if any(row):
            cells = [printable(re.sub("[\ufeff\u200b]", "", str(cell or ""))) for cell in row]
            found += [(number, cells)] if any(cells) else []
            if len(found) > _MAX_ROWS:
                raise too_many()
    return found


def split_text(data: bytes) -> list[Rows]:
    """The text split at tabs, at semicolons, and at commas."""
    text = decode(data)
    if "\0" in text or text.startswith("%PDF"):
        raise UnreadableError(
            "That is not a list of names. Save it as .xlsx or .csv, or paste the names"
        )
    if text.count('"') % 2:  # or it would swallow every name after it
        raise UnreadableError('That list has a quotation mark (") that is never closed')
    text = re.sub(r"\Asep=.", "", text)  # Excel's own note of the separator
    try:
        return [
            _filled(
                csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
            )
            for mark in "\t;,"
        ]
    except csv.Error as error:
        raise UnreadableError(f"That list cannot be read: {error}") from None


def read_workbook(data: bytes) -> dict[str, Rows]:
    """Each visible sheet that is not empty, by its title."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED:
                raise UnreadableError("A workbook may be at most 20 MB when unpacked")
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = {}
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs misstate them
                rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                sheets[sheet.title] = _filled(islice(rows, _SHEET_ROWS))
    except UnreadableError:
        raise
    except Exception:  # a damaged workbook fails in too many ways to list
        raise UnreadableError(
            "That workbook cannot be read. Save it again as .xlsx or .csv"
        ) from None
    return {title: rows for title, rows in sheets.items() if rows}
