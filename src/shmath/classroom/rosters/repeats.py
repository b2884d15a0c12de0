"""One child on several rows, or two children of one name?"""

from collections import Counter
from collections.abc import Iterator

from shmath.classroom.names import folded
from shmath.classroom.rosters import refusals, words
from shmath.classroom.rosters.pupils import Entry, headed
from shmath.classroom.rosters.sheets import width
from shmath.classroom.rosters.words import letters
from shmath.core.errors import ShmathError
from shmath.core.text import quoted

_MAX_KEYS = 8  # rows of one name are compared in pairs, so more would be slow
Marks = dict[int, str]  # by column, what tells this child from others


def merge(pupils: list[Entry], headings: list[str]) -> Iterator[ShmathError]:
    """Untick a child's later rows, and give the doubts."""
    ids, homes = headed(headings, words.ID), headed(headings, words.HOME)
    keys = ids + headed(headings, words.PERSONAL) if headings else _addresses(pupils)
    counts = Counter(folded(pupil.name) for pupil in pupils)
    # Namesakes are rare. Where most names repeat, the list has a row for each task or contact.
    is_habit = sum(count > 1 for count in counts.values()) > max(1, len(counts) / 2)
    children: dict[str, list[tuple[Entry, Marks]]] = {}
    holders: dict[tuple[int, str], Entry] = {}
    doubted = set()
    for pupil, marks in zip(pupils, _marks(pupils, (keys + homes)[:_MAX_KEYS]), strict=True):
        name = folded(pupil.name)
        earlier = children.setdefault(name, [])
        verdicts = [_agreement(marks, theirs, homes) for _, theirs in earlier]
        if {True} in verdicts:
            pupil.pupil = False
            continue
        # One id under two spellings is as doubtful as one name that no id explains.
        rivals = [holders.setdefault((i, marks[i]), pupil) for i in ids if i in marks]
        rivals = [rival for rival in rivals if rival is not pupil]
        if unclear := [earlier[i][0] for i, v in enumerate(verdicts) if is_habit or v != {False}]:
            rivals = unclear
            pupil.pupil = not is_habit or all(verdict == {False} for verdict in verdicts)
        if rivals and (pupil.pupil or name not in doubted):
            doubted.add(name)
            doubt = refusals.REPEATED_NAME(name=quoted(pupil.name), first=rivals[0].row.number)
            yield doubt.on_line(pupil.row.number)
        if pupil.pupil:
            earlier.append((pupil, marks))


def _agreement(ours: Marks, theirs: Marks, homes: list[int]) -> set[bool]:
    """Two homes prove nothing, since one child may have both."""
    shared = ours.keys() & theirs.keys()
    return {ours[i] == theirs[i] for i in shared if i not in homes or ours[i] == theirs[i]}


def _addresses(pupils: list[Entry]) -> list[int]:
    rows = [pupil.row for pupil in pupils]
    return [i for i in range(width(rows)) if any("@" in row.cell(i) for row in rows)]


def _marks(pupils: list[Entry], keys: list[int]) -> list[Marks]:
    """Without "N/A", and without what many names share, such as the office's address."""
    each = [{i: pupil.row.cell(i).casefold() for i in keys} for pupil in pupils]
    held = {(p.name, mark) for p, marks in zip(pupils, each, strict=True) for mark in marks.items()}
    sharers = Counter(mark for _, mark in held)
    return [
        {
            i: v
            for i, v in marks.items()
            if sharers[i, v] < 3 and not words.BLANK.fullmatch(letters(v))
        }
        for marks in each
    ]
