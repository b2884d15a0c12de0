"""How much of a game a child spends waiting: python -m benchmarks.waiting [GAMES].

Games are played at a real table, and nothing sleeps: the pauses are added up as `table.pacing`
gives them. She never skips one.
"""

import sys
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from benchmarks.children import Spotter
from shmath import Phase
from shmath.bots import FLAWLESS
from shmath.table.deal import Dealer
from shmath.table.decisions import bot_move, decide, open_table
from shmath.table.pacing import last_look, pause
from shmath.table.requests import GameWish
from shmath.table.state import Table

PACE = 1_300  # the page's default


class Child(NamedTuple):
    """The share of captures that she sees, and her seconds for each step."""

    sees: float
    draw: float
    look: float  # at a drawn card, her own or one that the bot passed on
    tap: float  # three of them make an equation


CHILDREN = {
    "knows at a glance": Child(sees=1, draw=0.5, look=1, tap=0.3),
    "quick": Child(sees=0.9, draw=0.7, look=2, tap=0.5),
    "learning": Child(sees=0.75, draw=1, look=5, tap=0.8),
}


@dataclass
class Seconds:
    playing: float = 0
    waiting: float = 0

    @property
    def share(self) -> float:
        return self.waiting / (self.waiting + self.playing)


def play(character: str, child: Child, games: int) -> Seconds:
    """All these games together."""
    spent = Seconds()
    for seed in range(games):
        dealer = Dealer(Random(seed), lambda: 0)
        table = Table(*open_table(GameWish(opponent=character, pace=PACE), "child", dealer))
        while (actor := table.game.position.actor) is not None:
            phase = table.game.position.phase
            if table.acting_bot:
                request = bot_move(table, dealer.rng)()
                spent.waiting += pause(table)
            else:
                request = Spotter(child.sees)(table, dealer.rng)
                own = child.draw if phase is Phase.CHOOSE else child.look
                own += 3 * child.tap * ("=" in getattr(request, "action", ""))
                spent.playing += 0 if phase is Phase.CHALLENGE and character in FLAWLESS else own
            table.apply(table.length, decide(table, [actor], request, dealer).events)
        spent.waiting += last_look(table.game) / 1000
    return spent


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 500
    print("| Child | Against | Waiting |")
    for name, child in CHILDREN.items():
        for character in ("pip", "ziggy", "finn"):
            spent = play(character, child, games)
            waiting, whole = spent.waiting / games, (spent.waiting + spent.playing) / games
            cell = f"{waiting:.0f} of {whole:.0f} s, {spent.share:.0%}"
            print(f"| {name} | {character.title()} | {cell} |")
