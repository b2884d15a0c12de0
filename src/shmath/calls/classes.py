"""A class, from its teacher's side."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from shmath.calls.declaring import Calls
from shmath.calls.patches import sent, unsent
from shmath.calls.sites import Site, Taught
from shmath.classroom import refusals
from shmath.classroom.phases import Spotlight, Step
from shmath.classroom.spotlight import may_show
from shmath.classroom.state import MAX_HOLIDAYS, Classroom, ClassSettings, WhoseSums
from shmath.classroom.views import BoardView
from shmath.core.rules import Rules
from shmath.core.text import printable
from shmath.formats.days import check_year
from shmath.formats.views import Done, TypedDict
from shmath.learning.facts import TimesTable
from shmath.learning.tasks import MAX_TITLE
from shmath.table.requests import MAX_TRIES

calls = Calls()


@dataclass(frozen=True)
class NewClass:
    title: str = field(default="", metadata={"max_length": MAX_TITLE})
    week_starts: int = field(default=1, metadata={"ge": 1, "le": 7, "strict": True})


@dataclass(frozen=True)
class ClassPatch:
    """Only the fields that are sent change."""

    open: bool = unsent()
    paused: bool = unsent()
    warm_up: bool = unsent()
    sums: WhoseSums = unsent()
    rules: Rules = unsent()
    hints: bool = unsent()
    tries: int | None = unsent(ge=1, le=MAX_TRIES, strict=True)
    spotlight: Spotlight | None = unsent()
    title: str = unsent(max_length=MAX_TITLE)
    shared_devices: bool = unsent()
    times_tables: list[TimesTable] = unsent(max_length=12)
    step: Step | None = unsent()
    same_deal: bool = unsent()
    week_starts: int = unsent(ge=1, le=7, strict=True)
    holidays: list[date] = unsent(max_length=MAX_HOLIDAYS)


class NewClassView(TypedDict):
    code: str
    token: str


@calls("POST", "classes", rate="new_classes", status=201)
async def create_class(site: Site, wish: NewClass) -> NewClassView:
    settings = ClassSettings(title=printable(wish.title), week_starts=wish.week_starts)
    classroom, token = await site.classes.create(settings)
    return {"code": classroom.code, "token": token}


@calls("GET", "classes/{code}")
async def board(site: Site, code: str, cursor: str | None = None) -> BoardView:
    return await site.classes.board(code, cursor)


@calls("PATCH", "classes/{code}")
async def change_settings(site: Site, classroom: Taught, wish: ClassPatch) -> Done:
    changes = sent(wish)
    if spotlight := changes.get("spotlight"):
        await _check_spotlight(site, classroom, spotlight)

    def edit(it: Classroom) -> None:
        it.settings = _changed(it.settings, wish)
        it.enter(replace(it.phase, **sent(wish, it.phase)), site.dealer.clock())
        if "spotlight" in changes:
            it.show(spotlight)

    await site.classes.change(classroom.code, edit)
    return {}


@calls("DELETE", "classes/{code}")
async def delete_class(site: Site, classroom: Taught) -> Done:
    await site.classes.delete(classroom.code)
    return {}


def _changed(old: ClassSettings, wish: ClassPatch) -> ClassSettings:
    changes = sent(wish, old)
    # When weeks start on another day, a holiday is the week that has most of its days.
    middles = [date.fromisoformat(day) + timedelta(3) for day in old.holidays]
    days = [check_year(day, "holidays") for day in changes.pop("holidays", ())]
    new = replace(old, **changes)
    weeks = {str(new.week_of(day)) for day in (days if "holidays" in sent(wish) else middles)}
    return replace(new, title=printable(new.title), holidays=sorted(weeks))


async def _check_spotlight(site: Site, classroom: Classroom, spotlight: Spotlight) -> None:
    classroom.check_game(spotlight.game)
    table = (await site.visit(spotlight.game, fresh=True)).table
    if spotlight.turn not in (None, *range(len(table.game.turns))):
        raise refusals.NO_TURN()
    playing = [(await site.visit(game)).table for game in {*classroom.current_games().values()}]
    if not may_show(table, spotlight.turn, playing):
        raise refusals.SAME_DEAL()
