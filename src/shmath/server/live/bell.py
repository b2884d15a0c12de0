"""Long polling: requests wait on a topic (a game or a class) until its bell rings."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from shmath.server.limits import Limits
from shmath.server.refusals import SLOW_DOWN

_MOMENT = 0.7  # seconds


def page_topic(page: str) -> str:
    return f"page {page}"


class Listener:
    """One waiting request."""

    __slots__ = ("_deadline", "_rung", "_waiting", "cursor", "done")

    def __init__(self, seconds: float, done: bool) -> None:
        self._deadline = asyncio.get_running_loop().time() + seconds
        self._rung = False
        self._waiting: asyncio.Timeout | None = None
        self.cursor: str | None = None  # of the view that its page has
        self.done = done  # its time is up, its client has left, or the server is stopping

    def ring(self) -> None:
        if self._waiting and not self._waiting.expired():
            self._waiting.reschedule(0)
        self._rung = True

    async def wait(self, leaving: Callable[[], Awaitable[None]]) -> None:
        """Until a ring, or until done. A ring cuts the time-out short, which spares a task."""
        if not self._rung:
            try:
                async with asyncio.timeout_at(self._deadline) as self._waiting:
                    await leaving()
            except TimeoutError:
                pass
            finally:
                self._waiting = None
        self.done |= not self._rung or asyncio.get_running_loop().time() >= self._deadline
        self._rung = False


class Bell:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        self._addresses: Counter[str] = Counter()
        self._waiting = 0
        self._due: set[str] = set()
        self.closed = False

    def ring(self, topic: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener.ring()

    def told(self, page: str, cursor: str) -> None:
        """A page got this view by another request, so its waiting one need not bring it again."""
        for listener in self._listeners.get(page_topic(page), ()):
            listener.cursor = cursor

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
        for listener in set[Listener]().union(*self._listeners.values()):
            listener.done = True
            listener.ring()

    @contextmanager
    def listening(self, topics: list[str], address: str) -> Iterator[Listener]:
        if (
            self._waiting >= self._limits.waiting
            or self._addresses[address] >= self._limits.waiting_per_address
        ):
            raise SLOW_DOWN(_what="pages are waiting")
        listener = Listener(self._limits.wait_seconds, self.closed)
        for topic in topics:
            self._listeners[topic].add(listener)
        self._addresses[address] += 1
        self._waiting += 1
        try:
            yield listener
        finally:
            self._waiting -= 1
            self._addresses[address] -= 1
            if not self._addresses[address]:
                del self._addresses[address]
            for topic in topics:
                self._listeners[topic].remove(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]
