"""The children on this server. Nothing about them is cached, so every node says the same."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from shmath.core.errors import ShmathError
from shmath.server.limits import Limits
from shmath.server.live.open_tables import TRIES, OpenTables
from shmath.server.refusals import UNAVAILABLE
from shmath.server.storage import child_store
from shmath.server.storage.child_store import News, Page
from shmath.server.storage.database import ConflictError, Work
from shmath.server.storage.store import Store
from shmath.table.refusals import NO_TOKEN

T = TypeVar("T")
_HOUR, _DAY = 3_600, 86_400


class Children:
    """A `key` here is a token's digest."""

    def __init__(
        self, store: Store, tables: OpenTables, limits: Limits, clock: Callable[[], float]
    ) -> None:
        self._database, self._nudges = store.database, store.nudges
        self._tables, self._limits, self._clock = tables, limits, clock
        self._swept = float("-inf")

    async def check(self, key: str) -> None:
        await self._database.read(lambda db: child_store.opened(db, key))

    async def working(self, keys: Collection[str]) -> set[str]:
        return await self._database.read(lambda db: child_store.working(db, keys))

    async def create(self, key: str, spend: Callable[[], None]) -> None:
        """Only a child who is new costs anything."""
        try:
            return await self.check(key)
        except ShmathError as refusal:
            if refusal.cause != NO_TOKEN.name:
                raise
        spend()
        try:
            await self._database.write(
                lambda db: child_store.create(db, key, self._clock(), self._limits)
            )
        except ConflictError:  # the same request, twice at once
            await self.check(key)

    async def sync(self, key: str, news: News, cursor: str | None) -> Page:
        now = self._clock()

        def read(db: Connection) -> Page:
            return child_store.page(db, child_store.opened(db, key), cursor)

        def read_if_idle(db: Connection) -> Page | None:
            child = child_store.opened(db, key)
            due = news.rows or news.settings or news.seats or child.touched < now - _DAY
            return None if due else child_store.page(db, child, cursor)

        if page := await self._database.read(read_if_idle):
            return page
        await self._write(lambda db: child_store.add(db, key, news, now, self._limits))
        return await self._database.read(read)

    async def replace(self, old: str, new: str) -> None:
        await self._write(lambda db: child_store.replace_key(db, old, new))

    async def delete(self, key: str) -> None:
        await self.check(key)
        await self._erase(lambda db: child_store.delete(db, key))

    async def _erase(self, erase: Work[set[str]]) -> None:
        def work(db: Connection) -> set[str]:
            games = erase(db)
            for game in games:
                self._nudges.send(db, game)
            return games

        try:
            for game in await self._write(work):
                self._tables.nudge(game)
        finally:  # a long diary's erasing may commit after the request has given up
            await self._database.scrub()

    async def _write(self, work: Work[T]) -> T:
        """Again, if it loses a race, as with a move in one of her games."""
        for _ in range(TRIES):
            with suppress(ConflictError):
                return await self._database.write(work)
        raise UNAVAILABLE()

    async def sweep(self) -> None:
        """Erase one child who is long untouched. When there is none, rest for an hour."""
        now = self._clock()
        if abs(now - self._swept) < _HOUR:
            return
        since = now - (self._limits.child_days + 1) * _DAY  # a touch is noted once a day
        if child := await self._database.read(lambda db: child_store.untouched(db, since)):
            await self._erase(lambda db: child_store.expire(db, child, since))
        else:
            self._swept = now
