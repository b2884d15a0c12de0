"""Find the pupils' names in a school's list, and nothing else. Where that needs a guess, ask."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from shmath.classroom.names import SUFFIX
from shmath.classroom.rosters import names, refusals, sheets, words
from shmath.classroom.rosters.checks import bad_names, bad_rows, odd_names
from shmath.classroom.rosters.columns import Choice, by_content, by_headings, column_doubts
from shmath.classroom.rosters.headings import Header, find_header
from shmath.classroom.rosters.pupils import Entry, sift, ticked
from shmath.classroom.rosters.repeats import merge
from shmath.classroom.rosters.sheets import Row
from shmath.core.errors import ShmathError
from shmath.core.text import quoted
from shmath.formats.views import TypedDict
from shmath.table.views import RefusalView, refusal_view


class Roster(NamedTuple):
    pupils: list[str]
    doubts: list[ShmathError]


class PreviewRowView(TypedDict):
    line: int  # shared by names that were typed on one line
    cells: list[str]
    name: str
    pupil: bool


class PreviewView(TypedDict):
    headings: list[str]
    columns: list[int]
    rows: list[PreviewRowView]
    doubts: list[RefusalView]


class _Reading(NamedTuple):
    headings: list[str]
    columns: list[int]
    entries: list[Entry]
    width: int
    refused: list[ShmathError]  # doubts too grave to go on with, unless a teacher is looking
    doubts: list[ShmathError]


def read_roster(data: bytes) -> Roster:
    reading = _read(data, ())
    if reading.refused:
        raise reading.refused[0]
    return Roster([entry.name for entry in ticked(reading.entries)], reading.doubts)


def preview(data: bytes, columns: Sequence[int] = ()) -> PreviewView:
    """The file as a table, with a best guess wherever `read_roster` would refuse."""
    reading = _read(data, columns)
    return PreviewView(
        headings=reading.headings,
        columns=reading.columns,
        rows=[
            PreviewRowView(
                line=entry.row.number,
                cells=entry.row.padded(reading.width),
                name=entry.name,
                pupil=entry.pupil,
            )
            for entry in reading.entries
        ],
        doubts=[refusal_view(doubt) for doubt in reading.refused + reading.doubts],
    )


def _read(data: bytes, wanted: Sequence[int]) -> _Reading:
    rows, refused = _best_sheet(data) if sheets.is_workbook(data) else _best_split(data)
    header = find_header(rows)
    if not header and len(body := _below_titles(rows)) == 1 and _is_a_line_of_names(body[0]):
        rows = [body[0]._replace(cells=[cell]) for cell in body[0].filled]
    body = _below_header(rows, header) if header else _below_titles(rows)
    width = sheets.width(rows)
    headings = header.row.padded(width) if header else []

    choice = by_headings(header, body) if header else by_content(body)
    if picked := [i for i in dict.fromkeys(wanted) if 0 <= i < width]:
        choice = Choice(picked, choice.stand_ins if picked == choice.columns else {}, [])
    entries = _entries(rows, body, header, choice)
    doubts = [*sift(entries, headings, choice.columns), *merge(ticked(entries), headings)]
    pupils = ticked(entries)
    if not picked:
        doubts = [*column_doubts(header, choice.columns, pupils), *doubts]

    refused += [*choice.refusals, *bad_rows(pupils, header, choice), *bad_names(pupils)]
    doubts += odd_names(pupils)
    return _Reading(headings, choice.columns, entries, width, refused, doubts)


def _best_sheet(data: bytes) -> tuple[list[Row], list[ShmathError]]:
    book = sheets.read_workbook(data)
    titles = [title for title, rows in book.items() if find_header(rows)] or list(book)
    if len(titles) > 1:
        two = refusals.TWO_SHEETS(one=quoted(titles[0]), other=quoted(titles[1]))
        return book[titles[0]], [two]
    return book[titles[0]] if titles else [], []


def _best_split(data: bytes) -> tuple[list[Row], list[ShmathError]]:
    """The separator that shows a header best; without a header, the first that splits most rows."""
    splits, refused = sheets.split_text(data)
    headed = [(header.strength, rows) for rows in splits if (header := find_header(rows))]
    if headed:
        return max(headed, key=lambda each: each[0])[1], refused
    for rows in splits:
        listed = _below_titles(rows)
        if sum(len(row.cells) > 1 for row in listed) > len(listed) / 2:
            return rows, refused
    return splits[0], refused


def _below_header(rows: list[Row], header: Header) -> list[Row]:
    # A printout repeats its title and its header on every page.
    top = [row.cells for row in rows if row.number <= header.row.number]
    return [
        row
        for row in rows[len(top) :]
        if not (row.is_note or row.cells == top[-1] or (row.is_title and row.cells in top))
    ]


def _below_titles(rows: list[Row]) -> list[Row]:
    return list(dropwhile(lambda row: row.is_title, (row for row in rows if not row.is_note)))


def _is_a_line_of_names(row: Row) -> bool:
    """Two single words are not: "Ruiz, Ana" may be one pupil, and so is "Ode, Jr., Ben"."""
    cells = row.filled
    several = len(cells) > 2 or (len(cells) == 2 and all(" " in cell for cell in cells))
    is_plain = all(map(names.looks_like_a_name, cells)) and not any(map(SUFFIX.fullmatch, cells))
    return several and is_plain


def _entries(
    rows: list[Row], body: list[Row], header: Header | None, choice: Choice
) -> list[Entry]:
    """Every row but the header, ticked if it is in the body and has a name."""
    has_whole = bool(header and set(choice.columns) & set(header.columns.get("whole", [])))
    lines = {row.number for row in body}
    entries = []
    for row in rows:
        if not header or row is not header.row:
            name = names.joined(choice.cells(row), has_whole=has_whole)
            entries.append(Entry(row, name, pupil=bool(name) and row.number in lines))
    # A lone word such as "Child" or "Students" may stand in the middle of the list.
    if header and header.is_vague and len(header.row.filled) == 1:
        above = [entry for entry in entries if entry.row.number < header.row.number]
        if not any(words.ADULT_ROLE.fullmatch(words.letters(entry.name)) for entry in above):
            for entry in above:
                entry.unsure = names.looks_like_a_name(entry.name) and not entry.row.is_title
    return entries
