"""Pupils' devices, from the teacher's side."""

from fastapi import Request
from pydantic import BaseModel

from shmath.classroom.credit import MovedView, reassign
from shmath.classroom.results import Reassign
from shmath.classroom.state import TICKET_LENGTH, Classroom, new_code
from shmath.formats.views import TypedDict
from shmath.server.routes.class_access import Taught
from shmath.server.routes.classes import apply_hints
from shmath.server.routes.common import (
    Done,
    node_of,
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
