"""Cells as a name, in the order in which it is said."""

import re
import unicodedata

from shmath.classroom.names import SUFFIX, folded

_BULLET = re.compile(r"^(\d+[.)] ?|\d+ |[•*-] )(?=[^\W\d])")
_EMAIL = re.compile(r" [<(]?[^ @]+@[^ @]+$")
_REMARK = re.compile(r" \(([^()]*)\)$")
_PUNCTUATION = " '\u2018’`.,-\u2010\u2011–·\u30fb()/\"“”\u200c\u200d"


def bare(cell: str) -> str:
    """So "1. Ana Ruiz <ana@school.example>" is Ana Ruiz."""
    return _EMAIL.sub("", _BULLET.sub("", cell))


def remark(name: str) -> str:
    """What follows a name in brackets."""
    return found[1] if (found := _REMARK.search(name)) else ""


def in_order(name: str) -> str:
    """So "Ruiz, Ana" is Ana Ruiz and "Ode, Jr., Ben" is Ben Ode Jr., but "Ben Ode, Jr." stays."""
    plain = _REMARK.sub("", name)
    last, *rest = (part.strip() for part in plain.split(","))
    given = [part for part in rest if not SUFFIX.fullmatch(part)]
    if len(given) != 1 or not (last and given[0]) or re.search(r"^=|\d", plain):
        return name
    after = " ".join(rest).split()
    suffixes = [word for word in after if SUFFIX.fullmatch(word)]
    first = [word for word in after if not SUFFIX.fullmatch(word)]
    return " ".join([*first, last, *suffixes]) + name[len(plain) :]


def holds(name: str, part: str) -> bool:
    """So "Ruiz, Ana" holds "RUIZ", and "Ana Ruiz-Gil" holds "Gil"."""
    whole, some = (folded(_REMARK.sub("", each)) for each in (name, part))
    return bool(some) and f" {some} " in f" {whole} "


def joined(cells: list[str], *, has_whole: bool) -> str:
    """A "Name" may be the whole name already, beside a column that repeats some of it."""
    parts = [bare(cell) for cell in cells if cell] or [""]
    *others, longest = sorted(parts, key=len)
    repeats = all(holds(longest, other) for other in others)
    return in_order(longest) if not others or (has_whole and repeats) else " ".join(parts)


def has_a_letter(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def looks_like_a_name(cell: str) -> bool:
    """Unlike "4B", "F" or an email address."""
    name = bare(cell)
    return len(name) > 1 and has_a_letter(name) and not re.search(r"\d|.@", name)


def is_data(name: str) -> bool:
    """A number, a date or an email address."""
    return bool(re.fullmatch(r"\d[\d\W]*|[^ @]+@[^ @]+\.\w+", name))


def is_garbled(name: str) -> bool:
    """Another code page shows as symbols, or as a run of accents where it is another alphabet."""
    return bool(re.search("[À-ÿ]{5}|^[À-ÿ ]{4,}$", name)) or not all(
        char in _PUNCTUATION or char.isdecimal() or unicodedata.category(char)[0] in "LM"
        for char in name
    )


def is_unlikely(name: str) -> bool:
    """A sentence, a code, or several names in one cell."""
    first, *rest = _REMARK.sub("", name).split(",")
    return (
        len(first.split()) > 7
        or bool(re.search(r"\d|/", first))
        or not all(SUFFIX.fullmatch(part.strip()) for part in rest)
    )
