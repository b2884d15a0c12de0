"""A class, from the teacher's side."""

import asyncio
from functools import partial

from fastapi import Request, Response
from pydantic import BaseModel, Field

from shmath.classroom import refusals, report
from shmath.classroom.pairing import STAND_IN, start_round
from shmath.classroom.roster import read_roster
from shmath.classroom.state import TICKET_LENGTH, Classroom, Spotlight, new_code
from shmath.classroom.views import BoardView, ProjectorView, board_view, projector_view
from shmath.core.position import SEATS, Seat
from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.server.live.open_tables import board_of
from shmath.server.node import Node
from shmath.server.routes.class_access import Taught, as_teacher, present_in
from shmath.server.routes.common import FILE_BODY, Done, address_of, node_of, read_bytes, routes
from shmath.server.routes.news import when_changed
from shmath.server.tokens import digest, new_token
from shmath.table.requests import MAX_TRIES, HandOver, HintSwitch
from shmath.table.state import Table

router = routes("/api/classes")


class Settings(BaseModel):
    """Only the fields that are sent change."""

    open: bool = True
    paused: bool = False
    warm_up: bool = False
    rules: Rules = Rules.STANDARD
    hints: bool = False
    tries: int | None = Field(None, ge=1, le=MAX_TRIES, strict=True)
    spotlight: Spotlight | None = None


class PupilSettings(BaseModel):
    rules: Rules | None = None
    hints: bool | None = None


class EmptySeat(BaseModel):
    game: str
    seat: Seat


class NewClassView(TypedDict):
    code: str
    token: str


class RosterView(TypedDict):
    pupils: list[str]


class RoundView(TypedDict):
    games: list[str]


class TicketView(TypedDict):
    ticket: str


def _update(target: object, changes: BaseModel) -> None:
    for field in changes.model_fields_set:
        setattr(target, field, getattr(changes, field))


async def _tables_now(node: Node, classroom: Classroom) -> list[Table]:
    games = set(classroom.current_games().values())
    return [await node.tables.get(each.game) for each in classroom.pairings if each.game in games]


async def _table_of(node: Node, classroom: Classroom, game: str) -> Table:
    if all(each.game != game for each in classroom.pairings):
        raise refusals.NO_CLASS_GAME()
    return await node.tables.get(game, fresh=True)


async def _apply_hints(node: Node, classroom: Classroom) -> None:
    """Hints change at once, in the middle of a game. A rule set waits for the next deal."""
    for table in await _tables_now(node, classroom):
        for seat in (0, 1):
            key = table.player(seat).holder
            if key in classroom.pupils and classroom.hints_for(key) != table.player(seat).hints:
                switch = HintSwitch(SEATS[seat], classroom.hints_for(key))
                await node.tables.move(table, [seat], switch)


@router.post("", status_code=201)
async def create_class(request: Request) -> NewClassView:
    node, token = node_of(request), new_token()
    node.new_classes.spend(address_of(request))
    return {"code": (await node.classes.create(digest(token))).code, "token": token}


@router.get("/{code}")
async def board(request: Request, code: str, cursor: str | None = None) -> BoardView:
    node, code = node_of(request), (await as_teacher(request, code, fresh=False)).code

    async def look(fresh: bool) -> BoardView:
        classroom = await as_teacher(request, code, fresh=fresh)
        tables, is_here = await _tables_now(node, classroom), partial(node.presence.is_here, code)
        return board_view(classroom, tables, is_here, node.tables.moved, node.dealer.clock())

    return await when_changed(request, [code, board_of(code)], look, cursor)


@router.get("/{code}/projector")
async def projector(request: Request, code: str, cursor: str | None = None) -> ProjectorView:
    node, code = node_of(request), (await as_teacher(request, code, fresh=False)).code

    async def look(fresh: bool) -> ProjectorView:
        classroom = await as_teacher(request, code, fresh=fresh)
        lit = classroom.spotlight
        table = await node.tables.get(lit.game, fresh=fresh) if lit else None
        return projector_view(classroom, table)

    return await when_changed(request, [code, board_of(code)], look, cursor)


@router.patch("/{code}")
async def change_settings(request: Request, classroom: Taught, wish: Settings) -> Done:
    node = node_of(request)
    if wish.spotlight:
        table = await _table_of(node, classroom, wish.spotlight.game)
        if wish.spotlight.turn not in (None, *range(len(table.game.turns))):
            raise refusals.NO_TURN()

    def edit(latest: Classroom) -> None:
        if latest.paused or latest.warm_up:
            latest.resumed = node.dealer.clock()
        _update(latest, wish)

    await _apply_hints(node, await node.classes.change(classroom.code, edit))
    return {}


@router.delete("/{code}")
async def delete_class(request: Request, classroom: Taught) -> Done:
    await node_of(request).classes.delete(classroom.code)
    return {}


@router.put("/{code}/roster", openapi_extra=FILE_BODY)
async def roster(request: Request, classroom: Taught, preview: bool = False) -> RosterView:
    node = node_of(request)
    node.rosters.spend(address_of(request))
    names = await asyncio.to_thread(read_roster, await read_bytes(request, node.limits.file))
    if not preview:
        await node.classes.change(classroom.code, lambda it: it.set_roster(names, node.dealer))
    return {"pupils": names}


@router.post("/{code}/rounds")
async def new_round(request: Request, classroom: Taught) -> RoundView:
    node = node_of(request)
    node.new_games.spend(address_of(request))
    present = await present_in(node, classroom)
    now = await node.classes.change(
        classroom.code, lambda it: start_round(it, present, node.dealer)
    )
    return {"games": [each.game for each in now.pairings if each.round == now.round]}


@router.post("/{code}/stand-in")
async def stand_in(request: Request, classroom: Taught, wish: EmptySeat) -> Done:
    node = node_of(request)
    table = await _table_of(node, classroom, wish.game)
    await node.tables.move(table, [], HandOver(SEATS.index(wish.seat), STAND_IN))
    return {}


@router.patch("/{code}/pupils/{key}")
async def change_pupil(request: Request, classroom: Taught, key: str, wish: PupilSettings) -> Done:
    node = node_of(request)
    now = await node.classes.change(classroom.code, lambda it: _update(it.pupil(key), wish))
    await _apply_hints(node, now)
    return {}


@router.post("/{code}/pupils/{key}/free")
async def free_name(request: Request, classroom: Taught, key: str) -> Done:
    await node_of(request).classes.change(classroom.code, lambda it: it.release(key))
    return {}


@router.post("/{code}/pupils/{key}/move")
async def move_pupil(request: Request, classroom: Taught, key: str) -> TicketView:
    node = node_of(request)
    ticket = new_code(node.dealer.rng, TICKET_LENGTH)
    await node.classes.change(classroom.code, lambda it: it.release(key, digest(ticket)))
    return {"ticket": ticket}


@router.delete("/{code}/pupils/{key}")
async def remove_pupil(request: Request, classroom: Taught, key: str) -> Done:
    node = node_of(request)
    for table in await _tables_now(node, classroom):
        for seat in table.seats_of(key):
            await node.tables.move(table, [], HandOver(seat, STAND_IN))
    await node.classes.change(classroom.code, lambda it: it.remove(key))
    return {}


@router.get("/{code}/report")
async def full_report(request: Request, classroom: Taught) -> report.ReportView:
    node = node_of(request)
    tables = [await node.tables.get(each.game) for each in classroom.pairings]
    await asyncio.gather(*(node.tables.catch_up(each) for each in tables if not each.game.is_over))
    return await asyncio.to_thread(report.report, classroom, tables)


@router.get("/{code}/report.csv", response_class=Response)
async def pupils_csv(request: Request, classroom: Taught) -> Response:
    return Response(report.pupils_csv(await full_report(request, classroom)), media_type="text/csv")


@router.get("/{code}/facts.csv", response_class=Response)
async def facts_csv(request: Request, classroom: Taught) -> Response:
    return Response(report.facts_csv(await full_report(request, classroom)), media_type="text/csv")
