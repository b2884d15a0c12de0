"""Cards and the deck."""

from random import Random, SystemRandom
from typing import NamedTuple

RANKS = range(1, 14)
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
LOWEST_HIGH = 10
HIGH_CARDS = 16


class Card(NamedTuple):
    """A rank from 1 to 13, and a suit (c, d, h or s) where it is known."""

    rank: int
    suit: str = ""

    @property
    def is_high(self) -> bool:
        return self.rank >= LOWEST_HIGH

    @property
    def name(self) -> str:
        return RANK_NAMES[self.rank]

    def means(self, card: "Card") -> bool:
        """Whether a player who names this card may mean that one."""
        return self.rank == card.rank and (self.suit == card.suit or not (self.suit and card.suit))

    def __str__(self) -> str:
        return self.name + self.suit


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def shuffled(rng: Random | None = None) -> list[Card]:
    """A full deck, shuffled by the operating system unless `rng` is given."""
    return (rng or SystemRandom()).sample(DECK, len(DECK))
