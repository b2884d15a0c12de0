"""Starting, joining, watching and playing games."""

from dataclasses import dataclass, field

from fastapi import Request
from fastapi.responses import PlainTextResponse

from shmath.formats.views import TypedDict
from shmath.server.routes.common import RetryKey, address_of, holder_of, node_of, routes
from shmath.server.routes.news import MAX_PAGE, when_changed
from shmath.server.routes.visit import Seated, visit
from shmath.server.tokens import digest, new_token
from shmath.table.decisions import open_table
from shmath.table.log import Log, log
from shmath.table.refusals import FORBIDDEN
from shmath.table.requests import (
    GameWish,
    HintSwitch,
    HintWish,
    Join,
    Move,
    Rematch,
    Sitter,
    Withdraw,
)
from shmath.table.views import TableView, record

router = routes("/api/games")


@dataclass(frozen=True)
class Guest(Sitter):
    key: RetryKey = None


@dataclass(frozen=True)
class PageMove(Move):
    page: str = field(default="", metadata={"max_length": MAX_PAGE})


class TokenView(TypedDict):
    token: str


class NewGameView(TypedDict):
    id: str
    token: str


@router.get("/{game}")
@router.head("/{game}", include_in_schema=False)
async def watch(
    request: Request, game: str, cursor: str | None = None, after: str | None = None, page: str = ""
) -> TableView:
    visitor = await visit(request, game)

    async def look(fresh: bool) -> TableView:
        if visitor.classroom:  # only in a class can a seat be lost
            return (await visit(request, game, fresh=fresh)).view()
        visitor.table = await visitor.node.tables.get(game, fresh=fresh)
        return visitor.view()

    with visitor.node.presence.staying(visitor.key):
        return await when_changed(request, visitor.topics, look, cursor, after, page)


@router.post("/{game}/actions")
async def act(visitor: Seated, move: PageMove) -> TableView:
    seen = await visitor.ask(move)
    visitor.node.bell.told(move.page, seen["cursor"])
    return seen


@router.post("", status_code=201)
async def create_game(request: Request, wish: GameWish) -> NewGameView:
    node, token = node_of(request), new_token()
    opening = open_table(wish, digest(token), node.dealer)
    node.new_games.spend(address_of(request))
    await node.tables.create(opening, digest(token))
    return {"id": opening.deal.id, "token": token}


@router.post("/{game}/join")
async def join_game(request: Request, game: str, guest: Guest) -> TokenView:
    tables, token = node_of(request).tables, new_token(game, guest.key)
    table, holder = await tables.get(game), digest(token)
    if table.deal.class_code:
        await visit(request, game)  # a class's games are closed to strangers, whatever they ask
    seats = table.seats_of(holder_of(request) or "?")
    await tables.move(table, seats, Join(guest.player(holder)), token=holder)
    return {"token": token}


@router.post("/{game}/hint")
async def hint(visitor: Seated, wish: HintWish) -> TableView:
    return await visitor.ask(wish)


@router.put("/{game}/hints")
async def switch_hints(visitor: Seated, switch: HintSwitch) -> TableView:
    if visitor.classroom:  # there the teacher decides
        raise FORBIDDEN()
    return await visitor.ask(switch)


@router.post("/{game}/rematch")
async def rematch(request: Request, visitor: Seated) -> TableView:
    visitor.node.new_games.spend(address_of(request))
    return await visitor.ask(Rematch())


@router.delete("/{game}/rematch")
async def withdraw(visitor: Seated) -> TableView:
    return await visitor.ask(Withdraw())


@router.get("/{game}/record", response_class=PlainTextResponse)
async def game_record(request: Request, game: str) -> str:
    visitor = await visit(request, game, fresh=True)
    return record(visitor.table, visitor.names)


@router.get("/{game}/log")
async def game_log(request: Request, game: str) -> Log:
    visitor = await visit(request, game, to_play=True, fresh=True)
    return log(visitor.table, visitor.seats)
