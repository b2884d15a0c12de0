"""Works that may arrive more than once, and count once: hand-ins and warm-ups."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from shmath.classroom.enrolment import pupil_who_sent, sender
from shmath.classroom.hand_ins import HandInView
from shmath.classroom.lessons import count_results
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.table.deal import Dealer


class Fuller(NamedTuple):
    """A work again. If it says more it replaces the stored one, whose pupil and day stay."""

    work: Work


def says_more(new: Work, old: Work) -> bool:
    def answers(work: Work) -> int:
        return len(work.known + work.slow + work.helped + work.missed)

    return answers(new) > answers(old)


def places(hand_in: HandInView, work: Mapping[str, Any]) -> list[str]:
    """The ids that a work may be stored under. In the first hand-ins two children can share one."""
    if hand_in["key"] != hand_in["id"]:
        return [work["id"]]
    return [work["id"], f"{sender('', hand_in['name'])}/{work['id']}"]


def take_in(
    classroom: Classroom, hand_in: HandInView, stored: dict[str, Work], dealer: Dealer
) -> list[Work | Fuller]:
    """What it adds to `stored`, the works by id, which is kept up to date."""
    news: list[Work | Fuller] = []

    def hers() -> str:
        return pupil_who_sent(classroom, hand_in["who"], hand_in["name"], dealer)

    for each in hand_in["works"]:
        work, (first, *others) = Work(**each), places(hand_in, each)
        if others and first in stored and stored[first].pupil != hers():
            work.id = others[0]
        if not (old := stored.get(work.id)):
            work.pupil = hers()
            classroom.pupils[work.pupil].played = True
            count_results(classroom, 1)
            news.append(stored.setdefault(work.id, work))
        elif says_more(work, old):
            work.pupil, stored[work.id] = old.pupil, work
            news.append(Fuller(work))
    return news
