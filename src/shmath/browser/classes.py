"""The classes that live in this browser. Other tabs share them, and swap by a class's version."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from shmath.browser.device import Device
from shmath.browser.refusals import NEWER_CLASS
from shmath.browser.tables import WAIT_SECONDS, TabTables
from shmath.calls.sites import Edit
from shmath.classroom.diaries import AddRows, DiaryChange
from shmath.classroom.document import read_class, write_class
from shmath.classroom.keys import holder_of
from shmath.classroom.refusals import NO_CLASS
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom, ClassSettings, new_code, read_code
from shmath.classroom.views import BoardView, board_view
from shmath.core.errors import ShmathError
from shmath.table.deal import Dealer
from shmath.table.refusals import FORBIDDEN, NO_TOKEN

_LESSONS = " lessons"  # kept as a diary is; they come only in a server's backup


@dataclass
class TabClasses:
    device: Device
    dealer: Dealer
    tables: TabTables
    token: str
    _read: dict[str, int] = field(default_factory=dict)  # the version of each, as this call saw it

    async def create(self, settings: ClassSettings) -> tuple[Classroom, str]:
        token = self.dealer.rng.randbytes(32).hex()
        while True:
            classroom = Classroom(new_code(self.dealer.rng), holder_of(token), settings=settings)
            if await self.add(classroom):
                return classroom, token

    async def add(self, classroom: Classroom) -> bool:
        return await self._store(classroom, ())

    async def find(self, code: str) -> Classroom | None:
        if not (kept := await self.device.ask("loadClass", code)):
            return None
        self._read[code] = kept["version"]
        try:
            return read_class(kept["document"])
        except ShmathError:
            raise NEWER_CLASS() from None

    async def _load(self, code: str) -> Classroom:
        if not (classroom := await self.find(code)):
            raise NO_CLASS()
        return classroom

    async def taught(self, code: str) -> Classroom:
        classroom = await self._load(read_code(code))
        if holder_of(self.token) != classroom.teacher:
            raise FORBIDDEN() if self.token else NO_TOKEN()
        return classroom

    async def board(self, code: str, cursor: str | None) -> BoardView:
        async def look() -> BoardView:
            classroom = await self.taught(code)
            return board_view(classroom, [], lambda _: False, lambda _: 0, self.dealer.clock())

        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS):
                while True:
                    bell, seen = self.tables.bell, await look()
                    if seen["cursor"] != cursor:
                        return seen
                    await bell.wait()
        return await look()

    async def change(self, code: str, edit: Edit) -> Classroom:
        while True:
            classroom = await self._load(code)
            changes = edit(classroom) or ()
            classroom.number_namesakes()
            classroom.version, classroom.active = classroom.version + 1, self.dealer.clock()
            if await self._store(classroom, changes):
                return classroom

    async def _store(self, classroom: Classroom, changes: Sequence[DiaryChange | Work]) -> bool:
        code, sent = classroom.code, list[tuple[str, object]]()
        works = [asdict(each) for each in changes if isinstance(each, Work)]
        for each in changes:
            if not isinstance(each, Work):
                sent.append((each.diary, each.rows if isinstance(each, AddRows) else None))
        erased = {diary for diary, rows in sent if rows is None}
        if erased and (before := await self.rows(code, _LESSONS)):
            works = [each for each in before if each["pupil"] not in erased] + works
            sent.append((_LESSONS, None))
        stored = {"code": code, "version": classroom.version, "document": write_class(classroom)}
        if done := await self.device.ask("storeClass", stored, [*sent, (_LESSONS, works)]):
            self._read[code] = classroom.version
            self.tables.ring()
        return bool(done)

    async def delete(self, code: str) -> None:
        await self.device.ask("deleteClass", code)
        self.tables.ring()

    async def counts(self, code: str) -> dict[str, int]:
        kept = await self.device.ask("loadClass", code) or {"counts": {}}
        return {diary: n for diary, n in kept["counts"].items() if diary != _LESSONS}

    async def rows(self, code: str, diary: str, after: int = 0) -> list[dict[str, Any]]:
        return list(await self.device.ask("classRows", code, diary, after))

    async def cached(self, code: str, kind: str) -> dict[str, str]:
        return dict(await self.device.ask("cached", code, kind))

    async def cache(self, code: str, kind: str, key: str, text: str) -> None:
        entry = {"code": code, "kind": kind, "key": key, "text": text}
        with suppress(ShmathError):  # a full device can still show its marks
            await self.device.ask("cache", entry, self._read.get(code))

    async def lesson_works(self, classroom: Classroom, lesson: int | None = None) -> list[Work]:
        works = (Work(**each) for each in await self.rows(classroom.code, _LESSONS))
        return [each for each in works if lesson in (None, each.lesson)]
