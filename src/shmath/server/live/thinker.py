"""The engine's own threads, so that a search never holds up a game."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from shmath.server.limits import Allowance, Limits
from shmath.server.refusals import COACH_BUSY

T = TypeVar("T")
THREADS = 2


class Thinker:
    def __init__(self, limits: Limits) -> None:
        self._seconds = limits.thinking_seconds
        self._allowance = Allowance(limits.questions, "questions for the coach")
        self._places = threading.Semaphore(limits.thinking)
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="thinker")

    async def think(self, address: str, work: Callable[[], T], seconds: float | None = None) -> T:
        """The result of `work`, or a refusal if the queue is full or the time runs out."""
        self._allowance.spend(address)
        if not self._places.acquire(blocking=False):
            raise COACH_BUSY()
        job = self._threads.submit(work)
        job.add_done_callback(lambda _: self._places.release())
        try:
            # Giving up also drops a job that has not begun.
            return await asyncio.wait_for(asyncio.wrap_future(job), seconds or self._seconds)
        except TimeoutError:
            raise COACH_BUSY() from None

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
