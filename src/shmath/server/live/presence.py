"""Who is still there: anyone with a request waiting, or one made a moment ago, on any node."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from shmath.server.live.bell import Bell
from shmath.server.storage.store import Store

Key = tuple[str, str]  # a topic, and who in it
GRACE = 9  # seconds: longer than a reload, and than three sweeps
RECENT = 120  # seconds for which a visit is remembered


class Presence:
    def __init__(self, store: Store, bell: Bell) -> None:
        self._store, self._bell = store, bell
        self._seen: dict[Key, float] = {}  # on this node
        self._waiting: Counter[Key] = Counter()
        self._here: set[Key] = set()

    def is_here(self, topic: str, who: str) -> bool:
        return (topic, who) in self._here

    def touch(self, key: Key) -> None:
        self._seen[key] = time.time()
        if key not in self._here:
            self._here.add(key)
            self._bell.ring(key[0])

    @contextmanager
    def staying(self, key: Key | None) -> Iterator[None]:
        if key is None:
            yield
            return
        self.touch(key)
        self._waiting[key] += 1
        try:
            yield
        finally:
            self.touch(key)
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key]

    async def seen_within(self, seconds: float) -> set[Key]:
        return self._within(seconds, await self._store.visitors_elsewhere())

    def _within(self, seconds: float, elsewhere: list[tuple[str, str, float]]) -> set[Key]:
        since = time.time() - seconds
        return {key for key, at in self._seen.items() if at > since} | {
            (topic, who) for topic, who, at in elsewhere if at > since
        }

    async def sweep(self) -> None:
        """Share this node's visitors, learn of the others', and ring where that changes a page."""
        # First, so that a slow database does not send away those who are waiting.
        elsewhere = await self._store.visitors_elsewhere()
        now, had_visitors = time.time(), bool(self._seen)
        self._seen = {key: at for key, at in self._seen.items() if at > now - RECENT}
        self._seen |= dict.fromkeys(self._waiting, now)
        here = self._within(GRACE, elsewhere)
        for topic, _ in here ^ self._here:
            self._bell.ring(topic)
        self._here = here
        # A node that stopped leaves its visitors behind, and they must be forgotten too.
        if had_visitors or any(at < now - RECENT - GRACE for *_, at in elsewhere):
            await self._store.share_visitors(self._seen, expired=now - RECENT)
