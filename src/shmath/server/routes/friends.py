"""Joining a friend's game, which takes a second device."""

from dataclasses import dataclass

from fastapi import Request

from shmath.formats.views import TypedDict
from shmath.server.routes.common import RetryKey, holder_of, node_of, routes
from shmath.server.routes.visit import visit
from shmath.server.tokens import digest, new_token
from shmath.table.requests import Challenger, Join

router = routes("/api/games")


@dataclass(frozen=True)
class Guest(Challenger):
    key: RetryKey = None


class TokenView(TypedDict):
    token: str


@router.post("/{game}/join")
async def join_game(request: Request, game: str, guest: Guest) -> TokenView:
    tables, token = node_of(request).tables, new_token(game, guest.key)
    table, holder = await tables.get(game), digest(token)
    if table.deal.class_code:
        await visit(request, game)  # a class's games are closed to strangers, whatever they ask
    seats = table.seats_of(holder_of(request) or "?")
    sums = guest.sums(table.deal.rules)
    joining = Join(guest.player(holder), sums, guest.margins, guest.head_start)
    await tables.move(table, seats, joining, token=holder)
    return {"token": token}
