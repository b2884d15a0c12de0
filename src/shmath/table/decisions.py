"""What a request comes to. Deciding changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from shmath.bots import BOTS, Bot
from shmath.coach.hints import hint
from shmath.core.errors import RightProductError, ShmathError, WrongEquationError
from shmath.core.position import PHASE_CALL, SEATS, Action, Call, Phase
from shmath.core.rules import Rules
from shmath.core.text import plain, quoted
from shmath.formats.refusals import BAD_REQUEST
from shmath.learning.tasks import TRIES, read_task
from shmath.table import guide, refusals
from shmath.table.arranging import arrange
from shmath.table.deal import Company, Computer, Deal, Dealer, read_opponent
from shmath.table.events import NEXT, RESIGN, Event, Kind, Opening, Player
from shmath.table.head_start import HeadStart
from shmath.table.requests import (
    Earlier,
    GameWish,
    HandOver,
    HintSwitch,
    HintWish,
    Join,
    Move,
    Rematch,
    Request,
    Tutored,
    Withdraw,
)
from shmath.table.seating import guests_sums, lay_table
from shmath.table.state import Table
from shmath.table.sums import Sums

MAX_EVENTS = 1_000  # beyond this a game still takes its actions, but nothing optional


class Decision(NamedTuple):
    """Store the events and the next game together, and then give the refusal, if any."""

    events: Sequence[Event] = ()
    refusal: ShmathError | None = None  # a wrong equation is both counted and refused
    next_game: Opening | None = None


def open_table(wish: GameWish, holder: str, dealer: Dealer) -> Opening:
    if task := read_task(wish.task) if wish.task else None:
        # Her name is for the hand-in alone.
        wish = replace(wish, name="", opponent=task.opponent, rules=task.rules, tries=TRIES)
    offered = (Company.FRIEND, Company.LOCAL, *BOTS)
    if wish.opponent not in (*offered, Company.GUIDE):
        raise refusals.NO_OPPONENT(name=quoted(wish.opponent), _choices=", ".join(offered))
    opponent = read_opponent(wish.opponent)
    if wish.margins is not None and opponent not in (Company.FRIEND, Company.LOCAL):
        raise BAD_REQUEST(field="margins", _why="are for a game between two people")
    guided, tries = opponent is Company.GUIDE, wish.tries
    if guided:
        rules = wish.rules if wish.rules in guide.LESSONS else Rules.STANDARD
        deck, seat, tries = guide.LESSONS[rules].deck, 0, None
    else:
        rules, deck, seat = wish.rules, dealer.deck(), dealer.lot()
    if task and (same := task.deck(wish.part)):
        deck, seat = same, wish.part % 2
    events = [replace(wish.player(holder), tries=tries, side=0).sits(seat)]
    if opponent is Company.LOCAL:
        events.append(replace(wish.partner.player(holder), tries=tries, side=1).sits(1 - seat))
    elif opponent is not Company.FRIEND:
        events.append(Player(bot=wish.opponent, waits=guided and wish.stepwise).sits(1 - seat))
    opening = Opening(Deal(dealer.new_id(), rules, deck, opponent, wish.pace), events)
    own = wish.sums(rules)
    if not isinstance(opponent, Computer) and (guided or not wish.is_fair_table):
        if own.facts:
            raise refusals.NO_PRACTICE()
        own = Sums(rules)
    if guided or (task and task.kind == "games"):
        return opening
    other = wish.partner.sums(rules, "partner.focus") if opponent is Company.LOCAL else Sums(rules)
    head_start = HeadStart.wished(seat, wish.head_start, wish.margins)
    return lay_table(opening, (other, own) if seat else (own, other), head_start)


def decide(table: Table, seats: list[int], request: Request, dealer: Dealer) -> Decision:
    """For a request from whoever holds these seats."""
    try:
        match request:
            case Move():
                return _move(table, seats, request)
            case Tutored():
                return Decision(_tutored(table, seats, request))
            case HintWish():
                return Decision(_next_hint(table, seats, request))
            case HintSwitch():
                return Decision(_switch_hints(table, seats, request))
            case Rematch(stars):
                return _rematch(table, seats, stars, dealer)
            case Earlier(margins):
                return Decision(_late_head_start(table, seats[0], margins))
            case Withdraw():
                still_open = not table.rematch and table.length < MAX_EVENTS
                offered = table.offers.intersection(seats if still_open else ())
                return Decision([Event(Kind.WITHDRAW, seat) for seat in offered])
            case Join():
                return Decision(_join(table, seats, request, dealer))
            case HandOver(seat, bot):
                gone = not (table.game.is_over or table.player(seat).bot)
                return Decision([Player(bot=bot).sits(seat)] * gone)
    except ShmathError as refusal:
        return Decision(refusal=refusal)


def bot_move(table: Table, rng: Random, bots: Mapping[str, Bot] = BOTS) -> Callable[[], Move]:
    """The acting bot's move, as work that may be done later or on another thread."""
    seq, position, bot = table.seq, table.game.position, table.acting_bot or ""
    if bot == Company.GUIDE:
        return lambda: Move(seq, str(guide.scripted(seq, position)))
    return lambda: Move(seq, str(bots[bot](position, rng)))


def _move(table: Table, seats: list[int], move: Move) -> Decision:
    text, position = plain(move.action), table.game.position
    nudging = text == NEXT and table.player(position.actor or 0).waits
    resigning = text in (RESIGN, *(f"{RESIGN} {name}" for name in SEATS))  # which needs no turn
    seat = table.acting_seat([0, 1] if resigning or nudging else seats, move.seq)
    if resigning:
        named = [SEATS.index(name) for name in text.split()[1:]] or [seat, 1 - seat]
        if not (own := [each for each in named if each in seats]):
            raise refusals.FORBIDDEN()
        return Decision([Event(Kind.ACTION, own[0], RESIGN)])
    if nudging:
        return Decision([Event(Kind.ACTION, seat, str(guide.scripted(table.seq, position)))])
    try:
        action = position.check(move.action)
    except WrongEquationError as slip:
        said = "take " * text.startswith("take") + slip.meant if slip.meant else text
        return _slip(table, Event(Kind.WRONG, seat, said), slip)
    except RightProductError as looking:
        is_new = table.fact_in(text) not in table.written
        return Decision([Event(Kind.PRODUCT, seat, text)] * is_new, looking)
    if table.deal.opponent is Company.GUIDE:
        guide.check(table.seq, position, action)
    return Decision(_acts(table, seat, action))


def _acts(table: Table, seat: int, action: Action) -> list[Event]:
    opponent = str(table.deal.opponent)
    stacking = arrange(table.game, action, table.focuses, table.owed, opponent)
    events = [stacking.event(seat)] if stacking else []
    events.append(Event(Kind.ACTION, seat, str(action)))
    if action is Call.PASS and not table.is_asked(1 - seat):
        events.append(Event(Kind.UNASKED, 1 - seat))
    return events


def _slip(table: Table, wrong: Event, slip: WrongEquationError) -> Decision:
    seat, left = wrong.seat, table.tries_left(wrong.seat)
    if table.player(seat).hints and slip.truth:
        slip.facts["truth"] = slip.truth
    double_tap = table.wrong[-1:] == [wrong.text]
    # However long the game, a go's first slip counts, or guessing would pass for knowing.
    if double_tap or (table.length >= MAX_EVENTS and table.wrong and left is None):
        return Decision(refusal=slip)
    if left == 1:
        return Decision([wrong, *_acts(table, seat, PHASE_CALL[table.game.position.phase])])
    return Decision([wrong], slip)


def _tutored(table: Table, seats: list[int], move: Tutored) -> list[Event]:
    seat, action = table.acting_seat(seats, move.seq), table.game.position.check(move.action)
    return [] if table.questioned else [Event(Kind.TUTORED, seat, str(action))]


def _next_hint(table: Table, seats: list[int], wish: HintWish) -> list[Event]:
    seat = table.acting_seat(seats, wish.seq)
    if not table.player(seat).hints:
        raise refusals.HINTS_OFF()
    finished = table.hint_step and hint(table.game.position, table.hint_step).is_last
    retried = wish.step is not None and wish.step <= table.hint_step
    return [] if finished or retried else [Event(Kind.HINT, seat)]


def _switch_hints(table: Table, seats: list[int], switch: HintSwitch) -> list[Event]:
    seat = SEATS.index(switch.seat)
    if seat not in seats:
        raise refusals.FORBIDDEN()
    if table.player(seat).hints == switch.on:
        return []
    if table.length >= MAX_EVENTS:
        raise refusals.RESTLESS()
    return [replace(table.player(seat), hints=switch.on).sits(seat)]


def _join(table: Table, seats: list[int], guest: Join, dealer: Dealer) -> list[Event]:
    if table.seats_of(guest.player.holder):
        return []
    if None not in table.players:
        raise refusals.TAKEN()
    if table.game.is_over:
        raise refusals.WITHDRAWN()
    if seats:
        raise refusals.OWN_INVITATION()
    seat = table.players.index(None)
    events = [replace(guest.player, tries=table.player(1 - seat).tries, side=1).sits(seat)]
    events += _guests_head_start(table, seat, guest)
    events += guests_sums(table, seat, guest.sums, dealer) if guest.sums else []
    waiting = table.game.position.phase is Phase.CHALLENGE and events[-1].kind is not Kind.REDEAL
    if waiting and guest.sums and not guest.sums.can_check(table.own_sums[1 - seat]):
        events.append(Event(Kind.UNASKED, seat))
    return events


def _guests_head_start(table: Table, seat: int, guest: Join) -> list[Event]:
    """The creator could not know who would come, so the guest may bring their earlier games."""
    margins = guest.margins if table.head_start.margins == () else None
    wished = HeadStart.wished(seat, guest.head_start, margins)
    return wished.events() if table.head_start.on else []


def _late_head_start(table: Table, seat: int, margins: list[int]) -> list[Event]:
    """If only the creator's diary has their games, she brings them before her first turn ends."""
    wished, unknown = HeadStart.wished(seat, None, margins), table.head_start.margins == ()
    early = not (table.own_turns(seat) or table.game.is_over)
    return wished.events() if margins and unknown and early else []


def _rematch(table: Table, seats: list[int], stars: int | None, dealer: Dealer) -> Decision:
    """Once every person has offered, on the same terms: the same players with the seats swapped."""
    finished = table.game.is_over and None not in table.players
    if not finished or table.deal.opponent in (Company.GUIDE, Company.CLASS):
        raise refusals.NO_REMATCH()
    if table.rematch:
        return Decision()
    head_start, agreed, terms = table.next_head_start, table.offers, []
    if (
        stars is not None
        and (asked := HeadStart.wished(table.side(0), stars, None)).by_seat != head_start.by_seat
    ):
        if table.length >= MAX_EVENTS:
            raise refusals.NO_REMATCH()
        head_start, agreed, terms = asked, {seats[0]}, [Event(Kind.OFFER, seats[0], str(stars))]
    offers = terms + [Event(Kind.OFFER, seat) for seat in seats if seat not in agreed]
    people = {seat for seat in (0, 1) if not table.player(seat).bot}
    if not offers or people - agreed - set(seats):
        return Decision(offers)
    first, second, ties = table.tally
    deal = table.deal._replace(id=dealer.new_id(), deck=dealer.deck(), tally=(second, first, ties))
    players = [replace(table.player(seat), side=table.side(seat)) for seat in (1, 0)]
    opening = Opening(deal, [player.sits(seat) for seat, player in enumerate(players)])
    facts = {seat: focus.facts for seat, focus in table.focuses.items()}
    sums = [table.own_sums[seat]._replace(facts=facts.get(seat, ())) for seat in (1, 0)]
    opening = lay_table(opening, sums, head_start._replace(seat=1 - head_start.seat))
    return Decision([*offers, Event(Kind.REMATCH, seats[0], deal.id)], next_game=opening)
