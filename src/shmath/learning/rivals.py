"""The people whom she plays: the tally with each, and what their next head start comes from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.activities import Activity

MOST_RIVALS, MAX_MARGINS = 30, 20  # the last of each are kept


class RivalView(TypedDict):
    id: str
    by_link: bool  # their last game was
    won: int
    lost: int
    tied: int
    margins: list[int]  # on the sums that she has now, the oldest first


@dataclass(frozen=True)
class Rivalry:
    by_link: bool = False
    won: int = 0
    lost: int = 0
    tied: int = 0
    margins: dict[Rules, list[int]] = field(default_factory=dict)  # by her rule set

    def after(self, game: Activity) -> Self:
        """A game that was given up is won or lost, but has no margin."""
        margins = dict(self.margins)
        if game.rules and game.margin is not None:
            margins[game.rules] = [*margins.get(game.rules, ()), game.margin][-MAX_MARGINS:]
        tied = game.margin == -game.head_start
        return replace(
            self,
            by_link=game.against == "friend",
            won=self.won + game.won,
            lost=self.lost + (not game.won and not tied),
            tied=self.tied + tied,
            margins=margins,
        )


def rivals_after(before: Mapping[str, Rivalry], games: Iterable[Activity]) -> dict[str, Rivalry]:
    """By id, with whoever she played last at the end."""
    rivals = dict(before)
    for game in games:
        if game.rival:
            rivals[game.rival] = rivals.pop(game.rival, Rivalry()).after(game)
            if len(rivals) > MOST_RIVALS:
                del rivals[next(iter(rivals))]
    return rivals


def rivals_view(rivals: Mapping[str, Rivalry], rules: Rules) -> list[RivalView]:
    return [
        {
            "id": key,
            "by_link": it.by_link,
            "won": it.won,
            "lost": it.lost,
            "tied": it.tied,
            "margins": it.margins.get(rules, []),
        }
        for key, it in reversed(list(rivals.items()))
    ]
