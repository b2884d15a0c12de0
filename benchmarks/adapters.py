"""Random playouts through the OpenSpiel adapter: python -m benchmarks.adapters."""

import time
from random import Random
from statistics import median

import open_spiel.python.games.block_dominoes  # noqa: F401
import pyspiel

import shmath.adapters.openspiel  # noqa: F401


def decisions_a_second(name: str) -> float:
    """Chance nodes take their time, but are not counted."""
    game, rng, decisions, start = pyspiel.load_game(name), Random(1), 0, time.process_time()
    while time.process_time() < start + 1:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
    return decisions / (time.process_time() - start)


if __name__ == "__main__":
    runs = [
        [decisions_a_second(name) for name in ("shmath", "python_block_dominoes")] for _ in range(5)
    ]
    ours, peer = map(median, zip(*runs, strict=True))
    print(f"shmath {ours:,.0f} decisions/s; block dominoes {peer:,.0f}; ratio {ours / peer:.2f}")
