"""The queries for classes. A class is one row: a document, with a version to swap it by."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, case, select

from shmath.classroom.repeats import Fuller, says_more
from shmath.classroom.results import Reassign, Work
from shmath.classroom.state import Classroom
from shmath.server.storage.class_document import read_class, write_class
from shmath.server.storage.database import ConflictError
from shmath.server.storage.schema import classes, games, results, tokens
from shmath.server.storage.store import Store, insert_game, insert_token
from shmath.table.events import Opening

_results = results.c
_BATCH = 500  # ids in one query
Beside = Opening | Work | Fuller | Reassign
Alongside = Sequence[Beside]  # stored in one transaction with the class


class ClassStore:
    def __init__(self, store: Store) -> None:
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

    async def works(self, code: str, lesson: int | None) -> list[Work]:
        only = [_results.lesson == lesson] if lesson else []
        return await self._database.read(lambda db: _works(db, code, *only))

    async def find(self, code: str, ids: Sequence[str]) -> dict[str, Work]:
        def work(db: Connection) -> dict[str, Work]:
            batches = (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))
            return {it.id: it for some in batches for it in _works(db, code, _results.id.in_(some))}

        return await self._database.read(work)

    async def amend(self, code: str, fuller: Fuller) -> None:
        """The class itself stays as it is, so nobody is woken."""
        await self._database.write(lambda db: _store(db, code, fuller))

    async def scrub(self) -> None:
        await self._database.scrub()

    async def versions(self, codes: list[str]) -> dict[str, int]:
        query = select(classes.c.code, classes.c.version).where(classes.c.code.in_(codes))
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def replace(self, classroom: Classroom, old_holders: set[str], new: Alongside) -> None:
        """Raises ConflictError unless the stored version is the one before `classroom`'s."""
        previous = (classes.c.code == classroom.code) & (classes.c.version == classroom.version - 1)
        columns, holders = _columns(classroom), classroom.holders

        def work(db: Connection) -> None:
            if not db.execute(classes.update().where(previous), columns).rowcount:
                raise ConflictError
            if revoked := old_holders - holders:
                db.execute(tokens.delete().where(tokens.c.digest.in_(revoked)))
            for holder in holders - old_holders:
                insert_token(db, holder, classroom.code)
            for each in new:
                _store(db, classroom.code, each)
            self._nudges.send(db, classroom.code)

        await self._database.write(work)

    async def delete(self, code: str) -> None:
        def work(db: Connection) -> None:
            db.execute(classes.delete().where(classes.c.code == code))
            db.execute(games.delete().where(games.c.class_code == code))  # and so their events
            db.execute(tokens.delete().where(tokens.c.topic == code))
            db.execute(results.delete().where(_results.class_code == code))
            self._nudges.send(db, code)

        await self._database.write(work)
        await self._database.scrub()


def _works(db: Connection, code: str, *only: ColumnElement[bool], lock: bool = False) -> list[Work]:
    query = select(_results.id, _results.pupil, _results.lesson, _results.work)
    query = query.where(_results.class_code == code, *only)
    return [
        Work(key, pupil, lesson=number, **from_json(work))
        for key, pupil, number, work in db.execute(query.with_for_update() if lock else query).all()
    ]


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
        case Reassign(pupils, lesson):
            theirs = (_results.class_code == code) & _results.pupil.in_(pupils)
            theirs = theirs & (_results.lesson == lesson) if lesson else theirs
            moved = results.update().values(pupil=case(pupils, value=_results.pupil))
            db.execute((moved if all(pupils.values()) else results.delete()).where(theirs))


def _columns(classroom: Classroom) -> dict[str, object]:
    return {"version": classroom.version, "document": write_class(classroom)}
