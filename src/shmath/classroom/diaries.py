"""A class's diaries, which are stored beside it: one for each pupil, and one for each sender."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class AddRows(NamedTuple):
    """They are checked already. One whose id the diary has changes nothing."""

    diary: str  # a pupil's id or a sender's key
    rows: Sequence[Mapping[str, Any]]


class CloseGame(NamedTuple):
    """Her points in a lesson's game. Her device writes this row only if she sees the game's end.

    A picked name writes in no diary. So unless she was dealt in `by_card`, it is added only if her
    card has sent that game's answers.
    """

    diary: str
    row: Mapping[str, Any]
    by_card: bool


class EraseDiary(NamedTuple):
    """All that is cached for the class goes too."""

    diary: str


class EmptyDiary(NamedTuple):
    """A pupil's, with her lessons. Her card goes on working, and brings nothing from before."""

    diary: str
    day: str


DiaryChange = AddRows | EraseDiary | EmptyDiary
