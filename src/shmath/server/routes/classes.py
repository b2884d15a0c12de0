"""The server's classes, as one of `shmath.calls` sees them."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from fastapi import Request

from shmath.calls.sites import Edit
from shmath.classroom.lessons import lesson_so_far
from shmath.classroom.pairing import STAND_IN
from shmath.classroom.refusals import NO_CLASS
from shmath.classroom.results import Reassign, Work
from shmath.classroom.state import Classroom, ClassSettings
from shmath.classroom.views import BoardView, board_view
from shmath.core.errors import ShmathError
from shmath.core.position import SEATS
from shmath.server.live.open_tables import board_of
from shmath.server.node import Node
from shmath.server.routes.class_access import as_teacher, guessing
from shmath.server.routes.common import node_of, token_of
from shmath.server.routes.news import when_changed
from shmath.server.storage.class_store import Beside
from shmath.server.storage.database import ConflictError
from shmath.server.tokens import digest, new_token
from shmath.table.requests import HandOver, HintSwitch
from shmath.table.state import Table


async def tables_now(node: Node, classroom: Classroom) -> list[Table]:
    games = set(classroom.current_games().values())
    return [await node.tables.get(each.game) for each in classroom.pairings if each.game in games]


async def apply_hints(node: Node, classroom: Classroom) -> None:
    """Hints change at once, in the middle of a game. A rule set waits for the next deal."""
    for table in await tables_now(node, classroom):
        for seat, key in enumerate(classroom.sitters(table)):
            if key in classroom.pupils and classroom.hints_for(key) != table.player(seat).hints:
                switch = HintSwitch(SEATS[seat], classroom.hints_for(key))
                await node.tables.move(table, [seat], switch)


class ServerClasses:
    def __init__(self, request: Request) -> None:
        self._request, self._node = request, node_of(request)
        self._store = self._node.classes.store

    @property
    def token(self) -> str:
        return token_of(self._request) or ""

    async def create(self, settings: ClassSettings) -> tuple[Classroom, str]:
        token = new_token()
        return await self._node.classes.create(digest(token), settings), token

    async def find(self, code: str) -> Classroom | None:
        try:
            with guessing(self._request):
                return await self._node.classes.get(code, fresh=True)
        except ShmathError as refusal:
            if refusal.cause != NO_CLASS.name:
                raise
        return None

    async def add(self, classroom: Classroom) -> bool:
        try:
            await self._store.add(classroom)
        except ConflictError:
            return False
        return True

    async def taught(self, code: str) -> Classroom:
        return await as_teacher(self._request, code)

    async def board(self, code: str, cursor: str | None) -> BoardView:
        request, node = self._request, self._node
        code = (await as_teacher(request, code, fresh=False)).code

        async def look(fresh: bool) -> BoardView:
            classroom = await as_teacher(request, code, fresh=fresh)
            tables, here = await tables_now(node, classroom), partial(node.presence.is_here, code)
            return board_view(classroom, tables, here, node.tables.moved, node.dealer.clock())

        return await when_changed(request, [code, board_of(code)], look, cursor)

    async def change(self, code: str, edit: Edit) -> Classroom:
        """A removed pupil's results go with her, and the computer takes her seat."""
        left: dict[str, str | None] = {}  # each one's game

        def with_results(it: Classroom) -> Sequence[Beside]:
            before, games = set(it.pupils), it.current_games()
            beside = edit(it) or ()
            left.clear()
            left.update({key: games.get(key) for key in before - it.pupils.keys()})
            return [*beside, *(Reassign({key: None}) for key in left)]

        node = self._node
        now = await node.classes.change(code, with_results)  # first, so that her page is told
        for key, game in left.items():
            if game and key in (sitters := now.sitters(table := await node.tables.get(game))):
                await node.tables.move(table, [], HandOver(sitters.index(key), STAND_IN))
        await apply_hints(node, now)
        return now

    async def delete(self, code: str) -> None:
        await self._node.classes.delete(code)

    async def counts(self, code: str) -> dict[str, int]:
        return await self._store.counts(code)

    async def rows(self, code: str, diary: str, after: int = 0) -> list[dict[str, Any]]:
        return await self._store.rows(code, diary, after)

    async def cached(self, code: str, kind: str) -> dict[str, str]:
        return await self._store.cached(code, kind)

    async def cache(self, code: str, kind: str, key: str, text: str) -> None:
        if taught := self._request.scope.get("taught"):
            await self._store.cache(code, taught.version, kind, key, text)

    async def lesson_works(self, classroom: Classroom, lesson: int | None = None) -> list[Work]:
        classroom.check_lesson(lesson)
        is_open = classroom.lesson and lesson in (None, len(classroom.lessons))
        tables = await self._node.classes.tables_of(classroom) if is_open else []
        stored = await self._store.works(classroom.code, lesson)
        so_far = await asyncio.to_thread(lesson_so_far, classroom, tables) if is_open else []
        # By id, in case the lesson ended between the two readings.
        return [*{each.id: each for each in (*so_far, *stored)}.values()]
