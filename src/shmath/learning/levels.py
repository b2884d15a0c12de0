"""How a fact stood, in a letter or two: what a hand-in has room for in place of her answers."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase

from shmath.learning.facts import FACTS, Fact
from shmath.learning.mastery import MASTERY_DAYS, YEAR, Memory, Result, Told

_RESULTS = {
    "Q": Result.QUICK,  # and mastered
    "q": Result.QUICK,
    "K": Result.UNTIMED,
    "k": Result.UNTIMED,
    "s": Result.SLOW,
    "m": Result.MISSED,
    "p": Result.PLAYED,
}
_LETTERS = {"quick": "q", "known": "k", "slow": "s", "missed": "m"}
# A second letter says for how many days it should last, which decides when it fades.
_LASTS = {letter: 2.0 ** (n - 3) for n, letter in enumerate(ascii_uppercase[:14])}
TOLD = {
    letter + lasts: Told(result, letter.isupper(), _LASTS.get(lasts))
    for letter, result in _RESULTS.items()
    for lasts in ("", *_LASTS)
}


def told_in(levels: Mapping[str, str]) -> Iterator[tuple[Fact, Told]]:
    """Letters that a later release added are passed over."""
    return ((FACTS[key], TOLD[it]) for key, it in levels.items() if key in FACTS and it in TOLD)


def tell(memory: Memory) -> tuple[int, str]:
    """The days since it got its level, and the letters that give that level today."""
    asked = YEAR + 1 if memory.asked is None else memory.asked
    ago = asked if asked <= YEAR else memory.seen or 0
    letter = "p" if memory.asked is None else _LETTERS.get(memory.level, "k")
    if letter in "qk" and memory.quick_days >= MASTERY_DAYS:
        letter = letter.upper()
    nearest = sorted(_LASTS, key=lambda it: abs(_LASTS[it] - memory.stability))
    level = memory.level_on()
    fits = (it for it in nearest if Memory().after(ago, TOLD[letter + it]).level_on() == level)
    return ago, letter + next(fits, nearest[0])
