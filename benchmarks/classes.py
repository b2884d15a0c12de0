"""Ten classes of thirty on one process: python -m benchmarks.classes [seconds]."""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import closing

import uvloop

from benchmarks.load import Line, for_seconds, peak_megabytes, percentile
from shmath.server.launch import allow_many_connections
from tests.servers import options, process

CLASSES, PUPILS, THINKING = 10, 30, (0.5, 1.5)  # seconds; far brisker than children
timings: dict[str, list[float]] = {"join": [], "action": [], "report": []}


async def timed(kind: str, line: Line, *request: object) -> dict:
    start = time.perf_counter()
    answer = await line.ask(*request)
    timings[kind].append(time.perf_counter() - start)
    return answer


async def follow(port: int, path: str, token: str) -> None:
    with closing(Line(port)) as line:
        view = await line.ask("GET", path, token)
        while True:
            view = await line.ask("GET", f"{path}?cursor={view['cursor']}", token)


async def pupil(line: Line, room: str, token: str) -> None:
    while True:
        lesson = await line.ask("POST", f"{room}/me/next", token, {"computer": True})
        game = f"/games/{lesson['game']}"
        view = await line.ask("GET", game, token)
        while view["actor"]:
            if view["actor"] == view["you"]:
                await asyncio.sleep(random.uniform(*THINKING))
                move = {"seq": view["seq"], "action": random.choice(options(view))}
                view = await timed("action", line, "POST", f"{game}/actions", token, move)
            else:
                view = await line.ask("GET", f"{game}?cursor={view['cursor']}", token)


async def lesson(port: int) -> None:
    """Every device keeps the connections that its page would."""
    teacher, lines = Line(port), [Line(port) for _ in range(PUPILS)]
    made = await teacher.ask("POST", "/classes")
    room, token = f"/classes/{made['code']}", made["token"]
    async with asyncio.TaskGroup() as group:
        for page in (room, f"{room}/projector"):
            group.create_task(follow(port, page, token))
        joined = await asyncio.gather(
            *(timed("join", line, "POST", f"{room}/join") for line in lines)
        )
        await teacher.ask("POST", f"{room}/rounds", token)
        for line, each in zip(lines, joined, strict=True):
            group.create_task(follow(port, f"{room}/me", each["token"]))
            group.create_task(pupil(line, room, each["token"]))
        while await asyncio.sleep(15, True):
            await timed("report", teacher, "GET", f"{room}/report", token)


if __name__ == "__main__":
    allow_many_connections()
    seconds = float(sys.argv[1]) if sys.argv[1:] else 70
    with (
        tempfile.TemporaryDirectory(dir=".") as scratch,
        process("serve", "--port", 0, "--database", f"sqlite:///{scratch}/classes.db") as api,
    ):
        api.ok("GET", "/practice/daily")  # once the engine has warmed up
        uvloop.run(for_seconds(seconds, [lesson(api.base_url.port) for _ in range(CLASSES)]))
        print(f"{Line.errors} errors, peak memory {peak_megabytes(api.process.pid):.0f} MB")
    for kind, times in timings.items():
        median, worst = (1000 * percentile(times, share) for share in (0.5, 0.99))
        print(f"{kind}: {len(times)} requests, median {median:.0f} ms, 99% {worst:.0f} ms")
