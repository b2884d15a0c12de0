"""The coach: reviews, trying a position again, and the tutor."""

from shmath.calls.declaring import Calls
from shmath.calls.sites import Seated, Site
from shmath.coach.views import ChoiceView
from shmath.table import coaching
from shmath.table.coaching import AdviceView, Attempt, GameReviewView
from shmath.table.requests import Move, Tutored
from shmath.table.study import Line, StudyView, study

calls = Calls()


@calls("GET", "games/{game}/review")
async def review_game(site: Site, game: str) -> GameReviewView:
    visitor = await site.visit(game, fresh=True)
    table, seen = visitor.table, visitor.view()
    table.check_over()
    return await site.think(lambda engine: coaching.review_table(table, seen, engine.analyze))


@calls("POST", "review")
async def review_record(site: Site, record: bytes) -> GameReviewView:
    return await site.think(lambda engine: coaching.review_record(record, engine.analyze))


@calls("POST", "study")
async def study_line(site: Site, line: Line) -> StudyView:
    position = line.end()
    return await site.think(lambda engine: study(position, engine.deepen))


@calls("POST", "try")
async def try_again(site: Site, attempt: Attempt) -> ChoiceView:
    question = attempt.question()
    if found := coaching.unweighed_verdict(attempt, question):
        return found
    return await site.think(lambda engine: coaching.verdict(question, engine.analyze))


@calls("POST", "games/{game}/tutor")
async def tutor(site: Site, visitor: Seated, move: Move) -> AdviceView:
    """Whether an action deserves a second thought. Nothing is played, but a warning is kept."""
    if move.seq > visitor.table.seq:
        await visitor.catch_up()
    if not (question := coaching.tutor_question(visitor.table, visitor.seats, move)):
        return coaching.GO_AHEAD
    advice = await site.think_briefly(lambda engine: coaching.advice(question, engine.analyze))
    if advice and advice["rethink"]:
        await visitor.ask(Tutored(move.seq, move.action))
    return advice or coaching.GO_AHEAD  # a busy coach must not hold up the game
