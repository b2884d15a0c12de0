"""Moves through kills, a full disk and restores: python -m benchmarks.kills [KILLS]."""

import random
import resource
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import httpx

from shmath.server.storage.backups import backup, restore
from tests.servers import at_once, connected, options, process

PLAYERS, EVERY = 8, 20  # every so many kills, the disk fills up and a backup is made
told: dict[tuple[str, int], str] = {}  # by game and seq, the actions that were answered with 200
refused: list[int] = []


def play(api, seat: dict) -> None:
    """Goes on with the same game after each restart."""
    with suppress(httpx.TransportError):
        while True:
            if not seat or not (view := api.view(seat["id"], seat["token"]))["actor"]:
                made = api.post("/games", json={"opponent": "local"})
                seat.update(made.json() if made.is_success else {})
                continue
            action = random.choice(options(view)[1:] or options(view))
            answer = api.act(seat["id"], seat["token"], view["seq"], action)
            if answer.is_success:
                told[seat["id"], view["seq"]] = action
            else:
                refused.append(answer.status_code)


def lost(database: str, moves: dict[tuple[str, int], str]) -> int:
    numbered = "SELECT game, row_number() OVER (PARTITION BY game ORDER BY number) - 1, text"
    with connected(database) as db:
        rows = db.exec_driver_sql(f"{numbered} FROM events WHERE kind = 'action'")
        stored = {(game, seq): text for game, seq, text in rows}
    return sum(stored.get(key) != action for key, action in moves.items())


def harm(api, number: int, folder: Path, database: str) -> int:
    """Answers how many moves a restore lost."""
    time.sleep(random.uniform(0.05, 0.6))
    missing = 0
    if number % EVERY == 0:
        before, other = dict(told), f"sqlite:///{folder}/restored.db"
        backup(database, folder / "copy.db")
        restore(other, folder / "copy.db")
        missing = lost(other, before)
        # No file may grow, which is what a full disk comes to.
        resource.prlimit(api.process.pid, resource.RLIMIT_FSIZE, (random.randrange(99_999), -1))
        time.sleep(0.5)
    api.process.kill()
    return missing


if __name__ == "__main__":
    kills, seats, by_restores = (
        int(sys.argv[1]) if sys.argv[1:] else 200,
        [{} for _ in range(PLAYERS)],
        0,
    )
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        database = f"sqlite:///{scratch}/kills.db"
        for number in range(1, kills + 1):
            with process("serve", "--port", 0, "--database", database) as api:
                api.get("/site")
                hurt = partial(harm, api, number, Path(scratch), database)
                by_restores += at_once(hurt, *(partial(play, api, seat) for seat in seats))[0]
        print(f"{kills} kills: {lost(database, told)} of {len(told):,} acknowledged moves lost")
        print(f"{refused.count(503)} moves refused on a full disk, of {len(refused)} refusals")
        print(f"{kills // EVERY} restores: {by_restores} moves lost")
