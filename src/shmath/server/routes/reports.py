"""A class's results."""

import asyncio

from fastapi import Request, Response

from shmath.classroom import exports
from shmath.classroom.hand_ins import ProblemView, read_hand_ins
from shmath.classroom.lessons import lesson_so_far, take_in
from shmath.classroom.report import ReportView, report
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.formats.views import TypedDict
from shmath.server.routes.class_access import Taught
from shmath.server.routes.common import FILE_BODY, node_of, read_file, routes

router = routes("/api/classes/{code}")


class TakenInView(TypedDict):
    added: int
    problems: list[ProblemView]


@router.get("/report")
async def full_report(request: Request, classroom: Taught, lesson: int | None = None) -> ReportView:
    classes = node_of(request).classes
    classroom.check_lesson(lesson)
    tables, stored = (
        await classes.tables_of(classroom),
        await classes.store.works(classroom.code, lesson),
    )

    def make() -> ReportView:
        # By id, in case the lesson ended between the two readings.
        works = {each.id: each for each in (*lesson_so_far(classroom, tables), *stored)}
        names = {key: pupil.name for key, pupil in classroom.pupils.items()}
        wanted = (each for each in works.values() if lesson in (None, each.lesson))
        return report(names, wanted, classroom.lessons)

    return await asyncio.to_thread(make)


@router.get("/report.csv", response_class=Response)
async def pupils_csv(request: Request, classroom: Taught, lesson: int | None = None) -> Response:
    made = await full_report(request, classroom, lesson)
    return Response(exports.pupils_csv(made), media_type="text/csv")


@router.get("/facts.csv", response_class=Response)
async def facts_csv(request: Request, classroom: Taught, lesson: int | None = None) -> Response:
    made = await full_report(request, classroom, lesson)
    return Response(exports.facts_csv(made), media_type="text/csv")


@router.get("/dates.csv", response_class=Response)
async def dates_csv(request: Request, classroom: Taught, lesson: int | None = None) -> Response:
    made = await full_report(request, classroom, lesson)
    return Response(exports.dates_csv(made), media_type="text/csv")


@router.post("/hand-ins", openapi_extra=FILE_BODY)
async def add_hand_ins(request: Request, classroom: Taught) -> TakenInView:
    node = node_of(request)
    read = await asyncio.to_thread(read_hand_ins, await read_file(request))
    new = {each["works"][0]["id"]: each for each in read["hand_ins"]}

    async def edit(it: Classroom) -> list[Work]:
        for known in await node.classes.store.has(it.code, list(new)):
            del new[known]
        return take_in(it, new.values(), node.dealer)

    await node.classes.change(classroom.code, edit)
    return {"added": len(new), "problems": read["problems"]}
