"""Practice. The server keeps nothing about it: a child's progress stays in their browser."""

import asyncio
from datetime import UTC, date, datetime
from functools import lru_cache, partial
from random import Random

from fastapi import Request

from shmath.core.rules import Rules
from shmath.learning import practice
from shmath.learning.practice import Answer, DailyView, FactsView, MarkView, PuzzlesView, PuzzleWish
from shmath.learning.progress import History, StandingsView, standings
from shmath.learning.questions import QuestionsView, Quiz, questions
from shmath.server.routes.coach import think
from shmath.server.routes.common import address_of, node_of, routes

router = routes("/api/practice")
_daily = lru_cache(maxsize=16)(practice.daily_view)


@router.get("/facts")
async def facts() -> FactsView:
    return practice.facts_view()


@router.post("/puzzles")
async def puzzles(request: Request, wish: PuzzleWish) -> PuzzlesView:
    node = node_of(request)
    node.puzzles.spend(address_of(request))
    # The dealer's dice ask the system for every roll, which is too slow for so many.
    return await asyncio.to_thread(practice.puzzles_view, wish, Random(node.dealer.rng.random()))


@router.post("/answer")
async def answer(given: Answer) -> MarkView:
    return practice.mark(given)


@router.post("/questions")
async def quiz(request: Request, wish: Quiz) -> QuestionsView:
    return questions(wish, Random(node_of(request).dealer.rng.random()))


@router.post("/progress")
async def progress(request: Request, history: History) -> StandingsView:
    node_of(request).puzzles.spend(address_of(request))
    return await asyncio.to_thread(standings, history)


@router.get("/daily")
async def daily(
    request: Request, day: date | None = None, rules: Rules = Rules.STANDARD
) -> DailyView:
    """Answers go to /api/try, where the solver judges them."""
    today = datetime.fromtimestamp(node_of(request).dealer.clock(), UTC).date()
    return await think(request, partial(_daily, day or today, rules))
