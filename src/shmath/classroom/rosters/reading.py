"""Find the pupils' names in a school's list, and nothing else. Where that needs a guess, ask."""

from collections.abc import Sequence
from itertools import dropwhile, groupby
from typing import NamedTuple

from shmath.classroom.names import MAX_FULL_NAME, SUFFIX
from shmath.classroom.rosters import names, refusals, sheets, words
from shmath.classroom.rosters.checks import bad_names, bad_rows, odd_names
from shmath.classroom.rosters.columns import Choice, by_content, by_headings, column_doubts
from shmath.classroom.rosters.headings import Header, find_header
from shmath.classroom.rosters.lists import likely_group, own_group, spans, usual_spellings, within
from shmath.classroom.rosters.pupils import Entry, sift, ticked
from shmath.classroom.rosters.repeats import merge
from shmath.classroom.rosters.sheets import Row
from shmath.classroom.rosters.views import PreviewRowView, PreviewView
from shmath.core.errors import ShmathError
from shmath.core.text import quoted
from shmath.table.views import refusal_view

__all__ = ["PreviewView", "preview", "read_roster"]


class Roster(NamedTuple):
    pupils: list[str]
    doubts: list[ShmathError]


class _Table(NamedTuple):
    rows: list[Row]
    refused: list[ShmathError]
    sheets: Sequence[str] = ()
    sheet: int = 0


class _Reading(NamedTuple):
    headings: list[str]
    columns: list[int]
    lists: dict[range, list[Entry]]  # by the columns that each takes up
    width: int
    refused: list[ShmathError]  # doubts too grave to go on with, unless a teacher is looking
    doubts: list[ShmathError]


def read_roster(data: bytes) -> Roster:
    reading = _read(_table(data, None), (), 1)
    if reading.refused:
        raise reading.refused[0]
    pupils = [entry.name for entries in reading.lists.values() for entry in ticked(entries)]
    return Roster(pupils, reading.doubts)


def preview(
    data: bytes,
    columns: Sequence[int] = (),
    *,
    lists: int = 1,
    sheet: int | None = None,
    group: int | None = None,
    language: str = "",
) -> PreviewView:
    """The file as a table, with a best guess wherever `read_roster` would refuse."""
    table = _table(data, sheet, language)
    reading = _read(table, columns, lists)
    if group is None or not -1 <= group < reading.width:
        group = likely_group(reading.headings)
    rows, whole = [], {row.number: row for row in table.rows}
    for span, entries in reading.lists.items():
        start = min(i for i in reading.columns if i in span)
        own = own_group(group, span, reading.headings)
        for line, sharing in groupby(entries, lambda entry: entry.row.number):
            rows += [
                PreviewRowView(
                    line=line,
                    place=place,
                    cells=entry.row.padded(reading.width),
                    name=entry.name,
                    group=whole[line].cell(own)[:MAX_FULL_NAME] if own >= 0 else "",
                    pupil=entry.pupil,
                )
                for place, entry in enumerate(sharing, start)
            ]
    spelling = usual_spellings([row["group"] for row in rows])
    for row in rows:
        row["group"] = spelling[row["group"]]
    return PreviewView(
        sheets=list(table.sheets),
        sheet=table.sheet,
        headings=reading.headings,
        columns=reading.columns,
        lists=len(reading.lists),
        group=group,
        rows=rows,
        doubts=[refusal_view(doubt) for doubt in reading.refused + reading.doubts],
    )


def _read(table: _Table, wanted: Sequence[int], count: int) -> _Reading:
    rows = table.rows
    header = find_header(rows)
    if not header and len(body := _below_titles(rows)) == 1 and _is_a_line_of_names(body[0]):
        rows = [body[0]._replace(cells=[cell]) for cell in body[0].filled]
    body = _below_header(rows, header) if header else _below_titles(rows)
    width = sheets.width(rows)
    if width > sheets.MAX_COLUMNS:
        raise refusals.MANY_COLUMNS(most=sheets.MAX_COLUMNS)
    headings = header.row.padded(width) if header else []

    choice = by_headings(header, body) if header else by_content(body)
    if picked := [i for i in dict.fromkeys(wanted) if 0 <= i < width]:
        stand_ins = choice.stand_ins if picked == choice.columns else {}
        is_even = count > 0 and len(picked) % count == 0
        choice = Choice(picked, stand_ins, [], count if is_even else 1)

    lists, doubts, refused = {}, [], [*table.refused, *choice.refusals]
    for span in spans(choice.columns, choice.lists, headings, max(width, 1)):
        own = choice._replace(columns=[i for i in choice.columns if i in span])
        entries = lists[span] = _entries(rows, body, header, own, span)
        doubts += [*sift(entries, headings, own.columns), *merge(ticked(entries), headings)]
        refused += bad_rows(ticked(entries), header, own)
    pupils = [entry for entries in lists.values() for entry in ticked(entries)]
    if not picked:
        doubts = [*column_doubts(header, choice, pupils), *doubts]

    refused += bad_names(pupils)
    doubts += odd_names(pupils)
    return _Reading(headings, choice.columns, lists, width, refused, doubts)


def _table(data: bytes, sheet: int | None, language: str = "") -> _Table:
    if not sheets.is_workbook(data):
        return _Table(*_best_split(data, language))
    book = sheets.read_workbook(data)
    titles, refused = list(book), []
    if not titles:
        return _Table([], [])
    if sheet is None or not 0 <= sheet < len(titles):
        likely, *others = [title for title in titles if find_header(book[title])] or titles
        if others:
            refused.append(refusals.TWO_SHEETS(one=quoted(likely), other=quoted(others[0])))
        sheet = titles.index(likely)
    return _Table(book[titles[sheet]], refused, titles, sheet)


def _best_split(data: bytes, language: str) -> tuple[list[Row], list[ShmathError]]:
    """The separator that shows a header best; without a header, the first that splits most rows."""
    splits, refused = sheets.split_text(data, language)
    headed = [(header, rows) for rows in splits if (header := find_header(rows))]
    if headed:  # of equals, the one that leaves no separator in ",Name,"
        return max(headed, key=lambda each: (each[0].strength, len(each[0].row.cells)))[1], refused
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
    rows: list[Row], body: list[Row], header: Header | None, choice: Choice, span: range
) -> list[Entry]:
    """Every row of one list but the header, ticked if it is in the body and has a name."""
    has_whole = bool(header and set(choice.columns) & set(header.columns.get("whole", [])))
    lines = {row.number for row in body}
    entries = []
    for row in rows:
        own = within(span, row)
        if own.filled and not (header and row is header.row):
            name = names.joined(choice.cells(own), has_whole=has_whole)
            entries.append(Entry(own, name, pupil=bool(name) and row.number in lines))
    # A lone word such as "Child" or "Students" may stand in the middle of the list.
    if header and header.is_vague and len(header.row.filled) == 1:
        above = [entry for entry in entries if entry.row.number < header.row.number]
        if not any(words.ADULT_ROLE.fullmatch(words.letters(entry.name)) for entry in above):
            for entry in above:
                entry.unsure = names.looks_like_a_name(entry.name) and not entry.row.is_title
    return entries
