"""Lists that stand side by side, such as Boys and Girls; and each pupil's group."""

import unicodedata
from collections import Counter

from shmath.classroom.rosters import words
from shmath.classroom.rosters.pupils import headed
from shmath.classroom.rosters.sheets import Row


def spans(columns: list[int], lists: int, headings: list[str], width: int) -> list[range]:
    """The columns that belong to each list, from the left."""
    first, *others = sorted(columns)[:: len(columns) // lists]
    starts = [0]
    for name in others:
        # What stands before the first list's names, such as an id, may stand before these too.
        lead = 0
        while headings and lead < first and name - lead - 1 not in columns:
            if headings[first - lead - 1] != headings[name - lead - 1]:
                break
            lead += 1
        starts.append(name - lead)
    return [range(start, end) for start, end in zip(starts, [*starts[1:], width], strict=True)]


def within(span: range, row: Row) -> Row:
    """With the other lists' cells empty."""
    return row._replace(cells=[cell if i in span else "" for i, cell in enumerate(row.cells)])


def likely_group(headings: list[str]) -> int:
    return next(iter(headed(headings, words.GROUP)), -1)


def usual_spellings(groups: list[str]) -> dict[str, str]:
    """So "red" and "Red." are the group "Red", if that is how most rows have it."""
    usual: dict[str, str] = {}
    return {
        group: usual.setdefault(unicodedata.normalize("NFKC", group).casefold().rstrip("."), group)
        for group, _ in Counter(groups).most_common()
    }


def own_group(group: int, span: range, headings: list[str]) -> int:
    """Each list may have a column of groups, under the same heading."""
    if group < 0 or group in span or not (headings and headings[group]):
        return group
    return next((i for i in span if headings[i] == headings[group]), group)
