"""The classes in use on this node: a cache over the store, changed by compare-and-swap."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from shmath.classroom.refusals import NO_CLASS
from shmath.classroom.state import CODE_LENGTH, Classroom, new_code
from shmath.server.live.bell import Bell
from shmath.server.live.open_tables import IDLE, TRIES
from shmath.server.refusals import UNAVAILABLE
from shmath.server.storage.class_store import ClassStore
from shmath.server.storage.database import ConflictError
from shmath.table.deal import Dealer
from shmath.table.events import Opening


class OpenClasses:
    def __init__(self, store: ClassStore, bell: Bell, dealer: Dealer) -> None:
        self._store, self._bell, self._dealer = store, bell, dealer
        self._cache: dict[str, tuple[Classroom, float]] = {}
        # Thirty pupils join at once. Taking turns on this node saves them losing races.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, teacher: str) -> Classroom:
        for _ in range(TRIES):
            classroom = Classroom(code=new_code(self._dealer.rng), teacher=teacher)
            with suppress(ConflictError):  # the code is taken
                await self._store.add(classroom)
                return classroom
        raise UNAVAILABLE()

    async def get(self, code: str, *, fresh: bool = False) -> Classroom:
        """Never change what this returns; `change` works on a copy."""
        if code in self._cache and not fresh:
            return self._keep(self._cache[code][0])
        classroom = await self._store.load(code) if len(code) == CODE_LENGTH else None
        if classroom is None:
            self.nudge(code)
            raise NO_CLASS()
        return self._keep(classroom)

    def _keep(self, classroom: Classroom) -> Classroom:
        known = self._cache.get(classroom.code, (classroom,))[0]
        if known.version < classroom.version:
            self._bell.ring(classroom.code)
        else:
            classroom = known
        self._cache[classroom.code] = (classroom, time.monotonic())
        return classroom

    async def change(
        self, code: str, edit: Callable[[Classroom], Sequence[Opening] | None]
    ) -> Classroom:
        """`edit` changes a copy, and returns any games to store in the same transaction."""
        async with self._turns.setdefault(code, asyncio.Lock()):
            for _ in range(TRIES):
                classroom = await self._store.load(code)
                if classroom is None:
                    raise NO_CLASS()
                holders = classroom.holders
                games = edit(classroom) or ()
                classroom.version += 1
                with suppress(ConflictError):
                    await self._store.replace(classroom, holders, games)
                    self._bell.ring(code)
                    return self._keep(classroom)
        raise UNAVAILABLE()

    async def delete(self, code: str) -> None:
        await self._store.delete(code)
        self.nudge(code)

    def nudge(self, code: str) -> None:
        if self._cache.pop(code, None):
            self._bell.ring(code)

    async def sweep(self) -> None:
        """Drop idle classes, and those that changed without a nudge."""
        idle = time.monotonic() - IDLE
        self._cache = {code: kept for code, kept in self._cache.items() if kept[1] > idle}
        known = {code: classroom.version for code, (classroom, _) in self._cache.items()}
        stored = await self._store.versions(list(known)) if known else {}
        for code, version in known.items():
            if stored.get(code) != version:
                self.nudge(code)
