import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from shmath import ShmathError
from shmath.server.storage.backups import backup, restore
from tests.servers import at_once, process, serving, until
from tests.support import run


@pytest.mark.slow
def test_a_backup_made_in_play_comes_back_and_can_be_written(sqlite, tmp_path):
    copy, file = tmp_path / "my copy.db", Path(sqlite.removeprefix("sqlite:///"))
    with process("serve", "--port", 0, "--database", sqlite) as api:
        game, token = api.new_game()
        api.act(game, token, 0, "draw")
        busy = lambda: [api.finish(*api.new_game()) for _ in range(5)]  # noqa: E731
        assert at_once(busy, lambda: run("backup", copy, "--database", sqlite))[1].returncode == 0
        api.act(game, token, 1, "pass")
        refused = run("restore", copy, "--database", sqlite)
        assert (refused.returncode, "in use" in refused.stderr) == (2, True)
    if is_root := sys.platform != "win32" and os.geteuid() == 0:
        os.chown(file, 1234, 1234)
    restore(sqlite, copy)
    assert not is_root or file.stat().st_uid == 1234
    (old,) = tmp_path.glob("test.db.before-*[0-9]")
    for database, seq in ((sqlite, 1), (f"sqlite:///{old}", 2)):
        with serving(database) as api:
            assert api.act(game, token, seq, "resign").status_code == 200


def test_a_bad_copy_replaces_nothing_and_a_damaged_database_is_replaced(sqlite, tmp_path):
    copy, bad, file = tmp_path / "copy.db", tmp_path / "bad.db", tmp_path / "test.db"
    with serving(sqlite) as api:
        api.finish(*api.new_game())
    for _ in range(2):
        assert "1 games" in backup(sqlite, copy)
    good, before = copy.read_bytes(), file.read_bytes()
    with closing(sqlite3.connect(copy)) as db:
        db.executescript("UPDATE alembic_version SET version_num = '9999'")
    half = len(good) // 2
    for data in (b"", b"An essay" * 99, good[:half], good[:half] + bytes(half), copy.read_bytes()):
        bad.write_bytes(data)
        with pytest.raises(ShmathError, match=r"bad\.db"):
            restore(sqlite, bad)
    for work, *arguments in (
        (backup, sqlite, file),
        (backup, sqlite, bad),
        (backup, sqlite, tmp_path / "no/folder.db"),
        (backup, f"{sqlite}.missing", copy),
        (backup, "postgresql://127.0.0.1/x", copy),
        (restore, sqlite, tmp_path / "missing.db"),
    ):
        with pytest.raises(ShmathError):
            work(*arguments)
    assert file.read_bytes() == before
    assert sorted(each.name for each in tmp_path.iterdir()) == ["bad.db", "copy.db", "test.db"]
    file.write_bytes(b"ruined" * 999)
    copy.write_bytes(good)
    assert "1 games" in restore(sqlite, copy)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_health_fails_on_a_full_disk_and_recovers(sqlite, tmp_path):
    import resource

    with process("serve", "--port", 0, "--database", sqlite) as api:
        assert api.get("/health").status_code == 200
        room = (tmp_path / "test.db-wal").stat().st_size + 100_000
        resource.prlimit(api.process.pid, resource.RLIMIT_FSIZE, (room, -1))
        until(lambda: api.post("/games").status_code == 503)
        assert api.get("/health").status_code == 503
        resource.prlimit(api.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
        assert (api.get("/health").status_code, api.post("/games").status_code) == (200, 201)
