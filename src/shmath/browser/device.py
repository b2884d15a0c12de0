"""What the worker's JavaScript does for Python: storage, and the engine as WebAssembly."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from shmath.analysis.packing import RULES
from shmath.analysis.weighing import Engine, Search
from shmath.browser import refusals
from shmath.core.cards import read_cards, spaced
from shmath.core.errors import CAUSES
from shmath.core.rules import read_rules
from shmath.table.deal import Computer, Deal, read_opponent
from shmath.table.events import Event, Kind, Opening
from shmath.table.refusals import NO_GAME

FORMAT = 3
_FORMATS = {Kind.FOCUS: 2, Kind.SUMS: 3, Kind.HEAD_START: 3}  # any other game is still format 1


class Device:
    def __init__(
        self, ask: Callable[[str], Awaitable[str]], begin: Callable[[int, int, float], Search]
    ) -> None:
        """`ask` takes [name, arguments…] and gives {"value"} or {"refusal"}, all as JSON."""
        self._host, self._begin = ask, begin

    async def ask(self, *question: object) -> Any:
        answer = json.loads(await self._host(json.dumps(question)))
        if "refusal" in answer:
            raise CAUSES[answer["refusal"]]()
        return answer.get("value")

    async def engine(self) -> Engine:
        await self.ask("loadEngine")
        return Engine(lambda rules, *room: self._begin(RULES.index(rules), *room))

    async def add(self, opening: Opening, token: str) -> None:
        await self.ask("add", _stored(opening, token))

    async def load(self, game: str) -> Opening:
        """The deal, and every event so far."""
        if not (kept := await self.ask("load", game)):
            raise NO_GAME()
        if kept["format"] > FORMAT:
            raise refusals.NEWER_GAME()
        rules = read_rules(kept["rules"])
        deck, opponent = read_cards(kept["deck"]), read_opponent(kept["opponent"])
        deal = Deal(game, rules, deck, opponent, kept["pace"], tuple(kept["tally"]))
        return Opening(deal, [Event(Kind(kind), seat, text) for kind, seat, text in kept["events"]])

    async def append(
        self, game: str, start: int, events: Sequence[Event], rematch: Opening | None
    ) -> bool:
        """False if the game no longer has exactly `start` events: another tab was first."""
        return bool(await self.ask("append", game, start, events, rematch and _stored(rematch)))

    async def knows(self, token: str) -> bool:
        return bool(await self.ask("knows", token))


def _format(opening: Opening) -> int:
    """The oldest that can hold it."""
    found = max(_FORMATS.get(event.kind, 1) for event in opening.events)
    between_people = found > 1 and not isinstance(opening.deal.opponent, Computer)
    has_rival = any(
        kind is Kind.SIT and "rival" in json.loads(text) for kind, _, text in opening.events
    )
    return FORMAT if between_people or has_rival else found


def _stored(opening: Opening, token: str | None = None) -> dict[str, object]:
    deal = opening.deal
    return {
        "format": _format(opening),
        "id": deal.id,
        "token": token,
        "rules": deal.rules,
        "deck": spaced(deal.deck),
        "opponent": str(deal.opponent),
        "pace": deal.pace,
        "tally": deal.tally,
        "events": opening.events,
    }
