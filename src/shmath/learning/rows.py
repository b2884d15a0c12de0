"""What a child's record is made of: her diary's rows, and her settings.

Whatever comes from a device, a file or a class is checked here. It is then kept as it came, so that
a field of a later release survives an earlier one.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from shmath.core.equations import Operator
from shmath.core.rules import Rules
from shmath.formats.days import read_day
from shmath.formats.refusals import BAD_REQUEST
from shmath.formats.shapes import read_shape
from shmath.learning.activities import ActivityKind, Deed
from shmath.learning.facts import TimesTable, read_fact
from shmath.learning.tasks import MAX_TASK

MAX_ROW, MAX_SETTINGS = 100_000, 8_000  # bytes as JSON. One row held all from before profiles
ID = re.compile(r"[\w/-]{1,100}", re.ASCII)
_SUM = re.compile(r"[0-9]{1,3}[-+*/][0-9]{1,2}")
_TIME = {"ge": -864 * 10**13, "le": 864 * 10**13}  # all that a browser's clock can say
_NAME, _WORD = {"max_length": 40}, {"max_length": 100}


@dataclass(frozen=True, kw_only=True)
class Row(Deed):
    """Rows are only added. The one that closes an activity has the activity's own id."""

    id: str
    day: str  # whatever her clock said
    at: int = field(default=0, metadata=_TIME)
    kind: ActivityKind
    topic: str = field(default="", metadata=_WORD)  # a sitting's rule set and tables
    carry: dict[str, Any] | None = None  # what it hands on; the next sitting checks that
    # Of a game that was handed in: the signs of captures unaided, hinted and overlooked.
    captures: list[str] = field(default_factory=list, metadata={"max_length": 3})
    wrong: int = field(default=0, metadata={"ge": 0, "le": 10**6})  # equations


@dataclass(frozen=True)
class Settings:
    """Those that say who she is. What the page remembers besides is only counted in the size."""

    name: str = field(default="", metadata=_NAME)
    picture: str = field(default="", metadata=_WORD)
    rules: Rules = Rules.STANDARD
    tables: list[TimesTable] = field(default_factory=list, metadata={"max_length": 12})
    timed: bool = True
    task: str = field(default="", metadata={"max_length": MAX_TASK})
    wears: str = field(default="", metadata=_WORD)
    back: str = field(default="", metadata=_WORD)
    cloth: str = field(default="", metadata=_WORD)
    language: str = field(default="", metadata=_WORD)
    opened: dict[Rules, int] = field(default_factory=dict)
    operators: list[Operator] = field(default_factory=list, metadata={"max_length": 4})
    partner: str = field(default="", metadata=_NAME)
    goesBy: str = field(default="", metadata=_NAME)  # noqa: N815 (the page's name)
    guests: list[str] = field(default_factory=list, metadata={"max_length": 8})  # their names
    who: str = field(default="", metadata={"max_length": 32})
    signs: str = field(default="", metadata=_NAME)


def as_text(sent: object, where: str, most: int) -> str:
    """As it is stored."""
    try:
        text = json.dumps(sent, separators=(",", ":"), allow_nan=False)
    except (ValueError, RecursionError):
        raise BAD_REQUEST(field=where, _why="is not of the right kind") from None
    if len(text) > most:
        raise BAD_REQUEST(field=where, _why=f"is larger than {most:,} bytes")
    return text


def read_row(sent: object, where: str) -> Row:
    """`where` is its place in the request or the file, such as rows.7."""
    row = read_shape(sent, Row, where)
    as_text(sent, where, MAX_ROW)
    read_day(row.day, f"{where}.day")
    for name, key in (("id", row.id), ("of", row.of or row.id)):
        if not ID.fullmatch(key):
            raise BAD_REQUEST(field=f"{where}.{name}", _why="is not an id")
    for name in ("known", "slow", "missed", "focus"):
        for key in getattr(row, name):
            # Format 1 also kept sums that were tried at a table and are no facts.
            if not (row.unordered and _SUM.fullmatch(key)):
                read_fact(key, f"{where}.{name}")
    if row.answer and not _SUM.fullmatch(row.answer.fact):
        raise BAD_REQUEST(field=f"{where}.answer.fact", _why="is not a sum, such as 7*8")
    return row


def read_settings(sent: object, where: str) -> Settings:
    settings = read_shape(sent, Settings, where)
    as_text(sent, where, MAX_SETTINGS)
    return settings
