"""Computer players: a position in, an action out."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType

from shmath.analysis.weighing import Engine
from shmath.bots import characters, simple
from shmath.core.errors import UnreadableError, expect
from shmath.core.position import Action, Position
from shmath.core.text import quoted
from shmath.engine import NATIVE

Bot = Callable[[Position, Random], Action]
# They search, and at first may wait for the engine to load.
THINKERS: Mapping[str, Callable[[Engine, Position], Action]] = {
    "master": Engine.best_action,
    "luna": characters.luna,
}


def _think(name: str, engine: Engine, position: Position, _rng: Random) -> Action:
    return THINKERS[name](engine, position)


def bots_with(engine: Engine) -> dict[str, Bot]:
    thinking = {name: partial(_think, name, engine) for name in THINKERS}
    return {
        "beginner": simple.beginner,
        "random": simple.random,
        "casual": simple.casual,
        "greedy": simple.greedy,
        "master": thinking["master"],
        **characters.EASIER,
        "luna": thinking["luna"],
    }


BOTS: Mapping[str, Bot] = MappingProxyType(bots_with(NATIVE))
CHARACTERS = (*characters.EASIER, "luna")  # the easiest first
LEVELS = tuple(name for name in BOTS if name not in CHARACTERS)
# These pass only when there is no capture, so nobody is asked to catch them.
FLAWLESS = frozenset(BOTS) - {
    "beginner",
    *(name for name, character in characters.EASIER.items() if character.overlooks),
}


def find_bot(bot: Bot | str) -> Bot:
    """A bot by its name; a function stands for itself."""
    if callable(bot):
        return bot
    expect(bot, str, "a bot's name or a function")
    if bot not in BOTS:
        raise UnreadableError(f"There is no bot {quoted(bot)}: choose from {', '.join(BOTS)}")
    return BOTS[bot]
