"""The static site's runtime, built once for all workers and kept until its source changes."""

import hashlib
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from shmath.publish import runtime
from tests.support import ROOT

KEPT = ROOT / ".runtime_cache"
ENGINE = ("engine", "analysis", "core", "publish")


def digest(folders):
    found = hashlib.sha256(str([*map(version, ("numba", "llvmlite", *runtime.LIBRARIES))]).encode())
    for folder in sorted(folders):
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".mjs", ".npz"):
                found.update(bytes(path.relative_to(folder.parent)) + path.read_bytes())
    return found.hexdigest()


def kept(build, folders):
    """SQLite is also the lock: other workers wait for the one that builds."""
    source = digest(folders)
    KEPT.mkdir(exist_ok=True)
    with closing(sqlite3.connect(KEPT / f"{build.__name__}.db", timeout=1200)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("CREATE TABLE IF NOT EXISTS parts (name, data, source)")
        db.execute("DELETE FROM parts WHERE source != ?", [source])
        if not (parts := dict(db.execute("SELECT name, data FROM parts"))):
            with tempfile.TemporaryDirectory() as scratch:
                parts = build(Path(scratch))
            rows = [(name, data, source) for name, data in parts.items()]
            db.executemany("INSERT INTO parts VALUES (?, ?, ?)", rows)
    return parts


def runtime_parts():
    python = kept(runtime.python, [runtime.PACKAGE])
    return python | kept(runtime.engine, [runtime.PACKAGE / name for name in ENGINE])
