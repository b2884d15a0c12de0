"""Which row of a school's list is the header, and which of its columns hold the names."""

import re
from typing import NamedTuple

from shmath.classroom import refusals
from shmath.classroom.sheets import Row
from shmath.core.text import quoted

_WITHIN = 30  # rows from the top

# A heading is matched by its letters alone: "Pupil's first_name" is pupilsfirstname.
_WHOSE = "(?:(?:pupil|student|child|learner)s?|children)"
_FIRST = "(?:(?:first|given)(?:names?)?|(?:fore|christian|f)names?|vorname|pr[eé]nom)"
_LAST = "(?:(?:last|family)(?:names?)?|(?:sur|l)names?|nachname|apellidos?)"
_WHOLE = (
    f"(?:(?:full)?names?|nom|nombre|nameof{_WHOSE}|(?:name)?{_LAST}{_FIRST}|{_FIRST}and{_LAST})"
)
_KINDS = {
    "first": re.compile(f"{_WHOSE}?(?:legal)?{_FIRST}"),
    "whole": re.compile(f"{_WHOSE}?(?:legal)?{_WHOLE}|{_WHOSE}"),
    "last": re.compile(f"{_WHOSE}?(?:legal)?{_LAST}"),
}
# Alone, these words are also titles ("Pupils"), roles ("Student") and surnames ("Child").
_VAGUE = re.compile(f"{_WHOSE}|first|given|last|family")


class Header(NamedTuple):
    row: Row
    columns: dict[str, list[int]]  # for "first", "whole" and "last", where they stand

    @property
    def is_vague(self) -> bool:
        headings = [self.row.cells[i] for places in self.columns.values() for i in places]
        return len(self.columns) == 1 and all(_VAGUE.fullmatch(_letters(h)) for h in headings)

    @property
    def strength(self) -> tuple[int, bool, int]:
        return len(self.columns), not self.is_vague, len(self.row.filled)

    def name_columns(self) -> list[int]:
        """The columns that make up a name, in the order in which it is said."""
        # Beside "Surname", a "Name" is the first name; beside "Prénom", a "Nom" is the last.
        kinds = [kind for kind in _KINDS if kind in self.columns]
        if len(kinds) == len(_KINDS):
            kinds.remove("whole")
        if kinds == ["last"]:  # classmates would be shown surnames
            raise refusals.NO_FIRST_NAMES().on_line(self.row.number)
        for kind in kinds:
            if len(self.columns[kind]) > 1:
                one, other = (quoted(self.row.cells[i]) for i in self.columns[kind][:2])
                raise refusals.TWO_COLUMNS(one=one, other=other)
        return [self.columns[kind][0] for kind in kinds]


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
    for place, letters in enumerate(map(_letters, row.cells)):
        for kind, heading in _KINDS.items():
            if heading.fullmatch(letters):
                columns.setdefault(kind, []).append(place)
    return columns


def _letters(cell: str) -> str:
    """Without a remark in brackets. "Student #" and "Pupil 1" head no names, so they have none."""
    heading = re.sub(r"\([^()]*\)", "", cell).lower()
    return "" if re.search(r"[#\d]", heading) else "".join(filter(str.isalpha, heading))
