"""What an action does, in reasons that a player can check by counting cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from shmath.core.captures import Capture
from shmath.core.cards import Card
from shmath.core.position import Action, Call, Phase, Position


@dataclass(frozen=True, slots=True)
class Stars:
    """The mover wins this many high cards now."""

    stars: int
    kind: Literal["stars"] = "stars"


@dataclass(frozen=True, slots=True)
class Odds:
    """Of the unseen cards, `count` would capture if drawn, and `starred` would win a high card."""

    count: int
    starred: int
    unseen: int
    kind: Literal["odds"] = "odds"


@dataclass(frozen=True, slots=True)
class Open:
    """The mover's most exposed high card: `count` unseen cards would capture it next turn."""

    card: str
    count: int
    unseen: int
    kind: Literal["open"] = "open"


@dataclass(frozen=True, slots=True)
class Threat:
    """Of the unseen cards, `count` would win the other player a high card next turn."""

    count: int
    unseen: int
    kind: Literal["threat"] = "threat"


@dataclass(frozen=True, slots=True)
class Discard:
    """The richest capture that the top discard then offers the other player."""

    card: str
    uncovered: bool
    equation: str
    stars: int
    kind: Literal["discard"] = "discard"


Reason = Stars | Odds | Open | Threat | Discard


def reasons(position: Position, action: Action) -> list[Reason]:
    """Refills are unknown when the choice is made, so only the cards that stay are counted."""
    unseen = len(position.unseen)
    if action is Call.DRAW:
        draws = _draws(position)
        return [Odds(sum(map(bool, draws)), _starred(draws), unseen)]
    if action is Call.PASS:  # what follows is the other player's choice
        return []
    if not isinstance(action, Capture):
        left = (*position.discards, *filter(None, [position.drawn]))
        return list(_reply(position, position.mine, position.theirs, left)) if unseen else []
    found: list[Reason] = [Stars(action.high_cards)]
    if unseen > position.reveals(action):
        mine, theirs = list(position.mine), list(position.theirs)
        mine.remove(action.own)
        theirs.remove(action.target)
        found += _reply(position, mine, theirs, position.discards[: -action.from_discard or None])
    return found


def _reply(
    before: Position, mine: Sequence[Card], theirs: Sequence[Card], discards: tuple[Card, ...]
) -> Iterator[Reason]:
    """What the other player can do next with these cards."""
    rules = before.rules_of(1 - before.mover)
    reply = Position((tuple(theirs), tuple(mine)), before.unseen, discards, rules=rules)
    draws, unseen = _draws(reply), len(before.unseen)
    exposed = {
        card.name: sum(any(each.target.rank == card.rank for each in draw) for draw in draws)
        for card in mine
        if card.is_high
    }
    name, count = max(exposed.items(), key=lambda item: item[1], default=("", 0))
    if count:
        yield Open(name, count, unseen)
    if _starred(draws) > count or not count:
        yield Threat(_starred(draws), unseen)
    gift = max(reply.captures(), key=lambda capture: capture.high_cards, default=None)
    if gift and gift.high_cards:
        uncovered = len(discards) < len(before.discards)
        yield Discard(gift.played.name, uncovered, gift.equation.in_numbers(), gift.high_cards)


def _draws(position: Position) -> list[list[Capture]]:
    """For each unseen card, the mover's captures with it."""
    return [
        replace(position, phase=Phase.CAPTURE, drawn=Card(rank)).captures()
        for rank in position.unseen
    ]


def _starred(draws: list[list[Capture]]) -> int:
    return sum(any(capture.high_cards for capture in draw) for draw in draws)
