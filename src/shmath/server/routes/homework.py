"""Tasks and hand-ins. Nothing here is stored: the static site answers the same."""

import asyncio

from fastapi import Request, Response

from shmath.classroom import exports, hand_ins
from shmath.classroom.hand_ins import Finished, HandInsView, HandInTextView, Marks
from shmath.classroom.report import ReportView
from shmath.learning import tasks
from shmath.learning.tasks import TaskLinkView, TaskText, TaskView, TaskWish
from shmath.server.routes.common import FILE_BODY, address_of, node_of, routes
from shmath.server.routes.roster import read_file

router = routes("/api")


@router.post("/tasks")
async def set_task(request: Request, wish: TaskWish) -> TaskLinkView:
    return tasks.set_task(wish, node_of(request).dealer.rng)


@router.post("/tasks/open")
async def open_task(request: Request, given: TaskText) -> TaskView:
    return tasks.open_task(given, node_of(request).dealer.rng)


@router.post("/hand-ins")
async def hand_in(request: Request, done: Finished) -> HandInTextView:
    node_of(request).puzzles.spend(address_of(request))
    return await asyncio.to_thread(hand_ins.hand_in, done)


@router.post("/hand-ins/read", openapi_extra=FILE_BODY)
async def read_hand_ins(request: Request) -> HandInsView:
    return await asyncio.to_thread(hand_ins.read_hand_ins, await read_file(request))


@router.post("/hand-ins/rename")
async def rename(request: Request, renamed: hand_ins.Renamed) -> hand_ins.HandInView:
    node_of(request).puzzles.spend(address_of(request))
    return await asyncio.to_thread(renamed.marked)


@router.post("/hand-ins/report")
async def marks_report(request: Request, marks: Marks) -> ReportView:
    node_of(request).rosters.spend(address_of(request))
    return await asyncio.to_thread(marks.report)


@router.post("/hand-ins/dates.csv", response_class=Response)
async def marks_csv(request: Request, marks: Marks) -> Response:
    return Response(exports.dates_csv(await marks_report(request, marks)), media_type="text/csv")
