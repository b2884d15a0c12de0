"""Four weeks of daily practice, in so few letters that a camera reads them in two seconds."""

import base64
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from shmath.classroom import refusals
from shmath.core.rules import Rules
from shmath.learning.activities import Activity
from shmath.learning.facts import FACTS, TimesTable
from shmath.learning.levels import TOLD, tell
from shmath.learning.routine import COVERED, PARTS, Part, parts_done
from shmath.learning.summary import Summary, tally_of
from shmath.learning.tasks import Task

MOST_DONE, MOST_TOLD = 500, 2_000  # activities, and facts' levels
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_BASE, _KEY = len(_DIGITS), 6
_NO_KEY = "." * _KEY
_IN_ORDER = sorted(FACTS)  # hand-ins rely on it


@dataclass(frozen=True)
class Sent(Activity):
    id: str = ""


@dataclass(frozen=True)
class Sort:
    """What many activities have in common."""

    kind: Part
    rules: Rules
    tables: list[TimesTable] = field(default_factory=list, metadata={"max_length": 12})
    against: str = field(default="", metadata={"max_length": 20})


@dataclass(frozen=True)
class Lately:
    """As columns, which pack far smaller than rows. docs/formats.md spells them out."""

    sorts: list[Sort] = field(metadata={"max_length": _BASE})
    ids: str = field(metadata={"max_length": MOST_DONE * _KEY})
    done: list[str]  # each activity's days ago, sort, right answers and wrong ones
    counts: str  # of each fact's levels below
    told: list[str]  # each level's days ago (two digits), letter, and second letter or "."


class Closed(NamedTuple):
    key: str  # "" if it came with no id
    ago: int
    sort: Sort
    right: int
    wrong: int


def key_of(activity: str) -> str:
    """From its id, which is several times as long."""
    return base64.urlsafe_b64encode(sha256(activity.encode()).digest()).decode()[:_KEY]


def closed_in(task: Task, activities: Sequence[Sent]) -> Iterator[Closed]:
    """Her finished sittings and games. One that does not say what it was on counts if it fits."""
    tallies: dict[tuple[str, int, str], Counter[str]] = defaultdict(Counter)
    fitting = parts_done(task, activities)
    for each in activities:
        if each.ago not in range(COVERED) or each.kind not in PARTS:
            continue
        kind: Part = "game" if each.kind == "game" else "sitting"
        which = kind, each.ago, each.of or each.id
        tally = tally_of(each)
        tallies[which].update(right=tally["right"], wrong=tally["of"] - tally["right"])
        if not each.done:
            continue
        total = tallies.pop(which)
        marks = total["right"], total["wrong"]
        if each.rules:
            sort = Sort(kind, each.rules, sorted(set(each.tables)), each.against[:20])
            yield Closed(which[2] and key_of(which[2]), each.ago, sort, *marks)
        elif kind == "sitting" and (each.ago, kind) in fitting:
            del fitting[each.ago, kind]
            yield Closed("", each.ago, Sort(kind, task.rules, sorted(set(task.tables))), *marks)


def levels_in(summary: Summary, days: int) -> dict[str, list[tuple[int, str]]]:
    """Each fact's level, after those that show when it was quick in her last `days`."""
    found = {}
    for key, story in summary.facts.items():
        if key in FACTS and story.now.seen is not None:
            ago, letters = tell(story.now)
            earlier, quick = [], story.level_on(days + 1) == "quick"
            for day in range(days, ago, -1):
                if (level := story.level_on(day)) == "quick" and (not quick or day == days):
                    earlier.append((day, "q"))
                elif quick and level != "quick":
                    earlier.append((day, {"slow": "s", "missed": "m"}.get(level, "k")))
                quick = level == "quick"
            found[key] = [*earlier, (ago, letters)]
    return found


def _digits(numbers: Sequence[int]) -> str:
    return "".join(_DIGITS[min(max(n, 0), _BASE - 1)] for n in numbers)


def write(closed: Sequence[Closed], levels: dict[str, list[tuple[int, str]]]) -> Lately:
    """The latest activities, if they are too many or of too many sorts."""
    sorts: list[Sort] = []
    for each in closed[::-1]:
        if each.sort not in sorts and len(sorts) < _BASE:
            sorts.append(each.sort)
    closed = [each for each in closed if each.sort in sorts][-MOST_DONE:]
    done = [(it.ago, sorts.index(it.sort), it.right, it.wrong) for it in closed]
    told = [each for key in _IN_ORDER for each in levels.get(key, ())]
    return Lately(
        sorts,
        "".join(each.key or _NO_KEY for each in closed),
        [_digits([each[n] for each in done]) for n in range(4)],
        _digits([len(levels.get(key, ())) for key in _IN_ORDER]),
        [
            *(_digits([divmod(ago, _BASE)[n] for ago, _ in told]) for n in range(2)),
            *("".join(f"{letters}."[n] for _, letters in told) for n in range(2)),
        ],
    )


def _keys(ids: str) -> list[str]:
    keys = [ids[n : n + _KEY] for n in range(0, len(ids), _KEY)]
    if any(key != _NO_KEY and not set(key) <= set(_DIGITS) for key in keys):
        raise ValueError(ids)
    return [key.replace(_NO_KEY, "") for key in keys]


def read(diary: Lately) -> tuple[list[Closed], dict[int, dict[str, str]]]:
    """Her activities, and facts' levels by days ago."""
    number, levels = _DIGITS.index, defaultdict[int, dict[str, str]](dict)
    try:
        closed = [
            Closed(key, number(ago), diary.sorts[number(sort)], number(right), number(wrong))
            for key, ago, sort, right, wrong in zip(_keys(diary.ids), *diary.done, strict=True)
        ]
        counts = zip(_IN_ORDER, map(number, diary.counts), strict=True)
        facts = [key for key, count in counts for _ in range(count)][:MOST_TOLD]
        for key, high, low, letter, lasts in zip(facts, *diary.told, strict=True):
            if (letters := letter + lasts.strip(".")) in TOLD:
                levels[number(high) * _BASE + number(low)][key] = letters
    except (ValueError, IndexError):
        raise refusals.NOT_THE_TASK() from None
    return closed, levels
