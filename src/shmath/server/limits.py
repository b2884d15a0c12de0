"""The sizes and rates of requests. docs/hosting.md states them, and the game's own limits."""

import time
from collections import OrderedDict
from dataclasses import dataclass

from shmath.formats.records import MAX_RECORD
from shmath.formats.shapes import MAX_BODY
from shmath.server.refusals import SLOW_DOWN


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    body: int = MAX_BODY
    file: int = MAX_RECORD
    body_seconds: float = 30
    wait_seconds: float = 20  # under the 30 s and 60 s at which proxies give up
    waiting: int = 10_000
    waiting_per_address: int = 5_000
    new_games: Rate = Rate(5_000, 5)
    new_classes: Rate = Rate(300, 0.1)
    new_children: Rate = Rate(2_000, 0.1)  # a whole school may begin on one morning
    wrong_codes: Rate = Rate(200, 0.5)  # a class can mistype five times each
    rosters: Rate = Rate(300, 1)
    profiles: Rate = Rate(200, 0.2)  # files, and their megabytes
    puzzles: Rate = Rate(5_000, 100)
    questions: Rate = Rate(10_000, 700)  # 2,000 pupils may ask the tutor every 3 s
    thinking: int = 200  # questions that are being answered, or waiting for it
    thinking_seconds: float = 20
    tutor_seconds: float = 1.5
    child_rows: int = 400_000  # ten years of daily play are about 200,000
    child_bytes: int = 200 * 10**6
    child_days: int = 731  # untouched, before her copy is erased
    children: int = 50_000
    children_bytes: int = 10 * 10**9


class Allowance:
    """A token bucket for each address."""

    ADDRESSES = 50_000

    def __init__(self, rate: Rate, what: str) -> None:
        self._rate, self._what = rate, what
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def left(self, address: str) -> float:
        left, since = self._buckets.get(address, (self._rate.burst, time.monotonic()))
        return min(self._rate.burst, left + (time.monotonic() - since) * self._rate.per_second)

    def check(self, address: str) -> None:
        if self.left(address) < 1:
            raise SLOW_DOWN(_what=f"{self._what} from your address")

    def spend(self, address: str) -> None:
        self.check(address)
        self._buckets[address] = (self.left(address) - 1, time.monotonic())
        self._buckets.move_to_end(address)
        if len(self._buckets) > self.ADDRESSES:
            self._buckets.popitem(last=False)
