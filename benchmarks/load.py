"""A light HTTP client for load runs, so that the server gets a core to itself."""

import asyncio
import json
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Line:
    """One kept-alive connection to loopback."""

    errors = 0

    def __init__(self, port: int) -> None:
        self.port = port
        self.stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, token: str = "", body: Json | None = None) -> Json:
        reader, writer = self.stream = self.stream or await asyncio.open_connection(
            "127.0.0.1", self.port
        )
        data = json.dumps(body).encode() if body else b""
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"{method} /api{path} HTTP/1.1\r\nHost: x\r\n{bearer}Content-Length: {len(data)}"
        writer.write(head.encode() + b"\r\n\r\n" + data)
        reply = await reader.readuntil(b"\r\n\r\n")
        length = int(reply.partition(b"content-length: ")[2].partition(b"\r")[0])
        answer = json.loads(await reader.readexactly(length))
        if reply[9:10] != b"2":
            raise RuntimeError(f"{method} {path}: {answer}")
        return answer

    def close(self) -> None:
        if self.stream:
            self.stream[1].close()


async def for_seconds(seconds: float, players: list[Coroutine[Any, Any, None]]) -> None:
    """Run the players for a bounded time. One that fails counts as an error."""
    done, running = await asyncio.wait(map(asyncio.create_task, players), timeout=seconds)
    for task in done:
        if error := task.exception():
            Line.errors += 1
            if Line.errors <= 3:
                print(f"error: {error!r}", file=sys.stderr)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
