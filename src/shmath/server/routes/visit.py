"""Who is asking about a game, and what that entitles them to."""

from dataclasses import dataclass

from fastapi import Request

from shmath.core.position import SEATS
from shmath.server.classes.room import Room
from shmath.server.node import Node
from shmath.server.presence import Key
from shmath.server.refusals import RefusedError
from shmath.server.routes.common import holder_of, node_of
from shmath.server.snapshot import Snapshot
from shmath.server.table import FRIEND, Table
from shmath.server.views import View, game_view


@dataclass(slots=True)
class Visit:
    node: Node
    table: Table
    seats: list[int]  # none for a watcher
    room: Room | None = None

    def _key(self, seat: int) -> Key | None:
        """Where a seat's presence is noted, if anyone else cares."""
        deal, player = self.table.deal, self.table.player(seat)
        if deal.room:
            return None if player.bot else (deal.room, player.holder)
        return (deal.id, SEATS[seat]) if deal.opponent == FRIEND else None

    @property
    def key(self) -> Key | None:
        return self._key(self.seats[0]) if self.seats else None

    @property
    def here(self) -> list[bool]:
        return [not key or self.node.presence.is_here(*key) for key in map(self._key, (0, 1))]

    @property
    def names(self) -> list[str]:
        """A class's games hold no names, so that removing a pupil removes theirs everywhere."""
        shown = self.room.shown_names() if self.room else {}
        return [shown.get(each.holder, each.name) for each in map(self.table.player, (0, 1))]

    @property
    def topics(self) -> list[str]:
        return [self.table.deal.id, *filter(None, [self.table.deal.room])]

    def view(self) -> View:
        return game_view(self.table, self.seats, self.names, self.here)

    def snapshot(self) -> Snapshot:
        """Kept while what it shows stands, because one action is looked at five times."""
        seats, taken = tuple(self.seats), self.table.snapshots
        state = (self.table.length, self.here, self.room and self.room.version)
        if seats not in taken or taken[seats][0] != state:
            taken[seats] = (state, Snapshot.of(self.view()))
        return taken[seats][1]


async def _look(node: Node, game: str, holder: str | None, fresh: bool) -> Visit:
    table = await node.tables.get(game, fresh=fresh)
    room = await node.rooms.get(table.deal.room, fresh=fresh) if table.deal.room else None
    sitter = room.held_by(holder) if room else holder
    return Visit(node, table, table.seats_of(sitter) if sitter else [], room)


async def visit(request: Request, *, to_play: bool = False, fresh: bool = False) -> Visit:
    """Playing needs a seat's token. Anyone may watch, but in a class only the teacher."""
    node, holder, game = node_of(request), holder_of(request), request.path_params["game"]
    visitor = await _look(node, game, holder, fresh)
    paused = to_play and visitor.room and visitor.room.paused
    if not fresh and holder and (paused or not visitor.seats):  # another node may know better
        visitor = await _look(node, game, holder, True)
    room = visitor.room
    may_watch = holder == (room.teacher if room else None)
    if not visitor.seats and (to_play or not may_watch):
        raise await node.stranger(holder)
    if key := visitor.key:
        node.presence.touch(key)
    if to_play and room and room.paused:
        raise RefusedError(423, "paused", "Your teacher has paused the games")
    return visitor
