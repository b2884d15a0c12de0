"""Which pupil a name on a hand-in may mean. The teacher decides; a toss-up suggests nobody."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from itertools import product

from shmath.classroom.names import folded

_CLOSE = 0.8  # of the letters are in common
_MOST_WORDS = 8


class Fit(IntEnum):
    NONE = 0
    MISSPELT = 1
    PART = 2  # "Sam", "sam b" or "Brown, Sam" for Samuel Brown
    WHOLE = 3


@lru_cache(2048)
def _words(name: str) -> tuple[str, ...]:
    bare = "".join(
        c for c in unicodedata.normalize("NFKD", folded(name)) if not unicodedata.combining(c)
    )
    return tuple(re.findall(r"\w+", re.sub("['’]", "", bare))[:_MOST_WORDS])


def _each_begins_one(typed: Sequence[str], listed: Sequence[str]) -> bool:
    left = sorted(listed, key=len)
    for word in sorted(typed, key=len, reverse=True):
        if not (found := next((each for each in left if each.startswith(word)), None)):
            return False
        left.remove(found)
    return True


def _is_close(one: str, other: str) -> bool:
    pair = SequenceMatcher(None, one, other)
    return one[0] == other[0] and pair.quick_ratio() >= _CLOSE and pair.ratio() >= _CLOSE


def fit(typed_name: str, listed_name: str) -> Fit:
    typed, listed = _words(typed_name), _words(listed_name)
    if not typed or not listed:
        return Fit.NONE
    if sorted(typed) == sorted(listed) or "".join(typed) == "".join(listed):
        return Fit.WHOLE
    for short, full in ((typed, listed), (listed, typed)):
        # Initials alone say too little.
        if (len(max(short, key=len)) > 2 or short[0] == full[0]) and _each_begins_one(short, full):
            return Fit.PART
    spellings = product({" ".join(typed)}, {listed[0], " ".join(listed)})
    return Fit.MISSPELT if any(_is_close(*pair) for pair in spellings) else Fit.NONE


def best_fits(typed: Sequence[str], pupils: Mapping[str, str]) -> tuple[Fit, list[str]]:
    """The pupils, by id, whom any of these names fits best."""
    fits = {key: max(fit(each, name) for each in typed) for key, name in pupils.items()}
    best = max(fits.values(), default=Fit.NONE)
    # A bare "Sam" is the whole of one Sam's name, but as likely Sam B.
    least = Fit.PART if best is Fit.WHOLE and all(len(_words(n)) < 2 for n in typed) else best
    return best, [key for key, found in fits.items() if found and found >= least]
