"""Many games on one process: python -m benchmarks.server [seconds [games]]. See docs/hosting.md."""

import asyncio
import gc
import os
import random
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import uvloop

from benchmarks.load import Json, Line, for_seconds, peak_megabytes, percentile
from shmath.server.launch import allow_many_connections
from tests.servers import options, process

GAMES = int(sys.argv[2]) if sys.argv[2:] else 500
EVERY, FINISHED, FLAT_OUT = 3, 100_000, 32
RAMP = 18  # seconds in which the games begin
PACED = 180  # seconds: long enough for games to end, and new ones to begin
SPRINT = 10  # seconds flat out


def page_of(token: str) -> str:
    return f"{hash(token):x}"


async def new_game(line: Line) -> tuple[str, dict[str, str], Json]:
    made = await line.ask("POST", "/games", body={"opponent": "friend"})
    path = f"/games/{made['id']}"
    guest = (await line.ask("POST", f"{path}/join"))["token"]
    view = await line.ask("GET", path, guest)
    tokens = {seat: guest if seat == view["you"] else made["token"] for seat in view["players"]}
    return path, tokens, view


async def paced(port: int, seconds: float, games: int = GAMES) -> list[float]:
    """Both players wait as the page does. Returns how long each action took to be seen."""
    delays: list[float] = []

    async def watch(path: str, token: str, sent: dict[int, tuple[str, float]]) -> None:
        with closing(Line(port)) as line:
            query = ""
            while True:
                view = await line.ask("GET", path + query, token)
                query = f"?cursor={view['cursor']}&page={page_of(token)}"
                # A slow page may get several actions in one view, and each of them counts.
                for seq in [n for n, (by, _) in sent.items() if n <= view["seq"] and by != token]:
                    delays.append(time.perf_counter() - sent.pop(seq)[1])

    async def table() -> None:
        await asyncio.sleep(random.uniform(0, RAMP - EVERY))
        with closing(Line(port)) as line:
            while True:
                path, tokens, view = await new_game(line)
                sent: dict[int, tuple[str, float]] = {}
                async with asyncio.TaskGroup() as group:
                    pages = [group.create_task(watch(path, each, sent)) for each in tokens.values()]
                    due = time.perf_counter()
                    while await asyncio.sleep(
                        (due := due + EVERY) - time.perf_counter(), view["actor"]
                    ):
                        token = tokens[view["actor"]]
                        move = {
                            "seq": view["seq"],
                            "action": options(view)[-1],
                            "page": page_of(token),
                        }
                        sent[view["seq"] + 1] = (token, time.perf_counter())
                        view = await line.ask("POST", f"{path}/actions", token, move)
                    for page in pages:
                        page.cancel()

    asyncio.get_running_loop().call_later(RAMP, delays.clear)  # all games have begun by then
    await for_seconds(seconds + RAMP, [table() for _ in range(games)])
    return delays


async def flat_out(port: int, seconds: float, bare: bool) -> float:
    """Actions, or rows, a second. Starting new games is part of the work, but does not count."""
    done = 0

    async def player() -> None:
        nonlocal done
        with closing(Line(port)) as line:
            while bare:
                await line.ask("POST", "/row")
                done += 1
            while True:
                path, tokens, view = await new_game(line)
                while view["actor"]:
                    move = {"seq": view["seq"], "action": options(view)[-1]}
                    view = await line.ask("POST", f"{path}/actions", tokens[view["actor"]], move)
                    done += 1

    await for_seconds(seconds, [player() for _ in range(FLAT_OUT)])
    return done / seconds


def fill(file: Path) -> None:
    """Copy one finished game, under random ids, until the database holds FINISHED more."""
    with process("serve", "--port", 0, "--database", f"sqlite:///{file}") as api:
        game = api.finish(*api.friends())["id"]
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("CREATE TEMP TABLE copies (copy TEXT PRIMARY KEY) WITHOUT ROWID")
        db.executemany(
            "INSERT INTO copies VALUES (?)", [[random.randbytes(8).hex()] for _ in range(FINISHED)]
        )
        for table, key in (("games", "id"), ("events", "game")):
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join("copy" if name == key else name for name in names)
            copies = f"SELECT {columns} FROM copies CROSS JOIN {table} WHERE {key}=?"
            db.execute(f"INSERT INTO {table} {copies}", [game])
        db.execute(
            "INSERT INTO tokens SELECT hex(randomblob(32)), copy FROM copies, (VALUES (1), (2))"
        )


def measure(folder: Path, seconds: float) -> None:
    command = [sys.executable, "-m", "benchmarks.bare"]
    with process(f"sqlite:///{folder / 'bare.db'}", command=command) as api:
        rows = uvloop.run(flat_out(api.base_url.port, SPRINT, bare=True))
    with process("serve", "--port", 0, "--database", f"sqlite:///{folder / 'games.db'}") as api:
        api.ok("GET", "/health")
        delays = uvloop.run(paced(api.base_url.port, seconds))
        memory = peak_megabytes(api.process.pid)
        actions = uvloop.run(flat_out(api.base_url.port, SPRINT, bare=False))
    median, worst = (1000 * percentile(delays, share) for share in (0.5, 0.99))
    print(f"  {GAMES} games, {len(delays)} actions: median {median:.0f} ms, 99% {worst:.0f} ms")
    print(f"  peak memory {memory:.0f} MB, {Line.errors} errors")
    print(
        f"  flat out: {actions:.0f} actions/s, bare {rows:.0f} rows/s, ratio {actions / rows:.2f}"
    )


if __name__ == "__main__":
    allow_many_connections()
    gc.disable()  # the client's own pauses would be timed as the server's
    length = float(sys.argv[1]) if sys.argv[1:] else PACED
    with tempfile.TemporaryDirectory(dir=".") as scratch:  # on a real disk, which /tmp may not be
        print("An empty database")
        measure(Path(scratch), length)
        fill(Path(scratch) / "games.db")
        os.sync()  # or the disk would still be busy with the filling
        print(f"With {FINISHED:,} finished games")
        measure(Path(scratch), length)
