"""Puzzles. The server keeps nothing about them: a child's progress stays in their browser."""

import asyncio
from datetime import UTC, date, datetime
from functools import lru_cache
from random import Random
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from shmath.coach.number_facts import FACTS, Fact
from shmath.coach.puzzles import daily_puzzle, sheet
from shmath.core.captures import Operator
from shmath.core.notation import read_action, read_position, write_position
from shmath.core.position import Call, Position
from shmath.server.routes.common import ActionText, address_of, node_of, read_json
from shmath.server.views import View, capture_view, position_view

router = APIRouter(prefix="/api/practice")
MAX_PUZZLES = 24


class Wish(BaseModel):
    level: Literal[1, 2, 3] = 1
    operators: Annotated[set[Operator], Field(min_length=1)] = set(Operator)
    due: Annotated[set[str], Field(max_length=len(FACTS))] = set()  # facts to bring back
    count: Annotated[int, Field(ge=1, le=MAX_PUZZLES)] = 1


class Answer(BaseModel):
    position: Annotated[str, Field(max_length=1_000)]
    action: ActionText


@router.get("/facts")
async def facts() -> View:
    return {"facts": [fact._asdict() | {"key": str(fact)} for fact in FACTS]}


@router.post("/puzzles")
async def puzzles(request: Request) -> View:
    """Each comes with its answer, for a worksheet's key. Nothing is at stake but practice."""
    wish, rng = await read_json(request, Wish), Random()
    node_of(request).puzzles.spend(address_of(request))

    def puzzle(position: Position, fact: Fact | None) -> View:
        return {
            "position": write_position(position),
            "table": position_view(position),
            "fact": fact and str(fact),
            "answer": next(map(capture_view, position.captures()), None),
        }

    made = await asyncio.to_thread(sheet, rng, wish.count, wish.level, wish.operators, wish.due)
    return {"puzzles": [puzzle(*each) for each in made]}


@router.post("/answer")
async def answer(request: Request) -> View:
    """A wrong equation is refused just as in a game."""
    given = await read_json(request, Answer)
    position = read_position(given.position)
    action = read_action(given.action, position)
    if isinstance(action, Call):
        return {"right": not position.captures(), "fact": None}
    return {"right": True, "fact": str(Fact.of(action.equation))}


@lru_cache(maxsize=2)
def _daily(day: date) -> View:
    position = daily_puzzle(day)
    return {
        "day": day.isoformat(),
        "position": write_position(position),
        "table": position_view(position),
        "unseen": position.unseen,
    }


@router.get("/daily")
async def daily(request: Request) -> View:
    """Answers go to /api/try, where the solver judges them."""
    today = datetime.now(UTC).date()
    return await node_of(request).thinker.think(address_of(request), lambda: _daily(today))
