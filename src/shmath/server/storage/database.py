"""Connections, migrations, and transactions run off the event loop."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from os.path import expanduser
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from shmath.core.errors import ShmathError
from shmath.server.refusals import UNAVAILABLE, UnavailableError

T = TypeVar("T")
Work = Callable[[Connection], T]
Job = tuple[Work[Any], asyncio.Future[Any]]

LOCK_SECONDS = 2
QUEUE_SECONDS = 3
ANSWER_SECONDS = 10
_GATHER_SECONDS = 0.008
_READERS = 4
_POSTGRESQL_WRITERS = 8
_MIGRATION_LOCK = 0x5A3A7
POSTGRESQL_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5_000,
    "client_encoding": "utf8",  # or an SQL_ASCII database answers in bytes
    "prepare_threshold": None,  # prepared statements do not survive transaction pooling
}
_log = logging.getLogger("shmath")


class ConflictError(Exception):
    """Another request wrote first. Read again, and decide again."""


class Database:
    def __init__(self, address: str) -> None:
        self.url = read_url(address)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # One writer, which also checkpoints: SQLite before 3.51.3 has a WAL race between writers.
        writers = 1 if self.is_sqlite else _POSTGRESQL_WRITERS
        try:
            if self.is_sqlite:
                self._writer = _sqlite(self.url, writers, writes=True)
                self._reader = _sqlite(self.url, _READERS, writes=False)
            else:
                self._writer = _postgresql(self.url, writers)
                self._reader = _postgresql(self.url, _READERS, isolation_level="AUTOCOMMIT")
            self._migrate()
        except ImportError:
            message = 'PostgreSQL needs an extra. In the Shmath folder: pip install ".[postgresql]"'
            raise ShmathError(message) from None
        except ShmathError:
            raise
        except (exc.SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
            cause = getattr(error, "orig", error)
            raise ShmathError(f"Cannot open the database {self.url}: {cause}") from None
        self._writing = ThreadPoolExecutor(writers, "shmath-write")
        self._reading = ThreadPoolExecutor(_READERS, "shmath-read")
        self._complained = self.failed = float("-inf")
        self._queue: list[Job] = []
        self._draining: asyncio.Task[None] | None = None

    def _migrate(self) -> None:
        config, known = _migrations(), known_revisions()
        with self._writer.begin() as connection:
            if not self.is_sqlite:  # nodes that start together take turns
                connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            if not set(MigrationContext.configure(connection).get_current_heads()) <= known:
                raise ShmathError(
                    f"The database {self.url} is from a newer release of Shmath, and was left "
                    "untouched. Upgrade Shmath to open it"
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if self.is_sqlite:
            self._use_wal()

    def _use_wal(self) -> None:
        """This pragma does not wait for a lock, which a node that starts beside us may hold."""
        for _ in range(20):
            with suppress(sqlite3.OperationalError):
                return self._pragma("journal_mode=WAL")
            time.sleep(0.1)
        return self._pragma("journal_mode=WAL")

    def _pragma(self, pragma: str) -> None:
        """For the pragmas that cannot run inside a transaction."""
        connection = self._writer.raw_connection()
        try:
            connection.cursor().execute(f"PRAGMA {pragma}")
        finally:
            connection.close()

    async def read(self, work: Work[T]) -> T:
        return await self._run(self._reading, self._reader, work)

    async def write(self, work: Work[T]) -> T:
        """Returns only once the transaction is committed."""
        if not self.is_sqlite:
            return await self._run(self._writing, self._writer, work)
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((work, outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await outcome

    async def _drain(self) -> None:
        """Writes that arrive during one commit share the next, and its wait for the disk."""
        while self._queue:
            batch, self._queue = self._queue, []
            await self._commit(batch)
            if self._queue or len(batch) > 1:  # busy, so fewer and fuller commits are cheaper
                await asyncio.sleep(_GATHER_SECONDS)

    async def _commit(self, batch: list[Job]) -> None:
        try:
            results = await self._run(
                self._writing, self._writer, lambda db: [work(db) for work, _ in batch]
            )
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, UnavailableError):
                await self._commit(batch[: len(batch) // 2])  # until the culprit stands alone
                await self._commit(batch[len(batch) // 2 :])
            for _, outcome in batch:
                if not outcome.done():
                    outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(batch, results, strict=True):
                if not outcome.done():
                    outcome.set_result(result)

    async def scrub(self) -> None:
        """Leave no trace of deleted rows in SQLite's log."""
        if self.is_sqlite:
            job = self._writing.submit(self._pragma, "wal_checkpoint(TRUNCATE)")
            with suppress(sqlite3.Error):  # then a later checkpoint overwrites them
                await asyncio.wrap_future(job)

    async def _run(self, threads: ThreadPoolExecutor, engine: Engine, work: Work[T]) -> T:
        too_late = time.monotonic() + QUEUE_SECONDS

        def transaction() -> T:
            if time.monotonic() > too_late:
                raise TimeoutError
            with engine.begin() as connection:
                return work(connection)

        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, transaction)
        except exc.IntegrityError:
            raise ConflictError from None
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, TimeoutError) as error:
            self.failed = time.monotonic()
            if time.monotonic() > self._complained + 10:
                self._complained = time.monotonic()
                _log.warning("The database is unavailable: %r", getattr(error, "orig", error))
            raise UNAVAILABLE() from None

    def close(self) -> None:
        for threads, engine in ((self._reading, self._reader), (self._writing, self._writer)):
            threads.shutdown(cancel_futures=True)
            engine.dispose()


def _migrations() -> Config:
    config, folder = Config(), Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def known_revisions() -> set[str]:
    return {each.revision for each in ScriptDirectory.from_config(_migrations()).walk_revisions()}


def read_url(address: str) -> URL:
    advice = "A database is sqlite:///FILE or postgresql://USER@HOST/NAME"
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        raise ShmathError(advice) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise ShmathError(advice)
    file = url.database or ""
    # A file that is really in a folder named ~ still opens.
    return url.set(drivername="sqlite", database=file if Path(file).exists() else expanduser(file))


def _sqlite(url: URL, size: int, *, writes: bool) -> Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    options = {"timeout": LOCK_SECONDS, "isolation_level": None}
    engine = create_engine(url, pool_size=size, hide_parameters=True, connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        writing = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
        for pragma in writing if writes else ("query_only=ON",):
            connection.execute(f"PRAGMA {pragma}")

    if writes:

        @event.listens_for(engine, "begin")
        def begin(connection: Connection) -> None:
            connection.connection.cursor().execute("BEGIN IMMEDIATE")

    return engine


def _postgresql(url: URL, size: int, **options: str) -> Engine:
    engine = create_engine(
        url,
        pool_size=size,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args=POSTGRESQL_OPTIONS,
        **options,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        connection.commit()

    return engine
