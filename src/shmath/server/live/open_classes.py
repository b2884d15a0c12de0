"""The classes in use on this node: a cache over the store, changed by compare-and-swap."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from inspect import isawaitable
from weakref import WeakValueDictionary

from shmath.classroom.credit import freed_names, mark_freed
from shmath.classroom.diaries import CloseGame, EmptyDiary, EraseDiary
from shmath.classroom.lessons import end_lesson, night_has_passed
from shmath.classroom.refusals import NO_CLASS
from shmath.classroom.results import Work
from shmath.classroom.state import CODE_LENGTH, Classroom, ClassSettings, new_code
from shmath.server.live.bell import Bell
from shmath.server.live.open_tables import IDLE, TRIES, OpenTables
from shmath.server.refusals import UNAVAILABLE
from shmath.server.storage.class_store import Alongside, ClassStore, Keys
from shmath.server.storage.database import ConflictError
from shmath.table.deal import Dealer
from shmath.table.state import Table


class OpenClasses:
    def __init__(self, store: ClassStore, tables: OpenTables, bell: Bell, dealer: Dealer) -> None:
        self.store, self._tables, self._bell, self._dealer = store, tables, bell, dealer
        self._cache: dict[str, tuple[Classroom, float]] = {}
        # Thirty pupils join at once. Taking turns on this node saves them losing races.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, teacher: str, settings: ClassSettings) -> Classroom:
        for _ in range(TRIES):
            classroom = Classroom(
                code=new_code(self._dealer.rng), teacher=teacher, settings=settings
            )
            with suppress(ConflictError):  # the code is taken
                await self.store.add(classroom)
                return classroom
        raise UNAVAILABLE()

    async def get(self, code: str, *, fresh: bool = False) -> Classroom:
        """Never change what this returns; `change` works on a copy."""
        classroom = self._cache[code][0] if code in self._cache and not fresh else None
        if classroom is None and len(code) == CODE_LENGTH:
            classroom = await self.store.load(code)
        if classroom is None:
            self.nudge(code)
            raise NO_CLASS()
        if night_has_passed(classroom, self._dealer.clock()):
            return await self.change(code, lambda _: None)
        return self._keep(classroom)

    async def latest(self, code: str) -> Classroom:
        """As `get` afresh, but a class that has not changed is not read again."""
        known = await self.get(code)
        is_stale = await self.store.versions([code]) != {code: known.version}
        return await self.get(code, fresh=True) if is_stale else known

    async def tables_of(self, classroom: Classroom) -> list[Table]:
        """Those of the open lesson, as they are stored now."""
        tables = [await self._tables.get(each.game) for each in classroom.pairings]
        await asyncio.gather(
            *(self._tables.catch_up(each) for each in tables if not each.game.is_over)
        )
        return tables

    async def team_tables(self, classroom: Classroom) -> list[Table]:
        """The same as this node knows them, and only if there are teams to add up."""
        pairings = classroom.pairings if classroom.has_teams else []
        return [await self._tables.get(each.game) for each in pairings]

    async def end_lesson(self, classroom: Classroom) -> list[Work | CloseGame]:
        """An edit, for `change`."""
        return end_lesson(classroom, await self.tables_of(classroom))

    def _keep(self, classroom: Classroom) -> Classroom:
        known = self._cache.get(classroom.code, (classroom,))[0]
        if known.version < classroom.version:
            self._bell.ring(classroom.code)
        else:
            classroom = known
        self._cache[classroom.code] = (classroom, time.monotonic())
        return classroom

    async def change(
        self, code: str, edit: Callable[[Classroom], Alongside | Awaitable[Alongside] | None]
    ) -> Classroom:
        """`edit` changes a copy, and returns what else to store in the same transaction."""
        async with self._turns.setdefault(code, asyncio.Lock()):
            for _ in range(TRIES):
                classroom = await self.store.load(code)
                if classroom is None:
                    raise NO_CLASS()
                keys, now = Keys.of(classroom), self._dealer.clock()
                names = classroom.names
                ended = await self.end_lesson(classroom) if night_has_passed(classroom, now) else []
                holders = {key: each.holder for key, each in classroom.pupils.items()}
                made = edit(classroom)
                alongside = [*ended, *(await made if isawaitable(made) else made or ())]
                if freed := freed_names(classroom, holders):
                    alongside += mark_freed(classroom, await self.tables_of(classroom), freed)
                classroom.number_namesakes()
                classroom.version, classroom.active = classroom.version + 1, now
                with suppress(ConflictError):
                    await self.store.replace(classroom, keys, alongside)
                    self._bell.ring(code)
                    erased = any(isinstance(each, EraseDiary | EmptyDiary) for each in alongside)
                    if erased or names - classroom.names:
                        await self.store.scrub()
                    return self._keep(classroom)
        raise UNAVAILABLE()

    async def delete(self, code: str) -> None:
        await self.store.delete(code)
        self.nudge(code)

    def nudge(self, code: str) -> None:
        if self._cache.pop(code, None):
            self._bell.ring(code)

    async def sweep(self) -> None:
        """Drop idle classes, and those that changed without a nudge."""
        idle = time.monotonic() - IDLE
        self._cache = {code: kept for code, kept in self._cache.items() if kept[1] > idle}
        known = {code: classroom.version for code, (classroom, _) in self._cache.items()}
        stored = await self.store.versions(list(known)) if known else {}
        for code, version in known.items():
            if stored.get(code) != version:
                self.nudge(code)
