"""A pupil's form: what her record says about whom she should meet, and on what terms.

It is worked out afresh for each deal, and is never stored or shown.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from shmath.classroom.markbook.sheets import Record
from shmath.classroom.own_sums import own_sums
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom
from shmath.core.rules import Rules
from shmath.learning.diary import Diary, diary_view
from shmath.learning.facts import FACTS
from shmath.table.head_start import RECENT
from shmath.table.sums import Sums

USUAL = 0.7  # the skill of a pupil of whom nothing is known
_DOUBT = 8  # a guess at a share counts as so many facts, or captures
# Of a player's margin, the stars that rest on making her captures. Some sums have more of them.
# Fitted with benchmarks/fairness.py and benchmarks/lessons.py.
_AT_STAKE = {
    Rules.STANDARD: 6,
    Rules.TIMES_TABLES: 6.5,
    Rules.PLUS_MINUS: 7.5,
    Rules.EITHER_ORDER: 8,
}


class Form(NamedTuple):
    sums: Sums
    skill: float = USUAL  # the share of her captures that she spots unaided, which earns points
    makes: float = USUAL  # and that she makes, with any help or pointed out, which wins stars


def _share(right: int, of: int, guess: float) -> float:
    return (right + _DOUBT * guess) / (of + _DOUBT)


def form_of(
    classroom: Classroom, key: str, record: Record, works: Sequence[Work], today: date
) -> Form:
    """`works` are hers, of all lessons. Until she has played, her skill is that at her facts."""
    day = today.toordinal()
    practised = record.ledger.practice.after(record.rows).latest(day)
    rules, tables = own_sums(classroom, key, today, practised)
    if not (works or any(record.ledger.counts.values())):
        return Form(Sums.wished(rules, tables))
    diary = diary_view(Diary(**vars(record.pages(day)), rules=rules, tables=frozenset(tables)))
    groups = diary["standings"]["groups"]
    known = sum(each["quick"] + each["known"] for each in groups)
    lacking = sum(each["slow"] + each["not_yet"] for each in groups)
    games = [each for each in works if each.rules is rules]
    games = sorted(games, key=lambda each: (each.day, each.id))[-RECENT:]
    chances = sum(len(each.unaided + each.hinted + each.overlooked) for each in games)
    guess = _share(known, known + lacking, USUAL)
    return Form(
        Sums.wished(rules, tables, [FACTS[fact] for fact in diary["today"]["focus"]]),
        _share(sum(len(each.unaided) for each in games), chances, guess),
        _share(max(0, chances - sum(each.forfeited for each in games)), chances, guess),
    )


def head_start_over(hers: Form, other: Form) -> int:
    """Hers, or if negative the other's.

    Classmates seldom meet twice, and margins against others are mostly luck. Captures say more.
    """
    behind = _AT_STAKE[other.sums.rules] * other.makes - _AT_STAKE[hers.sums.rules] * hers.makes
    return round(behind) if abs(behind) >= 1 else 0
