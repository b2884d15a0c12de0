"""A class's results."""

import asyncio

from fastapi import Request, Response

from shmath.classroom import exports
from shmath.classroom.lessons import lesson_so_far
from shmath.classroom.report import ReportView, report
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.server.routes.class_access import Taught
from shmath.server.routes.common import node_of, routes

router = routes("/api/classes/{code}")


async def _works(request: Request, classroom: Classroom, lesson: int | None) -> list[Work]:
    classes = node_of(request).classes
    classroom.check_lesson(lesson)
    is_open = classroom.lesson and lesson in (None, len(classroom.lessons))
    tables = await classes.tables_of(classroom) if is_open else []
    stored = await classes.store.works(classroom.code, lesson)
    so_far = await asyncio.to_thread(lesson_so_far, classroom, tables) if is_open else []
    # By id, in case the lesson ended between the two readings.
    return [*{each.id: each for each in (*so_far, *stored)}.values()]


def _names(classroom: Classroom) -> dict[str, str]:
    return {key: pupil.name for key, pupil in classroom.pupils.items()}


@router.get("/report")
async def full_report(request: Request, classroom: Taught, lesson: int | None = None) -> ReportView:
    works = await _works(request, classroom, lesson)
    return await asyncio.to_thread(report, _names(classroom), works, classroom.lessons)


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
