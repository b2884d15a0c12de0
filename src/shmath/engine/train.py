"""Learn the evaluator by self-play: python -m shmath.engine.train [RULES…] [--seed N] [--rounds N].

Each round plays fresh games with the current network, and takes one pass of Adam over them. A
table's target is the best play one turn later, averaged over every draw, plus a decaying share of
the errors further on: TD(lambda), with the luck of the draws taken out.
"""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shmath.analysis.packing import GAPPED, PILE, RULES, stack_of
from shmath.core.rules import Rules
from shmath.engine.evaluator import ACTIVE, INPUTS, SCRATCH, SHAPES, WEIGHTS, describe
from shmath.engine.jit import count_bits, jit
from shmath.engine.masks import (
    Floats,
    Ints,
    captures,
    first_capture,
    stars,
    swap,
)
from shmath.engine.playout import Deck, dealt, new_deck, roll, seeded, shuffle
from shmath.engine.search import value

ROUNDS, SAMPLES, BATCH = 1_500, 16_384, 512
LAMBDA, EXPLORE, RATE = 0.6, 0.1, 2e-3
_FULL_STACK = stack_of(list(range(1, 14)) * 4)
_I: Any = np.int64
_Memory = tuple[Floats, Floats, Ints, NDArray[np.float64]]


@jit()
def _judge(rules: int, table: tuple[int, ...], turns: int, memory: _Memory) -> float:
    mine, theirs, stack, size, pile, lead = table
    return value(rules, mine, theirs, stack, size, pile, lead, turns, *memory)


@jit()
def _play_game(
    rules: int, rng: Any, deck: Deck, memory: _Memory, inputs: Floats, errors: Floats
) -> int:
    """Write each table's inputs, and its estimate, its target and whether play stayed on course."""
    rng = shuffle(deck, rng)
    mine, theirs, stack = dealt(deck, 0), dealt(deck, 4), _FULL_STACK
    for place in range(8):
        stack -= 1 << 4 * _I(deck[place])
    size, pile, lead, count = _I(44), _I(0), _I(0), 0
    while size > 2 * (mine < GAPPED):
        describe(rules, mine, theirs, stack, size, pile, lead, inputs[count])
        errors[count, 0] = _judge(rules, (mine, theirs, stack, size, pile, lead), 0, memory)
        if mine < GAPPED:
            one, two = _I(deck[52 - size]), _I(deck[53 - size])
            theirs, mine = swap(theirs, one), swap(mine, two)
            stack, size = stack - (1 << 4 * one) - (1 << 4 * two), size - 2
        best = errors[count, 1] = _judge(rules, (mine, theirs, stack, size, pile, lead), 1, memory)

        rng, luck = roll(rng)
        exploring = luck < EXPLORE * 2**32
        errors[count, 2] = not exploring
        for drawing in (False, True):
            played = _I(deck[52 - size]) if drawing else pile & 15
            rest, left = (stack - (1 << 4 * played), size - 1) if drawing else (stack, size)
            found, top = captures(rules, played, mine, theirs), -1.0
            following = (theirs, mine, rest, left, (pile & PILE >> 4) << 4 | played, -lead)
            for _ in range(count_bits(found)):
                own, target = first_capture(found, mine)
                found &= found - 1
                under, won = pile if drawing else pile >> 4, stars(played, own, target)
                after = (swap(theirs, target), swap(mine, own), rest, left, under, -lead - won)
                rng, luck = roll(rng)
                worth = luck / 2**32 if exploring else 1 - _judge(rules, after, 0, memory)
                if worth > top:
                    top, following = worth, after
            if top >= (0.5 if exploring else best - 1e-9):
                break
        mine, theirs, stack, size, pile, lead = following
        count += 1
    for n in range(count - 2, -1, -1):
        errors[n, 1] -= LAMBDA * errors[n, 2] * (errors[n + 1, 1] - errors[n + 1, 0])
    return count


@jit()
def _self_play(
    rules: int, seed: int, deck: Deck, memory: _Memory, inputs: Floats, errors: Floats
) -> None:
    count = game = 0
    while count < SAMPLES:
        count += _play_game(rules, seeded(seed, game), deck, memory, inputs[count:], errors[count:])
        game += 1


def _layers(flat: Floats) -> list[Floats]:
    ends = np.cumsum([np.prod(shape) for shape in SHAPES])
    return [part.reshape(shape) for part, shape in zip(np.split(flat, ends), SHAPES, strict=False)]


def forward(weights: Floats, inputs: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """The network on a batch: its dense inputs, both hidden layers, and its estimates."""
    first, second, bias, out = _layers(weights)
    dense = np.zeros((len(inputs), INPUTS), np.float32)
    rows, columns = np.arange(len(inputs))[:, None], inputs[:, :ACTIVE].astype(np.intp)
    np.add.at(
        dense.ravel(), (rows * INPUTS + columns).ravel(), inputs[:, ACTIVE : 2 * ACTIVE].ravel()
    )
    wide = np.maximum(dense @ first, 0)
    narrow = np.maximum(wide @ second.T + bias, 0)
    return dense, wide, narrow, (0.5 + 0.5 * np.tanh(narrow @ out / 2)).astype(np.float32)


def _gradient(weights: Floats, inputs: Floats, targets: Floats) -> Floats:
    """Of the cross-entropy."""
    _, second, _, out = _layers(weights)
    dense, wide, narrow, estimates = forward(weights, inputs)
    at_out = (estimates - targets) / len(inputs)
    at_narrow = np.outer(at_out, out) * (narrow > 0)
    at_wide = at_narrow @ second * (wide > 0)
    parts = dense.T @ at_wide, at_narrow.T @ wide, at_narrow.sum(axis=0), at_out @ narrow
    return np.concatenate([part.ravel() for part in parts])


def train(rules: int, seed: int, rounds: int) -> Floats:
    rng = np.random.default_rng([seed, rules])
    spreads = zip(SHAPES, (0.08, 0.1, 0.01, 0.2), strict=True)
    weights = np.concatenate([rng.normal(0, s, shape).ravel() for shape, s in spreads], dtype="f4")
    mean, variance = np.zeros_like(weights), np.zeros_like(weights)
    memory = (weights, np.zeros(SCRATCH, "f4"), np.zeros((1, 2), np.int64), np.full(2, np.inf))
    inputs, errors = np.zeros((SAMPLES + 45, 2 * ACTIVE), "f4"), np.zeros((SAMPLES + 45, 3), "f4")
    for done in range(rounds):
        _self_play(rules, int(rng.integers(2**62)), new_deck(), memory, inputs, errors)
        rate = RATE * min((done + 1) / 10, 1.002 - done / rounds)
        for batch in rng.permutation(SAMPLES).reshape(-1, BATCH):
            gradient = _gradient(weights, inputs[batch], errors[batch, 1])
            mean += 0.1 * (gradient - mean)
            variance += 0.01 * (gradient * gradient - variance)
            # Inputs that never occur would leave denormal numbers, which are very slow.
            mean += 1e-20
            variance += 1e-20
            weights -= rate * mean / (np.sqrt(variance) + 1e-7)
        if done % 100 == 0:
            error = np.sqrt(np.mean((errors[:SAMPLES, 1] - errors[:SAMPLES, 0]) ** 2))
            print(f"{RULES[rules]}: round {done} of {rounds}, error {error:.4f}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the evaluator.")
    parser.add_argument(
        "rules", nargs="*", type=Rules, help="default: all; others stay as they are"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    wish = parser.parse_args()
    chosen = [rules.value for rules in wish.rules or RULES]
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a core for each rule set
    with ProcessPoolExecutor(len(chosen), multiprocessing.get_context("spawn")) as pool:
        one = partial(train, seed=wish.seed, rounds=wish.rounds)
        trained = dict(zip(chosen, pool.map(one, map(RULES.index, chosen)), strict=True))
    with np.load(WEIGHTS) as kept:
        named: dict[str, Any] = {**kept, **trained}
    np.savez(wish.out, **named)


if __name__ == "__main__":
    main()
