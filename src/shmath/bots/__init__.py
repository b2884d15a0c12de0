"""Computer players: a position in, an action out."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType

from shmath.bots import simple
from shmath.core.errors import UnreadableError
from shmath.core.position import Action, Position
from shmath.core.text import quoted

Bot = Callable[[Position, Random], Action]


def master(position: Position, _rng: Random) -> Action:
    """Plays, and challenges, as the engine says is best for itself."""
    from shmath.engine.analysis import best_action

    return best_action(position)


BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        "beginner": simple.beginner,
        "random": simple.random,
        "casual": simple.casual,
        "greedy": simple.greedy,
        "master": master,
    }
)


def find_bot(bot: Bot | str) -> Bot:
    """A bot by its name; a function stands for itself."""
    if not isinstance(bot, str):
        return bot
    if bot not in BOTS:
        raise UnreadableError(f"There is no bot {quoted(bot)}: choose from {', '.join(BOTS)}")
    return BOTS[bot]
