"""Laying a table: who sits where, on which sums, and with what head start."""

from collections.abc import Sequence

from shmath.core.cards import spaced
from shmath.table.arranging import practice_deck
from shmath.table.deal import Computer, Deal, Dealer
from shmath.table.events import Event, Kind, Opening
from shmath.table.focus import Focus
from shmath.table.head_start import HeadStart
from shmath.table.state import Table
from shmath.table.sums import Sums


def lay_table(
    opening: Opening, sums: Sequence[Sums], head_start: HeadStart, *, arranged: bool = True
) -> Opening:
    """An opening that only seats its players, with each seat's sums and the head start.

    Unless it may be `arranged`, the deck stays as it is and no facts are brought up.
    """
    deal, events = opening.deal, [*opening.events, *head_start.events()]
    for seat, own in enumerate(sums):
        events += _own_sums(deal, seat, own)
        if arranged and (focus := Focus.wished(seat, own)):
            deal = deal._replace(deck=practice_deck(deal.deck, own.rules))
            events.append(focus.event())
    return Opening(deal, events)


def guests_sums(table: Table, seat: int, sums: Sums, dealer: Dealer) -> list[Event]:
    """She sits down after the deal, so if it has cards that she is spared, it is made again."""
    events = _own_sums(table.deal, seat, sums)
    if focus := Focus.wished(seat, sums):
        events.append(focus.event())
        if practice_deck(table.game.deck, sums.rules) != table.game.deck:
            deck = practice_deck(dealer.deck(), sums.rules)
            events.append(Event(Kind.REDEAL, seat, spaced(deck)))
    return events


def _own_sums(deal: Deal, seat: int, sums: Sums) -> list[Event]:
    usual = sums.rules is deal.rules and not sums.tables
    return [] if usual or isinstance(deal.opponent, Computer) else [sums.event(seat)]
