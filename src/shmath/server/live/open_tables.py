"""The tables in use on this node: a cache over the store, and the bots that play at them.

There are no locks. A change is decided on the cached table and stored under the next event number;
if another request or node took that number, the table catches up and the change is decided again.
"""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

from shmath.bots import THINKERS
from shmath.core.errors import ShmathError
from shmath.server.live.bell import Bell
from shmath.server.refusals import UNAVAILABLE
from shmath.server.storage.database import ConflictError
from shmath.server.storage.store import Store
from shmath.table.deal import Dealer
from shmath.table.decisions import bot_move, decide
from shmath.table.events import Event, Opening
from shmath.table.pacing import pause
from shmath.table.refusals import NO_GAME
from shmath.table.requests import Request
from shmath.table.state import Table

CACHED = 5_000
IDLE = 60  # seconds in the cache without a request; longer than any wait
TRIES = 20
_SWEEP_BATCH = 500
_ID = re.compile("[0-9a-f]{16,20}")


@dataclass(slots=True)
class _Kept:
    table: Table
    moved: float  # when this node last saw an action
    used: float = 0


def board_of(code: str) -> str:
    """The topic that rings when any game of a class changes."""
    return f"{code}/board"


class OpenTables:
    def __init__(self, store: Store, bell: Bell, dealer: Dealer) -> None:
        self._store, self._bell, self._dealer = store, bell, dealer
        self._cache: OrderedDict[str, _Kept] = OrderedDict()
        self._stale: set[str] = set()
        self._bots: dict[str, asyncio.Task[None]] = {}
        self._skips: dict[str, asyncio.Event] = {}  # one for each bot at work
        self._thinking = ThreadPoolExecutor(2, "shmath-master")

    async def create(self, opening: Opening, token: str) -> None:
        await self._store.add_game(*opening, token)
        self._wake_bot(self._keep(Table(*opening)))

    async def get(self, game: str, *, fresh: bool = False) -> Table:
        """The table as this node last knew it, or with `fresh` as it is stored now."""
        if game not in self._cache:
            loaded = await self._store.table(game) if _ID.fullmatch(game) else None
            if loaded is None:
                raise NO_GAME()
            if game not in self._cache:
                self._wake_bot(self._keep(loaded))
                return loaded
        table = self._keep(self._cache[game].table)
        if fresh or game in self._stale:
            await self.catch_up(table)
        return table

    def _keep(self, table: Table) -> Table:
        game = table.deal.id
        kept = self._cache.setdefault(game, _Kept(table, self._dealer.clock()))
        kept.used = time.monotonic()
        self._cache.move_to_end(game)
        if len(self._cache) > CACHED:
            self.forget(next(iter(self._cache)))
        return kept.table

    def moved(self, table: Table) -> float:
        kept = self._cache.get(table.deal.id)
        return kept.moved if kept else self._dealer.clock()

    def forget(self, game: str) -> None:
        self._cache.pop(game, None)
        self._stale.discard(game)

    async def catch_up(self, table: Table) -> bool:
        """Whether the table has moved on."""
        start = table.length
        self._stale.discard(table.deal.id)
        if events := await self._store.events(table.deal.id, start):
            self._apply(table, start, events)
        return table.length > start

    def _apply(self, table: Table, start: int, events: Sequence[Event]) -> None:
        seq = table.seq
        table.apply(start, events)
        if table.seq > seq and (kept := self._cache.get(table.deal.id)):
            kept.moved = self._dealer.clock()
        self._ring(table)
        self._wake_bot(table)

    def _ring(self, table: Table) -> None:
        self._bell.ring(table.deal.id)
        if table.deal.class_code:
            self._bell.ring_soon(board_of(table.deal.class_code))

    async def move(
        self, table: Table, seats: list[int], request: Request, *, token: str | None = None
    ) -> None:
        """Decide, store, and only then apply and tell anyone."""
        for _ in range(TRIES):
            start = table.length
            events, refusal, rematch = decide(table, seats, request, self._dealer)
            if events:
                try:
                    await self._store.append(table.deal.id, start, events, token, rematch)
                except ConflictError:
                    await self.catch_up(table)
                    continue
                self._apply(table, start, events)
            elif await self.catch_up(table):  # never refuse on the strength of an old copy
                continue
            if refusal:
                raise refusal
            return
        raise UNAVAILABLE()

    def nudge(self, game: str) -> None:
        """Another node changed this game."""
        if game in self._cache:
            self._stale.add(game)
            self._ring(self._cache[game].table)
        else:
            self._bell.ring(game)

    async def sweep(self) -> None:
        """Drop idle tables, and find the changes whose nudge was lost."""
        idle = time.monotonic() - IDLE
        for game in [game for game, kept in self._cache.items() if kept.used < idle]:
            self.forget(game)
        tables = [kept.table for kept in self._cache.values()]
        for start in range(0, len(tables), _SWEEP_BATCH):
            batch = tables[start : start + _SWEEP_BATCH]
            lengths = await self._store.lengths([table.deal.id for table in batch])
            for table in batch:
                if table.deal.id not in lengths:
                    self.forget(table.deal.id)
                elif lengths[table.deal.id] > table.length:
                    await self.catch_up(table)
                else:
                    self._wake_bot(table)

    def hurry(self, table: Table) -> None:
        if skipped := self._skips.get(table.deal.id):
            skipped.set()

    def _wake_bot(self, table: Table) -> None:
        """Any node that sees a bot to act plays for it. If two do, one of them loses the race."""
        game = table.deal.id
        if table.acting_bot and game not in self._bots and not self._bell.closed:
            self._skips[game] = asyncio.Event()
            self._bots[game] = asyncio.create_task(self._play_bot(table))

    async def _play_bot(self, table: Table) -> None:
        try:
            with suppress(ShmathError):  # the next sweep tries again
                while table.acting_bot:
                    await self._bot_acts(table)
        finally:
            del self._bots[table.deal.id], self._skips[table.deal.id]

    async def _bot_acts(self, table: Table) -> None:
        seat, think = table.game.position.actor or 0, bot_move(table, self._dealer.rng)
        slow = table.acting_bot in THINKERS
        due = asyncio.get_running_loop().time() + pause(table)  # thinking is part of the pause
        move = await asyncio.wrap_future(self._thinking.submit(think)) if slow else think()
        with suppress(TimeoutError):
            async with asyncio.timeout_at(due):
                await self._skips[table.deal.id].wait()
        try:
            await self.move(table, [seat], move)
        except ShmathError as refusal:
            if refusal.code != "stale":  # which only means that another node was first
                raise

    def stop(self) -> None:
        for task in self._bots.values():
            task.cancel()
        self._thinking.shutdown(wait=False, cancel_futures=True)
