"""What she has finished, and what she could go on to. Nothing here changes her programme."""

from collections.abc import Collection
from dataclasses import dataclass

from shmath.core.rules import Rules
from shmath.formats.views import TypedDict
from shmath.learning.certificates import CertificateView, certificate, certified
from shmath.learning.diary import Pages
from shmath.learning.facts import FACTS, TABLES, Group, TimesTable, facts_counted, groups_of
from shmath.learning.mastery import FADED, standing
from shmath.learning.progress import is_known

STAGES = ({2, 5, 10}, {3, 4, 8}, {6, 7, 9}, {11, 12})  # of tables, as schools take them
STILL_KNOWN = 0.9  # the share of her facts: a slip does not take the next step away


@dataclass(frozen=True)
class Learner(Pages):
    rules: Rules = Rules.STANDARD
    tables: frozenset[TimesTable] = frozenset()
    timed: bool = True
    has_task: bool = False  # her teacher says what she works on


class NextStepView(TypedDict):
    rules: Rules
    tables: list[int]  # all that she would have; none is 2 to 12
    adds: list[int]  # those of them that she has still to finish


class FinishedView(TypedDict):
    certificates: list[CertificateView]  # the oldest first
    new: CertificateView | None  # to celebrate, and to add to her diary
    next: NextStepView | None
    divide: bool  # she is ready to practise dividing by her tables


def _next_step(her: Learner, done: Collection[Group]) -> NextStepView | None:
    """More tables, beside those that she has, and at last all four sums."""
    hers = set(her.tables or TABLES) if her.rules.rule_set.says_product else set[int]()
    for stage in STAGES:
        if adds := sorted(table for table in stage if str(table) not in done):
            tables = hers.union(adds)
            chosen = [] if tables == set(TABLES) else sorted(tables)
            return {"rules": Rules.TIMES_TABLES, "tables": chosen, "adds": adds}
    if all(group in done for group in groups_of(Rules.STANDARD)):
        return None
    return {"rules": Rules.STANDARD, "tables": [], "adds": []}


def finished_view(her: Learner) -> FinishedView:
    """A table or an operation is finished when each of its facts is learnt, and is quick now."""
    summary = her.summed_up()
    met = {FACTS[key]: standing(it.now) for key, it in summary.facts.items() if key in FACTS}
    levels = ("quick",) if her.timed else ("quick", "known")
    known = {fact for fact, each in met.items() if is_known(each) and each.level in levels}
    # Not all mastered at once: among 78 facts there is nearly always a slip of the last few days.
    held = {fact for fact in known if met[fact].learnt and met[fact].recall >= FADED}
    groups, done = groups_of(her.rules, her.tables), certified(summary.certificates)
    new = [it for it, facts in groups.items() if it not in done and held.issuperset(facts)]
    done.update(new)
    counted = facts_counted(her.rules, her.tables)
    ready = done >= groups.keys() and len(known.intersection(counted)) >= STILL_KNOWN * len(counted)
    return {
        "certificates": summary.certificates,
        "new": certificate(0, new, untimed=not her.timed) if new else None,
        "next": _next_step(her, done) if ready and not her.has_task else None,
        "divide": ready and her.rules.rule_set.says_product,
    }
