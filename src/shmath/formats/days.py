"""Days as text, and which of them are believed. A tablet's clock may say anything."""

from contextlib import suppress
from datetime import date

from shmath.formats.refusals import BAD_REQUEST

EARLIEST = date(2020, 1, 1)  # a clock that has lost its battery starts before this
MOST_AHEAD = 366
LAST_YEAR = 2099  # in which anything may be planned


def read_day(text: str, field: str) -> date:
    """`field` is where the request has it."""
    with suppress(ValueError):
        if str(day := date.fromisoformat(text)) == text:
            return day
    raise BAD_REQUEST(field=field, _why="is not a day, such as 2027-01-05")


def check_year(day: date, field: str) -> date:
    if not EARLIEST.year <= day.year <= LAST_YEAR:
        raise BAD_REQUEST(field=field, _why="is out of range")
    return day


def possible(day: date, today: date) -> bool:
    """Loosely, because the reader's clock may be the one that is behind."""
    return day >= EARLIEST and (day - today).days <= MOST_AHEAD


def believed(day: date, today: date) -> bool:
    """It is tomorrow already in some places."""
    return day >= EARLIEST and (day - today).days <= 1
