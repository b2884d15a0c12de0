"""Which fact to ask next in a sitting.

A few facts that she lacks are *work*: each comes back at growing gaps. The rest are facts that she
should get right, among which those that are due or only inferred get their turn, and so do a few
*old* ones, which she learnt in an earlier programme.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from shmath.learning.evidence import Evidence
from shmath.learning.facts import Fact
from shmath.learning.fluency import Judged
from shmath.learning.mastery import Standing, State
from shmath.learning.placement import SURE, chances, difficulty

SHORTEST, WINDING_DOWN, LONGEST = 14, 27, 30  # answers
LAST_RISK = 18  # a fact that is missed later has no time to come back
MOST_WORK, MOST_WRONG = 4, 7
GAPS, NEEDED = (2, 4, 7), 2  # before each return of a fact; the returns that it is owed
PLACED = 12  # facts met, before one is taught rather than asked
UNLIKELY, PROBE, SLIP, SAFE = 0.45, 0.6, 0.75, 0.85  # chances of a right answer
MOST_TIMES, MOST_EASY = 5, 4  # that a fact is asked in a sitting, and merely to go on
CHECKS = 4  # of inferred facts in a sitting
MOST_OLD, OLD_MISSES = 4, 2  # while her own facts wait; and missed, before the rest are left
OUTGROWN = 2 / 3  # of the facts that count: once she knows so many, the others are no use to her
_TOO_SOON = {1: 0.5, 2: 0.15, 3: 0.1, 4: 0.06, 5: 0.04, 6: 0.02}  # against a repeat, by its gap
_STALE = 0.13  # and for each time that it was asked


@dataclass(slots=True)
class Work:
    slow: bool = False  # she gets it right, but works it out
    slip: bool = False  # it may be no more than that
    asked: list[int] = field(default_factory=list)  # its places in the sitting

    @property
    def owed(self) -> int:
        return max(0, NEEDED + 1 - len(self.asked))

    @property
    def due(self) -> int | None:
        """The place of its next return."""
        if not 0 < len(self.asked) <= len(GAPS):
            return None
        before = self.asked[-1] - self.asked[-2] if len(self.asked) > 1 else 0
        return self.asked[-1] + max(GAPS[len(self.asked) - 1], before + 1)


def _old(hers: Collection[Fact], standings: Mapping[Fact, Standing]) -> list[Fact]:
    """Those that are due: a missed one first, and then the nearest to being forgotten."""
    due = [f for f, it in standings.items() if it.learnt and it.due and not it.seen_today]
    old = [fact for fact in due if fact not in hers and 1 not in fact]
    return sorted(old, key=lambda f: (standings[f].level != "missed", standings[f].recall, f))


def _worth_asking(
    facts: Sequence[Fact],
    counted: Collection[Fact],
    standings: Mapping[Fact, Standing],
    taught: Collection[Fact],
) -> Sequence[Fact]:
    """1 × 2 is a rest for a beginner. A child who is past it gets it only if she lacks it."""
    last = {fact: each.last for fact, each in standings.items()}
    if sum(last.get(fact) is Evidence.KNOWN for fact in counted) < OUTGROWN * len(counted):
        return facts
    wanted = {*counted, *taught, *(fact for fact in last if last[fact] is Evidence.MISSED)}
    return [fact for fact in facts if fact in wanted]


class Chooser:
    def __init__(
        self,
        facts: Sequence[Fact],
        counted: Collection[Fact],
        standings: Mapping[Fact, Standing],
        taught: Collection[Fact],
        answers: Sequence[Judged],
    ) -> None:
        """`facts` may be asked. `standings` are of those that were asked before this sitting."""
        self.answers, self.place = answers, len(answers)
        self.old = _old(facts, standings)
        self.facts = facts = _worth_asking(facts, counted, standings, taught)
        self.counted, self.times = set(counted), Counter(each.fact for each in answers)
        self.before = {fact: standings.get(fact, Standing()) for fact in facts}
        self.taught = [fact for fact in facts if fact in taught and fact not in standings]
        self.latest = {each.fact: each for each in answers}
        first = {each.fact: each.shows for each in reversed(answers) if each.shows}
        first |= {fact: each.first for fact, each in standings.items() if each.first}
        self.placed = len(first) >= PLACED
        self.is_first = not any(each.last for each in self.before.values())
        self.unmet = chances([fact for fact in facts if fact not in standings], first)
        self.wrong = sum(not each.right for each in answers)
        self.lacking = self._lacking()
        self.work = self._work()

    def _work(self) -> dict[Fact, Work]:
        # A second sitting on one day goes on with the first one's facts.
        today = [fact for fact in self.lacking if self.before[fact].seen_today]
        work = {fact: Work(self._was_slow(fact)) for fact in today[:MOST_WORK]}
        met = set()
        for place, (fact, shows, shown) in enumerate(self.answers):
            fresh = fact not in met and place <= LAST_RISK
            met.add(fact)
            if fact in work:
                work[fact].asked.append(place)
                if work[fact].slip and shows is Evidence.KNOWN:
                    del work[fact]
                else:
                    work[fact].slip = False
                    work[fact].slow &= shows is not Evidence.MISSED
            elif fact not in self.before or not fresh or not self._has_room(work):
                continue
            elif (
                shows is not Evidence.SLOW
                and self._misses(work, place + 1, NEEDED) > MOST_WRONG + 1
            ):
                continue  # it is left for another day, as she has missed enough
            elif shown or shows is Evidence.MISSED:
                if len(work) >= MOST_WORK:
                    del work[[each for each in work if work[each].slow][-1]]
                work[fact] = Work(slip=not shown and self._expected(fact) >= SLIP, asked=[place])
            elif shows is Evidence.SLOW and fact in self.counted and self._takes_slow(work, place):
                work[fact] = Work(slow=True, asked=[place])
        return work

    @staticmethod
    def _has_room(work: Mapping[Fact, Work]) -> bool:
        """For a missed fact, which takes the place of a slow one."""
        return sum(not each.slow for each in work.values()) < MOST_WORK

    def _waiting(self, work: Mapping[Fact, Work]) -> list[Fact]:
        """Missed or taught before this sitting, and with no place in it yet."""
        return [fact for fact in self.lacking if fact not in work and not self._was_slow(fact)]

    def _takes_slow(self, work: Mapping[Fact, Work], place: int) -> bool:
        """At first half the places are kept for facts that she cannot do at all."""
        slow = sum(each.slow for each in work.values())
        return len(work) < MOST_WORK and (place > LAST_RISK // 2 or slow < MOST_WORK // 2)

    def _was_slow(self, fact: Fact) -> bool:
        return self.before[fact].last is Evidence.SLOW

    def _lacking(self) -> list[Fact]:
        """Those that she missed or was taught, and then those that she works out; easiest first."""
        lacks = (Evidence.MISSED, Evidence.SLOW)
        found = [fact for fact in self.facts if self.before[fact].last in lacks] + self.taught
        found = [fact for fact in found if fact in self.counted or not self._was_slow(fact)]
        return sorted(
            found, key=lambda f: (self._was_slow(f), f not in self.counted, difficulty(f))
        )

    def _expected(self, fact: Fact) -> float:
        """The chance of a right answer, as it was before this sitting asked."""
        before = self.before[fact]
        if before.last is Evidence.KNOWN:
            return 0.6 + 0.38 * before.recall - 0.06 * before.missed_lately
        if before.last is Evidence.SLOW:
            return SURE
        return UNLIKELY if before.last or fact in self.taught else min(self.unmet[fact], 0.93)

    def _chance(self, fact: Fact) -> float:
        if fact not in self.latest:
            return self._expected(fact)
        if not self.latest[fact].right:
            return UNLIKELY - 0.1
        return 0.8 if fact in self.work else 0.99

    @property
    def focus(self) -> list[Fact]:
        """A slow fact makes way for one that was missed, even too late to come back."""
        if not self.answers:
            return self.lacking[:MOST_WORK]
        slow = [fact for fact, each in self.work.items() if each.slow]
        late = [each.fact for each in self.answers if not each.right and each.fact in self.before]
        found = [fact for fact in self.work if fact not in slow] + late + slow
        return list(dict.fromkeys(found))[: max(len(self.work), MOST_WORK * bool(slow))]

    def is_new(self, fact: Fact) -> bool:
        """Whether to show its way first, since asking would only make her miss."""
        unasked = fact not in self.latest and fact not in self.taught
        return self.placed and unasked and self.unmet.get(fact, 1) < UNLIKELY

    def _misses(self, work: Mapping[Fact, Work], answered: int, returns: int) -> float:
        """Those so far, and those to expect from the returns that are owed and so many more."""
        again = [self.answers[n].right for each in work.values() for n in each.asked[1:]]
        failing = (again.count(False) + 0.5) / (len(again) + 1)
        owed = sum(each.owed for each in work.values() if each.asked and not each.slow)
        return sum(not each.right for each in self.answers[:answered]) + failing * (owed + returns)

    def _can_afford(self, misses: int, returns: int) -> bool:
        return self._misses(self.work, self.place, returns) + misses <= MOST_WRONG

    def _returns(self) -> list[tuple[int, Fact]]:
        """Those still to come, each with its place; the owed ones first."""
        if self.wrong > MOST_WRONG:
            return []
        spare = self._can_afford(0, 1)
        due = [(not each.owed, each.due, fact) for fact, each in self.work.items()]
        return [
            (place, fact)
            for extra, place, fact in sorted(each for each in due if each[1])
            if place and place < WINDING_DOWN and (spare or not extra)
        ]

    def _leap(self) -> Fact | None:
        """A slip or two at the start must not keep a child from ever meeting a hard fact."""
        ranked = sorted((fact for fact in self.facts if fact in self.counted), key=difficulty)
        hard = ranked[-len(ranked) // 6 :]
        untried = all(fact in self.unmet and fact not in self.latest for fact in hard)
        ready = SHORTEST // 2 <= self.place <= LAST_RISK and 3 * self.wrong <= self.place
        return hard[len(hard) // 2] if hard and untried and ready and self.is_first else None

    def _risk(self) -> Fact | None:
        """A fact that she may well not know."""
        if leap := self._leap():
            return leap
        if self.place > LAST_RISK or not self._can_afford(1, NEEDED):
            return None
        waiting = [fact for fact, each in self.work.items() if not each.asked]
        waiting.sort(key=lambda fact: self.work[fact].slow)
        missed = [fact for fact in self._waiting(self.work) if fact not in self.latest]
        if missed and self._has_room(self.work) and all(self.work[f].slow for f in waiting):
            return missed[0]
        if waiting or len(self.work) >= MOST_WORK:
            return next(iter(waiting), None)
        room = self._takes_slow(self.work, self.place)
        lacking = [fact for fact in self.lacking if room or not self._was_slow(fact)]
        doubtful = [
            fact for fact in self.facts if fact in self.counted and self._expected(fact) < SURE
        ]
        # One that is fading comes before a new one, which is as near to her limit as can be.
        doubtful.sort(key=lambda fact: (fact in self.unmet, abs(self._expected(fact) - PROBE)))
        # Until she is placed, nothing is taken for granted.
        hardest = [] if self.placed else sorted(self.unmet, key=difficulty, reverse=True)
        found = (*lacking, *doubtful, *hardest)
        return next((fact for fact in found if fact not in self.latest), None)

    def _safe(self) -> tuple[list[Fact], list[Fact]]:
        """Unasked facts that she should get right: those worth asking today, and the others."""
        safe = [f for f in self.facts if f not in self.latest and self._expected(f) >= SAFE]
        inferred = sorted((f for f in safe if f in self.unmet), key=difficulty, reverse=True)
        met = [f for f in safe if f not in self.unmet and not self.before[f].seen_today]
        met.sort(key=lambda fact: (self._was_slow(fact), self.before[fact].recall))
        checked = sum(fact in self.unmet for fact in self.latest if self.unmet.get(fact, 0) >= SURE)
        wanted = [
            *(f for f in met if self.before[f].due and not self._was_slow(f)),
            *inferred[: max(0, CHECKS - checked)],
            *(f for f in met if self.before[f].state is not State.MASTERED),
        ]
        # Among work, a mastered fact that is not due is left in peace.
        return [fact for fact in wanted if fact in self.counted], [
            *inferred,
            *([] if self.work else met),
        ]

    def _ticking_over(self, most: int) -> Fact | None:
        """An old fact. It is never work, but one that she misses comes once more."""
        if self.place >= WINDING_DOWN or not self._can_afford(1, 0):
            return None
        asked = [fact for fact in self.old if fact in self.latest]
        missed = {each.fact for each in self.answers if not each.right}.intersection(asked)
        lately = {each.fact for each in self.answers[-GAPS[0] :]}
        again = [f for f in asked if f in missed and self.times[f] == 1 and f not in lately]
        room = len(asked) < most and len(missed) < OLD_MISSES
        return next(iter(again + [f for f in self.old if room and f not in self.latest]), None)

    def _surest(self) -> Fact | None:
        """Of equals, the one that she has gone longest without. None if none is worth asking."""
        places = {each.fact: n for n, each in enumerate(self.answers)}
        wary = not self._can_afford(1, 0)

        def merit(fact: Fact) -> tuple[float, int, float]:
            since = self.place - places.get(fact, -LONGEST)
            untried = 0.1 * (wary and fact not in places)
            stale = _TOO_SOON.get(since, 0) + _STALE * self.times[fact]
            return self._chance(fact) - stale - untried, since, -difficulty(fact)

        left = [
            f for f in self.facts if self.times[f] < MOST_TIMES and places.get(f) != self.place - 1
        ]
        best = max(left, key=merit, default=None)
        if not best or self.place < SHORTEST // 2:
            return best
        if not self.answers[-1].right:
            return None if self._chance(best) < PROBE and self.wrong > MOST_WRONG else best
        padding = self.times[best] >= MOST_EASY and not self._returns()
        return None if padding or self._chance(best) < PROBE else best

    def choose(self) -> Fact | None:
        """None once the sitting is over."""
        if self.place >= LONGEST:
            return None
        returns, (wanted, others) = self._returns(), self._safe()
        if self.answers and self.answers[-1].right:
            if back := next((f for place, f in returns if place <= self.place), self._risk()):
                return back
            if old := self._ticking_over(MOST_OLD if wanted or self.work else SHORTEST):
                return old
            # After many misses it goes on a little, with facts that she can do.
            enough = min(max(SHORTEST, 4 * self.wrong), LONGEST - 2)
            if self.place >= enough and (self.place >= WINDING_DOWN or not (returns or wanted)):
                return None
        sinking = self.place > 1 and not any(each.right for each in self.answers[-2:])
        if sinking or self.place >= WINDING_DOWN or not self._can_afford(0, 0):
            return self._surest()
        return next(iter([*wanted, *others]), None) or self._surest()
