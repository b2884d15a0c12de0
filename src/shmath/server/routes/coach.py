"""The coach: reviews, trying a position again, and the tutor."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from shmath.bots import BOTS
from shmath.coach.choices import is_costly, judge, worth_asking
from shmath.coach.facts import Discard, facts
from shmath.coach.summary import choice_data, fact_data
from shmath.core.errors import ShmathError
from shmath.core.notation import read_action, read_position
from shmath.core.position import SEATS, Call
from shmath.core.record import read_record
from shmath.core.text import MAX_NAME
from shmath.server.refusals import RefusedError
from shmath.server.reviews import review_view
from shmath.server.routes.common import ActionText, address_of, node_of, read_bytes, read_json
from shmath.server.routes.games import Move, finished
from shmath.server.routes.visit import visit
from shmath.server.views import View

router = APIRouter(prefix="/api")


class Attempt(BaseModel):
    position: Annotated[str, Field(max_length=1_000)]
    passed: bool = False  # the challenge, which a position's text cannot show
    action: ActionText


async def _thought(request: Request, work: Callable[[], View]) -> Response:
    return JSONResponse(await node_of(request).thinker.think(address_of(request), work))


@router.get("/games/{game}/review")
async def review_game(request: Request) -> Response:
    visitor = await finished(request)
    seen = visitor.view()
    people = {key: seen[key] for key in ("players", "seats", "you")}
    return await _thought(request, lambda: review_view(visitor.table.game) | people)


@router.post("/review")
async def review_record(request: Request) -> Response:
    record = await read_bytes(request, node_of(request).limits.file)

    def work() -> View:
        game = read_record(record)
        players = {seat: {"name": game.tags.get(seat, "")[:MAX_NAME]} for seat in SEATS}
        return review_view(game) | {"players": players, "seats": [], "you": None}

    return await _thought(request, work)


@router.post("/try")
async def try_again(request: Request) -> Response:
    attempt = await read_json(request, Attempt)
    position = read_position(attempt.position)
    if attempt.passed:
        position = position.after(Call.PASS)
    action = read_action(attempt.action, position)
    return await _thought(request, lambda: choice_data(judge(position, action)))


@router.post("/games/{game}/tutor")
async def tutor(request: Request) -> View:
    """Whether an action deserves a second thought. Asking plays nothing and stores nothing."""
    visitor, move = await visit(request, to_play=True), await read_json(request, Move)
    node, table = visitor.node, visitor.table
    if table.deal.opponent not in BOTS:
        raise RefusedError(403, "no-tutor", "The tutor helps only in games against the computer")
    if move.seq > table.seq:
        await node.tables.catch_up(table)
    table.acting_seat(visitor.seats, move.seq)
    position, go_ahead = table.game.position, {"rethink": False}
    try:
        action = read_action(move.action, position)
        if not worth_asking(position, action):
            return go_ahead
        choice = await node.thinker.think(
            address_of(request), lambda: judge(position, action), node.limits.tutor_seconds
        )
    except (ShmathError, RefusedError):  # a wrong equation is the referee's to count
        return go_ahead
    if not is_costly(choice):
        return go_ahead
    # Nobody may look under the top discard, so the tutor does not tell what lies there.
    told = [f for f in facts(position, action) if not (isinstance(f, Discard) and f.uncovered)]
    return {
        "rethink": True,
        "loss": choice.loss,
        "exact": choice.exact,
        "facts": list(map(fact_data, told)),
    }
