"""Which of a list's last rows sum it up."""

import math
import re

from shmath.classroom.rosters import words
from shmath.classroom.rosters.sheets import Row
from shmath.classroom.rosters.words import letters

_FIGURE = re.compile(r"\d{1,9}(?:[.,]\d{1,20})?")
_NOT_IN_A_NAME = re.compile(r"[\d%:=]")


def signs(name: str, row: Row, names: list[str], above: list[Row]) -> int:
    """How much sets a row apart from those above it. One sign is a doubt; two are enough."""
    said = [letters(word) for word in name.split()]
    is_worded = any(map(words.SUMMARY.fullmatch, said))
    has_figures = _NOT_IN_A_NAME.search(name) and _are_few(names, _NOT_IN_A_NAME)
    may_be_worded = any(map(words.SUM_OR_NAME.fullmatch, said))
    is_a_phrase = name.split()[-1].islower() and all(each[0].isupper() for each in names)
    return (
        2 * is_worded
        + bool(has_figures) * (1 + name[-1].isdigit() * (":" in name or "=" in name))
        + may_be_worded
        + is_a_phrase
        + _is_worked_out(row, above)
    )


def _are_few(names: list[str], pattern: re.Pattern[str]) -> bool:
    return sum(bool(pattern.search(name)) for name in names) < len(names) / 2


def _is_worked_out(row: Row, above: list[Row]) -> bool:
    """It has a column's total, or a fraction that is the mean of whole marks."""
    for i, cell in enumerate(row.cells):
        if _FIGURE.fullmatch(cell):
            marks = [_number(r.cell(i)) for r in above if _FIGURE.fullmatch(r.cell(i))]
            figure = _number(cell)
            if len(marks) < 3:
                continue
            if figure > max(marks) and math.isclose(figure, sum(marks)):
                return True
            is_fraction = not figure.is_integer() and all(mark.is_integer() for mark in marks)
            if is_fraction and abs(figure - sum(marks) / len(marks)) <= 0.05:
                return True
    return False


def _number(cell: str) -> float:
    return float(cell.replace(",", "."))
