"""Who is still there: anyone with a request waiting, or one made a moment ago, on any node."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from shmath.server.bell import Bell
from shmath.server.storage.store import Store

Key = tuple[str, str]  # a topic, and who in it
GRACE = 9  # seconds: longer than a reload, and than SHARE plus two sweeps
SHARE = 3  # seconds between writes for one key
RECENT = 120  # seconds for which a visit is remembered


class Presence:
    def __init__(self, store: Store, bell: Bell) -> None:
        self._store, self._bell = store, bell
        self._seen: dict[Key, float] = {}  # on this node
        self._shared: dict[Key, float] = {}  # in the database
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

    async def recent(self, topic: str) -> set[str]:
        """Who was seen in the last two minutes."""
        since = time.time() - RECENT
        visits = [*(await self._store.seen_since(since)).items(), *self._seen.items()]
        return {who for (where, who), at in visits if where == topic and at > since}

    def forget(self, topic: str) -> None:
        self._seen = {key: at for key, at in self._seen.items() if key[0] != topic}

    async def sweep(self) -> None:
        """Share this node's visitors, learn of the others', and ring where that changes a page."""
        now = time.time()
        self._seen = {key: at for key, at in self._seen.items() if at > now - GRACE}
        self._seen |= dict.fromkeys(self._waiting, now)
        due = {key: at for key, at in self._seen.items() if at > self._shared.get(key, 0) + SHARE}
        self._shared = await self._store.seen_since(now - GRACE - SHARE)
        here = {key for key, at in self._shared.items() if at > now - GRACE} | self._seen.keys()
        for topic, _ in here ^ self._here:
            self._bell.ring(topic)
        self._here = here
        if due:
            await self._store.mark_seen(due, forget_before=now - RECENT)
            self._shared |= due
