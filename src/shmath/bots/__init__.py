"""Computer players: a position in, an action out."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType

from shmath.bots import simple
from shmath.core.errors import UnreadableError, expect
from shmath.core.position import Action, Position
from shmath.core.text import quoted
from shmath.engine import NATIVE

Bot = Callable[[Position, Random], Action]


def master(position: Position, _rng: Random) -> Action:
    """Plays, and challenges, as the engine says is best for itself."""
    return NATIVE.best_action(position)


BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        "beginner": simple.beginner,
        "random": simple.random,
        "casual": simple.casual,
        "greedy": simple.greedy,
        "master": master,
    }
)
THINKERS = frozenset({"master"})  # they search, and at first may wait for the engine to load


def find_bot(bot: Bot | str) -> Bot:
    """A bot by its name; a function stands for itself."""
    if callable(bot):
        return bot
    expect(bot, str, "a bot's name or a function")
    if bot not in BOTS:
        raise UnreadableError(f"There is no bot {quoted(bot)}: choose from {', '.join(BOTS)}")
    return BOTS[bot]
