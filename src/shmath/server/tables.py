"""The tables in use on this node: a cache over the store, and the bots that play at them.

There are no locks. A change is decided on the cached table and stored under the next event number;
if another request or node took that number, the table catches up and the change is decided again.
"""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import SystemRandom

from shmath.bots import BOTS
from shmath.core.errors import ShmathError
from shmath.core.position import Action
from shmath.server import guide
from shmath.server.bell import Bell
from shmath.server.refusals import RefusedError, unavailable
from shmath.server.storage.database import ConflictError
from shmath.server.storage.store import Store
from shmath.server.table import Deal, Event, Kind, Table

CACHED = 5_000
IDLE = 60  # seconds in the cache without a request; longer than any wait
TRIES = 20
_SWEEP_BATCH = 500
_ID = re.compile("[0-9a-f]{16,20}")
_DICE = SystemRandom()


def board_of(room: str) -> str:
    """The topic that rings when any game of a class changes."""
    return f"{room}/board"


class Tables:
    def __init__(self, store: Store, bell: Bell) -> None:
        self._store, self._bell = store, bell
        self._cache: OrderedDict[str, tuple[Table, float]] = OrderedDict()
        self._stale: set[str] = set()
        self._bots: dict[str, asyncio.Task[None]] = {}
        self._thinking = ThreadPoolExecutor(2, "shmath-master")

    async def create(self, deal: Deal, events: Sequence[Event], token: str) -> None:
        await self._store.add_game(deal, events, token)
        self._wake_bot(self._keep(Table(deal, events)))

    async def get(self, game: str, *, fresh: bool = False) -> Table:
        """The table as this node last knew it, or with `fresh` as it is stored now."""
        if game not in self._cache:
            loaded = await self._store.table(game) if _ID.fullmatch(game) else None
            if loaded is None:
                raise RefusedError(404, "no-game", "There is no such game")
            if game not in self._cache:
                self._wake_bot(self._keep(loaded))
                return loaded
        table = self._keep(self._cache[game][0])
        if fresh or game in self._stale:
            await self.catch_up(table)
        return table

    def _keep(self, table: Table) -> Table:
        game = table.deal.id
        self._cache[game] = (table, time.monotonic())
        self._cache.move_to_end(game)
        if len(self._cache) > CACHED:
            self.forget(next(iter(self._cache)))
        return table

    def forget(self, game: str) -> None:
        self._cache.pop(game, None)
        self._stale.discard(game)

    async def catch_up(self, table: Table) -> None:
        start = table.length
        self._stale.discard(table.deal.id)
        if events := await self._store.events(table.deal.id, start):
            self._follow(table, start, events)

    def _follow(self, table: Table, start: int, events: Sequence[Event]) -> None:
        table.apply(start, events)
        self._ring(table)
        self._wake_bot(table)

    def _ring(self, table: Table) -> None:
        self._bell.ring(table.deal.id)
        if table.deal.room:
            self._bell.ring_soon(board_of(table.deal.room))

    async def change(
        self, table: Table, decide: Callable[[], list[Event]], *, token: str | None = None
    ) -> None:
        """Decide, commit, and only then tell anyone."""
        for _ in range(TRIES):
            start = table.length
            try:
                events = decide()
            except (RefusedError, ShmathError):
                await self.catch_up(table)  # never refuse on the strength of an old copy
                if table.length == start:
                    raise
                continue
            if not events:
                await self.catch_up(table)
                if table.length == start:
                    return None
                continue
            rematch = table.next_game(events[-1].text) if events[-1].kind is Kind.REMATCH else None
            try:
                await self._store.append(table.deal.id, start, events, token=token, rematch=rematch)
            except ConflictError:
                await self.catch_up(table)
            else:
                return self._follow(table, start, events)
        raise unavailable()

    def nudge(self, game: str) -> None:
        """Another node changed this game."""
        if game in self._cache:
            self._stale.add(game)
            self._ring(self._cache[game][0])
        else:
            self._bell.ring(game)

    async def sweep(self) -> None:
        """Drop idle tables, and find the changes whose nudge was lost."""
        idle = time.monotonic() - IDLE
        for game in [game for game, (_, used) in self._cache.items() if used < idle]:
            self.forget(game)
        tables = [table for table, _ in self._cache.values()]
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

    def _wake_bot(self, table: Table) -> None:
        """Any node that sees a bot to act plays for it. If two do, one of them loses the race."""
        game = table.deal.id
        if table.acting_bot and game not in self._bots and not self._bell.closed:
            self._bots[game] = asyncio.create_task(self._play_bot(table))

    async def _play_bot(self, table: Table) -> None:
        try:
            with suppress(RefusedError):  # the next sweep tries again
                while table.acting_bot:
                    await self._bot_acts(table, table.seq)
        finally:
            del self._bots[table.deal.id]

    async def _bot_acts(self, table: Table, seq: int) -> None:
        position, bot = table.game.position, table.acting_bot or ""
        action: Action | None
        if bot == guide.GUIDE:
            action = guide.scripted(seq, position)
        elif bot == "master":  # it searches, and at first may wait for the compiler
            action = await asyncio.wrap_future(self._thinking.submit(BOTS[bot], position, _DICE))
        else:
            action = BOTS[bot](position, _DICE)
        await asyncio.sleep(table.deal.pace / 1000)
        event = Event(Kind.ACTION, position.actor or 0, str(action))
        await self.change(table, lambda: [event] if table.seq == seq and table.acting_bot else [])

    def stop(self) -> None:
        for task in self._bots.values():
            task.cancel()
        self._thinking.shutdown(wait=False, cancel_futures=True)
