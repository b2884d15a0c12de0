"""A class, from the teacher's side."""

import asyncio
import time
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from shmath.core.captures import Rules
from shmath.core.position import SEATS
from shmath.server.classes import report
from shmath.server.classes.pairing import STAND_IN, start_round
from shmath.server.classes.room import TICKET_LENGTH, Room, Spotlight, new_code
from shmath.server.classes.roster import read_roster
from shmath.server.classes.views import board_view, projector_view
from shmath.server.node import Node
from shmath.server.refusals import RefusedError
from shmath.server.routes.class_access import as_teacher, present_in
from shmath.server.routes.common import (
    address_of,
    node_of,
    read_bytes,
    read_json,
)
from shmath.server.routes.news import answer_when_changed
from shmath.server.snapshot import Snapshot
from shmath.server.table import Table
from shmath.server.tables import board_of
from shmath.server.tokens import digest, new_token
from shmath.server.views import View

router = APIRouter(prefix="/api/classes")


class Settings(BaseModel):
    """Only the fields that are sent change."""

    open: bool = True
    paused: bool = False
    warm_up: bool = False
    rules: Rules = Rules.STANDARD
    hints: bool = False
    spotlight: Spotlight | None = None


class PupilSettings(BaseModel):
    rules: Rules | None = None
    hints: bool | None = None


class EmptySeat(BaseModel):
    game: str
    seat: Literal["first", "second"]


def _update(target: BaseModel, changes: BaseModel) -> None:
    for field in changes.model_fields_set:
        setattr(target, field, getattr(changes, field))


async def _tables_now(node: Node, room: Room) -> list[Table]:
    games = set(room.current_games().values())
    return [await node.tables.get(each.game) for each in room.pairings if each.game in games]


async def _table_of(node: Node, room: Room, game: str) -> Table:
    if all(each.game != game for each in room.pairings):
        raise RefusedError(404, "no-game", "This class has no such game")
    return await node.tables.get(game, fresh=True)


async def _apply_hints(node: Node, room: Room) -> None:
    """Hints change at once, in the middle of a game. A rule set waits for the next deal."""
    for table in await _tables_now(node, room):
        for seat in (0, 1):
            key = table.player(seat).holder
            if key in room.pupils and room.hints_for(key) != table.player(seat).hints:
                await node.tables.change(
                    table, partial(table.switch_hints, seat, room.hints_for(key))
                )


@router.post("")
async def create(request: Request) -> Response:
    node, token = node_of(request), new_token()
    node.new_classes.spend(address_of(request))
    room = await node.rooms.create(digest(token))
    return JSONResponse({"code": room.code, "token": token}, 201)


@router.get("/{code}")
async def board(request: Request) -> Response:
    node, code = node_of(request), (await as_teacher(request, fresh=False)).code

    async def look(fresh: bool) -> Snapshot:
        room = await as_teacher(request, fresh=fresh)
        tables = await _tables_now(node, room)
        return Snapshot.of(board_view(room, tables, partial(node.presence.is_here, code)))

    return await answer_when_changed(request, [code, board_of(code)], look)


@router.get("/{code}/projector")
async def projector(request: Request) -> Response:
    node, code = node_of(request), (await as_teacher(request, fresh=False)).code

    async def look(fresh: bool) -> Snapshot:
        room = await as_teacher(request, fresh=fresh)
        table = await node.tables.get(room.spotlight.game, fresh=fresh) if room.spotlight else None
        return Snapshot.of(projector_view(room, table))

    return await answer_when_changed(request, [code, board_of(code)], look)


@router.patch("/{code}")
async def change_settings(request: Request) -> View:
    node, room, wish = (
        node_of(request),
        await as_teacher(request),
        await read_json(request, Settings),
    )
    if wish.spotlight:
        table = await _table_of(node, room, wish.spotlight.game)
        if wish.spotlight.turn not in (None, *range(len(table.game.turns))):
            raise RefusedError(404, "no-turn", "That game has no such turn")

    def edit(room: Room) -> None:
        room.resumed = time.time() if room.paused or room.warm_up else room.resumed
        _update(room, wish)

    await _apply_hints(node, await node.rooms.change(room.code, edit))
    return {}


@router.delete("/{code}")
async def delete(request: Request) -> View:
    await node_of(request).rooms.delete((await as_teacher(request)).code)
    return {}


@router.put("/{code}/roster")
async def roster(request: Request, preview: bool = False) -> View:
    node, room = node_of(request), await as_teacher(request)
    node.rosters.spend(address_of(request))
    names = await asyncio.to_thread(read_roster, await read_bytes(request, node.limits.file))
    if not preview:
        await node.rooms.change(room.code, lambda room: room.set_roster(names))
    return {"pupils": names}


@router.post("/{code}/rounds")
async def new_round(request: Request) -> View:
    node, room = node_of(request), await as_teacher(request)
    node.new_games.spend(address_of(request))
    present = await present_in(node, room)
    room = await node.rooms.change(room.code, lambda room: start_round(room, present))
    return {"games": [each.game for each in room.pairings if each.round == room.round]}


@router.post("/{code}/stand-in")
async def stand_in(request: Request) -> View:
    node, room, wish = (
        node_of(request),
        await as_teacher(request),
        await read_json(request, EmptySeat),
    )
    table = await _table_of(node, room, wish.game)
    await node.tables.change(table, lambda: table.hand_over(SEATS.index(wish.seat), STAND_IN))
    return {}


@router.patch("/{code}/pupils/{key}")
async def change_pupil(request: Request, key: str) -> View:
    node, room = node_of(request), await as_teacher(request)
    wish = await read_json(request, PupilSettings)
    room = await node.rooms.change(room.code, lambda room: _update(room.pupil(key), wish))
    await _apply_hints(node, room)
    return {}


@router.post("/{code}/pupils/{key}/free")
async def free_name(request: Request, key: str) -> View:
    code = (await as_teacher(request)).code
    await node_of(request).rooms.change(code, lambda room: room.release(key))
    return {}


@router.post("/{code}/pupils/{key}/move")
async def move_pupil(request: Request, key: str) -> View:
    code, ticket = (await as_teacher(request)).code, new_code(TICKET_LENGTH)
    await node_of(request).rooms.change(code, lambda room: room.release(key, digest(ticket)))
    return {"ticket": ticket}


@router.delete("/{code}/pupils/{key}")
async def remove_pupil(request: Request, key: str) -> View:
    node, room = node_of(request), await as_teacher(request)
    for table in await _tables_now(node, room):
        for seat in table.seats_of(key):
            await node.tables.change(table, partial(table.hand_over, seat, STAND_IN))
    await node.rooms.change(room.code, lambda room: room.remove(key))
    return {}


@router.get("/{code}/report")
async def full_report(request: Request) -> View:
    node, room = node_of(request), await as_teacher(request)
    tables = [await node.tables.get(each.game) for each in room.pairings]
    await asyncio.gather(*(node.tables.catch_up(each) for each in tables if not each.game.is_over))
    return await asyncio.to_thread(report.report, room, tables)


@router.get("/{code}/report.csv")
async def pupils_csv(request: Request) -> Response:
    return Response(report.pupils_csv(await full_report(request)), media_type="text/csv")


@router.get("/{code}/facts.csv")
async def facts_csv(request: Request) -> Response:
    return Response(report.facts_csv(await full_report(request)), media_type="text/csv")
