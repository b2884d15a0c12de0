"""Which row of a school's list is the header."""

from typing import NamedTuple

from shmath.classroom.rosters import words
from shmath.classroom.rosters.sheets import Row
from shmath.classroom.rosters.words import letters

_WITHIN = 30  # rows from the top


class Header(NamedTuple):
    row: Row
    columns: dict[str, list[int]]  # where each of words.KINDS stands

    @property
    def is_vague(self) -> bool:
        headings = [self.row.cells[i] for places in self.columns.values() for i in places]
        return len(self.columns) == 1 and all(words.VAGUE.fullmatch(letters(h)) for h in headings)

    @property
    def strength(self) -> tuple[int, bool, int]:
        return len(self.columns), not self.is_vague, len(self.row.filled)


def find_header(rows: list[Row]) -> Header | None:
    """The row that looks most like a header; of equals, the first."""
    headers = [Header(row, columns) for row in rows[:_WITHIN] if (columns := _columns(row))]
    likely = [header for header in headers if not _is_a_pupil(header, rows)]
    return max(likely, key=lambda header: header.strength, default=None)


def _is_a_pupil(header: Header, rows: list[Row]) -> bool:
    """Such as "Ana Ruiz,Student", where other rows say "Student" too, or "Ana,Child" mid-list."""
    if not header.is_vague or len(header.row.filled) == 1:
        return False
    column = min(header.columns.values())[0]
    others = [row for row in rows if row.cells != header.row.cells]
    above = [row for row in others if row.number < header.row.number]
    return any(row.cell(column) == header.row.cells[column] for row in others) or any(
        len(row.filled) >= len(header.row.filled) and not row.is_title for row in above
    )


def _columns(row: Row) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for place, cell in enumerate(row.cells):
        if heading := cell and letters(cell):
            for kind, pattern in words.KINDS.items():
                if pattern.fullmatch(heading):
                    columns.setdefault(kind, []).append(place)
                    break
    sides = [i for i, cell in enumerate(row.cells) if cell and words.SIDES.fullmatch(letters(cell))]
    if len(sides) > 1 and not columns and not any(map(str.isdigit, row.cells)):  # or it counts them
        return {"whole": sides}
    return columns
