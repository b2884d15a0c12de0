"""Laying a table: who sits where, on which sums, and with what head start."""

from collections.abc import Sequence

from shmath.core.cards import Card, spaced
from shmath.core.rules import Rules
from shmath.table.arranging import practice_deck, shared_deck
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
    focuses = [focus for seat in (0, 1) if arranged and (focus := Focus.wished(seat, sums[seat]))]
    events += [event for seat in (0, 1) for event in _own_sums(deal, seat, sums[seat])]
    deck = _deck(deal, [own.rules for own in sums], focuses)
    return Opening(deal._replace(deck=deck), [*events, *(focus.event() for focus in focuses)])


def guests_sums(table: Table, seat: int, sums: Sums, dealer: Dealer) -> list[Event]:
    """She sits down after the deal, so if her products need other cards, it is made again."""
    events = _own_sums(table.deal, seat, sums)
    if not (focus := Focus.wished(seat, sums)):
        return events
    events.append(focus.event())
    if sums.rules.rule_set.says_product:
        rules = [sums.rules if each == seat else table.own_sums[each].rules for each in (0, 1)]
        shuffled = table.deal._replace(deck=dealer.deck())
        deck = _deck(shuffled, rules, [*table.focuses.values(), focus])
        events.append(Event(Kind.REDEAL, seat, spaced(deck)))
    return events


def _deck(deal: Deal, rules: Sequence[Rules], focuses: Sequence[Focus]) -> tuple[Card, ...]:
    deck = deal.deck
    for focus in focuses:
        deck = practice_deck(deck, rules[focus.seat])
    return deck if isinstance(deal.opponent, Computer) else shared_deck(deck, focuses)


def _own_sums(deal: Deal, seat: int, sums: Sums) -> list[Event]:
    usual = sums.rules is deal.rules and not sums.tables
    return [] if usual or isinstance(deal.opponent, Computer) else [sums.event(seat)]
