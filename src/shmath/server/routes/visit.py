"""Who is asking about a game, and what that entitles them to."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from shmath.classroom.refusals import PAUSED
from shmath.classroom.state import Classroom
from shmath.core.position import SEATS
from shmath.server.live.presence import Key
from shmath.server.node import Node
from shmath.server.routes.common import holder_of, node_of
from shmath.server.routes.news import when_changed
from shmath.table import requests
from shmath.table.deal import Company
from shmath.table.state import Table
from shmath.table.views import TableView, own_names, view


@dataclass(slots=True)
class Visit:
    request: Request
    node: Node
    table: Table
    seats: list[int]  # none for a watcher
    classroom: Classroom | None = None

    def _key(self, seat: int) -> Key | None:
        """Where a seat's presence is noted, if anyone else cares."""
        deal = self.table.deal
        if self.classroom:
            sitter = self.classroom.sitters(self.table)[seat]
            return (self.classroom.code, sitter) if sitter else None
        return (deal.id, SEATS[seat]) if deal.opponent is Company.FRIEND else None

    @property
    def key(self) -> Key | None:
        return self._key(self.seats[0]) if self.seats else None

    @property
    def here(self) -> list[bool]:
        return [not key or self.node.presence.is_here(*key) for key in map(self._key, (0, 1))]

    @property
    def names(self) -> list[str]:
        """A class's games hold no names, so that removing a pupil removes theirs everywhere."""
        if not self.classroom:
            return own_names(self.table)
        shown = self.classroom.shown_names()
        return [shown.get(key, "") for key in self.classroom.sitters(self.table)]

    @property
    def topics(self) -> list[str]:
        return [self.table.deal.id, *filter(None, [self.table.deal.class_code])]

    def view(self) -> TableView:
        return view(self.table, self.seats, self.names, self.here)

    async def catch_up(self) -> None:
        await self.node.tables.catch_up(self.table)

    async def ask(self, request: requests.Request, page: str = "") -> TableView:
        await self.node.tables.move(self.table, self.seats, request)
        seen = self.view()
        if page:
            self.node.bell.told(page, seen["cursor"])
        return seen

    def hurry(self) -> None:
        self.node.tables.hurry(self.table)

    async def wait(self, cursor: str | None, after: int | None, page: str) -> TableView:
        with self.node.presence.staying(self.key):
            return await when_changed(self.request, self.topics, self._again, cursor, after, page)

    async def _again(self, fresh: bool) -> TableView:
        game = self.table.deal.id
        if self.classroom:  # only in a class can a seat be lost
            return (await visit(self.request, game, fresh=fresh)).view()
        self.table = await self.node.tables.get(game, fresh=fresh)
        return self.view()


async def _look(request: Request, game: str, holder: str | None, fresh: bool) -> Visit:
    node = node_of(request)
    table = await node.tables.get(game, fresh=fresh)
    if not table.deal.class_code:
        return Visit(request, node, table, table.seats_of(holder) if holder else [])
    classroom = await node.classes.get(table.deal.class_code, fresh=fresh)
    key = classroom.held_by(holder)
    seats = [seat for seat, sitter in enumerate(classroom.sitters(table)) if sitter == key]
    return Visit(request, node, table, seats, classroom)


async def visit(
    request: Request, game: str, *, to_play: bool = False, fresh: bool = False
) -> Visit:
    """Playing needs a seat's token. Anyone may watch, but in a class only the teacher."""
    node, holder = node_of(request), holder_of(request)
    visitor = await _look(request, game, holder, fresh)
    paused = to_play and visitor.classroom and visitor.classroom.paused
    if not fresh and holder and (paused or not visitor.seats):  # another node may know better
        visitor = await _look(request, game, holder, True)
    classroom = visitor.classroom
    may_watch = holder == (classroom.teacher if classroom else None)
    if not visitor.seats and (to_play or not may_watch):
        raise await node.stranger(holder, classroom)
    if key := visitor.key:
        node.presence.touch(key)
    if to_play and classroom and classroom.paused:
        raise PAUSED()
    return visitor


async def _seated(request: Request, game: str) -> Visit:
    return await visit(request, game, to_play=True)


Seated = Annotated[Visit, Depends(_seated)]
