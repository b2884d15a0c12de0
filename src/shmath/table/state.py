"""A table: a game and its players, as a replay of stored events."""

import json
from collections.abc import Iterable

from shmath.coach.arithmetic import chance
from shmath.coach.hints import hint
from shmath.core.equations import Operator
from shmath.core.game import Game, Turn
from shmath.core.position import Phase, not_now
from shmath.learning.facts import Fact, Met
from shmath.table import refusals
from shmath.table.deal import Deal
from shmath.table.events import RESIGN, Event, Kind, Player


class Table:
    def __init__(self, deal: Deal, events: Iterable[Event], game: Game | None = None) -> None:
        """With a `game`, such as one from a record, the table goes on from there."""
        self.deal = deal
        self.game = game or Game(deal.rules, deck=deal.deck)
        self.players: list[Player | None] = [None, None]
        self.events: list[Event] = []
        self.seq = 0  # game actions
        self.hint_step = 0
        self.wrong: list[str] = []  # since the last action
        self.out_of_tries: int | None = None  # the seat whose go the last action ended so
        self.products: dict[tuple[int, int, Fact], bool] = {}  # by turn and seat: first answers
        self.written: set[tuple[int, int, Fact]] = set()  # the right ones, first or not
        self.handed_over: dict[int, int] = {}  # for a seat, the turns played before a bot took it
        self.offers: set[int] = set()
        self.rematch: str | None = None
        self.apply(0, events)

    def apply(self, start: int, events: Iterable[Event]) -> None:
        """Events are numbered from `start`. Those that this table has seen are skipped."""
        for number, event in enumerate(events, start):
            if number == self.length:
                self._follow(event)
                self.events.append(event)

    @property
    def length(self) -> int:
        return len(self.events)

    def _follow(self, event: Event) -> None:
        match event.kind:
            case Kind.ACTION:
                if event.text == RESIGN:
                    self.game.resign(event.seat)
                else:
                    self._note_product(event, right=True)
                    self.game.play(event.text)
                self.out_of_tries = event.seat if self.tries_left(event.seat) == 0 else None
                self.seq, self.hint_step, self.wrong = self.seq + 1, 0, []
            case Kind.SIT:
                self.players[event.seat] = Player(**json.loads(event.text))
                if self.player(event.seat).bot:
                    self.handed_over.setdefault(event.seat, len(self.game.turns))
            case Kind.WRONG:
                self.wrong.append(event.text)
                self.game.note(wrong=1)
                self._note_product(event, right=False)
            case Kind.PRODUCT:
                self._note_product(event, right=True)
            case Kind.TOLD:
                self.game.turn.told |= event.seat == self.game.position.mover
            case Kind.HINT:
                self.hint_step += 1
                self.game.note(hints=1)
            case Kind.OFFER:
                self.offers.add(event.seat)
            case Kind.WITHDRAW:
                self.offers.discard(event.seat)
            case Kind.REMATCH:
                self.rematch = event.text

    def product_in(self, text: str, seat: int) -> tuple[int, int, Fact] | None:
        numbers = self.game.position.rules.rule_set.product_in(text)
        if not numbers or self.player(seat).bot:
            return None
        return len(self.game.turns), seat, Fact.between(numbers[0], Operator.MULTIPLY, numbers[1])

    def _note_product(self, event: Event, *, right: bool) -> None:
        if said := self.product_in(event.text, event.seat):
            given = hint(self.game.position, self.hint_step).answer if self.hint_step else None
            self.products.setdefault(said, right and not (given and Fact.of(given) == said[2]))
            self.written |= {said} if right else set()

    def tries_left(self, seat: int) -> int | None:
        limit = self.player(seat).tries
        return None if limit is None else limit - len(self.wrong)

    def player(self, seat: int) -> Player:
        return self.players[seat] or Player()

    def side(self, seat: int) -> int:
        near = [each for each in (0, 1) if self.player(each).side == 0]
        return int(seat not in near) if near else seat

    def seats_of(self, holder: str) -> list[int]:
        return [seat for seat, each in enumerate(self.players) if each and each.holder == holder]

    def own_turns(self, seat: int) -> list[Turn]:
        """The turns that a person played in this seat."""
        return [
            turn for turn in self.game.turns[: self.handed_over.get(seat)] if turn.mover == seat
        ]

    def took_part(self, seat: int) -> bool:
        """Whether a person acted in this game, in this seat or against a person who kept it."""
        acted, bots = set(), set()
        for kind, who, text in self.events:
            if kind is Kind.SIT and json.loads(text)["bot"]:
                bots.add(who)
            elif kind is Kind.ACTION and text != RESIGN and who not in bots:
                acted.add(who)
        return seat in acted or bool(acted and seat not in bots)

    def facts_met(self, seat: int) -> list[Met]:
        """In finished turns: each first answer to a product, and each other capture to spot."""
        done = self.game.turns[: self.handed_over.get(seat)]
        met = {
            (turn, fact): Met(fact, known=right, missed=not right)
            for (turn, who, fact), right in self.products.items()
            if who == seat and turn < len(done)
        }
        for number, turn in enumerate(done):
            if turn.mover == seat and (found := chance(turn)):
                fact = Fact.of(found.equation)
                met.setdefault((number, fact), Met(fact, found.unaided, found.missed))
        return [met[key] for key in sorted(met, key=lambda key: key[0])]

    @property
    def acting_bot(self) -> str | None:
        actor = self.game.position.actor
        return None if actor is None or self.player(actor).waits else self.player(actor).bot

    @property
    def tally(self) -> tuple[int, ...]:
        """Wins of first, wins of second and ties, this game included once it is over."""
        place = 2 if self.game.winner is None else self.game.winner
        return tuple(n + (self.game.is_over and i == place) for i, n in enumerate(self.deal.tally))

    def acting_seat(self, seats: list[int], seq: int) -> int:
        """The seat that may act, if the request is in time and in turn."""
        if seq != self.seq:
            raise refusals.STALE(seq=self.seq)
        actor = self.game.position.actor
        if actor is None:
            raise not_now(Phase.OVER)
        if actor not in seats:
            raise refusals.NOT_YOUR_TURN()
        return actor

    def check_over(self) -> None:
        if not self.game.is_over:
            raise refusals.NOT_OVER()
