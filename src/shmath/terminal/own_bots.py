"""Bots that the command line names. No record, link or request ever gets here."""

import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType

from shmath.bots import Bot, find_bot
from shmath.core.errors import ShmathError
from shmath.core.position import Action, Position
from shmath.formats.positions import write_position


class BotError(ShmathError):
    """Its message has several lines."""


def is_own(name: str) -> bool:
    return ":" in name or name.endswith(".py")


def blame(name: str, what: str, position: Position | None = None) -> BotError:
    """The position is quoted, ready to paste after `shmath moves`."""
    where = f'\nThe position: "{write_position(position)}"' if position else ""
    return BotError(f"{name} {what}{where}")


@contextmanager
def _watched(name: str, what: str, position: Position | None = None) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # sys.exit() too
        told = traceback.TracebackException.from_exception(error)
        told.stack[:] = [f for f in told.stack if f.filename != __file__ and f.filename[0] != "<"]
        raise blame(name, f"{what}:\n{''.join(told.format()).rstrip()}", position) from None


@cache
def _module(source: str) -> ModuleType:
    if not source.endswith(".py"):
        sys.path.append(os.getcwd())
        return importlib.import_module(source)
    path = Path(source).expanduser().resolve()
    sys.path.append(str(path.parent))  # for the files beside it
    spec = importlib.util.spec_from_file_location(f"bot_{len(sys.path)}", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@cache
def _function(name: str) -> Bot:
    if not is_own(name):
        return find_bot(name)
    source, _, function = name.rpartition(":")
    if not (source and function.isidentifier()):
        raise ShmathError(f"{name} needs a function after a colon, as in bot.py:play")
    if source.endswith(".py") and not Path(source).expanduser().is_file():
        raise ShmathError(f"{name} cannot be loaded: there is no file {source}")
    with _watched(name, "cannot be loaded"), redirect_stdout(sys.stderr):
        found: Bot | None = getattr(_module(source), function, None)
    if not callable(found):
        raise ShmathError(f"{name} cannot be loaded: {source} has no function {function}")
    return found


@dataclass(frozen=True)
class NamedBot:
    """A bot whose faults are told with its name. Another process loads it again by that name."""

    name: str

    def __post_init__(self) -> None:
        _function(self.name)

    def __call__(self, position: Position, rng: Random) -> Action:
        # What it prints stays away from the results.
        with _watched(self.name, "failed", position), redirect_stdout(sys.stderr):
            action = _function(self.name)(position, rng)
        try:
            return position.check(action)
        except (ShmathError, TypeError, AttributeError) as why:
            legal = ", ".join(map(str, position.legal_actions()))
            said = f"answered {action!r:.200}, which it cannot play: {why}.\nIt could play: {legal}"
            raise blame(self.name, said, position) from None
