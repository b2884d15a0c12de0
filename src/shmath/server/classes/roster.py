"""Find the pupils' names in a school's list, and nothing else. Where that needs a guess, ask."""

import re
import unicodedata
from typing import NamedTuple

from shmath.core.errors import UnreadableError
from shmath.core.text import quoted
from shmath.server.classes import sheets
from shmath.server.classes.room import MAX_PUPILS
from shmath.server.classes.sheets import Rows

MAX_FULL_NAME = 80
_HEADER_WITHIN = 15  # rows
_WHOSE = "(?:(?:pupil|student|child|learner)s?)?(?:legal)?"
_HEADINGS = {
    "first": rf"{_WHOSE}(?:(?:first|given|fore|christian)(?:names?)?|fname|vorname|prénom)",
    "last": rf"{_WHOSE}(?:(?:last|family|sur)(?:names?)?|lname|nachname|apellidos?)",
    "whole": rf"{_WHOSE}(?:full)?(?:names?|nom|nombre)?|nameof{_WHOSE}"
    r"|(?:name)?last(?:name)?first(?:name)?",
}
_TITLE = re.compile(r"(?i)^(class|year|grade|room|period)\b|\b(roster|register|list)\b")
_TOTAL = re.compile(r"(?i)(grand )?total\b")
_ADD_HEADER = 'Add a first row that says which is which, such as "First name,Last name" or "Name"'


class Header(NamedTuple):
    place: int  # among the rows
    columns: dict[str, list[int]]


def read_roster(data: bytes) -> list[str]:
    rows = _best_sheet(data) if sheets.is_workbook(data) else _best_split(data)
    header = _header(rows)
    found = _under_header(rows, header) if header else _without_header(rows)
    names = [_checked(number, name) for number, name in found if name and not _TOTAL.match(name)]
    if not names:
        raise UnreadableError("No names were found in that list")
    if len(names) > MAX_PUPILS:
        raise sheets.too_many()
    return names


def _best_sheet(data: bytes) -> Rows:
    book = sheets.read_workbook(data)
    titles = [title for title, rows in book.items() if _header(rows)] or list(book)
    if len(titles) > 1:
        both = " and ".join(map(quoted, titles[:2]))
        raise UnreadableError(f"The sheets {both} could both be the class. Keep only one")
    return book[titles[0]] if titles else []


def _best_split(data: bytes) -> Rows:
    """The separator that shows a header best; without a header, the first that splits most rows."""
    splits = sheets.split_text(data)
    if headed := [(_strength(rows, header), rows) for rows in splits if (header := _header(rows))]:
        return max(headed, key=lambda each: each[0])[1]
    return next(
        (r for r in splits if 2 * sum(len(cells) > 1 for _, cells in r) > len(r)), splits[0]
    )


def _kind(cell: str) -> str | None:
    letters = "".join(filter(str.isalpha, re.sub(r"\(.*\)", "", cell).lower()))
    if not letters or "#" in cell or any(map(str.isdigit, cell)):
        return None
    return next((kind for kind, known in _HEADINGS.items() if re.fullmatch(known, letters)), None)


def _strength(rows: Rows, header: Header) -> tuple[int, int, int]:
    """A title such as "Pupils" loses to a fuller header, or to one just under it."""
    return len(header.columns), sum(map(bool, rows[header.place][1])), header.place


def _header(rows: Rows) -> Header | None:
    found: list[Header] = []
    for place, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        kinds = [_kind(cell) for cell in cells]
        columns = {k: [i for i, each in enumerate(kinds) if each == k] for k in filter(None, kinds)}
        if columns and found and cells == rows[found[-1].place][1] and place > found[-1].place + 1:
            break  # the header again, on a printout's next page
        found += [Header(place, columns)] if columns else []
    return max(found, key=lambda header: _strength(rows, header), default=None)


def _name_columns(headings: list[str], columns: dict[str, list[int]]) -> list[int]:
    if {"first", "last"} <= columns.keys():
        kinds = ["first", "last"]
    else:  # beside "Surname", a "Name" is the first name; beside "Prénom", a "Nom" is the last
        kinds = [kind for kind in ("first", "whole", "last") if kind in columns]
    for kind in kinds:
        if len(columns[kind]) > 1:
            both = " and ".join(quoted(headings[i]) for i in columns[kind][:2])
            raise UnreadableError(f"The columns {both} could both be the names. Remove one")
    return [columns[kind][0] for kind in kinds]


def _under_header(rows: Rows, header: Header) -> list[tuple[int, str]]:
    headings = rows[header.place][1]
    columns, found = _name_columns(headings, header.columns), []
    has_whole = any(i in columns for i in header.columns.get("whole", []))
    for number, cells in rows[header.place + 1 :]:
        if any(cells[len(headings) :]):
            raise UnreadableError(
                f"line {number}: There are more cells than headings. "
                "Put quotation marks around a name with a comma in it"
            )
        parts = [cells[i] for i in columns if i < len(cells) and cells[i]]
        if parts and cells != headings:
            found.append((number, _joined(parts, has_whole=has_whole)))
    return found


def _joined(parts: list[str], *, has_whole: bool) -> str:
    """A "Name" may be the whole name already, beside a column that repeats some of it."""
    longest = max(parts, key=len)
    repeated = all(
        f" {part} " in f" {longest.replace(',', '')} " for part in parts if part != longest
    )
    return _in_order(longest) if len(parts) == 1 or (has_whole and repeated) else " ".join(parts)


def _in_order(name: str) -> str:
    """So "Ruiz, Ana" is Ana Ruiz, but "Ben Ode, Jr." stays."""
    found = re.fullmatch(r"([^,]+), ?([^,]+)", name)
    if not found or re.search(r"[(=]", name) or re.fullmatch(r"(?i)[js]r\.?|i+|iv", found[2]):
        return name
    return f"{found[2]} {found[1].strip()}"


def _without_header(rows: Rows) -> list[tuple[int, str]]:
    if len(rows) > 1 and _TITLE.search(" ".join(rows[0][1])):
        rows = rows[1:]
    if len(rows) == 1 and (
        len(cells := [c for c in rows[0][1] if c]) > 2 or all(" " in c for c in cells)
    ):
        rows = [(rows[0][0], [cell]) for cell in cells]  # names pasted on one line

    def columns_of(pattern: str) -> list[int]:
        matches = [
            i for _, cells in rows for i, cell in enumerate(cells) if re.fullmatch(pattern, cell)
        ]
        return [i for i in sorted(set(matches)) if 2 * matches.count(i) >= len(rows)]

    columns = columns_of(r"[^\d@]*[^\W\d][^\d@]+") or columns_of(r".*[^\W\d].*")
    if len(columns) > 1:
        number, cells = next(row for row in rows if len(row[1]) > columns[1])
        both = " and ".join(quoted(cells[i]) for i in columns[:2])
        raise UnreadableError(f"line {number}: {both} could each be a name. {_ADD_HEADER}")
    listed = [(n, cells[i]) for n, cells in rows for i in columns if i < len(cells)]
    return [(n, _in_order(re.sub(r"^(\d+[.)]|•) ", "", name))) for n, name in listed]


def _checked(number: int, name: str) -> str:
    if len(name) > MAX_FULL_NAME:
        raise UnreadableError(f"line {number}: {quoted(name)} is over {MAX_FULL_NAME} characters")
    return unicodedata.normalize("NFC", name)
