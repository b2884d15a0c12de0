"""A class, from a pupil's side."""

from datetime import date
from typing import Annotated, NotRequired

from fastapi import Path, Request
from pydantic import BaseModel, Field

from shmath.classroom.enrolment import card_digest
from shmath.classroom.pairing import STAND_IN, next_game
from shmath.classroom.refusals import CARD_NO_CLASS, NO_CLASS
from shmath.classroom.repeats import Fuller
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom, read_code
from shmath.classroom.views import NamesView, PupilView, names_view, pupil_view
from shmath.classroom.warm_ups import WarmUp, add_warm_up
from shmath.core.errors import ShmathError
from shmath.formats.views import Done, TypedDict
from shmath.server.node import Node
from shmath.server.routes.class_access import Attended, as_pupil, guessing, present_in
from shmath.server.routes.common import RetryKey, address_of, holder_of, node_of, routes
from shmath.server.routes.forms import forms_of
from shmath.server.routes.news import when_changed
from shmath.server.routes.visit import Seated
from shmath.server.storage.class_diaries import CardKey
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
    lesson: bool = True  # false, with a card, gives only `child`, and signs no device in or out


class NextWish(BaseModel):
    computer: bool = False


class WelcomeView(TypedDict):
    token: NotRequired[str]
    name: str | None
    child: NotRequired[str]


@router.get("/classes/{code}/names")
async def names(request: Request, code: str, cursor: str | None = None) -> NamesView:
    code = read_code(code)

    async def look(fresh: bool) -> NamesView:
        return names_view(await node_of(request).classes.get(code, fresh=fresh))

    with guessing(request):
        return await when_changed(request, [code], look, cursor)


@router.post("/classes/{code}/join")
async def join_class(request: Request, code: str, wish: Newcomer) -> WelcomeView:
    node, code = node_of(request), read_code(code)
    token = new_token(code, wish.key)
    holder, ticket = digest(token), card_digest(wish.ticket or "")

    def child(classroom: Classroom) -> str:
        """The same for every device, and not to be guessed from the card alone."""
        return new_token(classroom.teacher, read_code(wish.ticket or ""))

    def edit(classroom: Classroom) -> list[CardKey]:
        owner = classroom.card_holder(ticket)
        if wish.lesson:
            if wish.ticket:
                classroom.redeem(holder, ticket, node.dealer)
            else:
                classroom.join(holder, wish.name, node.dealer)
            if holder_of(request) != holder:  # whoever had this device leaves their name free
                classroom.sign_out(holder_of(request))
        elif not owner:
            raise classroom.why_refused(ticket)
        return [CardKey(owner, digest(child(classroom)))] if owner else []

    with guessing(request):
        try:
            classroom = await node.classes.change(code, edit)
        except ShmathError as refusal:
            if wish.ticket and refusal.cause == NO_CLASS.name:
                raise CARD_NO_CLASS() from None
            raise
    owner = classroom.card_holder(ticket)
    key = owner or classroom.held_by(holder) or ""
    welcome: WelcomeView = {"name": classroom.shown_names().get(key)}
    if owner:
        welcome["child"] = child(classroom)
    if wish.lesson:
        welcome["token"] = token
        node.presence.touch((code, key))
    return welcome


async def _her_view(node: Node, classroom: Classroom, key: str) -> PupilView:
    tables = await node.classes.team_tables(classroom) if classroom.phase.is_summary else []
    return pupil_view(classroom, key, tables, node.dealer.clock())


@router.get("/classes/{code}/me")
async def me(request: Request, code: str, cursor: str | None = None) -> PupilView:
    async def look(fresh: bool) -> PupilView:
        return await _her_view(node_of(request), *await as_pupil(request, code, fresh=fresh))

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
    playing = table and key in classroom.sitters(table) and not table.game.is_over
    present = await present_in(node, classroom)

    async def edit(classroom: Classroom) -> list[Opening]:
        lesson = classroom.lesson_in_play()
        classroom.pupil(key)
        if playing or classroom.current_games().get(key) != last:  # they have a game
            return []
        if not classroom.pupils[key].holder:  # she was signed out meanwhile
            return []
        forms = await forms_of(request, classroom, {key, *lesson.waiting & present})
        tables = await node.classes.tables_of(classroom) if lesson.teams else []
        return next_game(
            classroom, key, forms, present, tables, node.dealer, computer=wish.computer
        )

    return await _her_view(node, await node.classes.change(classroom.code, edit), key)


@router.put("/classes/{code}/me/warm-ups/{activity}")
async def keep_warm_up(
    request: Request,
    member: Attended,
    activity: Annotated[str, Path(pattern=r"^[0-9A-Za-z_-]{8,32}$")],
    sent: WarmUp,
) -> Done:
    """It is sent whole after each answer, and the fullest counts."""
    node, code, holder = node_of(request), member[0].code, holder_of(request)
    node.puzzles.spend(address_of(request))
    work, store = sent.judged(digest(f"{holder}/{activity}")[:32]), node.classes.store

    async def edit(it: Classroom) -> list[Work | Fuller]:
        if await store.find(code, [work.id]):
            return [Fuller(work)]
        today = date.fromtimestamp(node.dealer.clock())
        return [add_warm_up(it, it.held_by(holder) or "", work, today)]

    if await store.find(code, [work.id]):
        await store.amend(code, Fuller(work))
    else:
        await node.classes.change(code, edit)
    return {}


@router.post("/games/{game}/stand-in")
async def replace_partner(visitor: Seated) -> TableView:
    """A pupil whose partner has gone goes on against the computer."""
    partner = 1 - visitor.seats[0]
    if not visitor.classroom or visitor.here[partner]:
        raise FORBIDDEN()
    return await visitor.ask(HandOver(partner, STAND_IN))
