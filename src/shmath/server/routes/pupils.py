"""A class, from a pupil's side."""

from typing import Annotated

from fastapi import Request
from pydantic import BaseModel, Field

from shmath.classroom.pairing import STAND_IN, next_game
from shmath.classroom.state import Classroom, read_code
from shmath.classroom.views import PupilView, pupil_view
from shmath.formats.views import TypedDict
from shmath.server.routes.class_access import Attended, as_pupil, guessing, present_in
from shmath.server.routes.common import Done, RetryKey, node_of, routes
from shmath.server.routes.news import when_changed
from shmath.server.routes.visit import Seated
from shmath.server.tokens import digest, new_token
from shmath.table.events import Opening
from shmath.table.refusals import FORBIDDEN
from shmath.table.requests import HandOver
from shmath.table.views import TableView

router = routes("/api")
Short = Annotated[str | None, Field(max_length=100)]


class Newcomer(BaseModel):
    name: Short = None
    ticket: Short = None
    key: RetryKey = None


class NextWish(BaseModel):
    computer: bool = False


class NamesView(TypedDict):
    roster: bool
    names: list[str]


class WelcomeView(TypedDict):
    token: str
    name: str | None


@router.get("/classes/{code}/names")
async def names(request: Request, code: str) -> NamesView:
    with guessing(request):
        classroom = await node_of(request).classes.get(read_code(code), fresh=True)
    return {
        "roster": classroom.has_roster,
        "names": sorted(classroom.unclaimed().values(), key=str.casefold),
    }


@router.post("/classes/{code}/join")
async def join_class(request: Request, code: str, wish: Newcomer) -> WelcomeView:
    node, code = node_of(request), read_code(code)
    token = new_token(code, wish.key)
    holder = digest(token)

    def edit(classroom: Classroom) -> None:
        if wish.ticket:
            classroom.redeem(holder, digest(read_code(wish.ticket)), node.dealer)
        else:
            classroom.join(holder, wish.name, node.dealer)

    with guessing(request):
        classroom = await node.classes.change(code, edit)
    key = classroom.held_by(holder) or ""
    node.presence.touch((code, key))
    return {"token": token, "name": classroom.shown_names().get(key)}


@router.get("/classes/{code}/me")
async def me(request: Request, code: str, cursor: str | None = None) -> PupilView:
    async def look(fresh: bool) -> PupilView:
        return pupil_view(*await as_pupil(request, code, fresh=fresh))

    classroom, key = await as_pupil(request, code)
    with node_of(request).presence.staying((classroom.code, key)):
        return await when_changed(request, [classroom.code], look, cursor)


@router.delete("/classes/{code}/me")
async def not_me(request: Request, member: Attended) -> Done:
    classroom, key = member
    await node_of(request).classes.change(classroom.code, lambda it: it.release(key))
    return {}


@router.post("/classes/{code}/me/next")
async def play_next(request: Request, member: Attended, wish: NextWish) -> PupilView:
    node, (classroom, key) = node_of(request), member
    last = classroom.current_games().get(key)
    table = await node.tables.get(last, fresh=True) if last else None
    playing = table and table.seats_of(key) and not table.game.is_over
    present = await present_in(node, classroom)

    def edit(classroom: Classroom) -> list[Opening]:
        classroom.lesson_in_play()
        classroom.pupil(key)
        if playing or classroom.current_games().get(key) != last:  # they have a game
            return []
        return next_game(classroom, key, present, node.dealer, computer=wish.computer)

    return pupil_view(await node.classes.change(classroom.code, edit), key)


@router.post("/games/{game}/stand-in")
async def replace_partner(visitor: Seated) -> TableView:
    """A pupil whose partner has gone goes on against the computer."""
    partner = 1 - visitor.seats[0]
    if not visitor.classroom or visitor.here[partner]:
        raise FORBIDDEN()
    return await visitor.ask(HandOver(partner, STAND_IN))
