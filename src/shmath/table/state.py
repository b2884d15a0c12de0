"""A table: a game and its players, as a replay of stored events."""

import json
from collections.abc import Iterable

from shmath.core.captures import Capture
from shmath.core.cards import read_cards
from shmath.core.game import PRACTICE, Game, Turn, unasked_tag
from shmath.core.position import SEATS, Call, Phase, not_now
from shmath.learning.evidence import Evidence, Go, Met, Sum
from shmath.learning.facts import FACTS, Fact
from shmath.table import refusals
from shmath.table.deal import Computer, Deal
from shmath.table.events import RESIGN, Event, Kind, Player
from shmath.table.focus import Focus, Stacking
from shmath.table.head_start import HeadStart
from shmath.table.sums import Sums


def missed_tag(seat: int) -> str:
    return f"{SEATS[seat]} missed"


class Table:
    def __init__(self, deal: Deal, events: Iterable[Event], game: Game | None = None) -> None:
        """With a `game`, such as one from a record, the table goes on from there."""
        self.deal = deal
        self.game = game or Game(deal.rules, deck=deal.deck)
        self.players: list[Player | None] = [None, None]
        self.events: list[Event] = []
        self.seq = 0  # game actions
        self.own_sums = [Sums(self.game.position.rules_of(seat)) for seat in (0, 1)]
        self.head_start = HeadStart(0)
        self.focuses: dict[int, Focus] = {}  # by seat, in a practice deal
        self.handed_over: dict[int, int] = {}  # for a seat, the turns played before a bot took it
        self.offers: set[int] = set()
        self.proposed: tuple[int, int] | None = None  # for the rematch: by whom, and the head start
        self.rematch: str | None = None
        self._begin()
        self.apply(0, events)

    def _begin(self) -> None:
        self.hint_step = 0
        self.wrong: list[str] = []  # since the last action
        self.out_of_tries: int | None = None  # the seat whose go the last action ended so
        self.questioned = ""  # by the tutor, since the last action
        self.goes = self._new_goes()  # each seat's, in this turn
        self.written: set[Fact | None] = set()  # the actor's right products
        self.answers: list[tuple[int, int, Met]] = []  # by turn and seat
        self.sums: list[tuple[int, int, Sum]] = []  # the same, with those that show nothing
        self.owed = 0.0  # as the last Stacking had it

    def _new_goes(self) -> list[Go]:
        """A miss is pointed out under the mover's sums."""
        return [Go(self.game.position.rules) for _ in SEATS]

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
                    self._play(event)
                self.out_of_tries = event.seat if self.tries_left(event.seat) == 0 else None
                self.seq, self.hint_step, self.wrong = self.seq + 1, 0, []
            case Kind.SIT:
                self.players[event.seat] = Player(**json.loads(event.text))
                if self.player(event.seat).bot:
                    self.handed_over.setdefault(event.seat, len(self.game.turns))
            case Kind.FOCUS:
                focus = self.focuses[event.seat] = Focus.of(event)
                self.own_sums[event.seat] = self.own_sums[event.seat]._replace(tables=focus.tables)
                self.game.tags |= PRACTICE
            case Kind.SUMS:
                own = self.own_sums[event.seat] = Sums.of(event)
                self.game.give_rules(event.seat, own.rules)
                if event.seat == self.game.position.mover:
                    self.goes = self._new_goes()
            case Kind.HEAD_START:
                self.head_start = HeadStart.of(event)
                self.game.head_start = self.head_start.by_seat
            case Kind.REDEAL:
                self._deal_again(event.text)
            case Kind.UNASKED:
                self._play(event._replace(text=Call.ALLOW))
                self.game.tags |= unasked_tag(event.seat)
                self.seq += 1
            case Kind.STACK:
                cards, self.owed = Stacking.of(event)
                self.game.stack_next(cards)
            case Kind.WRONG:
                self.wrong.append(event.text)
                self.game.note(wrong=1)
                self._say(event, wrong=True)
            case Kind.PRODUCT:
                self.written.add(self.fact_in(event.text))
                if self.questioned and self.fact_in(self.questioned) != self.fact_in(event.text):
                    self.goes[event.seat].helped = True
                self._say(event, wrong=False)
            case Kind.HINT:
                self.hint_step += 1
                self._help(event.seat)
            case Kind.TUTORED:
                self.questioned = event.text
            case Kind.OFFER:
                self._offer(event)
            case Kind.WITHDRAW:
                self.offers.discard(event.seat)
                if self.proposed and self.proposed[0] == event.seat:
                    self.proposed = None
            case Kind.REMATCH:
                self.rematch = event.text

    def _deal_again(self, deck: str) -> None:
        (first, second), old = (own.rules for own in self.own_sums), self.game
        cards = read_cards(deck)
        self.game = Game(first, deck=cards, second_rules=second, head_start=old.head_start)
        self.game.tags = old.tags
        self._begin()

    def _offer(self, event: Event) -> None:
        """Another head start is a new offer, which the other player has yet to take."""
        if event.text:
            self.offers, self.proposed = set(), (event.seat, int(event.text))
        self.offers.add(event.seat)

    @property
    def next_head_start(self) -> HeadStart:
        """What a rematch would give, in this game's seats. A game given up tells nothing."""
        if self.proposed:
            return HeadStart.wished(self.side(0), self.proposed[1], None)
        played_out = self.game.is_over and self.game.resigned is None
        return self.head_start.after(self.game.position.score) if played_out else self.head_start

    def is_asked(self, seat: int) -> bool:
        """Whether the other's pass waits for this seat to point out a capture."""
        if self.player(seat).bot or isinstance(self.deal.opponent, Computer):
            return True
        return self.own_sums[seat].can_check(self.own_sums[1 - seat])

    def _play(self, event: Event) -> None:
        if "=" in event.text:
            if self.questioned and not self._is_questioned(event.text):
                self._help(event.seat)
            self._say(event, wrong=False)
        turns = len(self.game.turns)
        self.game.play(event.text)
        self.questioned, self.written = "", set()
        if len(self.game.turns) > turns:
            self.goes = self._new_goes()

    def _is_questioned(self, capture: str) -> bool:
        """Suits have no effect, and two equations on the same cards are one capture."""
        asked, made = map(self.game.position.check, (self.questioned, capture))
        return (
            isinstance(asked, Capture) and isinstance(made, Capture) and asked.ranks == made.ranks
        )

    def _help(self, seat: int) -> None:
        self.game.note(hints=1)
        self.goes[seat].helped = True

    def _say(self, event: Event, *, wrong: bool) -> None:
        _, seat, text = event
        if self.player(seat).bot:
            return
        turn = len(self.game.turns)
        if met := self.goes[seat].say(text, wrong=wrong):
            self.answers.append((turn, seat, met))
        if found := self.game.position.rules.rule_set.sum_in(text):
            given = Sum(Fact.between(*found[:3]), found[3], met.shows if met else None)
            # A right product is judged by itself, and then again with the card that it wins.
            if wrong or (turn, seat, *given[:2]) not in ((t, s, *it[:2]) for t, s, it in self.sums):
                self.sums.append((turn, seat, given))

    def fact_in(self, equation: str) -> Fact | None:
        found = self.game.position.rules.rule_set.sum_in(equation)
        return Fact.between(*found[:3]) if found else None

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
        """What a person answered in this seat. The turn in progress is left out."""
        done = len(self.game.turns) + self.game.is_over
        return [met for turn, who, met in self.answers if who == seat and turn < done]

    def sums_given(self, seat: int) -> list[Sum]:
        """Every one, right or wrong, in the same turns."""
        done = len(self.game.turns) + self.game.is_over
        return [given for turn, who, given in self.sums if who == seat and turn < done]

    def facts_missed(self, seat: int) -> list[str]:
        """Also those that a record has brought, in its tag."""
        brought = self.game.tags.get(missed_tag(seat), "").split()
        now = [str(fact) for fact, shows in self.facts_met(seat) if shows is Evidence.MISSED]
        return [key for key in dict.fromkeys(brought + now) if key in FACTS]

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
