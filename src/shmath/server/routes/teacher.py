"""A class's lessons, from the teacher's side."""

from dataclasses import replace
from datetime import date

from fastapi import Request
from pydantic import BaseModel

from shmath.classroom import refusals
from shmath.classroom.lessons import begin_lesson
from shmath.classroom.pairing import STAND_IN, start_round
from shmath.classroom.phases import Step
from shmath.classroom.plan import DEALS, next_step, step_after
from shmath.classroom.state import Classroom
from shmath.classroom.teams import split
from shmath.classroom.views import ProjectorView, projector_view
from shmath.core.position import SEATS, Seat
from shmath.formats.views import Done, TypedDict
from shmath.server.live.open_tables import board_of
from shmath.server.live.presence import GRACE, RECENT
from shmath.server.routes.class_access import Taught, as_teacher, present_in
from shmath.server.routes.common import address_of, node_of, routes
from shmath.server.routes.forms import forms_of
from shmath.server.routes.news import when_changed
from shmath.server.storage.class_store import Alongside
from shmath.table.events import Opening
from shmath.table.requests import HandOver

router = routes("/api/classes")


class LessonWish(BaseModel):
    day: date | None = None  # the teacher's, which may not be the server's
    after: int | None = None  # how many lessons the caller knows of, so that a retry begins none


class StepWish(BaseModel):
    leaving: Step | None
    lesson: int | None = None


class RoundWish(BaseModel):
    same_deal: bool | None = None  # None follows the class
    here: bool = False  # only for pupils whose page is open now
    after: int | None = None  # the round that the caller knows of, so that a retry deals none


class EmptySeat(BaseModel):
    game: str
    seat: Seat


class BegunView(TypedDict):
    lesson: int


class RoundView(TypedDict):
    games: list[str]


def _check_seen(seen: int | None, now: int) -> None:
    if seen not in (None, now):
        raise refusals.MOVED_ON()


@router.get("/{code}/projector")
async def projector(request: Request, code: str, cursor: str | None = None) -> ProjectorView:
    node, code = node_of(request), (await as_teacher(request, code, fresh=False)).code

    async def look(fresh: bool) -> ProjectorView:
        classroom = await as_teacher(request, code, fresh=fresh)
        lit = classroom.spotlight
        table = await node.tables.get(lit.game, fresh=fresh) if lit else None
        tables = await node.classes.team_tables(classroom)
        return projector_view(classroom, table, tables, node.dealer.clock())

    return await when_changed(request, [code, board_of(code)], look, cursor)


@router.post("/{code}/lessons", status_code=201)
async def next_lesson(request: Request, classroom: Taught, wish: LessonWish) -> BegunView:
    node = node_of(request)

    async def edit(latest: Classroom) -> Alongside:
        _check_seen(wish.after, len(latest.lessons))
        works = await node.classes.end_lesson(latest) if latest.lesson else []
        begin_lesson(latest, wish.day or date.fromtimestamp(node.dealer.clock()))
        latest.settings = replace(latest.settings, open=True)
        return works

    return {"lesson": len((await node.classes.change(classroom.code, edit)).lessons)}


@router.post("/{code}/lessons/next")
async def leave_step(request: Request, classroom: Taught, wish: StepWish) -> Done:
    node = node_of(request)
    if deals := step_after(wish.leaving) in DEALS:
        node.new_games.spend(address_of(request))
    present = await present_in(node, classroom, GRACE)

    async def edit(latest: Classroom) -> Alongside:
        _check_seen(wish.lesson, len(latest.lessons))
        tables = await node.classes.tables_of(latest)
        forms = await forms_of(request, latest, present) if deals else {}
        return next_step(latest, wish.leaving, tables, forms, node.dealer)

    await node.classes.change(classroom.code, edit)
    return {}


@router.post("/{code}/lessons/end")
async def finish_lesson(request: Request, classroom: Taught) -> Done:
    classes = node_of(request).classes
    await classes.change(classroom.code, classes.end_lesson)
    return {}


@router.post("/{code}/rounds")
async def new_round(request: Request, classroom: Taught, wish: RoundWish) -> RoundView:
    node = node_of(request)
    node.new_games.spend(address_of(request))
    present = await present_in(node, classroom, GRACE if wish.here else RECENT)

    async def edit(latest: Classroom) -> list[Opening]:
        _check_seen(wish.after, latest.round)
        forms = await forms_of(request, latest, present)
        return start_round(latest, forms, node.dealer, same_deal=wish.same_deal)

    now = await node.classes.change(classroom.code, edit)
    return {"games": [each.game for each in now.this_round]}


@router.post("/{code}/teams")
async def make_teams(request: Request, classroom: Taught) -> Done:
    """Like a round, they begin a lesson if none is open."""
    node = node_of(request)
    present = await present_in(node, classroom, GRACE)

    async def edit(latest: Classroom) -> Alongside:
        lesson = latest.lesson or begin_lesson(latest, latest.day(node.dealer.clock()))
        split(lesson, await forms_of(request, latest, present), node.dealer.rng)
        return []

    await node.classes.change(classroom.code, edit)
    return {}


@router.delete("/{code}/teams")
async def hide_teams(request: Request, classroom: Taught) -> Done:
    def edit(latest: Classroom) -> None:
        if latest.lesson:
            latest.lesson.shows_teams = False

    await node_of(request).classes.change(classroom.code, edit)
    return {}


@router.post("/{code}/stand-in")
async def stand_in(request: Request, classroom: Taught, wish: EmptySeat) -> Done:
    node = node_of(request)
    classroom.check_game(wish.game)
    table = await node.tables.get(wish.game, fresh=True)
    await node.tables.move(table, [], HandOver(SEATS.index(wish.seat), STAND_IN))
    return {}
