"""A front end with no storage, for tests of the table."""

from shmath.table.decisions import bot_move, decide, open_table
from shmath.table.requests import GameWish, Move
from shmath.table.state import Table
from shmath.table.views import view
from tests.support import dealer


class Sitting:
    def __init__(self, opponent="local", seed=0, **wishes):
        self.dealer = dealer(seed)
        self.table = Table(*open_table(GameWish(opponent=opponent, **wishes), "me", self.dealer))
        self.seats = self.table.seats_of("me")

    @property
    def view(self):
        return view(self.table, self.seats)

    def ask(self, request, seats=None):
        decision = decide(self.table, self.seats if seats is None else seats, request, self.dealer)
        self.table.apply(self.table.length, decision.events)
        return decision

    def play(self, *actions):
        """Bots answer at once. Returns the last action's refusal, if any."""
        for action in actions:
            refusal = self.ask(Move(self.table.seq, action)).refusal
            self.let_bots_play()
        return refusal

    def let_bots_play(self):
        while self.table.acting_bot:
            move = bot_move(self.table, self.dealer.rng)()
            assert not self.ask(move, [self.table.game.position.actor]).refusal
