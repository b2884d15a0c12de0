"""Pupils' devices, from the teacher's side."""

from fastapi import Request

from shmath.classroom import credit
from shmath.classroom.credit import MovedView, MovingView, WrongName, reassign
from shmath.classroom.lessons import lesson_so_far
from shmath.classroom.results import Reassign, Work
from shmath.classroom.state import TICKET_LENGTH, Classroom, new_code
from shmath.formats.views import Done, TypedDict
from shmath.server.node import Node
from shmath.server.routes.class_access import Taught
from shmath.server.routes.classes import apply_hints
from shmath.server.routes.common import node_of, routes
from shmath.server.tokens import digest
from shmath.table.state import Table

router = routes("/api/classes/{code}")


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


async def _played(node: Node, classroom: Classroom) -> tuple[list[Table], list[Work]]:
    tables = await node.classes.tables_of(classroom)
    stored = await node.classes.store.works(classroom.code, None)
    return tables, [*stored, *lesson_so_far(classroom, tables)]


@router.post("/pupils/{key}/reassign")
async def reassign_play(
    request: Request, classroom: Taught, key: str, wish: WrongName, preview: bool = False
) -> MovedView | MovingView:
    node, answers = node_of(request), []
    if preview:
        _, works = await _played(node, classroom)
        return credit.preview(classroom, works, key, wish)

    async def edit(it: Classroom) -> list[Reassign]:
        moves, answer = reassign(it, *await _played(node, it), key, wish)
        answers.append(answer)
        return moves

    await apply_hints(node, await node.classes.change(classroom.code, edit))
    return answers[-1]
