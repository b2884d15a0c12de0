"""Starting, joining, watching and playing games."""

import secrets
from copy import copy
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import BaseModel, Field, StrictInt
from starlette.routing import Route

from shmath.bots import BOTS
from shmath.core.captures import Rules
from shmath.core.cards import shuffled
from shmath.core.errors import UnreadableError, WrongEquationError
from shmath.core.position import SEATS
from shmath.core.record import write_record
from shmath.core.text import quoted, read_name
from shmath.server import guide
from shmath.server.refusals import RefusedError, forbidden
from shmath.server.routes.common import (
    ActionText,
    RetryKey,
    address_of,
    node_of,
    read_json,
)
from shmath.server.routes.news import MAX_PAGE, answer, answer_when_changed
from shmath.server.routes.visit import Visit, visit
from shmath.server.snapshot import Snapshot
from shmath.server.table import FRIEND, LOCAL, Deal, Player
from shmath.server.tokens import digest, new_id, new_token

router = APIRouter(prefix="/api/games")


class Sitter(BaseModel):
    name: str = ""
    hints: bool = False

    def player(self, token: str) -> Player:
        return Player(digest(token), read_name(self.name), hints=self.hints)


class NewGame(Sitter):
    opponent: str = FRIEND
    rules: Rules = Rules.STANDARD
    partner: Sitter = Sitter()  # the second player on one screen
    pace: Annotated[int, Field(ge=0, le=5_000)] = 0


class Joining(Sitter):
    key: RetryKey = None


class Move(BaseModel):
    seq: StrictInt
    action: ActionText
    page: Annotated[str, Field(max_length=MAX_PAGE)] = ""


class HintWish(BaseModel):
    seq: StrictInt
    step: int | None = None


class HintSwitch(BaseModel):
    seat: Literal["first", "second"]
    on: bool


async def act(request: Request) -> Response:
    visitor = await visit(request, to_play=True)
    move = await read_json(request, Move)
    table, tables = visitor.table, visitor.node.tables
    try:
        await tables.change(table, lambda: table.act(visitor.seats, move.seq, move.action))
    except WrongEquationError as error:
        slip = error
        await tables.change(table, lambda: table.slip(move.seq, slip, move.action))
        raise
    snapshot = visitor.snapshot()
    visitor.node.bell.told(move.page, snapshot.cursor)
    return answer(snapshot)


async def watch(request: Request) -> Response:
    visitor = await visit(request)

    async def look(fresh: bool) -> Snapshot:
        if visitor.room:  # only in a class can a seat be lost
            return (await visit(request, fresh=fresh)).snapshot()
        visitor.table = await visitor.node.tables.get(visitor.table.deal.id, fresh=fresh)
        return visitor.snapshot()

    with visitor.node.presence.staying(visitor.key):
        return await answer_when_changed(request, visitor.topics, look)


# Nearly every request is one of these, so the application serves them first.
BUSIEST = [
    Route("/api/games/{game}", watch),
    Route("/api/games/{game}/actions", act, methods=["POST"]),
]


@router.post("")
async def create(request: Request) -> Response:
    node, wish, token = node_of(request), await read_json(request, NewGame), new_token()
    if wish.opponent not in (FRIEND, LOCAL, guide.GUIDE, *BOTS):
        choices = ", ".join((FRIEND, LOCAL, *BOTS))
        raise UnreadableError(
            f"There is no opponent {quoted(wish.opponent)}: choose from {choices}"
        )
    if wish.opponent == guide.GUIDE:
        deal, seat = Deal(new_id(), Rules.STANDARD, guide.DECK, guide.GUIDE, wish.pace), 0
    else:
        deal = Deal(new_id(), wish.rules, tuple(shuffled()), wish.opponent, wish.pace)
        seat = secrets.randbelow(2)
    events = [wish.player(token).sits(seat)]
    if wish.opponent != FRIEND:
        other = wish.partner.player(token) if wish.opponent == LOCAL else Player(bot=wish.opponent)
        events.append(other.sits(1 - seat))
    node.new_games.spend(address_of(request))
    await node.tables.create(deal, events, digest(token))
    return JSONResponse({"id": deal.id, "token": token}, 201)


@router.post("/{game}/join")
async def join(request: Request, game: str) -> Response:
    tables, wish = node_of(request).tables, await read_json(request, Joining)
    table, token = await tables.get(game), new_token(game, wish.key)
    if table.deal.room:
        await visit(request)  # a class's games are closed to strangers, whatever they ask
    await tables.change(table, lambda: table.join(wish.player(token)), token=digest(token))
    return JSONResponse({"token": token})


@router.post("/{game}/hint")
async def hint(request: Request) -> Response:
    visitor, wish = await visit(request, to_play=True), await read_json(request, HintWish)
    table = visitor.table
    await visitor.node.tables.change(
        table, lambda: table.next_hint(visitor.seats, wish.seq, wish.step)
    )
    return answer(visitor.snapshot())


@router.put("/{game}/hints")
async def switch_hints(request: Request) -> Response:
    visitor, wish = await visit(request, to_play=True), await read_json(request, HintSwitch)
    table, seat = visitor.table, SEATS.index(wish.seat)
    if seat not in visitor.seats or visitor.room:  # in a class the teacher decides
        raise forbidden()
    await visitor.node.tables.change(table, lambda: table.switch_hints(seat, wish.on))
    return answer(visitor.snapshot())


@router.post("/{game}/rematch")
async def rematch(request: Request) -> Response:
    visitor = await visit(request, to_play=True)
    visitor.node.new_games.spend(address_of(request))
    await visitor.node.tables.change(
        visitor.table, lambda: visitor.table.offer_rematch(visitor.seats)
    )
    return answer(visitor.snapshot())


async def finished(request: Request) -> Visit:
    visitor = await visit(request, fresh=True)
    if not visitor.table.game.is_over:
        raise RefusedError(409, "not-over", "That is ready once the game is over")
    return visitor


@router.get("/{game}/record")
async def record(request: Request) -> Response:
    visitor = await finished(request)
    table, game = visitor.table, copy(visitor.table.game)
    names = [
        name or (table.player(seat).bot or "").title() for seat, name in enumerate(visitor.names)
    ]
    game.tags = {seat: name for seat, name in zip(SEATS, names, strict=True) if name}
    return PlainTextResponse(write_record(game))
