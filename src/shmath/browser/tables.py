"""The tables of one tab. Other tabs share the storage, as a server's nodes share a database."""

import asyncio
from contextlib import suppress

from shmath.bots import BOTS, THINKERS, bots_with
from shmath.browser.device import Device
from shmath.core.errors import ShmathError
from shmath.table.deal import Dealer
from shmath.table.decisions import bot_move, decide
from shmath.table.pacing import pause
from shmath.table.requests import Request
from shmath.table.state import Table
from shmath.table.views import TableView, view

WAIT_SECONDS = 20


class TabTables:
    def __init__(self, device: Device, dealer: Dealer) -> None:
        self._device, self._dealer = device, dealer
        self._tables: dict[str, Table] = {}
        self._bots: dict[str, asyncio.Task[None]] = {}
        self._skips: dict[str, asyncio.Event] = {}  # one for each bot at work
        self._trouble: dict[str, ShmathError] = {}  # a bot's, for whoever waits on its game
        self.bell = asyncio.Event()

    def ring(self) -> None:
        """Something was stored, in this tab or another."""
        self.bell.set()
        self.bell = asyncio.Event()

    async def get(self, game: str) -> Table:
        """The table as it is stored now."""
        deal, events = await self._device.load(game)
        if game not in self._tables:
            self._tables[game] = Table(deal, [])
        table = self._tables[game]
        table.apply(0, events)
        self._wake_bot(table)
        return table

    async def move(self, table: Table, seats: list[int], request: Request) -> TableView:
        """Decide, store, and only then apply and show."""
        while True:
            start = table.length
            events, refusal, rematch = decide(table, seats, request, self._dealer)
            if not events or await self._device.append(table.deal.id, start, events, rematch):
                break
            await self.get(table.deal.id)
        table.apply(start, events)
        self._wake_bot(table)
        self.ring()
        if refusal:
            raise refusal
        return view(table, seats)

    async def watch(
        self, game: str, seats: list[int], cursor: str | None, after: int | None
    ) -> TableView:
        """Wait a bounded time for a view other than `cursor`, or with a seq above `after`."""
        self._trouble.pop(game, None)
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS):
                while True:
                    bell, seen = self.bell, view(await self.get(game), seats)
                    later = after is not None and seen["seq"] > after
                    if later or cursor not in (None, seen["cursor"]):
                        return seen
                    await bell.wait()
                    if game in self._trouble:
                        raise self._trouble[game]
        return view(await self.get(game), seats)

    def hurry(self, table: Table) -> None:
        if skipped := self._skips.get(table.deal.id):
            skipped.set()

    def _wake_bot(self, table: Table) -> None:
        if table.acting_bot and table.deal.id not in self._bots:
            self._skips[table.deal.id] = asyncio.Event()
            self._bots[table.deal.id] = asyncio.create_task(self._play_bot(table))

    async def _play_bot(self, table: Table) -> None:
        try:
            while table.acting_bot:
                await self._bot_acts(table)
        except ShmathError as trouble:
            self._trouble[table.deal.id] = trouble
            self.ring()
        finally:
            del self._bots[table.deal.id], self._skips[table.deal.id]

    async def _bot_acts(self, table: Table) -> None:
        bots, seq = BOTS, table.seq
        with suppress(TimeoutError):
            async with asyncio.timeout(pause(table)):
                await self._skips[table.deal.id].wait()
        if table.acting_bot in THINKERS:
            bots = bots_with(await self._device.engine())
        if table.seq != seq:
            return
        seat, move = table.game.position.actor or 0, bot_move(table, self._dealer.rng, bots)()
        try:
            await self.move(table, [seat], move)
        except ShmathError as refusal:
            if refusal.code != "stale":  # which only means that another tab was first
                raise
