"""What is kept of a pupil's work once it is done: enough for every report, with no replay."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, Self

from shmath.coach.arithmetic import chances
from shmath.core.equations import Operator
from shmath.core.rules import Rules
from shmath.formats.days import read_day
from shmath.formats.refusals import BAD_REQUEST
from shmath.learning.evidence import Evidence, Met
from shmath.learning.facts import SPELLINGS
from shmath.table.state import Table


@dataclass(slots=True)
class Work:
    """One pupil's game, sitting, practice or check. A warm-up is practice with a lesson."""

    id: str = field(metadata={"max_length": 200})
    pupil: str = field(metadata={"max_length": 200})
    day: str
    lesson: int | None = field(default=None, metadata={"ge": 0, "le": 10**6})  # None is a hand-in
    kind: Literal["game", "tables", "check", "sitting", "puzzles"] = "game"
    # A sign for each capture that was there, by how it went.
    unaided: str = ""
    hinted: str = ""
    overlooked: str = ""
    wrong: int = field(default=0, metadata={"ge": 0, "le": 10**6})
    # A fact for each time that it came up.
    known: list[str] = field(default_factory=list)
    helped: list[str] = field(default_factory=list)  # which shows nothing
    missed: list[str] = field(default_factory=list)
    seconds: int = field(default=0, metadata={"ge": 0, "le": 60})
    slow: list[str] = field(default_factory=list)  # right, but worked out
    earlier: bool = False  # in its lesson, the name was freed afterwards
    # Of a game in a lesson, but for those of earlier releases. None of them has a head start in it.
    rules: Rules | None = None  # her own
    points: int | None = field(default=None, metadata={"ge": 0, "le": 10**6})
    forfeited: int = field(default=0, metadata={"ge": 0, "le": 100})  # captures that nobody saw

    @property
    def right(self) -> list[str]:
        return self.known + self.slow

    @property
    def game(self) -> str:
        """In a lesson, her seat at one game may be several works."""
        return "/".join(self.id.split("/")[:2]) if self.lesson else self.id

    def with_facts(self, met: Iterable[Met]) -> Self:
        lists = {Evidence.KNOWN: self.known, Evidence.SLOW: self.slow, Evidence.MISSED: self.missed}
        for fact, shows in met:
            (lists[shows] if shows else self.helped).append(str(fact))
        return self

    def check(self, where: str) -> date:
        """For one that a request holds, at `where`. Makes 8*7 into 7*8, and gives its day."""
        for name in ("unaided", "hinted", "overlooked"):
            if not set(getattr(self, name)) <= set(Operator):
                raise BAD_REQUEST(field=f"{where}.{name}", _why="holds more than + - * /")
        for name in ("known", "slow", "helped", "missed"):
            if not all(key in SPELLINGS for key in getattr(self, name)):
                raise BAD_REQUEST(field=f"{where}.{name}", _why="holds what is not a number fact")
            setattr(self, name, [str(SPELLINGS[key]) for key in getattr(self, name)])
        return read_day(self.day, f"{where}.day")


class Reassign(NamedTuple):
    """Results go from each of these pupils to another, or with None are erased."""

    pupils: dict[str, str | None]
    lesson: int | None = None  # None is all of them, and the hand-ins
    ids: Sequence[str] | None = None  # only these works


class Freed(NamedTuple):
    """What is stored for this pupil in this lesson may be another child's than what follows."""

    pupil: str
    lesson: int


def game_work(table: Table, seat: int, key: str, pupil: str, day: str) -> Work:
    """A bot's turns in the pupil's seat do not count."""
    turns = table.own_turns(seat)
    found = chances(turns)
    return Work(
        key,
        pupil,
        day,
        unaided="".join(each.equation.operator for each in found if each.unaided),
        hinted="".join(each.equation.operator for each in found if each.hinted),
        overlooked="".join(each.equation.operator for each in found if each.missed),
        wrong=sum(turn.wrong for turn in turns),
    ).with_facts(table.facts_met(seat))
