"""What is fixed when a game begins, and who supplies the luck."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from shmath.core.cards import Card, shuffled
from shmath.core.rules import Rules


class Company(StrEnum):
    """The opponents that are not one of the bots."""

    FRIEND = "friend"  # on another device
    LOCAL = "local"  # on the same screen
    CLASS = "class"
    GUIDE = "guide"


@dataclass(frozen=True, slots=True)
class Computer:
    bot: str

    def __str__(self) -> str:
        return self.bot


Opponent = Company | Computer  # str() of one is how it is stored and sent


def read_opponent(text: str) -> Opponent:
    return Company(text) if text in tuple(Company) else Computer(text)


class Deal(NamedTuple):
    id: str
    rules: Rules
    deck: tuple[Card, ...]
    opponent: Opponent
    pace: int = 0  # milliseconds, of which a bot's pauses are shares
    tally: tuple[int, ...] = (0, 0, 0)  # earlier games of this pair: first's wins, second's, ties
    class_code: str | None = None


@dataclass(frozen=True)
class Dealer:
    """Luck and the time, which a front end passes in."""

    rng: Random
    clock: Callable[[], float]

    def deck(self) -> tuple[Card, ...]:
        return tuple(shuffled(self.rng))

    def lot(self) -> int:
        return self.rng.randrange(2)

    def new_id(self) -> str:
        """The minute, so that games in play are stored side by side, then 64 random bits."""
        return f"{int(self.clock() / 60) % 0x10000:04x}{self.rng.getrandbits(64):016x}"
