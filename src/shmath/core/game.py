"""The referee: a position, the secret order of the stack, and the log."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom

from shmath.core import refusals
from shmath.core.captures import Capture
from shmath.core.cards import Card, check_one_deck, expect_cards, shuffled
from shmath.core.errors import ShmathError, expect
from shmath.core.position import LAYOUT, SEATS, Action, Call, Phase, Position, expect_seat, not_now
from shmath.core.rules import Rules, read_rules

PRACTICE = {"practice": "yes"}  # the tag of a game whose cards were arranged
MAX_HEAD_START = 8  # stars


def unasked_tag(seat: int) -> dict[str, str]:
    """Of a game in which this seat could not do the other's sums, and so allowed every pass."""
    return {f"{SEATS[seat]} asked": "no"}


def dice(seed: int | None) -> Random:
    """Repeatable with a seed, and the operating system's without."""
    expect(seed, (int, float, str, bytes, bytearray, type(None)), "a whole number as the seed")
    return SystemRandom() if seed is None else Random(seed)


@dataclass(slots=True)
class Turn:
    """What happened in one turn. `wrong` and `hints` are the mover's."""

    start: Position
    drawn: Card | None = None
    passed: bool = False
    capture: Capture | None = None
    refills: tuple[Card, ...] = ()
    wrong: int = 0
    hints: int = 0
    # Whether the challenger had a wrong equation or a hint. A record does not keep it.
    catch_aided: bool = field(default=False, compare=False)

    @property
    def unaided(self) -> bool:
        """The one test of a capture for points, mastery and reports."""
        return bool(self.capture) and not (self.passed or self.wrong or self.hints)

    @property
    def mover(self) -> int:
        return self.start.mover

    @property
    def holding(self) -> Position:
        """The position in which the mover looked for a capture: after the draw, if any."""
        return self.start.after(Call.DRAW, [self.drawn]) if self.drawn else self.start


def checked_head_start(head_start: tuple[int, int]) -> tuple[int, int]:
    expect(head_start, (tuple, list), "a head start, such as (2, 0)")
    in_range = all(type(stars) is int and 0 <= stars <= MAX_HEAD_START for stars in head_start)
    if len(head_start) != 2 or not in_range or all(head_start):
        raise refusals.BAD_HEAD_START(most=MAX_HEAD_START)
    return head_start[0], head_start[1]


class Game:
    """One game. It never waits for input: ask `position.actor`, then `play`."""

    def __init__(
        self,
        rules: Rules | str = Rules.STANDARD,
        *,
        seed: int | None = None,
        deck: Sequence[Card] | None = None,
        second_rules: Rules | str | None = None,
        head_start: tuple[int, int] = (0, 0),
    ) -> None:
        """Deal from `deck`, top card first, or from a shuffle that `seed` makes repeatable.

        The second player may have a rule set of her own, and either may start with some stars.
        """
        self.head_start = checked_head_start(head_start)
        if deck is None:
            deck = shuffled(dice(seed))
        expect_cards(deck)
        if len(deck) <= 2 * LAYOUT:
            raise refusals.SMALL_DECK()
        check_one_deck(deck)
        self._stack = list(deck[2 * LAYOUT :])
        self.stacked = tuple(sorted(self._stack))  # the cards left by the deal, in no secret order
        self.position = Position(
            layouts=(tuple(deck[:LAYOUT]), tuple(deck[LAYOUT : 2 * LAYOUT])),
            unseen=tuple(sorted(card.rank for card in self._stack)),
            rules=read_rules(rules),
            their_rules=None if second_rules is None else read_rules(second_rules),
        )
        self.tags: dict[str, str] = {}
        self.turns: list[Turn] = []  # finished ones
        self.turn = Turn(self.position)  # the one in progress
        self.resigned: int | None = None

    @property
    def start(self) -> Position:
        """The position after the deal."""
        return (self.turns[0] if self.turns else self.turn).start

    @property
    def stack(self) -> tuple[Card, ...]:
        """The secret, top card first. It is for whoever deals, never for a player."""
        return tuple(self._stack)

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards as they came, and then the stack: dealt again, they give this game."""
        first, second = self.start.layouts
        turns = (*self.turns, self.turn)
        came = (card for turn in turns for card in (turn.drawn, *turn.refills) if card)
        return (*first, *second, *came, *self._stack)

    @property
    def is_practice(self) -> bool:
        return PRACTICE.items() <= self.tags.items()

    def was_asked(self, seat: int) -> bool:
        return not unasked_tag(seat).items() <= self.tags.items()

    @property
    def is_level(self) -> bool:
        """One rule set and no head start: the only game whose chances the engine knows."""
        return not (self.position.their_rules or any(self.head_start))

    @property
    def stars(self) -> tuple[int, int]:
        """Those captured, and the head start."""
        first, second = self.position.score
        return first + self.head_start[0], second + self.head_start[1]

    @property
    def is_over(self) -> bool:
        return self.position.phase is Phase.OVER

    @property
    def winner(self) -> int | None:
        """The winning seat; None for a tie or an unfinished game."""
        if self.resigned is not None:
            return 1 - self.resigned
        first, second = self.stars
        return None if not self.is_over or first == second else int(second > first)

    def play(self, action: Action | str) -> None:
        """Play an action, or its text, for whoever acts now. A refusal changes nothing."""
        action = self.position.check(action)
        revealed = self._stack[: self.position.reveals(action)]
        self.position = self.position.after(action, revealed)
        del self._stack[: len(revealed)]
        if action is Call.DRAW:
            self.turn.drawn = revealed[0]
        elif action is Call.PASS:
            self.turn.passed = True
        else:
            self.turn.capture = action if isinstance(action, Capture) else None
            self.turn.refills = tuple(revealed)
            self.turns.append(self.turn)
            self.turn = Turn(self.position)

    def note(self, *, wrong: int = 0, hints: int = 0) -> None:
        """Count the actor's wrong equations and hint steps. A record keeps only the mover's."""
        if not all(isinstance(count, int) and count >= 0 for count in (wrong, hints)):
            raise ShmathError("wrong and hints are whole numbers, from 0")
        if self.position.phase is Phase.CHALLENGE:
            self.turn.catch_aided |= bool(wrong or hints)
        else:
            self.turn.wrong += wrong
            self.turn.hints += hints

    def give_rules(self, seat: int, rules: Rules) -> None:
        """To a player who sits down after the deal, and has not moved yet."""
        self.position = self.position.with_rules(seat, rules)
        for turn in (*self.turns, self.turn):
            turn.start = turn.start.with_rules(seat, rules)

    def resign(self, seat: int) -> None:
        expect_seat(seat)
        if self.is_over:
            raise not_now(Phase.OVER)
        self.resigned = int(seat)
        self.position = replace(self.position, phase=Phase.OVER, drawn=None)

    def stack_next(self, cards: Sequence[Card]) -> None:
        """Bring these cards to the top of the stack, to follow a game played with real cards."""
        expect_cards(cards)
        rest = list(self._stack)
        for card in cards:
            if card not in rest:
                raise refusals.NOT_IN_STACK(card=str(card))
            rest.remove(card)
        self._stack = [*cards, *rest]
