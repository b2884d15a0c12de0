"""The classes in use on this node: a cache over the store, changed by compare-and-swap."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from shmath.server.bell import Bell
from shmath.server.classes.room import CODE_LENGTH, Room, new_code, no_class
from shmath.server.refusals import unavailable
from shmath.server.storage.class_store import ClassStore
from shmath.server.storage.database import ConflictError
from shmath.server.table import NewGame
from shmath.server.tables import IDLE, TRIES


class Rooms:
    def __init__(self, store: ClassStore, bell: Bell) -> None:
        self._store, self._bell = store, bell
        self._cache: dict[str, tuple[Room, float]] = {}
        # Thirty pupils join at once. Taking turns on this node saves them losing races.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, teacher: str) -> Room:
        for _ in range(TRIES):
            room = Room(code=new_code(), teacher=teacher)
            with suppress(ConflictError):  # the code is taken
                await self._store.add(room)
                return room
        raise unavailable()

    async def get(self, code: str, *, fresh: bool = False) -> Room:
        """Never change what this returns; `change` works on a copy."""
        if code in self._cache and not fresh:
            return self._keep(self._cache[code][0])
        room = await self._store.load(code) if len(code) == CODE_LENGTH else None
        if room is None:
            self.nudge(code)
            raise no_class()
        return self._keep(room)

    def _keep(self, room: Room) -> Room:
        known = self._cache.get(room.code, (room,))[0]
        if known.version < room.version:
            self._bell.ring(room.code)
        else:
            room = known
        self._cache[room.code] = (room, time.monotonic())
        return room

    async def change(self, code: str, edit: Callable[[Room], Sequence[NewGame] | None]) -> Room:
        """`edit` changes a copy, and returns any games to store in the same transaction."""
        async with self._turns.setdefault(code, asyncio.Lock()):
            for _ in range(TRIES):
                room = await self._store.load(code)
                if room is None:
                    raise no_class()
                holders = room.holders
                games = edit(room) or ()
                room.version += 1
                with suppress(ConflictError):
                    await self._store.replace(room, holders, games)
                    self._bell.ring(code)
                    return self._keep(room)
        raise unavailable()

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
        known = {code: room.version for code, (room, _) in self._cache.items()}
        stored = await self._store.versions(list(known)) if known else {}
        for code, version in known.items():
            if stored.get(code) != version:
                self.nudge(code)
