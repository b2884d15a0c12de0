"""Printing results, and what `shmath moves` and `shmath replay` print."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.progress import Progress

from shmath.core.captures import Capture
from shmath.core.errors import ShmathError
from shmath.core.game import Game
from shmath.core.position import SEATS, Action, Position
from shmath.core.text import MAX_NAME, plain, printable
from shmath.formats.positions import read_position
from shmath.terminal import files


def say(facts: Mapping[str, object], text: str, as_json: bool) -> None:
    print(json.dumps(facts) if as_json else text, flush=True)


def complain(text: str) -> None:
    """Several lines, with their indents, none of which can steer the terminal."""
    for line in text.splitlines():
        print(" " * (len(line) - len(line.lstrip())) + printable(line), file=sys.stderr)


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], object]]:
    console = Console(stderr=True, soft_wrap=True)  # so that a position can be pasted
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done)


def positions(words: list[str]) -> Iterator[Position]:
    """The position on the command line, or for `-` one from each line of standard input."""
    if words != ["-"]:
        yield read_position(" ".join(words))
        return
    for number, line in enumerate(files.typed_lines(), 1):
        try:
            if plain(line):  # a BOM alone is a blank line too
                yield read_position(line)
        except ShmathError as error:
            raise error.on_line(number) from None


def action_facts(action: Action) -> dict[str, Any]:
    if isinstance(action, Capture):
        return {"action": str(action), "cards": [card.name for card in action.cards]}
    return {"action": str(action)}


def player_names(game: Game) -> list[str]:
    return [game.tags.get(seat, "")[:MAX_NAME] or f"Player {n}" for n, seat in enumerate(SEATS, 1)]


def outcome(game: Game) -> str:
    names, (first, second) = player_names(game), game.stars
    turns = "1 turn" if len(game.turns) == 1 else f"{len(game.turns)} turns"
    score = f"{names[0]} {first}, {names[1]} {second}, after {turns}."
    for name, stars in zip(names, game.head_start, strict=True):
        score += f" That counts a head start of {stars} for {name}." * bool(stars)
    if game.winner is None:
        return f"{'A tie!' if game.is_over else 'Unfinished.'} {score}"
    how = "" if game.resigned is None else " by resignation"
    return f"{names[game.winner]} won{how}! {score}"


def moves(position: Position, as_json: bool) -> None:
    actions = position.legal_actions()
    text = "\n".join(map(str, actions)) or "The game is over."
    say({"actions": [action_facts(action) for action in actions]}, text, as_json)


def replay(game: Game, as_json: bool) -> None:
    facts = {
        "finished": game.is_over,
        "turns": len(game.turns),
        "score": game.position.score,
        "winner": None if game.winner is None else SEATS[game.winner],
    }
    if any(game.head_start):
        facts["head_start"] = game.head_start
    say(facts, outcome(game), as_json)
