"""What a hand-in's text holds."""

import unicodedata
from dataclasses import dataclass, field
from hashlib import sha256
from typing import ClassVar

from shmath.classroom import refusals
from shmath.classroom.hand_ins.daily import Lately
from shmath.core.text import MAX_NAME
from shmath.formats.links import MAX_UNPACKED, digest
from shmath.learning.evidence import Evidence
from shmath.learning.routine import COVERED, Shown
from shmath.learning.tasks import MAX_GAMES, Task
from shmath.table.log import Log

_SHOWS = {"k": Evidence.KNOWN, "s": Evidence.SLOW, "m": Evidence.MISSED, ".": None}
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
    card: str = field(default="", metadata={"max_length": 16})  # as `signature` gives it
    untimed: bool = False  # so her right answers were not quick ones
    diary: Lately | None = None  # for `today`
    # These have a letter for each of the task's facts. The lists are by days ago, "" for none.
    levels: str = ""  # earlier releases had this in place of `diary`
    sat: list[str] = field(default_factory=list, metadata={"max_length": COVERED})
    played: list[str] = field(default_factory=list, metadata={"max_length": COVERED})

    @property
    def child(self) -> str:
        """Empty in the first hand-ins, whose works are stored under the bare id."""
        return digest(self.who) if self.who else self.by


def signature(card: str) -> str:
    """What a hand-in carries in place of a card, from the digest that the class keeps of it."""
    return sha256(f"hand-in/{card}".encode()).hexdigest()[:16]


def sender(who: str, name: str) -> str:
    """A sender's key. The first hand-ins had no `who`. Classes store these, so it never changes."""
    typed = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    sign, text = ("who", who) if who else ("name", typed)
    return f"{sign}:{sha256(text.encode()).hexdigest()[:16]}"


def spell(task: Task, shown: Shown) -> str:
    letters = {shows: letter for letter, shows in _SHOWS.items()}
    return "".join(letters[shown.get(key)] for key in task.facts)


def read_spelt(task: Task, letters: str) -> Shown:
    if len(letters) != len(task.facts) or not set(letters) <= set(_SHOWS):
        raise refusals.NOT_THE_TASK()
    pairs = zip(task.facts, letters, strict=True)
    return {key: shows for key, letter in pairs if (shows := _SHOWS[letter])}
