"""Hand-ins as rows of a diary, and each activity once however often it came.

An id here comes from the activity's own, or else from what the row says. So repeats, order and a
second device change nothing.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from shmath.classroom.hand_ins.daily import Closed, key_of
from shmath.classroom.results import Work
from shmath.formats.links import digest
from shmath.learning.activities import DAILY_OPPONENTS
from shmath.learning.rows import Row
from shmath.learning.tasks import Task

Stored = dict[str, Any]  # a row as JSON
_HANDED, _GUESSED = "hand-in/", "hand-in/no-id/"
_DATED = 10**7  # an `at` after that of any levels that came with no dates


def _row(key: str, **said: Any) -> Stored:
    """With no key, its id is a digest of the rest."""
    row: Stored = json.loads(json.dumps({k: v for k, v in said.items() if v}, default=str))
    return {"id": _HANDED + key if key else _GUESSED + digest(json.dumps(row)), **row}


def days_before(day: date, ago: int) -> str:
    return str(date.fromordinal(max(day.toordinal() - ago, 1)))


def daily_rows(
    closed: Sequence[Closed], levels: Mapping[int, dict[str, str]], day: date
) -> Iterator[Stored]:
    for key, ago, sort, right, wrong in closed:
        tally = [right, right + wrong]
        yield _row(key, day=days_before(day, ago), **vars(sort), tally=tally, done=True)
    so_far = Counter(each.ago for each in closed)
    for ago, told in sorted(levels.items(), reverse=True):
        # Of two hand-ins' levels for one day, those hold that came after more of its activities.
        at = _DATED + so_far[ago]
        yield _row("", day=days_before(day, ago), at=at, kind="earlier", levels=told)


def undated_levels(levels: Mapping[str, str], day: date) -> Stored:
    """Earlier releases said only how each fact stood when she handed in."""
    return _row("", day=day, at=1, kind="earlier", levels=dict(levels))


def work_row(work: Work, task: Task, attempt: str = "", *, untimed: bool = False) -> Stored:
    """`attempt` is the id of her go at fixed questions, which is also its activity's."""
    said: Stored = {"day": work.day, "kind": work.kind, "done": True}
    said |= {"known": work.known, "slow": work.slow, "missed": work.missed}
    if task.kind == "today":
        if work.kind == "game":  # they kept only that it was against a character
            return _row("", **said, rules=task.rules, against=task.opponent)
        return _row("", **said, rules=task.rules, tables=sorted(set(task.tables)))
    if work.kind == "game":
        score = [len(work.unaided), len(work.unaided + work.hinted + work.overlooked)]
        said |= {"captures": [work.unaided, work.hinted, work.overlooked], "wrong": work.wrong}
        key = key_of(f"{attempt}/{work.id.rpartition('/')[2]}")
        return _row(key, **said, rules=task.rules, against=task.opponent, task=task.id, score=score)
    if untimed:
        said["levels"] = {key: "k" for key in work.known if key not in work.missed}
    score = [len(work.right), len(work.right + work.missed)]
    return _row(key_of(attempt), **said, task=task.id, score=score, seconds=work.seconds)


def _alike(row: Row) -> tuple[object, ...]:
    """What two rows share, if they may close one activity and their ids cannot say."""
    if row.task:
        return row.kind, row.task, tuple(row.score)
    if row.kind == "game":
        return row.kind, row.day, row.rules, row.against in DAILY_OPPONENTS
    says_which = row.kind == "sitting" and row.rules and row.rules.rule_set.says_product
    return row.kind, row.day, row.rules, frozenset(row.tables if says_which else ())


def once(rows: Iterable[Row]) -> list[Row]:
    """A pupil's rows from all her diaries, the oldest first, with no activity twice.

    What her card sent says more than a hand-in, and a hand-in with ids more than one without.
    """
    every = sorted({row.id: row for row in rows}.values(), key=lambda it: (it.day, it.at, it.id))
    if not any(row.id.startswith(_HANDED) for row in every):
        return every
    own = [row for row in every if row.done and not row.id.startswith(_HANDED)]
    synced = {_HANDED + key_of(row.id) for row in own}
    games = Counter(_alike(row) for row in own if row.task and row.kind == "game")
    with_ids = (row for row in every if row.done and not row.id.startswith(_GUESSED))
    known = {_alike(row) for row in with_ids}
    kept = []
    for row in every:
        if row.done and row.id.startswith(_HANDED):
            alike = _alike(row)
            games[alike] -= 1  # a task's game is handed in as its moves, without its id
            guessed = row.id.startswith(_GUESSED)
            if row.id in synced or games[alike] >= 0 or (guessed and alike in known):
                continue
            known.add(alike)
        kept.append(row)
    return kept
