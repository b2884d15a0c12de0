"""What is wrong, or odd, in the names that were read."""

import re
from collections.abc import Iterator

from shmath.classroom.names import MAX_FULL_NAME
from shmath.classroom.rosters import names, refusals
from shmath.classroom.rosters.columns import Choice
from shmath.classroom.rosters.headings import Header
from shmath.classroom.rosters.pupils import Entry
from shmath.classroom.state import MAX_PUPILS
from shmath.core.errors import ShmathError
from shmath.core.text import quoted


def bad_rows(pupils: list[Entry], header: Header | None, choice: Choice) -> Iterator[ShmathError]:
    if header:
        for pupil in pupils:
            if any(pupil.row.cells[len(header.row.cells) :]):
                yield refusals.EXTRA_CELLS().on_line(pupil.row.number)
    elif len(choice.columns) == 1:
        cells = [(pupil, names.bare(pupil.row.cell(choice.columns[0]))) for pupil in pupils]
        turned = [(pupil, cell) for pupil, cell in cells if cell != pupil.name]
        if len(turned) < len(pupils):
            for pupil, cell in turned:
                yield refusals.ONE_OR_TWO(name=quoted(cell)).on_line(pupil.row.number)


def bad_names(pupils: list[Entry]) -> Iterator[ShmathError]:
    if not pupils:
        yield refusals.NO_NAMES()
    if len(pupils) > MAX_PUPILS:
        yield refusals.LONG_ROSTER(most=MAX_PUPILS)
    for pupil in pupils:
        name, line = quoted(pupil.name), pupil.row.number
        if len(pupil.name) > MAX_FULL_NAME:
            yield refusals.LONG_FULL_NAME(name=name, most=MAX_FULL_NAME).on_line(line)
        elif names.is_data(pupil.name):
            yield refusals.NOT_A_NAME(name=name).on_line(line)


def odd_names(pupils: list[Entry]) -> Iterator[ShmathError]:
    is_numbered = all(re.fullmatch(r"\D+ \d+", pupil.name) for pupil in pupils)  # "Pupil 1"
    for pupil in pupils:
        if len(pupil.name) > MAX_FULL_NAME or names.is_data(pupil.name):
            continue  # refused already
        if names.is_garbled(pupil.name):
            yield refusals.ODD_SYMBOL(name=quoted(pupil.name)).on_line(pupil.row.number)
        elif names.is_unlikely(pupil.name) and not (is_numbered or pupil.unsure):
            yield refusals.MAYBE_NO_PUPIL(name=quoted(pupil.name)).on_line(pupil.row.number)
