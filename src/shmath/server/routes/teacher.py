"""A class and its lessons, from the teacher's side."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Request
from pydantic import AfterValidator, BaseModel, Field

from shmath.classroom import refusals
from shmath.classroom.lessons import begin_lesson
from shmath.classroom.pairing import STAND_IN, start_round
from shmath.classroom.phases import Phase, Spotlight, Step
from shmath.classroom.plan import DEALS, next_step, step_after
from shmath.classroom.results import Work
from shmath.classroom.spotlight import may_show
from shmath.classroom.state import Classroom, ClassSettings
from shmath.classroom.views import BoardView, ProjectorView, board_view, projector_view
from shmath.core.position import SEATS, Seat
from shmath.core.rules import Rules
from shmath.core.text import printable
from shmath.formats.views import TypedDict
from shmath.learning.facts import TimesTable
from shmath.learning.tasks import MAX_TITLE
from shmath.server.live.open_tables import board_of
from shmath.server.live.presence import GRACE, RECENT
from shmath.server.node import Node
from shmath.server.routes.class_access import Taught, as_teacher, present_in
from shmath.server.routes.common import Done, address_of, node_of, routes
from shmath.server.routes.news import when_changed
from shmath.server.tokens import digest, new_token
from shmath.table.events import Opening
from shmath.table.requests import MAX_TRIES, HandOver, HintSwitch
from shmath.table.state import Table

router = routes("/api/classes")
Part = TypeVar("Part", ClassSettings, Phase)


class Settings(BaseModel):
    """Only the fields that are sent change."""

    open: bool = True
    paused: bool = False
    warm_up: bool = False
    rules: Rules = Rules.STANDARD
    hints: bool = False
    tries: int | None = Field(None, ge=1, le=MAX_TRIES, strict=True)
    spotlight: Spotlight | None = None
    title: Annotated[str, Field(max_length=MAX_TITLE), AfterValidator(printable)] = ""
    shared_devices: bool = False
    times_tables: list[TimesTable] = Field([], max_length=12)
    step: Step | None = None
    same_deal: bool = False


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


class NewClassView(TypedDict):
    code: str
    token: str


class BegunView(TypedDict):
    lesson: int


class RoundView(TypedDict):
    games: list[str]


def update(target: object, changes: BaseModel) -> None:
    for field in changes.model_fields_set:
        setattr(target, field, getattr(changes, field))


def _changed(part: Part, wish: Settings) -> Part:
    return replace(part, **wish.model_dump(include=set(vars(part)), exclude_unset=True))


def _check_seen(seen: int | None, now: int) -> None:
    if seen not in (None, now):
        raise refusals.MOVED_ON()


async def tables_now(node: Node, classroom: Classroom) -> list[Table]:
    games = set(classroom.current_games().values())
    return [await node.tables.get(each.game) for each in classroom.pairings if each.game in games]


async def _table_of(node: Node, classroom: Classroom, game: str) -> Table:
    classroom.check_game(game)
    return await node.tables.get(game, fresh=True)


async def apply_hints(node: Node, classroom: Classroom) -> None:
    """Hints change at once, in the middle of a game. A rule set waits for the next deal."""
    for table in await tables_now(node, classroom):
        for seat, key in enumerate(classroom.sitters(table)):
            if key in classroom.pupils and classroom.hints_for(key) != table.player(seat).hints:
                switch = HintSwitch(SEATS[seat], classroom.hints_for(key))
                await node.tables.move(table, [seat], switch)


@router.post("", status_code=201)
async def create_class(request: Request) -> NewClassView:
    node, token = node_of(request), new_token()
    node.new_classes.spend(address_of(request))
    return {"code": (await node.classes.create(digest(token))).code, "token": token}


@router.get("/{code}")
async def board(request: Request, code: str, cursor: str | None = None) -> BoardView:
    node, code = node_of(request), (await as_teacher(request, code, fresh=False)).code

    async def look(fresh: bool) -> BoardView:
        classroom = await as_teacher(request, code, fresh=fresh)
        tables, is_here = await tables_now(node, classroom), partial(node.presence.is_here, code)
        return board_view(classroom, tables, is_here, node.tables.moved, node.dealer.clock())

    return await when_changed(request, [code, board_of(code)], look, cursor)


@router.get("/{code}/projector")
async def projector(request: Request, code: str, cursor: str | None = None) -> ProjectorView:
    node, code = node_of(request), (await as_teacher(request, code, fresh=False)).code

    async def look(fresh: bool) -> ProjectorView:
        classroom = await as_teacher(request, code, fresh=fresh)
        lit = classroom.spotlight
        table = await node.tables.get(lit.game, fresh=fresh) if lit else None
        return projector_view(classroom, table)

    return await when_changed(request, [code, board_of(code)], look, cursor)


@router.patch("/{code}")
async def change_settings(request: Request, classroom: Taught, wish: Settings) -> Done:
    node = node_of(request)
    if wish.spotlight:
        table = await _table_of(node, classroom, wish.spotlight.game)
        if wish.spotlight.turn not in (None, *range(len(table.game.turns))):
            raise refusals.NO_TURN()
        if not may_show(table, wish.spotlight.turn, await tables_now(node, classroom)):
            raise refusals.SAME_DEAL()

    def edit(latest: Classroom) -> None:
        latest.settings = _changed(latest.settings, wish)
        latest.enter(_changed(latest.phase, wish), node.dealer.clock())
        if "spotlight" in wish.model_fields_set:
            latest.show(wish.spotlight)

    await apply_hints(node, await node.classes.change(classroom.code, edit))
    return {}


@router.delete("/{code}")
async def delete_class(request: Request, classroom: Taught) -> Done:
    await node_of(request).classes.delete(classroom.code)
    return {}


@router.post("/{code}/lessons", status_code=201)
async def next_lesson(request: Request, classroom: Taught, wish: LessonWish) -> BegunView:
    node = node_of(request)

    async def edit(latest: Classroom) -> list[Work]:
        _check_seen(wish.after, len(latest.lessons))
        works = await node.classes.end_lesson(latest) if latest.lesson else []
        begin_lesson(latest, wish.day or date.fromtimestamp(node.dealer.clock()))
        latest.settings = replace(latest.settings, open=True)
        return works

    return {"lesson": len((await node.classes.change(classroom.code, edit)).lessons)}


@router.post("/{code}/lessons/next")
async def leave_step(request: Request, classroom: Taught, wish: StepWish) -> Done:
    node = node_of(request)
    if step_after(wish.leaving) in DEALS:
        node.new_games.spend(address_of(request))
    present = await present_in(node, classroom, GRACE)

    async def edit(latest: Classroom) -> Sequence[Opening | Work]:
        _check_seen(wish.lesson, len(latest.lessons))
        tables = await node.classes.tables_of(latest)
        return next_step(latest, wish.leaving, tables, present, node.dealer)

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

    def edit(latest: Classroom) -> list[Opening]:
        _check_seen(wish.after, latest.round)
        return start_round(latest, present, node.dealer, same_deal=wish.same_deal)

    now = await node.classes.change(classroom.code, edit)
    return {"games": [each.game for each in now.this_round]}


@router.post("/{code}/stand-in")
async def stand_in(request: Request, classroom: Taught, wish: EmptySeat) -> Done:
    node = node_of(request)
    table = await _table_of(node, classroom, wish.game)
    await node.tables.move(table, [], HandOver(SEATS.index(wish.seat), STAND_IN))
    return {}
