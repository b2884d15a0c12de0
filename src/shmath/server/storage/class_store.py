"""The queries for classes. A class is one row: a document, with a version to swap it by."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from shmath.classroom.state import Classroom
from shmath.server.storage.database import ConflictError
from shmath.server.storage.schema import classes, games, tokens
from shmath.server.storage.store import Store, insert_game, insert_token
from shmath.table.events import Opening

_DOCUMENT = TypeAdapter(Classroom)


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
        return _DOCUMENT.validate_json(document) if document else None

    async def versions(self, codes: list[str]) -> dict[str, int]:
        query = select(classes.c.code, classes.c.version).where(classes.c.code.in_(codes))
        return await self._database.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def replace(
        self, classroom: Classroom, old_holders: set[str], new: Sequence[Opening]
    ) -> None:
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
            for game in new:
                insert_game(db, *game)
            self._nudges.send(db, classroom.code)

        await self._database.write(work)

    async def delete(self, code: str) -> None:
        def work(db: Connection) -> None:
            db.execute(classes.delete().where(classes.c.code == code))
            db.execute(games.delete().where(games.c.class_code == code))  # and so their events
            db.execute(tokens.delete().where(tokens.c.topic == code))
            self._nudges.send(db, code)

        await self._database.write(work)
        await self._database.scrub()


def _columns(classroom: Classroom) -> dict[str, object]:
    return {"version": classroom.version, "document": _DOCUMENT.dump_json(classroom).decode()}
