"""The characters of one rule set, each to be beaten before the next."""

from collections.abc import Sequence
from typing import NamedTuple

from shmath.bots import CHARACTERS
from shmath.formats.views import TypedDict

PATIENCE = 3  # losses in a row, before an easier character is offered


class Outcome(NamedTuple):
    against: str
    won: bool
    earned: bool  # with mostly unaided captures


class RungView(TypedDict):
    bot: str
    beaten: bool
    open: bool


class LadderView(TypedDict):
    rungs: list[RungView]
    next: str


def ladder(games: Sequence[Outcome], opened: int = 0) -> LadderView:
    """`games` are the oldest first. A grown-up may have `opened` so many rungs."""
    beaten = {game.against for game in games if game.earned}
    highest = max((n for n, bot in enumerate(CHARACTERS) if bot in beaten), default=-1)
    top = min(highest + 1, len(CHARACTERS) - 1)
    losses = sum(game.against == CHARACTERS[top] and not game.won for game in games[-PATIENCE:])
    return {
        "rungs": [
            {"bot": bot, "beaten": bot in beaten, "open": n <= top or n < opened}
            for n, bot in enumerate(CHARACTERS)
        ],
        "next": CHARACTERS[max(0, top - (losses == PATIENCE))],
    }
