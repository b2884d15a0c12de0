"""How long a bot keeps a person waiting: only while there is something to look at.

A pause depends on the phase and on finished turns, and never on the cards in play or on what the
bot is about to do. So it cannot tell whether a capture exists.
"""

from itertools import takewhile

from shmath.core.game import Game
from shmath.core.position import Phase
from shmath.table.events import Kind
from shmath.table.state import Table

# Shares of the deal's pace.
DRAWN = 0.5  # to see the bot's card
CAPTURED = 0.3  # for her own capture to be hers for a moment
OVERLOOKED = 1.0  # to read what she missed, or that her tries are gone
OPENING = 0.5  # to see the deal, when the bot starts

LAST_LOOK = 900  # milliseconds for a final capture to reach its pile


def pause(table: Table) -> float:
    """The seconds before the acting bot's next action."""
    share = _share(table.game) if table.out_of_tries is None else OVERLOOKED
    return share * table.deal.pace / 1000


def _share(game: Game) -> float:
    if game.position.phase is not Phase.CHOOSE:
        return DRAWN if game.position.phase is Phase.CAPTURE else 0
    if not game.turns:
        return OPENING
    hers = game.turns[-1]
    if hers.passed:
        return OVERLOOKED if hers.holding.captures() else 0
    return CAPTURED


def last_look(game: Game) -> int:
    """The milliseconds between the end and the result."""
    return LAST_LOOK if game.resigned is None and game.turns and game.turns[-1].capture else 0


def is_same_wait(table: Table, seq: int) -> bool:
    """Whether only a bot has acted since `seq`. A tap that comes late skips no later wait."""
    actors = (seat for kind, seat, _ in reversed(table.events) if kind is Kind.ACTION)
    by_bot = len(list(takewhile(lambda seat: table.player(seat).bot, actors)))
    return table.seq - by_bot <= seq <= table.seq
