"""Which columns make a pupil's name, and which others might have."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from shmath.classroom.names import folded
from shmath.classroom.rosters import names, refusals, words
from shmath.classroom.rosters.headings import Header
from shmath.classroom.rosters.pupils import Entry
from shmath.classroom.rosters.sheets import Row, width
from shmath.classroom.rosters.words import letters
from shmath.core.errors import ShmathError
from shmath.core.text import quoted


class Choice(NamedTuple):
    columns: list[int]  # in the order in which a name is said
    stand_ins: dict[int, int]  # the legal name's column, for a pupil with no preferred one
    refusals: list[ShmathError]  # why this is only a guess
    lists: int = 1  # side by side, which share the columns equally

    def cells(self, row: Row) -> list[str]:
        return [row.cell(i) or row.cell(self.stand_ins.get(i, i)) for i in self.columns]


def by_headings(header: Header, rows: list[Row]) -> Choice:
    headings, found = header.row.cells, dict(header.columns)
    stand_ins, refused = {}, []
    for kind in ("first", "last"):
        liked = found.pop(f"preferred {kind}", [])
        if liked and kind not in found:
            found[kind] = liked
        elif liked and any(row.cell(liked[0]) for row in rows):
            stand_ins[liked[0]] = found[kind][0]
            found[kind] = liked
    # Beside "Surname", a "Name" is the first name; beside "Prénom", a "Nom" is the last.
    if "first" in found and "last" in found:
        found.pop("whole", None)
    elif "whole" in found and len(found) > 1:
        plain = [i for i in found["whole"] if words.JUST_NAME.fullmatch(letters(headings[i]))]
        found["whole"] = plain or found["whole"]
    if (whole := _whole_already(found, headings, rows)) is not None:
        found = {"whole": [whole]}
    places = [found[kind] for kind in ("first", "whole", "last", "second last") if kind in found]
    if not found.keys() & {"first", "whole"}:  # classmates would be shown surnames
        refused.append(refusals.NO_FIRST_NAMES(column=places[0][0]).on_line(header.row.number))
    if _are_lists(places, headings):
        refused.append(refusals.SIDE_BY_SIDE(lists=len(places[0]), column=places[0][1]))
        columns = [i for each in zip(*places, strict=True) for i in each]
        return Choice(columns, {}, refused, len(places[0]))
    for one, other, *_ in (each for each in places if len(each) > 1):
        both = {"one": quoted(headings[one]), "other": quoted(headings[other])}
        refused.append(refusals.TWO_COLUMNS(**both, column=other))
    choice = Choice([each[0] for each in places], stand_ins, refused)
    named = [cells for row in rows if any(cells := choice.cells(row))]
    if named and not any(cells[0] for cells in named):  # only surnames are left
        first = choice.columns[0]
        empty = refusals.EMPTY_COLUMN(name=quoted(headings[first]), column=first)
        refused.append(empty.on_line(header.row.number))
    return choice


def _are_lists(places: list[list[int]], headings: list[str]) -> bool:
    """The same headings come again further right, or are such as Boys and Girls."""
    if len(places[0]) < 2 or any(len(each) != len(places[0]) for each in places):
        return False
    said = [{letters(headings[i]) for i in each} for each in places]
    return all(len(each) == 1 or all(map(words.SIDES.fullmatch, each)) for each in said) and all(
        max(one) < min(other) for one, other in pairwise(zip(*places, strict=True))
    )


def _whole_already(found: dict[str, list[int]], headings: list[str], rows: list[Row]) -> int | None:
    """The column that mostly holds the full name, though a column of surnames stands beside it."""
    given = found.get("whole") or found.get("first") or []
    surnames = found.get("last", []) + found.get("second last", [])
    if len(given) != 1 or not surnames or {"whole", "first"} <= found.keys():
        return None
    is_said = "whole" in found and not words.JUST_NAME.fullmatch(letters(headings[given[0]]))
    cells = [(row.cell(given[0]), row) for row in rows if row.cell(given[0])]
    whole = [
        " " in cell and (is_said or any(names.holds(cell, row.cell(i)) for i in surnames))
        for cell, row in cells
    ]
    return given[0] if sum(whole) > len(whole) / 2 else None


def by_content(rows: list[Row]) -> Choice:
    # Failing plain names, any words will do, such as "Pupil 1".
    for fits in (names.looks_like_a_name, names.has_a_letter):
        found: dict[int, list[Row]] = {}
        for row in rows:
            for i, cell in enumerate(row.cells):
                if cell and fits(cell):
                    found.setdefault(i, []).append(row)
        if len(found) > 1:
            left, right = sorted(found)[:2]
            one, other = (quoted(found[i][0].cells[i]) for i in (left, right))
            refusal = refusals.NO_HEADINGS(one=one, other=other, column=right)
            return Choice(_likeliest(found), {}, [refusal.on_line(found[right][0].number)])
        if found:
            return Choice(list(found), {}, [])
    return Choice([0], {}, [])


def _likeliest(found: dict[int, list[Row]]) -> list[int]:
    """Names vary, as roles and classes do not. Single words need a second column."""
    values = {i: {row.cells[i] for row in found[i]} for i in sorted(found)}
    most = max(map(len, values.values()))
    varied = [i for i in values if len(values[i]) > most / 2]
    is_whole = sum(" " in value for value in values[varied[0]]) > len(values[varied[0]]) / 2
    return varied[: 1 if is_whole else 2]


def column_doubts(
    header: Header | None, choice: Choice, pupils: list[Entry]
) -> Iterator[ShmathError]:
    columns = choice.columns
    if header and pupils:
        named = {i for places in header.columns.values() for i in places}
        for i in range(width([header.row, *(pupil.row for pupil in pupils)])):
            heading = header.row.cell(i)
            if i not in columns and _holds_names(i, letters(heading), i in named, pupils):
                yield refusals.OTHER_NAMES(name=quoted(heading or pupils[0].row.cell(i)), column=i)
    if header and len(columns) > choice.lists and columns[0] in header.columns.get("whole", []):
        long = [pupil for pupil in pupils if " " in pupil.row.cell(columns[0])]
        if len(long) > len(pupils) / 2 and "first" not in header.columns:
            yield refusals.MAYBE_WHOLE(name=quoted(long[0].name), column=columns[1])
    if len(columns) == 1:
        said = header and words.SURNAME_FIRST.fullmatch(letters(header.row.cell(columns[0])))
        unturned = [pupil.name for pupil in pupils if "," not in pupil.row.cell(columns[0])]
        odd = [name for name in unturned if said or _starts_in_capitals(name)]
        if odd and (said or len(odd) > len(pupils) / 2):
            yield refusals.NAME_ORDER(name=quoted(odd[0]), column=columns[0])


def _starts_in_capitals(name: str) -> bool:
    """As French lists mark a surname: "VASSEUR Léa"."""
    first = name.split()[0]
    return len(first) > 2 and first.isupper() and not name.isupper()


def _holds_names(column: int, heading: str, is_named: bool, pupils: list[Entry]) -> bool:
    """A column that only repeats the chosen names raises no question."""
    news = {
        cell
        for pupil in pupils
        if names.looks_like_a_name(cell := pupil.row.cell(column))
        and not _words(cell) <= _words(pupil.name)
    }
    if is_named or words.NICKNAME.fullmatch(heading):
        return bool(news)
    others = (words.ID, words.PERSONAL, words.HOME, words.ROLE)
    if words.NOT_THEIR_NAME.search(heading) or any(other.fullmatch(heading) for other in others):
        return False
    proper = [cell for cell in news if not cell.split()[-1].islower()]
    # Two values may be a yes and a no, unless a surname is missing.
    fewest = 2 if any(" " in pupil.name for pupil in pupils) else 0
    return len(proper) > max(fewest, len(pupils) / 2)


def _words(name: str) -> set[str]:
    return set(folded(name).split())
