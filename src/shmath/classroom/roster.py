"""Find the pupils' names in a school's list, and nothing else. Where that needs a guess, ask."""

import re
from itertools import dropwhile

from shmath.classroom import refusals, sheets
from shmath.classroom.headings import Header, find_header
from shmath.classroom.sheets import Row
from shmath.classroom.state import MAX_PUPILS, SUFFIX
from shmath.core.text import quoted

MAX_FULL_NAME = 80
_BULLET = re.compile(r"^(\d+[.)] ?|\d+ |[•*-] )(?=[^\W\d])")
_EMAIL = re.compile(r" [<(]?[^ @]+@[^ @]+$")

Found = list[tuple[Row, str]]  # each name, with the row that it came from


def read_roster(data: bytes) -> list[str]:
    rows = _best_sheet(data) if sheets.is_workbook(data) else _best_split(data)
    header = find_header(rows)
    found = _under_header(rows, header) if header else _without_header(rows)
    if not found:
        raise refusals.NO_NAMES()
    if len(found) > MAX_PUPILS:
        raise refusals.LONG_ROSTER(most=MAX_PUPILS)
    for row, name in found:
        if len(name) > MAX_FULL_NAME:
            raise refusals.LONG_FULL_NAME(name=quoted(name), most=MAX_FULL_NAME).on_line(row.number)
        if re.fullmatch(r"\d[\d\W]*|[^ @]+@[^ @]+\.\w+", name):  # a number, a date or an email
            raise refusals.NOT_A_NAME(name=quoted(name)).on_line(row.number)
    return [name for _, name in found]


def _best_sheet(data: bytes) -> list[Row]:
    book = sheets.read_workbook(data)
    titles = [title for title, rows in book.items() if find_header(rows)] or list(book)
    if len(titles) > 1:
        raise refusals.TWO_SHEETS(one=quoted(titles[0]), other=quoted(titles[1]))
    return book[titles[0]] if titles else []


def _best_split(data: bytes) -> list[Row]:
    """The separator that shows a header best; without a header, the first that splits most rows."""
    splits = sheets.split_text(data)
    headed = [(header.strength, rows) for rows in splits if (header := find_header(rows))]
    if headed:
        return max(headed, key=lambda each: each[0])[1]
    for rows in splits:
        listed = _below_titles(rows)
        if sum(len(row.cells) > 1 for row in listed) > len(listed) / 2:
            return rows
    return splits[0]


def _under_header(rows: list[Row], header: Header) -> Found:
    columns, headings = header.name_columns(), header.row.cells
    has_whole = any(column in columns for column in header.columns.get("whole", []))
    # A printout repeats its title and its header on every page.
    top = [row.cells for row in rows if row.number <= header.row.number]
    found = []
    for row in rows[len(top) :]:
        if row.is_note or row.cells == headings or (row.is_title and row.cells in top):
            continue
        if any(row.cells[len(headings) :]):
            raise refusals.EXTRA_CELLS().on_line(row.number)
        if parts := [_bare(row.cell(column)) for column in columns if row.cell(column)]:
            found.append((row, _joined(parts, has_whole=has_whole)))
    if found and not any(row.cell(columns[0]) for row, _ in found):  # only surnames are left
        raise refusals.EMPTY_COLUMN(name=quoted(headings[columns[0]])).on_line(header.row.number)
    return found


def _joined(parts: list[str], *, has_whole: bool) -> str:
    """A "Name" may be the whole name already, beside a column that repeats some of it."""
    shortest, longest = min(parts, key=len), max(parts, key=len)
    repeats = f" {shortest} " in f" {longest.replace(',', ' ')} "
    return _in_order(longest) if len(parts) == 1 or (has_whole and repeats) else " ".join(parts)


def _without_header(rows: list[Row]) -> Found:
    rows = _below_titles(rows)
    if len(rows) == 1 and _is_a_line_of_names(rows[0]):
        return [(rows[0], _bare(cell)) for cell in rows[0].filled]
    column = _only_column_of_names(rows)
    found = [(row, _bare(row.cell(column))) for row in rows if row.cell(column)]
    turned = [(row, name) for row, name in found if _in_order(name) != name]
    if 0 < len(turned) < len(found):
        row, name = turned[0]
        raise refusals.ONE_OR_TWO(name=quoted(name)).on_line(row.number)
    return [(row, _in_order(name)) for row, name in found]


def _below_titles(rows: list[Row]) -> list[Row]:
    return list(dropwhile(lambda row: row.is_title, (row for row in rows if not row.is_note)))


def _is_a_line_of_names(row: Row) -> bool:
    """Two single words are not: "Ruiz, Ana" may be one pupil."""
    names = row.filled
    several = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
    return several and all(map(_looks_like_a_name, names))


def _only_column_of_names(rows: list[Row]) -> int:
    # Failing plain names, any words will do, such as "Pupil 1".
    for fits in (_looks_like_a_name, _has_a_letter):
        examples: dict[int, Row] = {}
        for row in rows:
            examples = {i: row for i, cell in enumerate(row.cells) if fits(cell)} | examples
        if len(examples) > 1:
            two = sorted(examples)[:2]
            one, other = (quoted(examples[i].cells[i]) for i in two)
            raise refusals.NO_HEADINGS(one=one, other=other).on_line(examples[two[1]].number)
        if examples:
            return min(examples)
    return 0


def _has_a_letter(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _looks_like_a_name(cell: str) -> bool:
    """Unlike "4B", "F" or an email address."""
    name = _bare(cell)
    return len(name) > 1 and _has_a_letter(name) and not re.search(r"\d|.@", name)


def _bare(cell: str) -> str:
    """So "1. Ana Ruiz <ana@school.example>" is Ana Ruiz."""
    return _EMAIL.sub("", _BULLET.sub("", cell))


def _in_order(name: str) -> str:
    """So "Ruiz, Ana" is Ana Ruiz, but "Ben Ode, Jr." stays."""
    last, _, first = (part.strip() for part in name.partition(","))
    if not (last and first) or SUFFIX.fullmatch(first) or re.search(r"^=|\d", name) or "," in first:
        return name
    return f"{first} {last}"
