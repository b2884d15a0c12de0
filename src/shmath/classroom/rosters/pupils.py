"""Which rows are pupils, and which are adults, totals or test accounts."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from shmath.classroom.rosters import names, refusals, summaries, words
from shmath.classroom.rosters.sheets import Row, width
from shmath.classroom.rosters.words import letters
from shmath.core.errors import ShmathError
from shmath.core.text import quoted

_OPTIONAL = [words.KINDS[kind] for kind in ("second last", "preferred first", "preferred last")]
_FOOT = 8  # rows, at most, that sum a list up


@dataclass
class Entry:
    row: Row
    name: str
    pupil: bool
    unsure: bool = False

    def leave_out(self, *, unsure: bool) -> None:
        self.pupil, self.unsure = False, unsure


def ticked(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.pupil]


def headed(headings: list[str], *patterns: re.Pattern[str]) -> list[int]:
    """The columns whose heading is one of these."""
    return [i for i, h in enumerate(headings) if any(p.fullmatch(letters(h)) for p in patterns)]


def sift(entries: list[Entry], headings: list[str], columns: list[int]) -> Iterator[ShmathError]:
    """Untick whatever is no pupil, and give the doubts."""
    hidden = [entry for entry in ticked(entries) if entry.row.hidden]
    for entry in ticked(entries):
        if entry.row.hidden or words.NOBODY.fullmatch(letters(entry.name)):
            entry.leave_out(unsure=False)
    if hidden:
        yield refusals.HIDDEN_ROWS(count=len(hidden))
    _by_section(ticked(entries))
    if not _by_role(ticked(entries), headings, columns):
        _by_title(ticked(entries))
    _by_gaps(ticked(entries), headings, columns)
    _by_summary(entries)
    _nameless(entries, headed(headings, words.ID))
    for entry in entries:
        if entry.unsure:
            name = quoted(entry.name or entry.row.filled[0])
            yield refusals.MAYBE_NO_PUPIL(name=name).on_line(entry.row.number)


def _by_section(entries: list[Entry]) -> None:
    """Under a line such as "Teachers" come adults, until a line such as "Pupils"."""
    adults = False
    for entry in entries:
        label = letters(entry.name) if len(entry.row.filled) == 1 else ""
        if words.ADULT_ROLE.fullmatch(label) and len(label) > 2:  # Ta is a name too
            adults = True
            entry.leave_out(unsure=True)
        elif adults:
            adults = not words.PUPIL_ROLE.fullmatch(label)
            entry.leave_out(unsure=adults)


def _by_role(entries: list[Entry], headings: list[str], columns: list[int]) -> bool:
    """Whether a column says who the pupils are."""
    for i in range(width([entry.row for entry in entries])):
        roles = [_role(entry.row.cell(i)) for entry in entries]
        pupils, adults = roles.count("pupil"), roles.count("adult")
        is_headed = bool(headed(headings[i : i + 1], words.ROLE))
        is_clear = pupils > 0 and (is_headed or pupils + adults > len(roles) / 2)
        # Where most rows say "Mother" or "Father" and none "Pupil", the role is a contact's.
        if i in columns or not (is_clear or (is_headed and 0 < adults <= len(roles) / 2)):
            continue
        for entry, role in zip(entries, roles, strict=True):
            if role == "adult":
                entry.leave_out(unsure=not is_clear)
            elif is_clear and not role:
                entry.unsure = True
        return True
    return False


def _role(cell: str) -> str:
    said = [letters(part) for part in (cell, *re.split("[,;/]", cell[:200]))] if cell else []
    is_pupil = any(map(words.PUPIL_ROLE.fullmatch, said))
    is_adult = any(map(words.ADULT_ROLE.fullmatch, said))
    return "" if is_pupil == is_adult else "pupil" if is_pupil else "adult"


def _by_title(entries: list[Entry]) -> None:
    """Such as "Mrs Doe", "Pat Doe (teacher)" or "Class 4A". A formal list calls everyone Miss."""
    titled = [
        entry
        for entry in entries
        if entry.row.is_title
        or words.HONORIFIC.match(entry.name)
        or _role(names.remark(entry.name)) == "adult"
    ]
    if len(titled) <= len(entries) / 2:
        for entry in titled:
            entry.leave_out(unsure=True)


def _by_gaps(entries: list[Entry], headings: list[str], columns: list[int]) -> None:
    """A row that lacks what the others have may be a total, or just a new pupil, so it stays."""
    keys = headed(headings, words.ID, words.PERSONAL)
    parts = [i for i in columns if not headed(headings[i : i + 1], *_OPTIONAL)]

    def traits(entry: Entry) -> set[int | str]:
        rest = [cell for i, cell in enumerate(entry.row.cells) if cell and i not in columns]
        has: dict[int | str, object] = {i: entry.row.cell(i) for i in keys + parts}
        has["surname"] = " " in entry.name or any(map(entry.row.cell, keys))
        has["text"] = any(map(names.has_a_letter, rest))  # anyone can lack a mark
        has["digits"] = not headings and re.search(r"[\d@]", "".join(rest))
        return {trait for trait, present in has.items() if present}

    each = [traits(entry) for entry in entries]
    counts = Counter(trait for has in each for trait in has)
    usual = {trait for trait, count in counts.items() if count >= max(2, len(each) * 0.66)}
    for entry, has in zip(entries, each, strict=True):
        # A first row without digits may be a header in some other language.
        if usual - has - (set() if entry is entries[0] else {"digits"}):
            entry.pupil, entry.unsure = not words.SUM_OR_NAME.fullmatch(letters(entry.name)), True


def _by_summary(entries: list[Entry]) -> None:
    """From the last row up, until one is plainly a pupil."""
    pupils = ticked(entries)
    lines = [entry.row.number for entry in entries if pupils and entry.row >= pupils[0].row]
    gaps = [after for before, after in pairwise(lines) if after > before + 1]
    foot = pupils[max(len(pupils) - _FOOT, len(pupils) // 2, 2) :]
    is_set_apart = bool(foot and gaps) and gaps[0] >= foot[0].row.number
    for entry in reversed(foot):
        above = [each for each in pupils if each.row.number < entry.row.number]
        if not above:  # names on one line
            return
        signs = summaries.signs(
            entry.name, entry.row, [each.name for each in above], [each.row for each in above]
        )
        signs += is_set_apart and entry.row.number >= gaps[0]
        if not (signs or entry.unsure):
            return
        entry.pupil, entry.unsure = signs < 2, True


def _nameless(entries: list[Entry], ids: list[int]) -> None:
    """An id of its own shows that a row without a name is somebody."""
    for i in ids:
        known = {entry.row.cell(i) for entry in entries if entry.name}
        for entry in entries:
            cell = entry.row.cell(i)
            if cell not in known and re.search(r"\d", cell):
                entry.unsure = not (entry.row.is_note or entry.row.is_title or entry.row.hidden)
