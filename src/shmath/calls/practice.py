"""Practice. These calls keep nothing: a child's progress stays in their browser."""

from datetime import date
from functools import lru_cache
from random import Random

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site, today_in_utc
from shmath.core.rules import Rules
from shmath.learning import practice
from shmath.learning.diary import Diary, DiaryView, Pages, SummedView, diary_view, summary_view
from shmath.learning.finishing import FinishedView, Learner, finished_view
from shmath.learning.fluency import Answers, MarkedView, marked
from shmath.learning.practice import Answer, DailyView, FactsView, MarkView, PuzzlesView, PuzzleWish
from shmath.learning.progress import History, StandingsView, standings
from shmath.learning.questions import QuestionsView, Quiz, questions
from shmath.learning.quizzing import Paper, QuizView, quiz_step
from shmath.learning.sitting import Sitting, SittingView, next_step

calls = Calls()
_daily = lru_cache(maxsize=16)(practice.daily_view)


def _dice(site: Site) -> Random:
    """The dealer's own ask the system for every roll, which is too slow for so many."""
    return Random(site.dealer.rng.random())


@calls("GET", "practice/facts")
async def facts(_: Site) -> FactsView:
    return practice.facts_view()


@calls("POST", "practice/puzzles", rate="puzzles")
async def puzzles(site: Site, wish: PuzzleWish) -> PuzzlesView:
    dice = _dice(site)
    return await site.work(lambda: practice.puzzles_view(wish, dice))


@calls("POST", "practice/answer")
async def answer(_: Site, given: Answer) -> MarkView:
    return practice.mark(given)


@calls("POST", "practice/questions")
async def quiz(site: Site, wish: Quiz) -> QuestionsView:
    return questions(wish, _dice(site))


@calls("POST", "practice/step")
async def step(_: Site, paper: Paper) -> QuizView:
    return quiz_step(paper)


@calls("POST", "practice/mark")
async def mark(_: Site, given: Answers) -> MarkedView:
    return marked(given)


@calls("POST", "practice/next", rate="puzzles")
async def next_question(site: Site, sitting: Sitting) -> SittingView:
    return await site.work(lambda: next_step(sitting))


@calls("POST", "diary", rate="puzzles")
async def diary(site: Site, given: Diary) -> DiaryView:
    return await site.work(lambda: diary_view(given))


@calls("POST", "diary/summary", rate="puzzles")
async def summary(site: Site, given: Pages) -> SummedView:
    return await site.work(lambda: summary_view(given))


@calls("POST", "diary/finished", rate="puzzles")
async def finished(site: Site, her: Learner) -> FinishedView:
    return await site.work(lambda: finished_view(her))


@calls("POST", "practice/progress", rate="puzzles")
async def progress(site: Site, history: History) -> StandingsView:
    return await site.work(lambda: standings(history))


@calls("GET", "practice/daily")
async def daily(site: Site, day: date | None = None, rules: Rules = Rules.STANDARD) -> DailyView:
    """Answers go to /api/try, where the solver judges them."""
    today = today_in_utc(site)
    return await site.think(lambda engine: _daily(day or today, rules, engine.analyze))
