"""A class, from a pupil's side."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from shmath.server.classes.pairing import STAND_IN, next_game
from shmath.server.classes.room import Room, read_code
from shmath.server.classes.views import pupil_view
from shmath.server.refusals import RefusedError, forbidden
from shmath.server.routes.class_access import as_pupil, code_of, guessing, present_in
from shmath.server.routes.common import RetryKey, node_of, read_json
from shmath.server.routes.news import answer, answer_when_changed
from shmath.server.routes.visit import visit
from shmath.server.snapshot import Snapshot
from shmath.server.table import NewGame
from shmath.server.tokens import digest, new_token
from shmath.server.views import View

router = APIRouter(prefix="/api")
Short = Annotated[str | None, Field(max_length=100)]


class Joining(BaseModel):
    name: Short = None
    ticket: Short = None
    key: RetryKey = None


class Wish(BaseModel):
    computer: bool = False


@router.get("/classes/{code}/names")
async def names(request: Request) -> View:
    with guessing(request):
        room = await node_of(request).rooms.get(code_of(request), fresh=True)
    return {"roster": room.has_roster, "names": sorted(room.unclaimed().values(), key=str.casefold)}


@router.post("/classes/{code}/join")
async def join(request: Request) -> View:
    node, code, wish = node_of(request), code_of(request), await read_json(request, Joining)
    token = new_token(code, wish.key)
    holder = digest(token)

    def edit(room: Room) -> None:
        if wish.ticket:
            room.redeem(holder, digest(read_code(wish.ticket)))
        else:
            room.join(holder, wish.name)

    with guessing(request):
        room = await node.rooms.change(code, edit)
    key = room.held_by(holder) or ""
    node.presence.touch((code, key))
    return {"token": token, "name": room.shown_names().get(key)}


@router.get("/classes/{code}/me")
async def me(request: Request) -> Response:
    async def look(fresh: bool) -> Snapshot:
        return Snapshot.of(pupil_view(*await as_pupil(request, fresh=fresh)))

    room, key = await as_pupil(request)
    with node_of(request).presence.staying((room.code, key)):
        return await answer_when_changed(request, [room.code], look)


@router.post("/classes/{code}/me/next")
async def play_next(request: Request) -> Response:
    node, (room, key) = node_of(request), await as_pupil(request, fresh=True)
    wish, last = await read_json(request, Wish), room.current_games().get(key)
    table = await node.tables.get(last, fresh=True) if last else None
    playing = table and table.seats_of(key) and not table.game.is_over
    present = await present_in(node, room)

    def edit(room: Room) -> list[NewGame]:
        if not room.round or room.paused:
            raise RefusedError(409, "no-round", "Wait for your teacher to start a round")
        room.pupil(key)
        if playing or room.current_games().get(key) != last:  # they have a game
            return []
        return next_game(room, key, present, computer=wish.computer)

    return answer(Snapshot.of(pupil_view(await node.rooms.change(room.code, edit), key)))


@router.post("/games/{game}/stand-in")
async def stand_in(request: Request) -> Response:
    """A pupil whose partner has gone goes on against the computer."""
    visitor = await visit(request, to_play=True)
    table, partner = visitor.table, 1 - visitor.seats[0]
    if not visitor.room or visitor.here[partner]:
        raise forbidden()
    await visitor.node.tables.change(table, lambda: table.hand_over(partner, STAND_IN))
    return answer(visitor.snapshot())
