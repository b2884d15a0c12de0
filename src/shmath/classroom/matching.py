"""Which pupil a name on a hand-in may mean. The teacher decides; a toss-up suggests nobody."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from itertools import product, starmap
from unicodedata import category

from shmath.classroom.names import folded, trace
from shmath.classroom.senders import Sender
from shmath.classroom.state import Classroom
from shmath.formats.views import TypedDict

_CLOSE = 0.8  # of the letters are in common
_MOST_WORDS = 8
SENDERS_AT_ONCE = 200  # get a suggestion; the others do once these are matched


class Fit(IntEnum):
    NONE = 0
    MISSPELT = 1
    PART = 2  # "Sam", "sam b" or "Brown, Sam" for Samuel Brown
    WHOLE = 3


class SenderView(TypedDict):
    sender: str
    names: list[str]  # the latest first
    hand_ins: int
    day: str
    title: str
    wrong_clock: bool
    line: int  # 0 if it is not known
    beside: str
    pupil: str | None  # the match
    likely: list[str]
    sure: bool


@lru_cache(2048)
def _words(name: str) -> tuple[str, ...]:
    letters = (char if category(char)[0] in "LMN" else " " for char in folded(name))
    return tuple("".join(letters).split()[:_MOST_WORDS])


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


def best_fits(typed: Sequence[str], pupils: Mapping[str, Sequence[str]]) -> tuple[Fit, list[str]]:
    """The pupils, by id, whom any of these names fits best."""
    fits = {
        key: max(starmap(fit, product(typed, names)), default=Fit.NONE)
        for key, names in pupils.items()
    }
    best = max(fits.values(), default=Fit.NONE)
    # A bare "Sam" is the whole of one Sam's name, but as likely Sam B.
    least = Fit.PART if best is Fit.WHOLE and all(len(_words(n)) < 2 for n in typed) else best
    return best, [key for key, found in fits.items() if found and found >= least]


def _likely(classroom: Classroom, sender: Sender) -> tuple[Fit, list[str]]:
    """Of pupils whom the name fits alike, those who were set the task."""
    typed = {trace(name): name for name in sender.names}
    pupils = {
        key: [it.name, it.shown, *(typed[old] for old in it.spellings if old in typed)]
        for key, it in classroom.pupils.items()
    }
    best, likely = best_fits(sender.names, pupils)
    task = classroom.tasks.get(sender.task)
    asked = [
        key for key in likely if task and task.group and task.group == classroom.pupils[key].group
    ]
    return best, asked or likely


def _by_name(sender: str) -> bool:
    return sender.startswith("name")


def senders_view(classroom: Classroom, first: Collection[str] = ()) -> list[SenderView]:
    """A suggestion is sure when the name fits one pupil, and nobody else has a claim to her."""
    senders = classroom.senders
    loose = sorted(
        (key for key, it in senders.items() if not it.pupil), key=lambda k: k not in first
    )
    fits = {key: _likely(classroom, senders[key]) for key in loose[:SENDERS_AT_ONCE]}
    # The first hand-ins had only a name to go by, so two spellings of one are not two children.
    claims = Counter(it.pupil for key, it in senders.items() if not _by_name(key))
    only = {key: likely[0] for key, (_, likely) in fits.items() if len(likely) == 1}
    plain = {key for key in only if _by_name(key) and fits[key][0] is Fit.WHOLE}
    claims.update(only[key] for key in only.keys() - plain)
    sure = plain | {k for k, it in only.items() if fits[k][0] > Fit.MISSPELT and claims[it] == 1}
    return [
        {
            "sender": key,
            "names": it.names,
            "hand_ins": it.hand_ins,
            "day": it.day,
            "title": it.title,
            "wrong_clock": it.wrong_clock,
            "line": it.line,
            "beside": it.beside,
            "pupil": it.pupil,
            "likely": fits[key][1] if key in fits else [],
            "sure": key in sure and not it.undone and classroom.pupils[only[key]].listed,
        }
        for key, it in senders.items()
    ]


def match_the_sure(classroom: Classroom, senders: Collection[str]) -> None:
    for each in senders_view(classroom, senders):
        if each["sure"] and each["sender"] in senders:
            classroom.senders[each["sender"]].pupil = each["likely"][0]
