"""Copies of an SQLite database, and putting one back."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from shmath.core.errors import ShmathError
from shmath.server.storage.database import known_revisions, read_url

_BESIDE = ("", "-wal", "-shm")  # a database's files


def _file_of(address: str) -> Path:
    url = read_url(address)
    if url.get_backend_name() != "sqlite":
        raise ShmathError("This is for SQLite. For PostgreSQL, use pg_dump and pg_restore")
    return Path(url.database or "").resolve()


def _open(path: Path, timeout: float = 5) -> closing[sqlite3.Connection]:
    """Never makes a file that is not there."""
    address = f"{path.resolve().as_uri()}?mode=rw"
    return closing(sqlite3.connect(address, timeout, uri=True, isolation_level=None))


def _check(path: Path, called: Path) -> str:
    """What it holds."""
    try:
        with _open(path) as db:
            if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise ShmathError(f"{called} is damaged")
            revisions = {row[0] for row in db.execute("SELECT version_num FROM alembic_version")}
            if not revisions or revisions - known_revisions():
                raise ShmathError(f"{called} is from a newer release of Shmath, or not from Shmath")
            db.execute("SELECT 1 FROM events, tokens LIMIT 1")
            held = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            kinds = ["games", *held & {"children"}]  # older schemas have none
            counts = (db.execute(f"SELECT count(*) FROM {it}").fetchone()[0] for it in kinds)
            return " and ".join(map("{:,} {}".format, counts, kinds))
    except sqlite3.Error as error:
        raise ShmathError(f"{called} is not a whole Shmath database: {error}") from None


@contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[tuple[Path, str]]:
    """A copy that is on the disk beside `target`, so that renaming it is all or nothing."""
    if not source.is_file():
        raise ShmathError(f"There is no file {source}")
    if target.exists() and target.samefile(source):
        raise ShmathError(f"{target} is the database itself")
    if not target.parent.is_dir():
        raise ShmathError(f"There is no folder {target.parent}")
    with tempfile.TemporaryDirectory(prefix=".shmath-", dir=target.parent) as scratch:
        copy = Path(scratch) / "copy.db"
        try:
            with _open(source) as db:
                db.execute("VACUUM INTO ?", [str(copy)])
        except sqlite3.Error as error:
            raise ShmathError(f"Cannot copy {source}: {error}") from None
        held = _check(copy, source)
        copy.chmod(0o600)  # it holds children's names
        with copy.open("r+b") as file:
            os.fsync(file.fileno())
        yield copy, held


def _check_unused(path: Path) -> None:
    """An open database keeps a lock on its file, which dies with its process."""
    try:
        with _open(path, timeout=0.5) as db:
            db.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error as error:  # any other is a damaged file, which is what a restore is for
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise ShmathError(f"{path} is in use. Stop the Shmath that is running on it") from None


def backup(address: str, file: Path) -> str:
    source = _file_of(address)
    with _checked_copy(source, file) as (copy, held):
        if file.exists() and file.stat().st_size:  # only an earlier backup is replaced
            _check(file, file)
            _check_unused(file)
        copy.replace(file)
    return f"Saved {held} from {source} to {file}."


def restore(address: str, file: Path) -> str:
    target, news = _file_of(address), ""
    target.parent.mkdir(parents=True, exist_ok=True)
    with _checked_copy(file, target) as (copy, held):
        if target.exists():
            _check_unused(target)
            shutil.copymode(target, copy)
        if sys.platform != "win32" and os.geteuid() == 0:  # or the service could not write it
            owner = (target if target.exists() else target.parent).stat()
            os.chown(copy, owner.st_uid, owner.st_gid)
        aside = f"{target}.before-{datetime.now():%Y%m%d-%H%M%S-%f}"
        for ending in _BESIDE:
            if (old := Path(f"{target}{ending}")).exists():
                old.rename(aside + ending)
                news = f" The old database is kept as {aside}."
        copy.rename(target)
    return f"Restored {held} to {target}.{news}"
