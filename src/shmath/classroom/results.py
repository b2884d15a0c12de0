"""What is kept of a pupil's work once it is done: enough for every report, with no replay."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from shmath.coach.arithmetic import chances
from shmath.learning.evidence import Evidence, Met
from shmath.table.state import Table


@dataclass(slots=True)
class Work:
    """One pupil's game, tables practice or check."""

    id: str
    pupil: str
    day: str
    lesson: int | None = None  # None is a hand-in
    kind: Literal["game", "tables", "check"] = "game"
    # A sign for each capture that was there, by how it went.
    unaided: str = ""
    hinted: str = ""
    overlooked: str = ""
    wrong: int = 0
    # A fact for each time that it came up.
    known: list[str] = field(default_factory=list)
    helped: list[str] = field(default_factory=list)  # which shows nothing
    missed: list[str] = field(default_factory=list)
    seconds: int = 0

    def with_facts(self, met: Iterable[Met]) -> Self:
        lists = {Evidence.KNOWN: self.known, Evidence.MISSED: self.missed}
        for fact, shows in met:
            (lists[shows] if shows else self.helped).append(str(fact))
        return self


class Reassign(NamedTuple):
    """Results go from each of these pupils to another, or with None are erased."""

    pupils: dict[str, str | None]
    lesson: int | None = None  # None is all of them, and the hand-ins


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
