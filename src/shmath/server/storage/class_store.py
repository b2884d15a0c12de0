"""The queries for classes. A class is one row: a document, with a version to swap it by."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, case, select

from shmath.classroom import refusals
from shmath.classroom.diaries import AddRows, CloseGame, DiaryChange, EmptyDiary, EraseDiary
from shmath.classroom.repeats import Fuller, says_more
from shmath.classroom.results import Freed, Reassign, Work
from shmath.classroom.state import Classroom
from shmath.core.rules import Rules
from shmath.server.limits import Limits
from shmath.server.storage import class_diaries
from shmath.server.storage.class_diaries import CardKey
from shmath.server.storage.class_document import read_class, write_class
from shmath.server.storage.database import ConflictError
from shmath.server.storage.schema import class_cache, classes, games, results, tokens
from shmath.server.storage.store import Store, insert_game, insert_token
from shmath.table.events import Opening

_results = results.c
_BATCH = 500  # ids in one query
Beside = Opening | Work | Fuller | Reassign | Freed | DiaryChange | CardKey | CloseGame
Alongside = Sequence[Beside]  # stored in one transaction with the class


class Keys(NamedTuple):
    """What opened a class before a change."""

    holders: set[str]
    cards: dict[str, str | None]  # by pupil

    @classmethod
    def of(cls, classroom: Classroom) -> "Keys":
        return cls(classroom.holders, {key: each.card for key, each in classroom.pupils.items()})


class ClassStore:
    def __init__(self, store: Store, limits: Limits, clock: Callable[[], float]) -> None:
        self._limits, self._clock = limits, clock
        self._database, self._nudges = store.database, store.nudges

    async def add(self, classroom: Classroom) -> None:
        def work(db: Connection) -> None:
            db.execute(classes.insert(), {"code": classroom.code, **_columns(classroom)})
            insert_token(db, classroom.teacher, classroom.code)

        await self._database.write(work)

    async def load(self, code: str) -> Classroom | None:
        query = select(classes.c.document).where(classes.c.code == code)
        document = await self._database.read(lambda db: db.scalar(query))
        return read_class(document) if document else None

    async def works(
        self, code: str, lesson: int | None, pupils: Sequence[str] | None = None
    ) -> list[Work]:
        only = [_results.lesson == lesson] if lesson else []
        only += [] if pupils is None else [_results.pupil.in_(pupils)]
        return await self._database.read(lambda db: _works(db, code, *only))

    async def find(self, code: str, ids: Sequence[str]) -> dict[str, Work]:
        def work(db: Connection) -> dict[str, Work]:
            batches = (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))
            return {it.id: it for some in batches for it in _works(db, code, _results.id.in_(some))}

        return await self._database.read(work)

    async def amend(self, code: str, fuller: Fuller) -> None:
        """The class itself stays as it is, so nobody is woken."""
        await self._database.write(lambda db: _store(db, code, fuller))

    async def counts(self, code: str) -> dict[str, int]:
        return await self._database.read(lambda db: class_diaries.counts(db, code))

    async def rows(self, code: str, diary: str, after: int) -> list[dict[str, Any]]:
        def work(db: Connection) -> list[dict[str, Any]]:
            return list(json.loads(f"[{','.join(class_diaries.rows(db, code, diary, after))}]"))

        return await self._database.read(work)

    async def cached(self, code: str, kind: str) -> dict[str, str]:
        query = select(class_cache.c.name, class_cache.c.text).filter_by(class_code=code, kind=kind)
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def cache(self, code: str, version: int, kind: str, name: str, text: str) -> None:
        """Only if the class is still at that version, or a removed pupil's marks might return."""
        where = {"class_code": code, "kind": kind, "name": name}
        unchanged = select(classes.c.code).filter_by(code=code, version=version).with_for_update()

        def work(db: Connection) -> None:
            if db.scalar(unchanged):
                db.execute(class_cache.delete().filter_by(**where))
                db.execute(class_cache.insert(), {**where, "text": text})

        with suppress(ConflictError):
            await self._database.write(work)

    async def scrub(self) -> None:
        await self._database.scrub()

    async def versions(self, codes: list[str]) -> dict[str, int]:
        query = select(classes.c.code, classes.c.version).where(classes.c.code.in_(codes))
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def replace(self, classroom: Classroom, old: Keys, new: Alongside) -> None:
        """Raises ConflictError unless the stored version is the one before `classroom`'s."""
        previous = (classes.c.code == classroom.code) & (classes.c.version == classroom.version - 1)
        columns, holders = _columns(classroom), classroom.holders
        code, now = classroom.code, self._clock()
        lost = [
            key
            for key, each in classroom.pupils.items()
            if old.cards.get(key) not in (None, each.card)
        ]

        def work(db: Connection) -> None:
            if not db.execute(classes.update().where(previous), columns).rowcount:
                raise ConflictError
            if revoked := old.holders - holders:
                db.execute(tokens.delete().where(tokens.c.digest.in_(revoked)))
            for holder in holders - old.holders:
                insert_token(db, holder, classroom.code)
            if lost or any(isinstance(each, DiaryChange | CardKey | CloseGame) for each in new):
                class_diaries.lock(db, code)
            for key in lost:
                class_diaries.end_keys(db, code, key, refusals.DEVICE_CARD)
            for each in new:
                match each:
                    case AddRows():
                        class_diaries.add_rows(db, code, each, now, self._limits)
                    case CloseGame():
                        class_diaries.close_game(db, code, each, now, self._limits)
                    case CardKey():
                        class_diaries.add_key(db, code, each, now, self._limits)
                    case EraseDiary(diary):
                        class_diaries.erase(db, code, diary, refusals.DEVICE_REMOVED)
                    case EmptyDiary(diary):
                        class_diaries.empty(db, code, each, now, self._limits)
                        _store(db, code, Reassign({diary: None}))
                    case _:
                        _store(db, code, each)
            self._nudges.send(db, classroom.code)

        await self._database.write(work)

    async def delete(self, code: str) -> None:
        def work(db: Connection) -> None:
            db.execute(classes.delete().where(classes.c.code == code))
            class_diaries.erase(db, code, None, refusals.CLASS_DELETED)
            db.execute(games.delete().where(games.c.class_code == code))  # and so their events
            db.execute(tokens.delete().where(tokens.c.topic == code))
            db.execute(results.delete().where(_results.class_code == code))
            self._nudges.send(db, code)

        await self._database.write(work)
        await self._database.scrub()


def _works(db: Connection, code: str, *only: ColumnElement[bool], lock: bool = False) -> list[Work]:
    query = select(_results.id, _results.pupil, _results.lesson, _results.work)
    query = query.where(_results.class_code == code, *only)
    works = [
        Work(key, pupil, lesson=number, **from_json(work))
        for key, pupil, number, work in db.execute(query.with_for_update() if lock else query).all()
    ]
    for work in works:
        work.rules = work.rules and Rules(work.rules)
    return works


def _row(work: Work) -> dict[str, object]:
    rest = asdict(work)
    row = {column: rest.pop(column) for column in ("id", "pupil", "lesson")}
    return {**row, "work": json.dumps(rest)}


def _store(db: Connection, code: str, new: Beside) -> None:
    match new:
        case Opening():
            insert_game(db, *new)
        case Work():
            db.execute(results.insert(), {**_row(new), "class_code": code})
        case Fuller(work):
            for old in _works(db, code, _results.id == work.id, lock=True):
                if says_more(work, old):
                    same = (_results.class_code == code) & (_results.id == work.id)
                    text = _row(replace(work, day=old.day))["work"]
                    db.execute(results.update().where(same).values(work=text))
        case Freed(pupil, lesson):
            for old in _works(db, code, _results.pupil == pupil, _results.lesson == lesson):
                same = (_results.class_code == code) & (_results.id == old.id)
                text = _row(replace(old, earlier=True))["work"]
                db.execute(results.update().where(same).values(work=text))
        case Reassign(pupils, lesson, ids):
            theirs = (_results.class_code == code) & _results.pupil.in_(pupils)
            theirs = theirs & (_results.lesson == lesson) if lesson else theirs
            theirs = theirs if ids is None else theirs & _results.id.in_(ids)
            moved = results.update().values(pupil=case(pupils, value=_results.pupil))
            db.execute((moved if all(pupils.values()) else results.delete()).where(theirs))


def _columns(classroom: Classroom) -> dict[str, object]:
    return {"version": classroom.version, "document": write_class(classroom)}
