"""What a hand-in's text holds."""

from dataclasses import dataclass, field
from typing import ClassVar

from shmath.classroom import refusals
from shmath.core.text import MAX_NAME
from shmath.formats.links import MAX_UNPACKED, digest
from shmath.learning.evidence import Evidence
from shmath.learning.routine import COVERED, Shown
from shmath.learning.tasks import MAX_GAMES, Task
from shmath.table.log import Log

_LETTERS = {Evidence.KNOWN: "k", Evidence.SLOW: "s", Evidence.MISSED: "m", None: "."}
_SHOWS = {letter: shows for shows, letter in _LETTERS.items()}
WHO = {"min_length": 8, "max_length": 32}


@dataclass(frozen=True)
class Said:
    fact: str
    said: int | None = None
    slow: bool = False  # right, but worked out


@dataclass(frozen=True)
class Done:
    name: str = field(metadata={"max_length": MAX_NAME})  # first, so that a cut one has it
    id: str = field(metadata={"min_length": 8, "max_length": 32})
    day: str
    games: list[Log] = field(default_factory=list, metadata={"max_length": MAX_GAMES})


@dataclass(frozen=True)
class HandIn(Done):
    MOST_BYTES: ClassVar[int] = MAX_UNPACKED

    answers: list[Said] = field(default_factory=list)
    who: str | None = field(default=None, metadata=WHO)
    task: Task = field(default_factory=Task)
    # Without `who`, what keeps her works' ids apart from others', also after a change of name.
    by: str = field(default="", metadata={"max_length": 12})
    # For `today`, as `spell` writes them. The lists are by days ago, with "" for none.
    levels: str = ""
    sat: list[str] = field(default_factory=list, metadata={"max_length": COVERED})
    played: list[str] = field(default_factory=list, metadata={"max_length": COVERED})

    @property
    def child(self) -> str:
        """Empty in the first hand-ins, whose works are stored under the bare id."""
        return digest(self.who) if self.who else self.by


def spell(task: Task, shown: Shown) -> str:
    """A letter for each of the task's facts, which packs far smaller than their keys."""
    return "".join(_LETTERS[shown.get(key)] for key in task.facts)


def read_spelt(task: Task, letters: str) -> Shown:
    if len(letters) != len(task.facts) or not set(letters) <= set(_SHOWS):
        raise refusals.NOT_THE_TASK()
    pairs = zip(task.facts, letters, strict=True)
    return {key: shows for key, letter in pairs if (shows := _SHOWS[letter])}
