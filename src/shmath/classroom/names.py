"""Pupils' names: nicknames, what classmates see, and when two spellings are one name."""

import re
import unicodedata
from hashlib import sha256

from shmath.classroom import refusals
from shmath.core.refusals import LONG_NAME
from shmath.core.text import printable

MAX_FULL_NAME = 80
SUFFIX = re.compile(r"(?i:[js]r)\.?|II|III|IV")  # after a name
_MOODS = (
    "Bold Brave Bright Calm Cheery Clever Cosy Daring Eager Friendly Gentle Golden Happy Jolly "
    "Keen Kind Lively Lucky Merry Mighty Nimble Quick Sunny Swift Witty"
)
_ANIMALS = (
    "Badger Bear Dolphin Eagle Falcon Finch Fox Gecko Heron Koala Lemur Lion Lynx Moose Otter "
    "Owl Panda Penguin Puffin Rabbit Robin Seal Tiger Turtle Zebra"
)
_APOSTROPHES = str.maketrans("", "", "'`\u00b4\u02bb\u02bc\u2018\u2019\u2032")
# Those of Latin, Greek and Cyrillic, and Arabic's vowels. In Indic scripts a mark is a letter.
_ACCENTS = re.compile("[\u0300-\u036f\u0640\u064b-\u065f\u0670]")
# Strokes that Unicode does not split off, and Arabic letters that are typed for one another.
_SAME_LETTERS = str.maketrans(
    "\u00f8\u0142\u0111\u0131\u0649\u06cc\u06a9\u0629\u0671", "oldi\u064a\u064a\u0643\u0647\u0627"
)
NICKNAMES = [f"{mood} {animal}" for mood in _MOODS.split() for animal in _ANIMALS.split()]


def read_full_name(text: str) -> str:
    if not (name := printable(unicodedata.normalize("NFC", text))):
        raise refusals.NO_NAME()
    if len(name) > MAX_FULL_NAME:
        raise LONG_NAME(most=MAX_FULL_NAME)
    return name


def folded(name: str) -> str:
    """Two spellings are one name if this gives the same for both. Nothing else compares names."""
    letters = unicodedata.normalize("NFKD", name.translate(_APOSTROPHES)).casefold()
    kept = (
        " " if kind[0] == "P" else char
        for char in _ACCENTS.sub("", letters).translate(_SAME_LETTERS)
        if (kind := unicodedata.category(char)) != "Cf"
    )
    return " ".join("".join(kept).split()) or name.strip()


def trace(name: str) -> str:
    """Enough to know a name again, once it has been erased."""
    return sha256(folded(name).encode()).hexdigest()[:12]


def shortened(name: str) -> str:
    """A first name and an initial."""
    first, *rest = name.split()
    names = [word for word in rest if not (word.startswith("(") or SUFFIX.fullmatch(word))]
    return f"{first} {names[-1][0].upper()}." if names else first
