"""A class's backup, opening one, and closing a year."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site, Taught, callers_day, today_in_utc
from shmath.classroom.backups import files
from shmath.classroom.backups.contents import BookView, Copy
from shmath.classroom.backups.joining import ChangeView, Joining
from shmath.classroom.backups.refusals import DAMAGED_BACKUP
from shmath.classroom.backups.years import close_year
from shmath.classroom.diaries import AddRows, DiaryChange
from shmath.classroom.keys import holder_of
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom, new_code
from shmath.formats.views import Done, TypedDict

calls = Calls()
_takes_file = partial(calls, "POST", rate="rosters", most_bytes=files.MAX_FILE)


class BooksView(TypedDict):
    books: list[BookView]


class JoinedView(TypedDict):
    code: str
    token: str
    title: str
    is_new: bool
    new_cards: bool  # another class has its code here, so its printed cards do not work
    changes: list[ChangeView]
    work: int  # activities that the class did not have
    unread: int  # damaged hand-ins


@calls("GET", "classes/{code}/backup", rate="rosters", media="application/json")
async def backup(site: Site, classroom: Taught) -> bytes:
    """The class with its key and all its work."""
    work = []
    for diary in await site.classes.counts(classroom.code):
        rows = await site.classes.rows(classroom.code, diary)
        work += await site.work(partial(files.pieces, diary, rows))
    lessons = await site.classes.lesson_works(classroom)
    return await site.work(partial(files.write, classroom, site.classes.token, work, lessons))


def _pay_for(site: Site, file: bytes) -> None:
    for _ in range(len(file) // 10**6):  # each megabyte counts as a saved profile
        site.spend("profiles")


async def _read(site: Site, file: bytes, book: str | None) -> Copy:
    _pay_for(site, file)
    return await site.work(partial(files.read, file, book, today_in_utc(site)))


@_takes_file("backups/read")
async def books(site: Site, file: bytes) -> BooksView:
    """The classes that a backup holds. Nothing is kept."""
    _pay_for(site, file)
    return {"books": await site.work(partial(files.books_in, file))}


@_takes_file("backups")
async def open_backup(
    site: Site, file: bytes, book: str | None = None, preview: bool = False
) -> JoinedView:
    """Joins it with the class that its key opens, which is made if it is not here."""
    copy = await _read(site, file, book)
    key, code = copy.key, copy.classroom.code
    if not key:
        key, code = site.new_token()[0], new_code(site.dealer.rng)
    while (found := await site.classes.find(code)) and found.teacher != holder_of(key):
        code = new_code(Random(f"{key}/{code}"))
    settings = replace(copy.classroom.settings, holidays=[])
    classroom = found or Classroom(code, holder_of(key), settings=settings)
    if not (found or preview):
        site.spend("new_classes")
        first = await site.classes.add(classroom)
        if not first and getattr(await site.classes.find(code), "teacher", "") != holder_of(key):
            raise DAMAGED_BACKUP()  # its key opens something else
    view = await _join(site, classroom, copy, preview=preview)
    has_cards = any(each.card for each in copy.classroom.pupils.values())
    moved = not found and has_cards and code != copy.classroom.code
    return {**view, "token": key, "is_new": not found, "new_cards": moved}


@_takes_file("classes/{code}/backup")
async def join_backup(
    site: Site, classroom: Taught, file: bytes, book: str | None = None, preview: bool = False
) -> JoinedView:
    """Joins any backup with this class. With `preview`, only says what would change."""
    return await _join(site, classroom, await _read(site, file, book), preview=preview)


async def _join(site: Site, classroom: Classroom, copy: Copy, *, preview: bool) -> JoinedView:
    code, trial = (
        classroom.code,
        await site.work(lambda: Joining(deepcopy(classroom), copy.classroom)),
    )
    had: dict[str, set[str]] = {}
    work, hand_ins = 0, Counter[str]()
    for theirs, rows in copy.rows:
        if diary := trial.diary(theirs):
            if diary not in had:
                had[diary] = {row["id"] for row in await site.classes.rows(code, diary)}
            if new := [row for row in rows if row["id"] not in had[diary]]:
                had[diary] |= {row["id"] for row in new}
                work += sum(bool(row.get("done")) for row in new) or 1
                hand_ins[diary] += copy.by_hand_in
    there = {it.id for it in await site.classes.lesson_works(classroom)} if copy.works else set()
    works = list({each.id: each for each in copy.works if each.id not in there}.values())

    def edit(mine: Classroom) -> list[DiaryChange | Work]:
        joined = Joining(mine, copy.classroom)
        for diary in hand_ins.keys() & mine.senders.keys():
            mine.senders[diary].hand_ins += hand_ins[diary]
        added = [AddRows(name, rows) for it, rows in copy.rows if (name := joined.diary(it))]
        mine.past.results += len(lessons := joined.works(works))
        return [*joined.erased, *added, *lessons]

    if not preview:
        await site.classes.change(code, edit)
    return {
        "code": code,
        "token": site.classes.token,
        "title": trial.mine.settings.title,
        "is_new": False,
        "new_cards": False,
        "changes": trial.changes,
        "work": work + len(trial.works(works)),
        "unread": copy.unread,
    }


@calls("POST", "classes/{code}/close-year")
async def close(site: Site, classroom: Taught, today: date | None = None) -> Done:
    """Erases the tasks and all work. The pupils keep their groups and cards."""
    await site.classes.change(classroom.code, partial(close_year, today=callers_day(site, today)))
    return {}
