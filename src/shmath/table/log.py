"""A finished game against the computer in few letters, for a hand-in, and its strict replay."""

from dataclasses import dataclass, field

from shmath.core.cards import DECK, Card
from shmath.core.errors import RightProductError, WrongEquationError, WrongOrderError
from shmath.core.position import Position
from shmath.core.rules import Rules
from shmath.formats.links import read_deck, spell_deck
from shmath.table import refusals
from shmath.table.arranging import practice_deck
from shmath.table.deal import Computer, Deal
from shmath.table.decisions import MAX_EVENTS
from shmath.table.events import RESIGN, Event, Kind, Player
from shmath.table.state import Table

_MARKS = {
    Kind.ACTION: "",
    Kind.WRONG: "!",
    Kind.PRODUCT: "=",
    Kind.HINT: "?",
    Kind.TOLD: "+",
    Kind.TUTORED: "~",
}
_KINDS = {mark: kind for kind, mark in _MARKS.items()}


@dataclass(frozen=True)
class Log:
    """Each event is the actor's, so it needs no seat."""

    deck: str
    seat: int = field(metadata={"ge": 0, "le": 1})
    events: list[str] = field(metadata={"max_length": MAX_EVENTS})


def log(table: Table, seats: list[int]) -> Log:
    """It shows the rest of the stack, which in a class may be another table's too."""
    table.check_over()
    if not isinstance(table.deal.opponent, Computer):
        raise refusals.FORBIDDEN()
    events = [_MARKS[kind] + text for kind, _, text in table.events if kind in _MARKS]
    return Log(spell_deck(table.game.deck), seats[0], events)


def _deck(letters: str, rules: Rules) -> tuple[Card, ...]:
    """A whole deck, or that of a practice deal."""
    if len(letters) == len(DECK):
        return read_deck(letters)
    left_out = set(DECK).difference(practice_deck(DECK, rules))
    return read_deck(letters + spell_deck(tuple(left_out)))[: len(letters)]


def _refused_as(position: Position, text: str) -> Kind | None:
    """Stored logs count a sum in the wrong order as wrong, and keep the marks that they had."""
    try:
        position.check(text)
    except (WrongEquationError, WrongOrderError):
        return Kind.WRONG
    except RightProductError:
        return Kind.PRODUCT
    said = position.rules.rule_set.sum_in(text)
    return Kind.WRONG if said and said[1].apply(said[0], said[2]) != said[3] else None


def replay(played: Log, rules: Rules, bot: str) -> Table:
    """Refused unless every event could have happened, and the game is over."""
    players = [Player().sits(played.seat), Player(bot=bot).sits(1 - played.seat)]
    table = Table(Deal("", rules, _deck(played.deck, rules), Computer(bot)), players)
    for entry in played.events:
        kind = _KINDS.get(entry[:1], Kind.ACTION)
        text, position = entry.removeprefix(_MARKS[kind]), table.game.position
        seat = played.seat if text == RESIGN else position.actor
        if seat is None or (kind is not Kind.ACTION and seat != played.seat):
            raise refusals.NOT_YOUR_TURN()
        if kind in (Kind.WRONG, Kind.PRODUCT) and _refused_as(position, text) is not kind:
            raise refusals.FORBIDDEN()
        table.apply(table.length, [Event(kind, seat, text)])
    table.check_over()
    return table
