"""The queries for children. Each public function is one transaction's work.

Every write first locks the child's own row, and numbers what it adds from there. So her rows are
committed in the order of their numbers, on any number of nodes, and a cursor cannot pass one by.
"""

import json
import re
import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from unicodedata import normalize

from sqlalchemy import Connection, Table, bindparam, select

from shmath.core.errors import CAUSES, Cause
from shmath.core.text import printable
from shmath.formats.refusals import BAD_REQUEST
from shmath.learning.rows import MAX_SETTINGS, as_text
from shmath.server.limits import Limits
from shmath.server.refusals import CHILD_DELETED, CHILD_REPLACED, DIARY_FULL, SERVER_FULL
from shmath.server.storage.schema import (
    child_changes,
    child_keys,
    child_rows,
    child_seats,
    child_totals,
    children,
    tokens,
)
from shmath.server.storage.seat_names import Seat, erase_names
from shmath.table.refusals import FORBIDDEN, NO_TOKEN

PAGE_ROWS, PAGE_BYTES = 2_000, 1_000_000  # of a reply, whose last row may reach beyond
KEPT_CHANGES = 1_000  # a cursor from before these starts again
_ROW_BYTES, _KEY_BYTES = 80, 200  # about what a database spends beside a row's text; on a digest
# All that her Today needs on another device. Her names and her language are her family's.
_FOR_A_CLASS = {
    "picture",
    "rules",
    "tables",
    "operators",
    "timed",
    "opened",
    "wears",
    "back",
    "cloth",
}
_SINCE = "class_since"  # among the settings of a class's copy: the day on which a year was closed
_GAME = re.compile("[0-9a-f]{16,20}")
_CURSOR = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9}\.[0-9]{1,18}){2}")
_child, _keys, _rows = children.c, child_keys.c, child_rows.c

# The busiest statements are built once.
_OPENED = (
    select(children, _keys.ended)
    .select_from(child_keys.outerjoin(children, _keys.child == _child.id))
    .where(_keys.digest == bindparam("key"))
)
_LOCK = (
    select(_child.id)
    .where(_child.id == select(_keys.child).filter_by(digest=bindparam("key")).scalar_subquery())
    .with_for_update()
)
_HER_ROWS = _rows.child == bindparam("her")
_HELD = select(_rows.id).where(_HER_ROWS, _rows.id.in_(bindparam("ids", expanding=True)))
_START = select(_rows.start).where(_HER_ROWS, _rows.number == bindparam("first")).correlate(None)
_PAGE = (
    select(_rows.text)
    .where(_HER_ROWS, _rows.number.between(bindparam("first"), bindparam("last")))
    .where(_rows.start < _START.scalar_subquery() + bindparam("bytes"))
    .order_by(_rows.number)
)
_STAMPS = {
    log: select(log.c.stamp).where(log.c.child == bindparam("her"), log.c.number == bindparam("at"))
    for log in (child_rows, child_changes)
}
_UPDATE = children.update().where(_child.id == bindparam("her"))
_GROW = child_totals.update().values(
    children=child_totals.c.children + bindparam("more"),
    size=child_totals.c.size + bindparam("bytes"),
)


class Child(NamedTuple):
    id: int
    settings: str  # JSON
    rows: int
    size: int
    changes: int
    touched: float
    class_code: str | None  # of the class that owns this copy
    diary: str | None


@dataclass(frozen=True)
class News:
    """What a device brings, checked already."""

    rows: Mapping[str, str]  # as JSON, by id
    settings: Mapping[str, Any]
    seats: Collection[Seat]


class Page(NamedTuple):
    rows: list[str]  # as JSON
    settings: str
    cursor: str
    more: bool
    again: bool
    child: Child


class _Cursor(NamedTuple):
    """How far a device has read, and all that the server held then.

    Each write has a random stamp, so after a restore a number that is used again has another.
    """

    read: int
    rows: int
    rows_stamp: int
    changes: int
    changes_stamp: int


def _random() -> int:
    return secrets.randbelow(10**14) + 1


def opened(db: Connection, key: str) -> Child:
    """The child that a key's digest opens, or the reason that it opens none."""
    found = db.execute(_OPENED, {"key": key}).first()
    if found is None:
        raise NO_TOKEN()
    if found.ended:
        raise CAUSES[found.ended]()
    return Child(*found[:-1])


def _locked(db: Connection, key: str) -> Child:
    db.execute(_LOCK, {"key": key}).all()
    return opened(db, key)  # as whoever held the lock has left her


def working(db: Connection, keys: Collection[str]) -> set[str]:
    query = select(_keys.digest).where(_keys.digest.in_(keys), _keys.ended.is_(None))
    return set(db.scalars(query))


def _grow(db: Connection, size: int, more: int = 0, limits: Limits | None = None) -> None:
    """Last in its transaction, because all children share this row."""
    db.execute(_GROW, {"more": more, "bytes": size})
    if limits:
        totals = db.execute(select(child_totals)).one()
        if totals.size > limits.children_bytes or (more and totals.children > limits.children):
            raise SERVER_FULL()


def create(db: Connection, key: str, now: float, limits: Limits) -> None:
    add_key(db, new_child(db, now, limits).id, key)
    _grow(db, 0, limits=limits)


def new_child(
    db: Connection, now: float, limits: Limits, code: str | None = None, diary: str | None = None
) -> Child:
    child = Child(_random(), "{}", 0, 0, 0, now, code, diary)
    db.execute(children.insert(), child._asdict())
    _note_change(db, child.id, 0)
    _grow(db, 0, 1, limits)
    return child


def _note_change(db: Connection, child: int, number: int) -> None:
    db.execute(child_changes.insert(), {"child": child, "number": number, "stamp": _random()})
    if number >= KEPT_CHANGES:
        db.execute(child_changes.delete().filter_by(child=child, number=number - KEPT_CHANGES))


def add(db: Connection, key: str, news: News, now: float, limits: Limits) -> None:
    child = _locked(db, key)
    if child.class_code:
        settings = {name: value for name, value in news.settings.items() if name in _FOR_A_CLASS}
        rows = news.rows
        if since := json.loads(child.settings).get(_SINCE):
            rows = {name: row for name, row in rows.items() if json.loads(row)["day"] >= since}
        news = News(rows, settings, ())
    add_to(db, child, news, now, limits)


def add_to(db: Connection, child: Child, news: News, now: float, limits: Limits) -> None:
    """She is locked already."""
    rows, size = _add_rows(db, child, news.rows)
    seats = _add_seats(db, child.id, news.seats)
    size += seats * _KEY_BYTES
    if rows > child.rows and (rows > limits.child_rows or size > limits.child_bytes):
        raise DIARY_FULL()
    settings, changes = _merged(child.settings, news.settings), child.changes
    if seats or settings != child.settings:
        _note_change(db, child.id, changes := changes + 1)
    changed = {"settings": settings, "rows": rows, "size": size, "changes": changes}
    db.execute(_UPDATE, {"her": child.id, "touched": max(now, child.touched), **changed})
    if size > child.size:
        _grow(db, size - child.size, limits=limits if rows > child.rows else None)


def empty(db: Connection, child: Child, day: str) -> None:
    """A class's copy, which is locked already. Devices then send all again, so it keeps the day."""
    db.execute(child_rows.delete().filter_by(child=child.id))
    _note_change(db, child.id, child.changes + 1)
    changed = {"settings": _merged(child.settings, {_SINCE: day}), "changes": child.changes + 1}
    db.execute(children.update().filter_by(id=child.id).values(rows=0, size=0, **changed))
    _grow(db, -child.size)


def _merged(stored: str, changed: Mapping[str, Any]) -> str:
    old = json.loads(stored)
    first_id = {"id": old["id"]} if "id" in old else {}
    return as_text({**old, **changed, **first_id}, "settings", MAX_SETTINGS)


def _add_rows(db: Connection, child: Child, rows: Mapping[str, str]) -> tuple[int, int]:
    """Answers how many she then has, and her size."""
    held = set(db.scalars(_HELD, {"her": child.id, "ids": list(rows)})) if rows else set()
    shared, size = {"child": child.id, "stamp": _random()}, child.size
    fresh = []
    for number, name in enumerate((name for name in rows if name not in held), child.rows + 1):
        fresh.append({**shared, "number": number, "start": size, "id": name, "text": rows[name]})
        size += len(rows[name]) + 2 * len(name) + _ROW_BYTES
    if fresh:
        db.execute(child_rows.insert(), fresh)
    return child.rows + len(fresh), size


def _seats_of(db: Connection, child: int) -> set[Seat]:
    query = select(child_seats.c.holder, child_seats.c.side).filter_by(child=child)
    return {(row.holder, row.side) for row in db.execute(query)}


def _add_seats(db: Connection, child: int, seats: Collection[Seat]) -> int:
    """Only those whose token this server gave out. Answers how many were new."""
    if not seats:
        return 0
    holders = [holder for holder, _ in seats]
    real = set(db.scalars(select(tokens.c.digest).where(tokens.c.digest.in_(holders))))
    fresh = {seat for seat in seats if seat[0] in real} - _seats_of(db, child)
    for holder, side in fresh:
        db.execute(child_seats.insert(), {"child": child, "holder": holder, "side": side})
    return len(fresh)


def page(db: Connection, child: Child, cursor: str | None) -> Page:
    """Nothing later than `child` is read, so this needs no transaction."""

    def stamp(log: Table, number: int) -> int:
        return db.scalar(_STAMPS[log], {"her": child.id, "at": number}) or 0

    def stamps(rows: int, changes: int) -> tuple[int, int, int, int]:
        return rows, stamp(child_rows, rows), changes, stamp(child_changes, changes)

    now, read, again = stamps(child.rows, child.changes), 0, bool(cursor)
    if cursor and _CURSOR.fullmatch(cursor):
        then = _Cursor(*map(int, cursor.split(".")))
        possible = then.read <= then.rows <= child.rows and then.changes_stamp
        if possible and (then[1:] == now or then[1:] == stamps(then.rows, then.changes)):
            read, again = then.read, False
    wanted = {"first": read + 1, "last": min(read + PAGE_ROWS, child.rows), "bytes": PAGE_BYTES}
    rows = list(db.scalars(_PAGE, {"her": child.id, **wanted})) if read < child.rows else []
    read += len(rows)
    return Page(
        rows, child.settings, ".".join(map(str, (read, *now))), read < child.rows, again, child
    )


def replace_key(db: Connection, old: str, new: str) -> None:
    db.execute(_LOCK, {"key": old}).all()
    both = select(child_keys).where(_keys.digest.in_([old, new]))
    known = {key: (child, ended) for key, child, ended in db.execute(both)}
    if new in known and known.get(old) == (known[new][0], CHILD_REPLACED.name):
        opened(db, new)  # the same request again
        return
    child = _own(opened(db, old))
    if new in known:
        raise BAD_REQUEST(field="token", _why="has been used already")
    end_keys(db, child.id, CHILD_REPLACED)
    add_key(db, child.id, new)  # a link that has got out is cancelled even on a full server


def _own(child: Child) -> Child:
    """A card's key only adds to the class's copy."""
    if child.class_code:
        raise FORBIDDEN()
    return child


def add_key(db: Connection, child: int, key: str) -> None:
    db.execute(child_keys.insert(), {"digest": key, "child": child})
    _grow(db, _KEY_BYTES)


def end_keys(db: Connection, child: int, why: Cause) -> None:
    db.execute(child_keys.update().filter_by(child=child, ended=None).values(ended=why.name))


def delete(db: Connection, key: str) -> set[str]:
    return erase(db, _own(_locked(db, key)), CHILD_DELETED)


def erase(db: Connection, child: Child, why: Cause) -> set[str]:
    """Her keys stay, to refuse her other devices. Answers the games that changed."""
    ended = {"child": None, "ended": why.name}
    db.execute(child_keys.update().filter_by(child=child.id).values(ended))
    return _erase(db, child, 0)


def untouched(db: Connection, since: float) -> int | None:
    """A class's copies last as long as the class."""
    query = select(_child.id).where(_child.touched < since).filter_by(class_code=None)
    return db.scalars(query.limit(1)).first()


def expire(db: Connection, which: int, since: float) -> set[str]:
    """Her working keys are forgotten, so a device that comes back can bring her again."""
    query = select(children).where(_child.id == which, _child.touched < since).with_for_update()
    if not (found := db.execute(query).first()):
        return set()
    freed = db.execute(child_keys.delete().filter_by(child=which, ended=None)).rowcount
    db.execute(child_keys.update().filter_by(child=which).values(child=None))
    return _erase(db, Child(*found), freed)


def _erase(db: Connection, child: Child, freed_keys: int) -> set[str]:
    ids = db.scalars(select(_rows.id).filter_by(child=child.id))
    played = {game[0] for each in ids if (game := _GAME.match(each))}
    name = printable(normalize("NFC", json.loads(child.settings).get("name", "")))  # as at a table
    changed = erase_names(db, _seats_of(db, child.id), played, name)
    db.execute(children.delete().filter_by(id=child.id))  # and so all that is hers
    _grow(db, -child.size - freed_keys * _KEY_BYTES, -1)
    return changed
