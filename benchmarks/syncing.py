"""Children on one process: python -m benchmarks.syncing [seconds]. See docs/hosting.md.

Fewer seconds bring fewer children, at the same rate.
"""

import asyncio
import gc
import random
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.load import Json, Line, peak_megabytes, percentile
from benchmarks.server import RAMP, paced
from shmath.server.launch import allow_many_connections
from tests.children import SYNC
from tests.servers import process

WEEK, YEAR, DECADE = 400, 10_000, 200_000  # rows
SITTING, BATCH = 25, 1_000  # rows
CHILDREN, MINUTE, GAMES = 1_000, 60, 100
REPEATS = 300


def sitting(number: int) -> list[Json]:
    """As the page writes one: a row for each answer, and one that closes it."""
    of, day = random.randbytes(16).hex(), date(2020, 1, 1) + timedelta(number // 2)
    shared = {"day": str(day), "at": 1_577_836_800_000 + number, "kind": "sitting"}
    shared |= {"rules": "times-tables", "tables": [6, 7], "topic": "times-tables-6-7"}
    answer = {
        "answer": {"fact": "6*7", "said": 42, "ms": 2_345, "typing_ms": 480},
        "known": ["6*7"],
    }
    ids = (f"{of}/{n:03}-{random.randbytes(6).hex()}" for n in range(SITTING - 1))
    closing_row = {"id": of, "done": True, "points": 24, "focus": ["6*7", "7*8"], **shared}
    return [*({"id": each, "of": of, **shared, **answer} for each in ids), closing_row]


async def child_with(line: Line, rows: int) -> tuple[str, str]:
    """Her token, and the cursor of a device that has it all."""
    token, cursor = (await line.ask("POST", "/children"))["token"], None
    for start in range(0, rows, BATCH):
        days = range(start // SITTING, min(start + BATCH, rows) // SITTING)
        sent = {"rows": [row for each in days for row in sitting(each)], "cursor": cursor}
        cursor = (await line.ask("POST", SYNC, token, sent))["cursor"]
    return token, str(cursor)


async def timed_sync(line: Line, token: str, sent: Json) -> tuple[float, Json]:
    began = time.perf_counter()
    page = await line.ask("POST", SYNC, token, sent)
    return time.perf_counter() - began, page


async def new_device(port: int) -> None:
    with closing(Line(port)) as line:
        token, _ = await child_with(line, YEAR)
        began, rows, page = time.perf_counter(), 0, {"more": True, "cursor": None}
        while page["more"]:
            page = await line.ask("POST", SYNC, token, {"cursor": page["cursor"]})
            rows += len(page["rows"])
    print(f"A new device fetches {rows:,} rows in {time.perf_counter() - began:.2f} s")


async def nothing_new(port: int, file: Path) -> None:
    with closing(Line(port)) as line:
        before = file.stat().st_size
        children = [await child_with(line, rows) for rows in (WEEK, DECADE)]
        print(f"{DECADE:,} rows take {(file.stat().st_size - before) / 1e6:.0f} MB on the disk")
        times: list[list[float]] = [[], []]
        for _ in range(REPEATS):
            for (token, cursor), found in zip(children, times, strict=True):
                seconds, page = await timed_sync(line, token, {"cursor": cursor})
                assert not page["rows"]
                found.append(1000 * seconds)
        week, decade = map(median, times)
        print(f"An empty sync: {week:.2f} ms after a week, {decade:.2f} ms after ten years", end="")
        print(f", ratio {decade / week:.2f}")
        began = time.perf_counter()
        await line.ask("DELETE", "/children/me", children[1][0])
        print(f"Erasing those ten years takes {time.perf_counter() - began:.2f} s")


async def rush(port: int, seconds: float) -> None:
    with closing(Line(port)) as line:
        count = round(CHILDREN * seconds / MINUTE)
        children = [await child_with(line, WEEK) for _ in range(count)]

    async def finish(token: str, cursor: str) -> float:
        sent = {"rows": sitting(WEEK), "cursor": cursor}
        await asyncio.sleep(RAMP + random.uniform(0, seconds))
        with closing(Line(port)) as own:  # connecting is part of the time
            taken, page = await timed_sync(own, token, sent)
        assert len(page["rows"]) == SITTING
        return taken

    actions, syncs = await asyncio.gather(
        paced(port, seconds, GAMES), asyncio.gather(*(finish(*each) for each in children))
    )
    print(f"{count:,} children finish a sitting in {seconds:.0f} s, beside {GAMES} games")
    for what, times in (("a sync", syncs), ("an action", actions)):
        middle, worst = (1000 * percentile(times, share) for share in (0.5, 0.99))
        print(f"  {what}: median {middle:.0f} ms, 99% {worst:.0f} ms")


if __name__ == "__main__":
    allow_many_connections()
    gc.disable()  # the client's own pauses would be timed as the server's
    with tempfile.TemporaryDirectory(dir=".") as scratch:  # on a real disk, which /tmp may not be
        database = Path(scratch) / "children.db"
        with process("serve", "--port", 0, "--database", f"sqlite:///{database}") as api:
            uvloop.run(new_device(api.base_url.port))
            uvloop.run(nothing_new(api.base_url.port, database))
            uvloop.run(rush(api.base_url.port, float(sys.argv[1]) if sys.argv[1:] else MINUTE))
            print(f"  peak memory {peak_megabytes(api.process.pid):.0f} MB, {Line.errors} errors")
