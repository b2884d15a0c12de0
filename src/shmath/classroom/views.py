"""What a pupil, the teacher and the projector are shown of a class."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import TypeVar, cast

from shmath.classroom.own_sums import own_sums
from shmath.classroom.phases import STEPS, Spotlight, Step, Team
from shmath.classroom.set_tasks import SetTask
from shmath.classroom.spotlight import MissView, misses
from shmath.classroom.state import Classroom, WhoseSums
from shmath.classroom.team_views import HerResultView, TeamsView, her_result, teams_view
from shmath.core.position import LAYOUT, SEATS, Seat
from shmath.core.rules import Rules
from shmath.formats.views import (
    PositionView,
    ProgressView,
    TypedDict,
    position_view,
    progress_view,
    seat_name,
)
from shmath.learning.facts import TimesTable
from shmath.learning.tasks import Brief, Kind
from shmath.table.state import Table
from shmath.table.views import cursor_of, seat_points

STUCK_SECONDS, STUCK_SLIPS = 45, 3
_MISSES_SHOWN = 8


class Watched(TypedDict):
    cursor: str


class NamesView(Watched):
    roster: bool
    names: list[str]


class PupilView(Watched):
    name: str
    round: int
    paused: bool
    warm_up: bool
    waiting: bool
    over: bool  # the lesson that this device was in has ended, and nothing new has begun
    game: str | None
    title: str
    lesson_round: int
    shared_devices: bool
    rules: Rules
    times_tables: list[TimesTable]
    team: Team | None
    result: HerResultView | None  # at the summary, and for a while after the lesson


class ListedPupilView(TypedDict):
    id: str
    name: str
    shown: str
    listed: bool
    joined: bool
    here: bool
    rules: Rules | None
    hints: bool | None
    times_tables: list[TimesTable] | None
    clash: bool
    group: str
    card: bool  # whether one has been made
    team: Team | None


class WishView(TypedDict):
    kind: Kind
    title: str
    rules: Rules
    opponent: str
    games: int
    tables: list[TimesTable]
    division: bool
    count: int
    seconds: int
    days: int
    same_deal: bool


class SetTaskView(TypedDict):
    id: str
    task: str
    day: str
    due: str | None
    group: str
    pupils: list[str]  # who are asked now
    wish: WishView  # which sets it again


class CardClassView(TypedDict):
    code: str
    title: str
    name: str
    week_starts: int
    shared_devices: bool


class SeatView(TypedDict):
    name: str
    bot: str | None
    here: bool
    stuck: bool
    points: int
    rules: Rules
    tables: list[int]
    head_start: int


class GlanceView(TypedDict):
    id: str
    players: dict[Seat, SeatView]
    score: tuple[int, int]
    stack: int
    dealt: int  # the stack at the start
    actor: Seat | None
    rules: Rules  # the first seat's
    same_deal: bool


class SpotlightView(TypedDict):
    game: str
    turn: int | None


class BoardView(Watched):
    code: str
    open: bool
    paused: bool
    warm_up: bool
    sums: WhoseSums
    rules: Rules
    hints: bool
    tries: int | None
    same_deal: bool
    title: str
    shared_devices: bool
    times_tables: list[TimesTable]
    week_starts: int
    holidays: list[str]
    tasks: list[SetTaskView]
    lessons: list[str]
    in_lesson: bool
    teams: bool
    lesson_round: int
    steps: list[Step]
    step: Step | None
    round: int
    spotlight: SpotlightView | None
    pupils: list[ListedPupilView]
    tables: list[GlanceView]
    misses: list[MissView]


class ShownPlayerView(TypedDict):
    bot: str | None
    rules: Rules
    tables: list[int]


class ShownTermsView(TypedDict):
    players: dict[Seat, ShownPlayerView]
    head_start: tuple[int, int]


class ProjectorView(Watched):
    code: str
    open: bool
    paused: bool
    joined: int
    table: ProgressView | PositionView | None
    terms: ShownTermsView | None  # on which that table is played
    answers: list[str] | None
    summary: int | None  # the lesson to sum up
    teams: TeamsView | None


W = TypeVar("W", bound=Watched)


def _watched(shown: W) -> W:
    shown["cursor"] = cursor_of(shown)
    return shown


def names_view(classroom: Classroom) -> NamesView:
    names = sorted(classroom.unclaimed().values(), key=str.casefold)
    return _watched(NamesView(cursor="", roster=classroom.has_roster, names=names))


def pupil_view(classroom: Classroom, key: str, tables: Sequence[Table], now: float) -> PupilView:
    """`tables` are those of `classroom.pairings`, and are needed only at the summary."""
    rules, times_tables = own_sums(classroom, key, classroom.day(now))
    return _watched(
        PupilView(
            cursor="",
            name=classroom.shown_names()[key],
            round=classroom.round,
            paused=classroom.paused,
            warm_up=classroom.phase.warm_up,
            waiting=classroom.lesson is not None and key in classroom.lesson.waiting,
            over=not (classroom.lesson or classroom.phase.warm_up)
            and classroom.pupils[key].holder in classroom.past.devices,
            game=classroom.current_games().get(key),
            title=classroom.settings.title,
            lesson_round=classroom.round_of_lesson,
            shared_devices=classroom.settings.shared_devices,
            rules=rules,
            times_tables=times_tables,
            team=classroom.team_of(key),
            result=her_result(classroom, key, tables, now),
        )
    )


def card_class_view(classroom: Classroom, key: str) -> CardClassView:
    return {
        "code": classroom.code,
        "title": classroom.settings.title,
        "name": classroom.shown_names()[key],
        "week_starts": classroom.settings.week_starts,
        "shared_devices": classroom.settings.shared_devices,
    }


def _task_view(classroom: Classroom, key: str, task: SetTask) -> SetTaskView:
    brief = {
        each.name: getattr(task.brief, each.name) for each in fields(Brief) if each.name != "due"
    }
    return {
        "id": key,
        "task": task.text,
        "day": task.day,
        "due": task.due,
        "group": task.group,
        "pupils": [key for key, each in classroom.pupils.items() if task.group in ("", each.group)],
        "wish": cast(WishView, brief | {"same_deal": bool(task.brief.decks)}),
    }


def _spotlight(spotlight: Spotlight | None) -> SpotlightView | None:
    return {"game": spotlight.game, "turn": spotlight.turn} if spotlight else None


def board_view(
    classroom: Classroom,
    tables: Sequence[Table],
    is_here: Callable[[str], bool],
    moved: Callable[[Table], float],
    now: float,
) -> BoardView:
    """`moved` tells when a table last saw an action."""
    shown = classroom.shown_names()
    resumed = classroom.lesson.resumed if classroom.lesson else 0
    namesakes = classroom.namesakes()
    same_deal = {each.game for each in classroom.pairings if each.same_deal}

    def seat_view(table: Table, seat: int) -> SeatView:
        player, key = table.player(seat), classroom.sitters(table)[seat]
        playing = classroom.phase.is_play and not player.bot
        idle = now - max(moved(table), resumed)
        struggling = idle > STUCK_SECONDS or len(table.wrong) >= STUCK_SLIPS
        return {
            "name": shown.get(key, ""),
            "bot": player.bot,
            "here": bool(player.bot) or is_here(key),
            "stuck": table.game.position.actor == seat and playing and struggling,
            "points": seat_points(table, seat)["total"],
            "rules": table.own_sums[seat].rules,
            "tables": sorted(table.own_sums[seat].tables),
            "head_start": table.game.head_start[seat],
        }

    board: BoardView = {
        "cursor": "",
        "code": classroom.code,
        "open": classroom.settings.open,
        "paused": classroom.paused,
        "warm_up": classroom.phase.warm_up,
        "sums": classroom.settings.sums,
        "rules": classroom.settings.rules,
        "hints": classroom.settings.hints,
        "tries": classroom.settings.tries,
        "same_deal": classroom.settings.same_deal,
        "title": classroom.settings.title,
        "shared_devices": classroom.settings.shared_devices,
        "times_tables": classroom.settings.times_tables,
        "week_starts": classroom.settings.week_starts,
        "holidays": classroom.settings.holidays,
        "tasks": [
            _task_view(classroom, *each) for each in classroom.tasks.items() if not each[1].removed
        ],
        "lessons": classroom.lessons,
        "in_lesson": classroom.lesson is not None,
        "teams": classroom.has_teams,
        "lesson_round": classroom.round_of_lesson,
        "steps": list(STEPS),
        "step": classroom.phase.step,
        "round": classroom.round,
        "spotlight": _spotlight(classroom.spotlight),
        "pupils": [
            {
                "id": key,
                "name": pupil.name,
                "shown": shown[key],
                "listed": pupil.listed,
                "joined": bool(pupil.holder),
                "here": is_here(key),
                "rules": pupil.rules,
                "hints": pupil.hints,
                "times_tables": pupil.times_tables,
                "clash": not pupil.stray and len(namesakes[pupil.public_name]) > 1,
                "group": pupil.group,
                "card": bool(pupil.card),
                "team": classroom.team_of(key),
            }
            for key, pupil in classroom.pupils.items()
        ],
        "tables": [
            {
                "id": table.deal.id,
                "players": {name: seat_view(table, seat) for seat, name in enumerate(SEATS)},
                "score": table.game.position.score,
                "stack": len(table.game.position.unseen),
                "dealt": len(table.deal.deck) - 2 * LAYOUT,
                "actor": seat_name(table.game.position.actor),
                "rules": table.deal.rules,
                "same_deal": table.deal.id in same_deal,
            }
            for table in tables
        ],
        "misses": misses(tables)[-_MISSES_SHOWN:],
    }
    return _watched(board)


def _terms(table: Table) -> ShownTermsView:
    players = {
        name: ShownPlayerView(
            bot=table.player(seat).bot, rules=own.rules, tables=sorted(own.tables)
        )
        for seat, (name, own) in enumerate(zip(SEATS, table.own_sums, strict=True))
    }
    return {"players": players, "head_start": table.game.head_start}


def projector_view(
    classroom: Classroom, table: Table | None, tables: Sequence[Table], now: float
) -> ProjectorView:
    """No names: the whole class is looking. `tables`, all the lesson's, are for its teams."""
    shown: ProjectorView = {
        "cursor": "",
        "code": classroom.code,
        "open": classroom.settings.open,
        "paused": classroom.paused,
        "joined": sum(bool(each.holder) for each in classroom.pupils.values()),
        "table": None,
        "terms": _terms(table) if table else None,
        "answers": None,
        "summary": len(classroom.lessons) if classroom.phase.is_summary else None,
        "teams": teams_view(classroom, tables, now),
    }
    if table and classroom.spotlight and classroom.spotlight.turn is not None:
        position = table.game.turns[classroom.spotlight.turn].holding
        shown["table"] = position_view(position)
        shown["answers"] = [capture.equation.in_numbers() for capture in position.captures()]
    elif table:
        shown["table"] = progress_view(table.game.position, table.game.turns)
    return _watched(shown)
