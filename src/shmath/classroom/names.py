"""Pupils' names: nicknames, what classmates see, and when two spellings are one name."""

import re
import unicodedata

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
NICKNAMES = [f"{mood} {animal}" for mood in _MOODS.split() for animal in _ANIMALS.split()]


def read_full_name(text: str) -> str:
    if not (name := printable(unicodedata.normalize("NFC", text))):
        raise refusals.NO_NAME()
    if len(name) > MAX_FULL_NAME:
        raise LONG_NAME(most=MAX_FULL_NAME)
    return name


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def shortened(name: str) -> str:
    """A first name and an initial."""
    first, *rest = name.split()
    names = [word for word in rest if not (word.startswith("(") or SUFFIX.fullmatch(word))]
    return f"{first} {names[-1][0].upper()}." if names else first
