"""A class with a year behind it, against a new one: python -m benchmarks.term."""

import tempfile
import time
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, cycle
from statistics import median

from shmath.classroom.results import game_work
from shmath.server.storage.class_store import _store
from tests.classroom.homework import played, task
from tests.server.test_classes import Lesson
from tests.servers import connected, process

PUPILS, LESSONS, GAMES = 35, 120, 10_000


def timed(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def teach(lesson: Lesson, day: date, moves: int) -> None:
    """Everyone joins, and makes so many moves in each of two rounds."""
    api = lesson.api
    lesson.teach("POST", "/lessons", json={"day": str(day)})
    tokens = [lesson.join(name=f"Kid{n} R.") for n in range(PUPILS if moves else 2)]
    for _ in range(2 if moves else 0):
        lesson.teach("POST", "/rounds")
        for token in tokens * moves:
            view = api.view(lesson.me(token)["game"], token)
            if view["actor"] == view["you"]:
                call = {"choose": "draw", "capture": "pass", "challenge": "allow"}[view["phase"]]
                api.act(view["id"], token, view["seq"], call)
        lesson.teach()
    lesson.teach("POST", "/lessons/end")


def fill(lesson: Lesson, database: str, days: list[date]) -> None:
    """Both seats' results of real games, stored as the end of a lesson stores them."""
    tables = [
        played(task(rules=rules), 0, n)
        for n in range(100)
        for rules in ("standard", "times-tables")
    ]
    works = cycle(game_work(each, each.seats_of("child")[0], "", "", "") for each in tables)
    pupils, numbers = cycle(each["id"] for each in lesson.teach()["pupils"]), count()
    with connected(database) as db:
        for n in range(2 * GAMES):
            number = n * LESSONS // (2 * GAMES)
            work = replace(
                next(works), id=str(next(numbers)), pupil=next(pupils), day=str(days[number])
            )
            _store(db, lesson.code, replace(work, lesson=number + 1 if n % 4 else None))


if __name__ == "__main__":
    days = [date(2026, 9, 1) + timedelta(3 * n) for n in range(LESSONS)]
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        database = f"sqlite:///{scratch}/term.db"
        with process("serve", "--port", 0, "--database", database) as api:
            api.ok("GET", "/practice/daily")  # once the engine has warmed up
            classes = [Lesson(api, [f"Kid{n} Ruiz" for n in range(PUPILS)]) for _ in range(6)]
            for each in classes:
                each.teach("PATCH", json={"shared_devices": True})
            old, *new = classes
            for day in days:
                teach(old, day, moves=0)
            fill(old, database, days)
            pairs = [[timed(lambda c=c: teach(c, days[-1], 2)) for c in (it, old)] for it in new]
            reports = [timed(lambda: old.teach("GET", "/report")) for _ in range(5)]
    first, late = map(median, zip(*pairs, strict=True))
    print(f"report of {GAMES:,} games: median {median(reports):.2f} s, worst {max(reports):.2f} s")
    print(f"a lesson: {first:.2f} s when new, {late:.2f} s after a year: {late / first:.2f} times")
