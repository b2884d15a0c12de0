"""The queries for a class's diaries. Each is a child whom the class owns.

Whatever writes here has locked the class's row, so a diary is made or erased only once.
"""

from dataclasses import replace
from sys import maxsize
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from shmath.classroom.diaries import AddRows, CloseGame, EmptyDiary
from shmath.core.errors import Cause
from shmath.learning.rows import MAX_ROW, as_text
from shmath.server.limits import Limits
from shmath.server.storage import child_store
from shmath.server.storage.child_store import Child, News
from shmath.server.storage.schema import child_keys, child_rows, children, class_cache

_child, _rows = children.c, child_rows.c
_BATCH = 1_000  # ids in one query


class CardKey(NamedTuple):
    """The digest of the key that a pupil's card gives to her diary."""

    diary: str
    key: str


def _is(code: str, diary: str) -> ColumnElement[bool]:
    return (_child.class_code == code) & (_child.diary == diary)


def _locked(db: Connection, which: ColumnElement[bool]) -> list[Child]:
    query = select(children).where(which).order_by(_child.id).with_for_update()
    return [Child(*row) for row in db.execute(query)]


def lock(db: Connection, code: str) -> None:
    """Before the totals are touched, which is the order that a card's sync keeps too."""
    _locked(db, _child.class_code == code)


def _made(db: Connection, code: str, diary: str, now: float, limits: Limits) -> Child:
    found = _locked(db, _is(code, diary))
    return found[0] if found else child_store.new_child(db, now, limits, code, diary)


def add_rows(db: Connection, code: str, new: AddRows, now: float, limits: Limits) -> None:
    for start in range(0, len(new.rows), _BATCH):
        rows: dict[str, str] = {}
        for row in new.rows[start : start + _BATCH]:
            rows.setdefault(row["id"], as_text(row, "rows", MAX_ROW))
        child = _made(db, code, new.diary, now, limits)
        child_store.add_to(db, child, News(rows, {}, ()), now, limits)


def close_game(db: Connection, code: str, new: CloseGame, now: float, limits: Limits) -> None:
    hers = _rows.child == select(_child.id).where(_is(code, new.diary)).scalar_subquery()
    first_answer = select(_rows.id).where(hers, _rows.id == f"{new.row['id']}/000")
    if new.by_card or db.execute(first_answer).first():
        # A full diary must not keep a lesson from ending.
        room = replace(limits, child_rows=maxsize, child_bytes=maxsize, children_bytes=maxsize)
        add_rows(db, code, AddRows(new.diary, [new.row]), now, room)


def add_key(db: Connection, code: str, new: CardKey, now: float, limits: Limits) -> None:
    child = _made(db, code, new.diary, now, limits)
    if not db.execute(select(child_keys).filter_by(digest=new.key)).first():
        child_store.add_key(db, child.id, new.key)
    else:  # after a restore, of the class or the server, it may open nobody or a stray copy
        db.execute(child_keys.update().filter_by(digest=new.key).values(child=child.id, ended=None))


def empty(db: Connection, code: str, year: EmptyDiary, now: float, limits: Limits) -> None:
    child_store.empty(db, _made(db, code, year.diary, now, limits), year.day)
    db.execute(class_cache.delete().filter_by(class_code=code))


def end_keys(db: Connection, code: str, diary: str, why: Cause) -> None:
    for child in _locked(db, _is(code, diary)):
        child_store.end_keys(db, child.id, why)


def erase(db: Connection, code: str, diary: str | None, why: Cause) -> None:
    """None is all of them."""
    for child in _locked(db, _child.class_code == code if diary is None else _is(code, diary)):
        child_store.erase(db, child, why)
    db.execute(class_cache.delete().filter_by(class_code=code))


def counts(db: Connection, code: str) -> dict[str, int]:
    query = select(_child.diary, _child.rows).filter_by(class_code=code)
    return {row[0]: row[1] for row in db.execute(query)}


def rows(db: Connection, code: str, diary: str, after: int) -> list[str]:
    """As JSON."""
    hers = _rows.child == select(_child.id).where(_is(code, diary)).scalar_subquery()
    query = select(_rows.text).where(hers, _rows.number > after).order_by(_rows.number)
    return list(db.scalars(query))
