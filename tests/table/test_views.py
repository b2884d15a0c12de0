import json
import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from shmath import Rules
from shmath.core.cards import shuffled
from shmath.table.deal import Company, Deal
from shmath.table.events import Event, Kind, Player
from shmath.table.state import Table
from shmath.table.views import view


@given(st.integers(0, 10**9), st.integers(0, 70))
def test_the_order_of_the_unseen_cards_changes_no_byte_of_any_view(seed, actions):
    rng = Random(seed)
    deck = shuffled(rng)
    events = [Player("a", hints=True).sits(0), Player("b", hints=True).sits(1)]
    table = Table(Deal("id", Rules.STANDARD, tuple(deck), Company.FRIEND), events)
    for _ in range(actions):
        if (actor := table.game.position.actor) is not None:
            action = rng.choice(table.game.position.legal_actions())
            events += [Event(Kind.ACTION, actor, str(action))]
            table.apply(0, events)
    if not table.game.is_over:
        events += [Event(Kind.HINT, table.game.position.actor)] * rng.randrange(5)
        table.apply(0, events)
    seen = len(deck) - len(table.game.position.unseen)
    reordered = deck[:seen] + rng.sample(deck[seen:], len(deck) - seen)
    twin = Table(table.deal._replace(deck=tuple(reordered)), events)
    for seats in ([], [0], [1], [0, 1]):
        first, second = (json.dumps(view(t, seats)) for t in (table, twin))
        assert first == second
        hidden = [*deck[seen:], *table.game.position.discards[:-1]]
        assert not set(re.findall(r'"(\w+)"', first)) & set(map(str, hidden))
