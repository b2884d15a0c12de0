"""A table: a game and its players, as a replay of stored events. No input or output."""

import json
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from shmath.coach.arithmetic import Chance, chance
from shmath.coach.hints import hint
from shmath.core.captures import Rules
from shmath.core.cards import Card, shuffled
from shmath.core.errors import WrongEquationError
from shmath.core.game import Game, Turn
from shmath.core.notation import plain, read_action
from shmath.core.position import Phase, not_now
from shmath.server import guide
from shmath.server.refusals import RefusedError
from shmath.server.snapshot import Snapshot
from shmath.server.tokens import new_id

FRIEND, LOCAL, CLASS = "friend", "local", "class"
RESIGN = "resign"
MAX_EVENTS = 1_000  # beyond this a game still takes its actions, but nothing optional


class Deal(NamedTuple):
    """What is fixed when a game begins."""

    id: str
    rules: Rules
    deck: tuple[Card, ...]
    opponent: str
    pace: int  # milliseconds before each of a bot's actions
    tally: tuple[int, ...] = (0, 0, 0)  # earlier games of this pair: first's wins, second's, ties
    room: str | None = None  # the code of its class


class Kind(StrEnum):
    SIT = "sit"  # text: a Player, who replaces whoever sat there
    ACTION = "action"  # text: the action
    WRONG = "wrong"  # text: the equation
    HINT = "hint"
    OFFER = "offer"  # of a rematch
    REMATCH = "rematch"  # text: the next game's id


class Event(NamedTuple):
    kind: Kind
    seat: int
    text: str = ""


NewGame = tuple[Deal, list[Event]]


@dataclass(frozen=True, slots=True)
class Player:
    holder: str = ""  # the digest of the seat's token; in a class, the pupil's id
    name: str = ""
    bot: str | None = None
    hints: bool = False

    def sits(self, seat: int) -> Event:
        return Event(Kind.SIT, seat, json.dumps(asdict(self)))


class Table:
    """`apply` follows what was stored. The other methods only decide what should be."""

    def __init__(self, deal: Deal, events: Iterable[Event]) -> None:
        self.deal = deal
        self.game = Game(deal.rules, deck=deal.deck)
        self.players: list[Player | None] = [None, None]
        self.length = 0  # events of every kind
        self.seq = 0  # game actions
        self.hint_step = 0
        self.wrong: list[str] = []  # since the last action
        self.moved = time.time()  # when this node last saw an action
        self.handed_over: dict[int, int] = {}  # for a seat, the turns played before a bot took it
        self.missed: list[tuple[int, Chance]] = []  # by a pupil, and in which turn, for the board
        self.offers: set[int] = set()
        self.rematch: str | None = None
        self.snapshots: dict[object, tuple[object, Snapshot]] = {}  # each viewer's latest
        self.apply(0, events)

    def apply(self, start: int, events: Iterable[Event]) -> None:
        """Events are numbered from `start`. Those that this table has seen are skipped."""
        for number, event in enumerate(events, start):
            if number == self.length:
                self._follow(event)
                self.length += 1

    def _follow(self, event: Event) -> None:
        match event.kind:
            case Kind.ACTION:
                if event.text == RESIGN:
                    self.game.resign(event.seat)
                else:
                    self._play(event.text)
                self.seq, self.hint_step, self.wrong = self.seq + 1, 0, []
                self.moved = time.time()
            case Kind.SIT:
                self.players[event.seat] = Player(**json.loads(event.text))
                if self.player(event.seat).bot:
                    self.handed_over.setdefault(event.seat, len(self.game.turns))
            case Kind.WRONG:
                self.wrong.append(event.text)
                self.game.note(wrong=1)
            case Kind.HINT:
                self.hint_step += 1
                self.game.note(hints=1)
            case Kind.OFFER:
                self.offers.add(event.seat)
            case Kind.REMATCH:
                self.rematch = event.text

    def _play(self, action: str) -> None:
        turn, number = self.game.turn, len(self.game.turns)
        self.game.play(action)
        by_pupil = self.deal.room and not self.player(turn.mover).bot
        if by_pupil and turn.passed and turn is not self.game.turn and (found := chance(turn)):
            self.missed.append((number, found))

    def player(self, seat: int) -> Player:
        return self.players[seat] or Player()

    def seats_of(self, holder: str) -> list[int]:
        return [seat for seat, each in enumerate(self.players) if each and each.holder == holder]

    def own_turns(self, seat: int) -> list[Turn]:
        """The turns that a person played in this seat."""
        return [
            turn for turn in self.game.turns[: self.handed_over.get(seat)] if turn.mover == seat
        ]

    @property
    def acting_bot(self) -> str | None:
        actor = self.game.position.actor
        return None if actor is None else self.player(actor).bot

    @property
    def tally(self) -> tuple[int, ...]:
        """Wins of first, wins of second and ties, this game included once it is over."""
        place = 2 if self.game.winner is None else self.game.winner
        return tuple(n + (self.game.is_over and i == place) for i, n in enumerate(self.deal.tally))

    def acting_seat(self, seats: list[int], seq: int) -> int:
        """The seat that may act, if the request is in time and in turn."""
        if seq != self.seq:
            raise RefusedError(409, "stale", f"The game has moved on: seq is now {self.seq}")
        actor = self.game.position.actor
        if actor is None:
            raise not_now(Phase.OVER)
        if actor not in seats:
            raise RefusedError(403, "not-your-turn", "It is not your turn")
        return actor

    def join(self, player: Player) -> list[Event]:
        if self.seats_of(player.holder):
            return []
        if None not in self.players:
            raise RefusedError(409, "taken", "Both seats are taken, but you can watch")
        return [player.sits(self.players.index(None))]

    def act(self, seats: list[int], seq: int, text: str) -> list[Event]:
        resigning = plain(text) == RESIGN  # which needs no turn
        seat = self.acting_seat([0, 1] if resigning else seats, seq)
        if resigning:
            return [Event(Kind.ACTION, seat if seat in seats else seats[0], RESIGN)]
        action = read_action(text, self.game.position)
        if self.deal.opponent == guide.GUIDE:
            guide.check(self.seq, self.game.position, action)
        return [Event(Kind.ACTION, seat, str(action))]

    def slip(self, seq: int, error: WrongEquationError, text: str) -> list[Event]:
        """Count a wrong equation, but not twice for one double tap."""
        actor = self.game.position.actor
        if seq != self.seq or actor is None:
            return []
        if self.player(actor).hints and error.truth:
            error.facts["truth"] = error.truth
        repeated = self.wrong[-1:] == [plain(text)] or self.length >= MAX_EVENTS
        return [] if repeated else [Event(Kind.WRONG, actor, plain(text))]

    def next_hint(self, seats: list[int], seq: int, step: int | None) -> list[Event]:
        seat = self.acting_seat(seats, seq)
        if not self.player(seat).hints:
            raise RefusedError(403, "hints-off", "Your hints are switched off")
        finished = self.hint_step and hint(self.game.position, self.hint_step).is_last
        retried = step is not None and step <= self.hint_step
        return [] if finished or retried else [Event(Kind.HINT, seat)]

    def hand_over(self, seat: int, bot: str) -> list[Event]:
        return [] if self.game.is_over or self.player(seat).bot else [Player(bot=bot).sits(seat)]

    def switch_hints(self, seat: int, on: bool) -> list[Event]:
        if self.player(seat).hints == on:
            return []
        if self.length >= MAX_EVENTS:
            raise RefusedError(429, "slow-down", "Hints were switched too often in this game")
        return [replace(self.player(seat), hints=on).sits(seat)]

    def offer_rematch(self, seats: list[int]) -> list[Event]:
        """Once every person at the table has offered, the next game is named."""
        if (
            not self.game.is_over
            or None in self.players
            or self.deal.opponent in (guide.GUIDE, CLASS)
        ):
            raise RefusedError(
                409, "no-rematch", "A rematch follows a finished game outside a class"
            )
        offers = [Event(Kind.OFFER, seat) for seat in seats if seat not in self.offers]
        people = {seat for seat in (0, 1) if not self.player(seat).bot}
        if offers and people <= self.offers | set(seats):
            return [*offers, Event(Kind.REMATCH, seats[0], new_id())]
        return offers

    def next_game(self, game: str) -> NewGame:
        """The same players and tokens with the seats swapped, so that the other one starts."""
        first, second, ties = self.tally
        deal = self.deal._replace(id=game, deck=tuple(shuffled()), tally=(second, first, ties))
        return deal, [self.player(1 - seat).sits(seat) for seat in (0, 1)]
