"""The characters of one rule set: which she has beaten, and whom she can beat today."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shmath.bots import CHARACTERS
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict

# Fitted with benchmarks/today.py.
STRENGTH = dict(zip(CHARACTERS, (0, 0.7, 1.8, 2.8, 3.1), strict=True))  # stars ahead of Pip
LOOKED_AT = 12  # of her last games
DOUBT = 1  # an even game that is assumed besides, so that one game's luck moves her little
EVEN = 0.3  # stars: she needs this lead for a stronger character, and this lag for a head start
USUAL_MARGIN = 3  # of a game whose own was not kept
SPARE, MOST_STARS = 1, 4  # a head start is a star more than she lacks


@dataclass(frozen=True)
class Played:
    """A game against a character."""

    rules: Rules
    against: str
    won: bool
    earned: bool  # level, and with mostly unaided captures
    margin: int | None = None  # earlier releases kept none
    tried: bool = False

    @property
    def lead(self) -> float:
        """Over Pip, as far as this game tells."""
        usual = USUAL_MARGIN if self.won else -USUAL_MARGIN
        return (usual if self.margin is None else self.margin) + STRENGTH[self.against]


class Match(NamedTuple):
    opponent: str
    head_start: int = 0


class RungView(TypedDict):
    bot: str
    beaten: bool
    open: bool


class LadderView(TypedDict):
    rungs: list[RungView]
    next: str


def ladder(games: Sequence[Played], opened: int = 0) -> LadderView:
    """`games` are the oldest first. A grown-up may have `opened` so many rungs."""
    beaten = {game.against for game in games if game.earned}
    highest = max((n for n, bot in enumerate(CHARACTERS) if bot in beaten), default=-1)
    top = min(highest + 1, len(CHARACTERS) - 1)
    return {
        "rungs": [
            {"bot": bot, "beaten": bot in beaten, "open": n <= top or n < opened}
            for n, bot in enumerate(CHARACTERS)
        ],
        "next": CHARACTERS[top],
    }


def todays_match(games: Sequence[Played], opened: int = 0) -> Match:
    """The strongest open character whom she should beat, or else the first with a head start."""
    recent = games[-LOOKED_AT:]
    leads = [game.lead for game in recent if game.tried or game.margin is None]
    lead = sum(leads) / (len(leads) + DOUBT)
    if lead < -EVEN and any(game.tried for game in recent[-2:]):
        return Match(CHARACTERS[0], min(MOST_STARS, len(leads) + 1, round(SPARE - lead)))
    opponents = [rung["bot"] for rung in ladder(games, opened)["rungs"] if rung["open"]]
    return Match(opponents[sum(STRENGTH[bot] + EVEN <= lead for bot in opponents[1:])])
