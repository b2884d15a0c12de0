"""Who is asking about a game, and what that entitles them to."""

from dataclasses import dataclass

from fastapi import Request

from shmath.core.position import SEATS
from shmath.server.node import Node
from shmath.server.presence import Key
from shmath.server.routes.common import holder_of, node_of
from shmath.server.table import FRIEND, Table
from shmath.server.views import View, game_view


@dataclass(slots=True)
class Visit:
    node: Node
    table: Table
    seats: list[int]  # none for a watcher

    @property
    def key(self) -> Key | None:
        """Where this visitor's presence is noted, if anyone else cares."""
        deal = self.table.deal
        return (deal.id, SEATS[self.seats[0]]) if self.seats and deal.opponent == FRIEND else None

    @property
    def names(self) -> list[str]:
        return [self.table.player(seat).name for seat in (0, 1)]

    def view(self) -> View:
        deal, presence = self.table.deal, self.node.presence
        here = [deal.opponent != FRIEND or presence.is_here(deal.id, seat) for seat in SEATS]
        return game_view(self.table, self.seats, self.names, here)


async def visit(request: Request, *, to_play: bool = False, fresh: bool = False) -> Visit:
    """Anyone with a game's link may watch it. Playing needs a seat's token."""
    node, holder = node_of(request), holder_of(request)
    table = await node.tables.get(request.path_params["game"], fresh=fresh)
    if holder and not table.seats_of(holder):
        await node.tables.catch_up(table)  # they may have sat down through another node
    seats = table.seats_of(holder) if holder else []
    if not seats and (holder or to_play):
        raise await node.stranger(holder)
    visitor = Visit(node, table, seats)
    if key := visitor.key:
        node.presence.touch(key)
    return visitor
