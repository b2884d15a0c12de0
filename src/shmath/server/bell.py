"""Long polling: requests wait on a topic (a game or a class) until its bell rings."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from shmath.server.limits import Limits
from shmath.server.refusals import RefusedError

_MOMENT = 0.7  # seconds


class Bell:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._addresses: Counter[str] = Counter()
        self._waiting = 0
        self._due: set[str] = set()
        self.closed = False

    def ring(self, topic: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener.set()

    def ring_soon(self, topic: str) -> None:
        """For a view that many games change: one ring stands for all that come in a moment."""

        def ring() -> None:
            self._due.remove(topic)
            self.ring(topic)

        if topic not in self._due:
            self._due.add(topic)
            asyncio.get_running_loop().call_later(_MOMENT, ring)

    def close(self) -> None:
        """Send every waiting request home, so that the server can stop at once."""
        self.closed = True
        for topic in self._listeners:
            self.ring(topic)

    @contextmanager
    def listening(self, topics: list[str], address: str) -> Iterator[asyncio.Event]:
        if (
            self._waiting >= self._limits.waiting
            or self._addresses[address] >= self._limits.waiting_per_address
        ):
            raise RefusedError(
                429, "slow-down", "Too many pages are waiting. Try again in a moment"
            )
        rung = asyncio.Event()
        for topic in topics:
            self._listeners[topic].add(rung)
        self._addresses[address] += 1
        self._waiting += 1
        try:
            yield rung
        finally:
            self._waiting -= 1
            self._addresses[address] -= 1
            if not self._addresses[address]:
                del self._addresses[address]
            for topic in topics:
                self._listeners[topic].remove(rung)
                if not self._listeners[topic]:
                    del self._listeners[topic]
