"""Helpers that tests of every layer share."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from shmath import Game
from shmath.engine import NATIVE
from shmath.table.deal import Dealer

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests/data"
SHMATH = [sys.executable, "-m", "shmath"]
analyze = NATIVE.analyze


def dealer(seed=0, now=1_000.0):
    return Dealer(Random(seed), lambda: now)


def cases(name):
    """Those of every rule set. A case's `file` becomes its path."""
    found = []
    for path in sorted((DATA / "cases").rglob(name)):
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            found.append(case | {"file": path.parent / case["file"]} if "file" in case else case)
    return found


def need(found, what):
    """Skip visibly where a tool is missing, except in CI, where that is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


def run(*arguments, stdin="", env=None, tracebacks=False):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*SHMATH, *map(str, arguments)],
        input=data,
        capture_output=True,
        timeout=240,
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert tracebacks or "Traceback" not in done.stderr, done.stderr
    return done


def wander(seed, rules="standard", actions=1000):
    """Yields a game before and after each of any legal actions, missed captures included."""
    game, rng = Game(rules, seed=seed), Random(seed)
    yield game
    for _ in range(actions):
        if game.is_over:
            return
        game.play(rng.choice(game.position.legal_actions()))
        yield game


def played(seed, rules="standard", actions=1000):
    *_, game = wander(seed, rules, actions)
    return game
