"""A warm-up may arrive more than once, and counts once."""

from typing import NamedTuple

from shmath.classroom.results import Work


class Fuller(NamedTuple):
    """A work again. If it says more it replaces the stored one, whose pupil and day stay."""

    work: Work


def says_more(new: Work, old: Work) -> bool:
    def answers(work: Work) -> int:
        return len(work.known + work.slow + work.helped + work.missed)

    return answers(new) > answers(old)
