"""Format 1: all the markbooks that a browser kept, with the texts of their hand-ins."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property
from random import Random
from typing import Any

from shmath.classroom.backups.contents import BookView, Copy, check
from shmath.classroom.backups.joining import both_senders
from shmath.classroom.backups.refusals import DAMAGED_BACKUP, WHICH_BOOK
from shmath.classroom.hand_ins import read_hand_in, sender
from shmath.classroom.hand_ins.form import HandIn
from shmath.classroom.pupils import Left, Pupil
from shmath.classroom.senders import Sender
from shmath.classroom.set_tasks import SetTask
from shmath.classroom.state import Classroom, ClassSettings, new_code
from shmath.core.errors import ShmathError
from shmath.core.text import printable
from shmath.formats.links import unpack
from shmath.formats.shapes import read_shape

_LOOSE = ""  # the id under which all that was in no markbook is found
_NO_GROUP = "-"  # where the pupils in no group had a link of their own, they need a group


@dataclass
class _Book:
    id: str
    title: str
    at: int = field(metadata={"ge": 0, "le": 10**14})
    past: list[str] = field(default_factory=list)  # the ids of its removed tasks


@dataclass
class _Pupil:
    id: str
    book: str
    name: str
    group: str
    since: str = ""
    left: list[Left] = field(default_factory=list)


@dataclass
class _Match:
    sender: str
    pupil: str

    @property
    def key(self) -> str:
        sign, _, text = self.sender.partition(" ")
        return sender(text, "") if sign == "who" else sender("", text)


@dataclass
class _Link:
    id: str
    text: str
    group: str | None  # None is everyone


@dataclass
class _Form:
    book: str
    day: str
    due: str | None
    links: list[_Link]


@dataclass
class _Text:
    text: str
    taken: date | None = None


@dataclass
class _File:
    books: list[_Book]
    pupils: list[_Pupil]
    matches: list[_Match]
    tasks: list[_Form]
    handIns: list[_Text]  # noqa: N815
    key: str | None = field(default=None, metadata={"min_length": 16, "max_length": 200})

    @cached_property
    def _owners(self) -> dict[str, str]:
        """By task."""
        set_in = {link.id: form.book for form in self.tasks for link in form.links if form.book}
        return {task: book.id for book in self.books for task in book.past} | set_in

    @cached_property
    def matched(self) -> dict[tuple[str, str], str]:
        """Pupils, by markbook and sender."""
        homes = {each.id: each.book for each in self.pupils}
        known = {each.id for each in self.books}
        if not {it.pupil for it in self.matches} <= homes.keys() or not {*homes.values()} <= known:
            raise DAMAGED_BACKUP()
        return {(homes[each.pupil], each.key): each.pupil for each in self.matches}

    def places(self, text: str) -> list[str]:
        """Where its task was set; else where she is matched, but not a class that came later."""
        try:
            done = unpack(text, HandIn)
        except ShmathError:
            return [_LOOSE]
        in_order = sorted(self.books, key=lambda book: book.at)
        if owners := [it.id for it in in_order if it.id == self._owners.get(done.task.id)]:
            return owners
        key = sender(printable(done.who or ""), printable(done.name))
        hers = [book for book in in_order if (book.id, key) in self.matched]
        since = (str(datetime.fromtimestamp(book.at / 1000, UTC).date()) for book in hers)
        found = [hers[n].id for n, day in enumerate(since) if n == 0 or day <= done.day]
        return found or [_LOOSE]

    def forms(self, book: str) -> list[_Form]:
        known = {each.id for each in self.books}
        return [it for it in self.tasks if (it.book if it.book in known else _LOOSE) == book]


def books_in(saved: dict[str, Any]) -> list[BookView]:
    file = read_shape(saved, _File, "backup")
    titles = {book.id: book.title for book in sorted(file.books, key=lambda book: book.at)}
    if file.forms(_LOOSE) or any(_LOOSE in file.places(each.text) for each in file.handIns):
        titles[_LOOSE] = ""
    return [
        {"id": book, "title": printable(title), "pupils": sum(p.book == book for p in file.pupils)}
        for book, title in titles.items()
    ]


def _classroom(file: _File, book: _Book) -> Classroom:
    """The same key gives the same code, so a second try goes on with the first one's class."""
    code = new_code(Random(f"{file.key}/{book.id}"))
    made = Classroom(code, "", settings=ClassSettings(printable(book.title)), gone={*book.past})
    forms = file.forms(book.id)
    none = _NO_GROUP * any(
        link.group == "" and len(it.links) > 1 for it in forms for link in it.links
    )
    for each in file.pupils:
        if each.book == book.id:
            left = [Left(printable(it.group) or none, it.day) for it in each.left]
            name, group = printable(each.name), printable(each.group) or none
            made.pupils[each.id] = Pupil(name, True, group=group, since=each.since, left=left)
    for form in forms:
        asked = [key for key, each in made.pupils.items() if each.since <= form.day]
        for link in form.links:
            group = "" if link.group is None else printable(link.group) or none
            task = SetTask(link.text, form.day, group, due=form.due, made=form.day)
            task.pupils = [it for it in asked if group in ("", made.pupils[it].group_on(form.day))]
            made.tasks[link.id] = task
    for (home, key), pupil in file.matched.items():
        if home == book.id:
            made.senders[key] = Sender([made.pupils[pupil].name], pupil=pupil)
    return made


def read(saved: dict[str, Any], book: str | None, today: date) -> Copy:
    file = read_shape(saved, _File, "backup")
    books = {_LOOSE: _Book(_LOOSE, "", 0)} | {each.id: each for each in file.books}
    if book is None and len(only := books_in(saved)) == 1:
        book = only[0]["id"]
    if book not in books:
        raise WHICH_BOOK()
    copy = Copy(_classroom(file, books[book]), file.key or "", by_hand_in=True)
    for each in file.handIns:
        if book not in file.places(each.text):
            continue
        try:
            done = read_hand_in(each.text, each.taken or today)
        except ShmathError:
            copy.unread += 1
            continue
        told = Sender([done["name"]], 0, done["day"], done["title"], done["wrong_clock"])
        senders = copy.classroom.senders
        senders[done["sender"]] = both_senders(senders.get(done["sender"], Sender()), told)
        copy.rows.append((done["sender"], done["rows"]))
    check(copy.classroom)
    return copy
