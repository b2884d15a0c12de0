"""One running server: its store, its caches and the sweep that keeps them true."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import SystemRandom

from shmath.classroom.state import Classroom
from shmath.core.errors import ShmathError
from shmath.server.limits import Allowance, Limits
from shmath.server.live.bell import Bell
from shmath.server.live.children import Children
from shmath.server.live.open_classes import OpenClasses
from shmath.server.live.open_tables import OpenTables
from shmath.server.live.presence import Presence
from shmath.server.live.thinker import Thinker
from shmath.server.refusals import UnavailableError
from shmath.server.storage.class_store import ClassStore
from shmath.server.storage.store import Store
from shmath.table.deal import Dealer
from shmath.table.refusals import FORBIDDEN, NO_TOKEN

SWEEP_SECONDS = 2


class Node:
    def __init__(
        self,
        database: str,
        limits: Limits | None = None,
        *,
        public_url: str | None = None,
        network_urls: Sequence[str] = (),
        dealer: Dealer | None = None,
    ) -> None:
        self.limits = limits or Limits()
        self.public_url, self.network_urls = public_url, list(network_urls)
        self.dealer = dealer or Dealer(SystemRandom(), time.time)
        self.store = Store(database)
        self.bell = Bell(self.limits)
        self.tables = OpenTables(self.store, self.bell, self.dealer)
        self.classes = OpenClasses(
            ClassStore(self.store, self.limits, self.dealer.clock),
            self.tables,
            self.bell,
            self.dealer,
        )
        self.children = Children(self.store, self.tables, self.limits, self.dealer.clock)
        self.presence = Presence(self.store, self.bell)
        self.new_games = Allowance(self.limits.new_games, "new games")
        self.new_classes = Allowance(self.limits.new_classes, "new classes")
        self.new_children = Allowance(self.limits.new_children, "new children")
        self.wrong_codes = Allowance(self.limits.wrong_codes, "wrong codes")
        self.rosters = Allowance(self.limits.rosters, "files")
        self.profiles = Allowance(self.limits.profiles, "saved profiles")
        self.puzzles = Allowance(self.limits.puzzles, "puzzles")
        self.thinker = Thinker(self.limits)
        self.marking, self.unmarked = asyncio.Lock(), set[tuple[str, str]]()  # class and pupil

    async def stranger(self, holder: str | None, classroom: Classroom | None = None) -> ShmathError:
        """403 for a token that is good elsewhere, 401 for any other."""
        if classroom and (why := classroom.why_signed_out(holder)):
            return why
        return FORBIDDEN() if holder and await self.store.knows(holder) else NO_TOKEN()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        self.store.nudges.listen(lambda topic: loop.call_soon_threadsafe(self._nudged, topic))
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            self.bell.close()
            sweeping.cancel()
            self.tables.stop()
            self.thinker.stop()
            self.store.close()

    def _nudged(self, topic: str) -> None:
        self.tables.nudge(topic)
        self.classes.nudge(topic)

    async def _sweep(self) -> None:
        while True:
            for part in (self.tables, self.classes, self.presence, self.children):
                try:
                    await part.sweep()
                except UnavailableError:
                    pass  # the database is away; requests say so themselves
                except Exception:  # without sweeps, presence would freeze and bots could stall
                    logging.getLogger("shmath").exception("A sweep failed")
            await asyncio.sleep(SWEEP_SECONDS)
