"""Nothing is lost, on either database."""

import itertools
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from shmath import ShmathError
from shmath.server.storage import database as storage
from shmath.server.storage import schema
from shmath.server.storage.database import Database
from tests.servers import at_once, connected, everything_stored, options, process, serving, until


def test_nodes_that_start_together_migrate_to_the_schema(database):
    def start():
        with process("serve", "--port", 0, "--database", database) as api:
            return api.get("/health").status_code

    assert at_once(start, start) == [200, 200]
    with connected(database) as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_newer_database_is_refused_untouched(database):
    with connected(database) as db:
        db.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32))")
        db.exec_driver_sql("INSERT INTO alembic_version VALUES ('9999')")
    file = Path(database.removeprefix("sqlite:///"))
    look = file.read_bytes if file.exists() else partial(everything_stored, database)
    before = look()
    with pytest.raises(ShmathError, match="newer release"):
        Database(database)
    assert look() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "essay.txt"
    file.write_text("My holiday. " * 100)
    with pytest.raises(ShmathError, match="not a database"):
        Database(f"sqlite:///{file}")
    assert file.read_text() == "My holiday. " * 100


def refused_then_stored(api, game, token, mend):
    refusal = api.act(game, token, 0, "draw")
    assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
    assert refusal.headers["retry-after"]
    mend()
    assert api.view(game)["seq"] == 0
    assert api.act(game, token, 0, "draw").json()["stack"] == 43


def test_a_locked_database(database, monkeypatch):
    monkeypatch.setattr(storage, "LOCK_SECONDS", 0.3)
    with serving(database) as api, connected(database) as db:
        game, token = api.new_game()
        db.exec_driver_sql(
            "BEGIN IMMEDIATE" if "sqlite" in database else "LOCK events IN SHARE MODE"
        )
        refused_then_stored(api, game, token, db.rollback)


def test_an_unreachable_database(postgres, postgresql):
    with serving(postgresql) as api:
        game, token = api.new_game()
        postgres.stop()
        assert api.get("/health").status_code == 503
        refused_then_stored(api, game, token, postgres.start)


def test_a_full_database(sqlite):
    with serving(sqlite) as api:
        games, pages = [api.new_game()], [1]

        @event.listens_for(api.node.store.database._writer, "checkout")
        def limit(connection, *_):
            connection.execute(f"PRAGMA max_page_count={pages[0]}")

        while (response := api.post("/games", json={"opponent": "local"})).is_success:
            games.append(tuple(response.json().values()))
        assert response.status_code == 503
        pages[0] = 100_000
        assert all(api.finish(*each)["result"] for each in (games[0], games[-1], api.new_game()))


def test_kill_9_loses_no_acknowledged_action(database):
    acknowledged, count, enough = {}, itertools.count(), threading.Event()

    def play(api):
        with suppress(httpx.TransportError):
            for _ in range(50):
                game, token = api.new_game()
                view = api.view(game, token)
                while view["actor"]:
                    view = acknowledged[game] = api.act(
                        game, token, view["seq"], options(view)[-1]
                    ).json()
                    if next(count) > 200:
                        enough.set()

    with process("serve", "--port", 0, "--database", database) as api:
        at_once(*[partial(play, api)] * 4, lambda: (until(enough.is_set, 60), api.process.kill()))
    with serving(database) as api:
        for game, told in acknowledged.items():
            stored = api.view(game)
            assert stored["seq"] - told["seq"] in (0, 1)
            assert stored["seq"] > told["seq"] or stored["layouts"] == told["layouts"]
