"""A class's results."""

import asyncio

from fastapi import Request, Response

from shmath.classroom import exports
from shmath.classroom.lessons import lesson_so_far
from shmath.classroom.report import ReportView, report
from shmath.server.routes.class_access import Taught
from shmath.server.routes.common import node_of, routes

router = routes("/api/classes/{code}")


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
