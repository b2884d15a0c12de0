"""A class's pupils, from the teacher's side."""

import asyncio
from copy import deepcopy
from datetime import date
from typing import Annotated, ClassVar

from fastapi import Query, Request
from pydantic import BaseModel, Field

from shmath.classroom.credit import MovedView, reassign
from shmath.classroom.enrolment import ChangesView, card_code, enrol, enrol_one
from shmath.classroom.hand_ins import ProblemView, read_hand_ins
from shmath.classroom.names import read_full_name
from shmath.classroom.pairing import STAND_IN
from shmath.classroom.repeats import Fuller, places, take_in
from shmath.classroom.results import Reassign, Work
from shmath.classroom.rosters import reading
from shmath.classroom.state import MAX_PUPILS, TICKET_LENGTH, Classroom, new_code
from shmath.core.rules import Rules
from shmath.core.text import read_name
from shmath.formats.views import TypedDict
from shmath.learning.facts import TimesTable
from shmath.server.routes.class_access import Taught
from shmath.server.routes.common import (
    FILE_BODY,
    Done,
    node_of,
    read_file,
    routes,
    token_of,
)
from shmath.server.routes.teacher import apply_hints, tables_now, update
from shmath.server.tokens import digest
from shmath.table.requests import HandOver
from shmath.table.views import RefusalView, refusal_view

router = routes("/api/classes/{code}")


class NewPupil(BaseModel):
    name: str
    namesake: bool = True  # false refuses a name that is in the class already


class PupilSettings(BaseModel):
    name: str = ""
    shown: str = ""
    rules: Rules | None = None
    hints: bool | None = None
    times_tables: list[TimesTable] | None = Field(None, max_length=12)


class NewList(BaseModel):
    MOST_BYTES: ClassVar[int] = 256 * 1024

    names: list[str] = Field(max_length=MAX_PUPILS)
    replace: bool = False
    respelt: dict[str, str] = {}


class WrongName(BaseModel):
    to: str
    lesson: int | None = None
    swap: bool = False
    undo: bool = False  # of a swap


class RosterView(TypedDict):
    pupils: list[str]
    doubts: list[RefusalView]


class AddedView(TypedDict):
    id: str


class TicketView(TypedDict):
    ticket: str


class CardsView(TypedDict):
    cards: dict[str, str]


class TakenInView(TypedDict):
    added: int
    problems: list[ProblemView]


@router.put("/roster", openapi_extra=FILE_BODY)
async def roster(request: Request, classroom: Taught, preview: bool = False) -> RosterView:
    read = await asyncio.to_thread(reading.read_roster, await read_file(request))
    if not preview:
        await new_list(request, classroom, NewList(names=read.pupils, replace=True))
    return {"pupils": read.pupils, "doubts": list(map(refusal_view, read.doubts))}


@router.post("/roster/table", openapi_extra=FILE_BODY)
async def roster_table(
    request: Request, _: Taught, column: Annotated[list[int] | None, Query(max_length=5)] = None
) -> reading.PreviewView:
    return await asyncio.to_thread(reading.preview, await read_file(request), column or ())


@router.put("/pupils")
async def new_list(
    request: Request, classroom: Taught, wish: NewList, preview: bool = False
) -> ChangesView:
    node, changes = node_of(request), []
    names = list(map(read_full_name, wish.names))
    respelt = {key: read_full_name(name) for key, name in wish.respelt.items()}

    def edit(it: Classroom) -> None:
        changes.append(enrol(it, names, node.dealer, replace=wish.replace, respelt=respelt))

    if preview:
        await asyncio.to_thread(edit, deepcopy(classroom))
    else:
        await node.classes.change(classroom.code, edit)
    return changes[-1]


@router.post("/pupils", status_code=201)
async def add_pupil(request: Request, classroom: Taught, wish: NewPupil) -> AddedView:
    node, name, keys = node_of(request), read_full_name(wish.name), []

    def edit(it: Classroom) -> None:
        keys.append(enrol_one(it, name, node.dealer, namesake=wish.namesake))

    await node.classes.change(classroom.code, edit)
    return {"id": keys[-1]}


@router.patch("/pupils/{key}")
async def change_pupil(request: Request, classroom: Taught, key: str, wish: PupilSettings) -> Done:
    node = node_of(request)
    for field, read in (("name", read_full_name), ("shown", read_name)):
        if field in wish.model_fields_set:
            setattr(wish, field, read(getattr(wish, field)))
    now = await node.classes.change(classroom.code, lambda it: update(it.pupil(key), wish))
    await apply_hints(node, now)
    return {}


@router.post("/pupils/{key}/free")
async def free_name(request: Request, classroom: Taught, key: str) -> Done:
    await node_of(request).classes.change(classroom.code, lambda it: it.release(key))
    return {}


@router.post("/pupils/{key}/move")
async def move_pupil(request: Request, classroom: Taught, key: str) -> TicketView:
    node = node_of(request)
    ticket = new_code(node.dealer.rng, TICKET_LENGTH)
    await node.classes.change(
        classroom.code, lambda it: it.release(key, "elsewhere", digest(ticket))
    )
    return {"ticket": ticket}


@router.delete("/pupils/{key}")
async def remove_pupil(request: Request, classroom: Taught, key: str) -> Done:
    node = node_of(request)
    tables = await tables_now(node, classroom)

    def edit(it: Classroom) -> list[Reassign]:
        it.remove(key)
        return [Reassign({key: None})]

    await node.classes.change(classroom.code, edit)  # first, so that her page is told of that
    for table in tables:
        if key in (sitters := classroom.sitters(table)):
            await node.tables.move(table, [], HandOver(sitters.index(key), STAND_IN))
    return {}


@router.post("/pupils/{key}/reassign")
async def reassign_play(
    request: Request, classroom: Taught, key: str, wish: WrongName
) -> MovedView:
    node, answers = node_of(request), []

    async def edit(it: Classroom) -> list[Reassign]:
        tables = await node.classes.tables_of(it)
        moves, answer = reassign(
            it, tables, key, wish.to, wish.lesson, swap=wish.swap, undo=wish.undo
        )
        answers.append(answer)
        return moves

    await apply_hints(node, await node.classes.change(classroom.code, edit))
    return answers[-1]


@router.post("/cards")
async def cards(request: Request, classroom: Taught) -> CardsView:
    codes: dict[str, str] = {}

    def edit(it: Classroom) -> None:
        for key, pupil in it.pupils.items():
            codes[key] = card_code(token_of(request) or "", key, pupil)
            pupil.card = digest(codes[key])

    await node_of(request).classes.change(classroom.code, edit)
    return {"cards": codes}


@router.delete("/pupils/{key}/card")
async def cancel_card(request: Request, classroom: Taught, key: str) -> Done:
    await node_of(request).classes.change(classroom.code, lambda it: it.cancel_card(key))
    return {}


@router.post("/hand-ins", openapi_extra=FILE_BODY)
async def add_hand_ins(request: Request, classroom: Taught) -> TakenInView:
    node = node_of(request)
    today = date.fromtimestamp(node.dealer.clock())
    read = await asyncio.to_thread(read_hand_ins, await read_file(request), today)
    hand_ins, added = read["hand_ins"], []

    async def edit(it: Classroom) -> list[Work | Fuller]:
        ids = [key for each in hand_ins for work in each["works"] for key in places(each, work)]
        stored = await node.classes.store.find(it.code, ids)
        news = [take_in(it, each, stored, node.dealer) for each in hand_ins]
        added.append(sum(map(bool, news)))
        return [work for each in news for work in each]

    await node.classes.change(classroom.code, edit)
    return {"added": added[-1], "problems": read["problems"]}
