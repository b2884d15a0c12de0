"""Positions from real play, for the engine's benchmarks."""

from collections.abc import Iterator
from itertools import count
from random import Random

from shmath import BOTS, Game, Phase, Position, Rules


def from_play(seed: int) -> Iterator[Position]:
    """Every position of endless games between casual bots, under both rule sets in turn."""
    rng = Random(seed)
    for number in count():
        game = Game(list(Rules)[number % 2], seed=rng.getrandbits(60))
        while not game.is_over:
            yield game.position
            game.play(BOTS["casual"](game.position, rng))


def is_a_choice(position: Position) -> bool:
    return len(position.captures()) > (position.phase is Phase.CAPTURE)
