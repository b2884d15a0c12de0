"""Cards and the deck, and how they are spelt."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import NamedTuple, Self

from shmath.core import refusals
from shmath.core.errors import expect
from shmath.core.text import plain, quoted

RANKS = range(1, 14)
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
LOWEST_HIGH = 10
HIGH_CARDS = 16
CARD = r"(?:[0-9]{1,3}|[atjqk])[cdhs]?"  # in plain text
_RANK_OF = (
    {str(rank): rank for rank in RANKS}
    | {RANK_NAMES[rank].lower(): rank for rank in RANKS}
    | {"t": 10}
)


class _Face(NamedTuple):
    rank: int
    suit: str = ""


class Card(_Face):
    """A rank from 1 to 13, and a suit (c, d, h or s) where it is known."""

    __slots__ = ()

    def __new__(cls, rank: int, suit: str = "") -> Self:
        if rank not in RANKS or suit not in ("", *SUITS):
            raise refusals.NOT_A_CARD(card=f"Card({rank!r:.20}, {suit!r:.20})")
        return super().__new__(cls, int(rank), suit)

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


def read_card(text: str) -> Card:
    word = plain(text)
    name, suit = (word[:-1], word[-1]) if word[-1:] in SUITS else (word, "")
    if name not in _RANK_OF:
        raise refusals.NOT_A_CARD(card=quoted(text))
    return Card(_RANK_OF[name], suit)


def read_cards(text: str) -> tuple[Card, ...]:
    words = plain(text).replace(",", " ").split()
    return () if words == ["-"] else tuple(map(read_card, words))


def spaced(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def rest_of_deck(named: Sequence[Card]) -> tuple[Card, ...]:
    """Every card that is not named, without suits."""
    used = Counter(card.rank for card in named)
    return tuple(Card(rank) for rank in RANKS for _ in range(len(SUITS) - used[rank]))


def expect_cards(cards: Sequence[Card]) -> None:
    expect(cards, Sequence, "a list of Cards")
    for card in cards:
        expect(card, Card, "a Card")


def check_one_deck(cards: Sequence[Card]) -> None:
    for card, count in Counter(card for card in cards if card.suit).items():
        if count > 1:
            raise refusals.CARD_TWICE(card=str(card))
    for rank, count in Counter(card.rank for card in cards).items():
        if count > len(SUITS):
            raise refusals.RANK_TOO_OFTEN(card=RANK_NAMES[rank], count=count)
