"""The coach: reviews, trying a position again, and the tutor."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import Request

from shmath.analysis import Analyst
from shmath.coach.views import ChoiceView
from shmath.core.errors import ShmathError
from shmath.engine import NATIVE
from shmath.server.routes.common import FILE_BODY, address_of, node_of, read_bytes, routes
from shmath.server.routes.visit import Seated, visit
from shmath.table import coaching
from shmath.table.coaching import AdviceView, Attempt, GameReviewView
from shmath.table.requests import Move
from shmath.table.study import Line, StudyView, study

T = TypeVar("T")
router = routes("/api")


async def think(request: Request, work: Callable[[Analyst], T], seconds: float | None = None) -> T:
    thinker = node_of(request).thinker
    return await thinker.think(address_of(request), lambda: work(NATIVE.analyze), seconds)


@router.get("/games/{game}/review")
async def review_game(request: Request, game: str) -> GameReviewView:
    visitor = await visit(request, game, fresh=True)
    table, seen = visitor.table, visitor.view()
    table.check_over()
    return await think(request, lambda analyst: coaching.review_table(table, seen, analyst))


@router.post("/review", openapi_extra=FILE_BODY)
async def review_record(request: Request) -> GameReviewView:
    record = await read_bytes(request, node_of(request).limits.file)
    return await think(request, lambda analyst: coaching.review_record(record, analyst))


@router.post("/study")
async def study_line(request: Request, line: Line) -> StudyView:
    position = line.end()
    return await think(request, lambda _: study(position, NATIVE.deepen))


@router.post("/try")
async def try_again(request: Request, attempt: Attempt) -> ChoiceView:
    question = attempt.question()
    return await think(request, lambda analyst: coaching.verdict(question, analyst))


@router.post("/games/{game}/tutor")
async def tutor(request: Request, visitor: Seated, move: Move) -> AdviceView:
    """Whether an action deserves a second thought. Asking plays nothing and stores nothing."""
    if move.seq > visitor.table.seq:
        await visitor.node.tables.catch_up(visitor.table)
    if not (question := coaching.tutor_question(visitor.table, visitor.seats, move)):
        return coaching.GO_AHEAD
    seconds = visitor.node.limits.tutor_seconds
    try:
        return await think(request, lambda analyst: coaching.advice(question, analyst), seconds)
    except ShmathError:  # a busy coach must not hold up the game
        return coaching.GO_AHEAD
