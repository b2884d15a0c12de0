"""The coach at a table: the review, trying a position again, and the tutor."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NotRequired

from shmath.analysis import Analyst
from shmath.coach.choices import is_costly, judge, worth_asking
from shmath.coach.reasons import Discard, reasons
from shmath.coach.review import review
from shmath.coach.takeaways import TakeawayView, takeaway
from shmath.coach.unweighed import unweighed_choice, unweighed_review
from shmath.coach.views import (
    ChoiceView,
    ReasonView,
    ReviewView,
    choice_view,
    reason_view,
    review_view,
)
from shmath.core.cards import SUITS, Card
from shmath.core.errors import ShmathError
from shmath.core.game import Game
from shmath.core.position import SEATS, Action, Call, Phase, Position, Seat
from shmath.core.text import MAX_NAME
from shmath.formats.positions import MAX_ACTION, MAX_POSITION, read_position
from shmath.formats.records import read_record
from shmath.formats.views import TypedDict
from shmath.table import refusals
from shmath.table.computer_seat import computer_seat, second_is_near
from shmath.table.deal import Company, Computer, Deal
from shmath.table.requests import Move
from shmath.table.state import Table
from shmath.table.views import PlayerView, TableView

Question = tuple[Position, Action]


@dataclass(frozen=True)
class Attempt:
    position: str = field(metadata={"max_length": MAX_POSITION})
    action: str = field(metadata={"max_length": MAX_ACTION})
    passed: bool = False  # the same as phase=challenge in the position
    weighed: bool = True  # as the review says: a position does not know of a head start

    def question(self) -> Question:
        position = read_position(self.position)
        if self.passed and position.phase is not Phase.CHALLENGE:
            position = position.after(Call.PASS)
        return position, position.check(self.action)


class NameView(TypedDict):
    name: str
    side: NotRequired[int]  # where it is not the seat's own number
    bot: NotRequired[str]


class GameReviewView(ReviewView):
    players: dict[Seat, PlayerView | NameView | None]  # a record knows little more than names
    seats: list[Seat]
    you: Seat | None
    missed_facts: dict[Seat, list[str]]
    takeaways: dict[Seat, TakeawayView]


class AdviceView(TypedDict):
    rethink: bool
    loss: NotRequired[float]
    exact: NotRequired[bool]
    facts: NotRequired[list[ReasonView]]


GO_AHEAD: AdviceView = {"rethink": False}


def _reviewed(game: Game, analyst: Analyst) -> ReviewView:
    return review_view(game, review(game, analyst)) if game.is_level else unweighed_review(game)


def review_table(table: Table, seen: TableView, analyst: Analyst) -> GameReviewView:
    table.check_over()
    found = _reviewed(table.game, analyst)
    return {
        **found,
        "players": {**seen["players"]},
        "seats": seen["seats"],
        "you": seen["you"],
        "missed_facts": _missed_facts(table),
        "takeaways": {seat: takeaway(found, seat) for seat in SEATS},
    }


def review_record(record: bytes, analyst: Analyst) -> GameReviewView:
    written = read_record(record)
    game = _with_suits(written)
    found = _reviewed(game, analyst)
    players = {seat: NameView(name=written.tags.get(seat, "")[:MAX_NAME]) for seat in SEATS}
    if second_is_near(written):
        players["first"]["side"], players["second"]["side"] = 1, 0
    you = None
    if computer := computer_seat(written):
        seat, bot = computer
        players[SEATS[seat]]["bot"], you = bot, SEATS[1 - seat]
    return {
        **found,
        "takeaways": {seat: takeaway(found, seat) for seat in SEATS},
        "players": {**players},
        "seats": [you] if you else [],
        "you": you,
        "missed_facts": _missed_facts(
            Table(Deal("", game.start.rules, (), Company.LOCAL), [], written)
        ),
    }


def _missed_facts(table: Table) -> dict[Seat, list[str]]:
    return {name: table.facts_missed(seat) for seat, name in enumerate(SEATS)}


def verdict(question: Question, analyst: Analyst) -> ChoiceView:
    return choice_view(judge(*question, analyst))


def unweighed_verdict(attempt: Attempt, question: Question) -> ChoiceView | None:
    """Where the engine has nothing true to say."""
    return unweighed_choice(*question) if question[0].their_rules or not attempt.weighed else None


def tutor_question(table: Table, seats: list[int], move: Move) -> Question | None:
    """What to weigh, if the move may deserve a second thought.  Asking plays nothing."""
    if not isinstance(table.deal.opponent, Computer):
        raise refusals.NO_TUTOR()
    table.acting_seat(seats, move.seq)
    position = table.game.position
    try:
        action = position.check(move.action)
    except ShmathError:  # a wrong equation is counted when it is played
        return None
    return (position, action) if table.game.is_level and worth_asking(position, action) else None


def advice(question: Question, analyst: Analyst) -> AdviceView:
    choice = judge(*question, analyst)
    if not is_costly(choice):
        return GO_AHEAD
    # Nobody may look under the top discard, so the tutor does not tell what lies there.
    told = [r for r in reasons(*question) if not (isinstance(r, Discard) and r.uncovered)]
    facts = list(map(reason_view, told))
    return {"rethink": True, "loss": choice.loss, "exact": choice.exact, "facts": facts}


def _with_suits(game: Game) -> Game:
    """The page tells cards apart by their text, so a record without suits is given some."""
    start = game.start
    seen = [*start.layouts[0], *start.layouts[1]]
    if all(card.suit for card in (*seen, *game.stacked)):
        return game
    seen += [card for turn in game.turns for card in (turn.drawn, *turn.refills) if card]
    suits: dict[int, Iterator[str]] = defaultdict(lambda: iter(SUITS))
    ranks = [*(card.rank for card in seen), *game.turn.start.unseen]
    deck = [Card(rank, next(suits[rank])) for rank in ranks]
    suited = Game(
        start.rules, deck=deck, second_rules=start.their_rules, head_start=game.head_start
    )
    suited.tags = game.tags
    for turn in game.turns:
        suited.note(wrong=turn.wrong, hints=turn.hints)
        if turn.drawn:
            suited.play(Call.DRAW)
        if turn.passed:
            suited.play(Call.PASS)
        if turn.capture:
            played, own, target = turn.capture.cards
            before, now = turn.start, suited.position
            own, target = now.mine[before.mine.index(own)], now.theirs[before.theirs.index(target)]
            suited.play(replace(turn.capture, played=now.in_play or played, own=own, target=target))
        else:
            suited.play(Call.ALLOW)
    if game.resigned is not None:
        suited.resign(game.resigned)
    return suited
