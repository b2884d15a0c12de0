"""A class's pupils and their cards. `today` is the teacher's day, which may not be the site's."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date

from shmath.calls.declaring import Calls
from shmath.calls.patches import sent, unsent
from shmath.calls.sites import Site, Taught, callers_day
from shmath.classroom.diaries import EraseDiary
from shmath.classroom.enrolment import (
    ChangesView,
    NewList,
    card_code,
    card_digest,
    enrol,
    enrol_one,
    read_group,
    rename,
)
from shmath.classroom.names import read_full_name
from shmath.classroom.state import MAX_GROUP, Classroom
from shmath.core.rules import Rules
from shmath.core.text import read_name
from shmath.formats.views import Done, TypedDict
from shmath.learning.facts import TimesTable
from shmath.table.views import RefusalView, refusal_view

calls = Calls()


@dataclass(frozen=True)
class NewPupil:
    name: str
    namesake: bool = True  # false refuses a name that is in the class already
    group: str = field(default="", metadata={"max_length": MAX_GROUP})


@dataclass(frozen=True)
class PupilPatch:
    """Only the fields that are sent change."""

    name: str = unsent()
    shown: str = unsent()
    group: str = unsent(max_length=MAX_GROUP)
    rules: Rules | None = unsent()
    hints: bool | None = unsent()
    times_tables: list[TimesTable] | None = unsent(max_length=12)


class RosterView(TypedDict):
    pupils: list[str]
    doubts: list[RefusalView]


class AddedView(TypedDict):
    id: str


class CardsView(TypedDict):
    cards: dict[str, str]


@calls("PUT", "classes/{code}/roster", rate="rosters")
async def roster(
    site: Site, classroom: Taught, file: bytes, preview: bool = False, today: date | None = None
) -> RosterView:
    from shmath.classroom.rosters.reading import read_roster  # late, or it slows the worker's start

    read = await site.work(lambda: read_roster(file))
    if not preview:
        await new_list(site, classroom, NewList(read.pupils, replace=True), today=today)
    return {"pupils": read.pupils, "doubts": list(map(refusal_view, read.doubts))}


@calls("PUT", "classes/{code}/pupils")
async def new_list(
    site: Site, classroom: Taught, wish: NewList, preview: bool = False, today: date | None = None
) -> ChangesView:
    day, changes = callers_day(site, today), []
    written = {diary for diary, rows in (await site.classes.counts(classroom.code)).items() if rows}

    def edit(it: Classroom) -> list[EraseDiary]:
        seen, erased = enrol(it, wish, written, day, site.dealer)
        changes.append(seen)
        return erased

    if preview:
        await site.work(lambda: edit(deepcopy(classroom)))
    else:
        await site.classes.change(classroom.code, edit)
    return changes[-1]


@calls("POST", "classes/{code}/pupils", status=201)
async def add_pupil(
    site: Site, classroom: Taught, wish: NewPupil, today: date | None = None
) -> AddedView:
    name, day, keys = read_full_name(wish.name), callers_day(site, today), []

    def edit(it: Classroom) -> None:
        keys.append(enrol_one(it, name, wish.group, day, site.dealer, namesake=wish.namesake))

    await site.classes.change(classroom.code, edit)
    return {"id": keys[-1]}


@calls("PATCH", "classes/{code}/pupils/{key}")
async def change_pupil(
    site: Site, classroom: Taught, key: str, wish: PupilPatch, today: date | None = None
) -> Done:
    day = callers_day(site, today)

    def edit(it: Classroom) -> None:
        pupil = it.pupil(key)
        for name, value in sent(wish).items():
            match name:
                case "name":
                    rename(pupil, read_full_name(value))
                case "group":
                    pupil.move_to(read_group(it, value), day)
                case _:
                    setattr(pupil, name, read_name(value) if name == "shown" else value)

    await site.classes.change(classroom.code, edit)
    return {}


@calls("DELETE", "classes/{code}/pupils/{key}")
async def remove_pupil(site: Site, classroom: Taught, key: str) -> Done:
    await site.classes.change(classroom.code, lambda it: it.remove(key))
    return {}


@calls("POST", "classes/{code}/cards")
async def cards(site: Site, classroom: Taught) -> CardsView:
    codes: dict[str, str] = {}

    def edit(it: Classroom) -> None:
        codes.clear()
        for key, pupil in it.pupils.items():
            codes[key] = card_code(site.classes.token, key, pupil)
            pupil.card = card_digest(codes[key])

    await site.classes.change(classroom.code, edit)
    return {"cards": codes}


@calls("DELETE", "classes/{code}/pupils/{key}/card")
async def cancel_card(site: Site, classroom: Taught, key: str) -> Done:
    await site.classes.change(classroom.code, lambda it: it.cancel_card(key))
    return {}
