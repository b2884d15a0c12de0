"""Pupils' devices, from the teacher's side."""

import asyncio
from datetime import date

from fastapi import Request
from pydantic import BaseModel

from shmath.classroom.credit import MovedView, reassign
from shmath.classroom.hand_ins import ProblemView, read_hand_ins
from shmath.classroom.repeats import Fuller, places, take_in
from shmath.classroom.results import Reassign, Work
from shmath.classroom.state import TICKET_LENGTH, Classroom, new_code
from shmath.formats.views import TypedDict
from shmath.server.routes.class_access import Taught
from shmath.server.routes.classes import apply_hints
from shmath.server.routes.common import (
    FILE_BODY,
    Done,
    node_of,
    read_file,
    routes,
)
from shmath.server.tokens import digest

router = routes("/api/classes/{code}")


class WrongName(BaseModel):
    to: str
    lesson: int | None = None
    swap: bool = False
    undo: bool = False  # of a swap


class TicketView(TypedDict):
    ticket: str


class TakenInView(TypedDict):
    added: int
    problems: list[ProblemView]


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
