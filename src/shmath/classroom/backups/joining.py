"""Two copies of a class as one. Nothing of either is lost, but what one of them has removed."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Literal, TypeVar

from shmath.classroom.backups.refusals import IN_LESSON
from shmath.classroom.diaries import DiaryChange
from shmath.classroom.names import folded, trace
from shmath.classroom.pupils import Left, Pupil
from shmath.classroom.refusals import OVERFULL
from shmath.classroom.results import Work
from shmath.classroom.senders import Sender
from shmath.classroom.set_tasks import EarlierDue, SetTask
from shmath.classroom.state import MAX_PUPILS, Classroom
from shmath.core.text import printable
from shmath.formats.views import TypedDict

T = TypeVar("T")
ChangeKind = Literal[
    "added", "both", "removed", "stays-removed", "renamed", "moved", "differs", "card",
    "task", "task-removed", "due", "holiday", "matched", "unmatched",
]  # fmt: skip


class ChangeView(TypedDict):
    kind: ChangeKind
    name: str  # a pupil's, a sender's or a task's, as it is now
    to: str  # a name, a group or a day


def _history(
    mine: tuple[Sequence[tuple[T, str]], T], theirs: tuple[Sequence[tuple[T, str]], T]
) -> tuple[list[tuple[T, str]], T]:
    """Each is the earlier values with the day on which they ended, and the value now.

    All changes count, in the order of their days. Of two on one day, mine does.
    """
    changes: dict[str, T] = {}
    for earlier, now in (theirs, mine):
        values = [*(value for value, _ in earlier), now]
        changes |= {day: values[n + 1] for n, (_, day) in enumerate(earlier)}
        first = values[0]
    days = sorted(changes)
    values = [first, *(changes[day] for day in days)]
    return list(zip(values, days, strict=False)), values[-1]


def both_senders(mine: Sender, theirs: Sender) -> Sender:
    """One with no day has sent nothing yet, and is only a match."""
    later, earlier = sorted((mine, theirs), key=lambda each: each.day, reverse=True)
    names = list(dict.fromkeys(later.names + earlier.names * bool(earlier.day)))
    # A teacher's correction counts for more than a match, and that for more than none.
    match = max(mine, theirs, key=lambda each: (each.undone, bool(each.pupil) and not each.undone))
    both = replace(later, pupil=match.pupil, undone=match.undone, names=names or earlier.names)
    return replace(both, hand_ins=max(mine.hand_ins, theirs.hand_ins))


def _pairs(
    mine: Mapping[str, Iterable[Hashable]], theirs: Mapping[str, Iterable[Hashable]]
) -> dict[str, str]:
    """From their id to mine, where two share a sign with each other and with nobody else."""
    signs = {key: set(each) for key, each in mine.items()}
    found = [(t, m) for t, hers in theirs.items() for m in signs if not signs[m].isdisjoint(hers)]
    of_theirs, of_mine = Counter(t for t, _ in found), Counter(m for _, m in found)
    return {t: m for t, m in found if of_theirs[t] == of_mine[m] == 1}


def _title(task: SetTask) -> str:
    """With its group, since each group's task may have the same one."""
    return ", ".join(filter(None, (printable(task.brief.title), task.group)))


def _names(classroom: Classroom, key: str) -> list[str]:
    """A nickname says nothing about who she is."""
    pupil = classroom.pupils[key]
    return [trace(pupil.name), *pupil.spellings] if pupil.listed else []


_SIGNS: tuple[Callable[[Classroom, str], Sequence[Hashable]], ...] = (
    lambda classroom, key: classroom.diaries_of(key)[1:],
    _names,
    lambda classroom, key: [(it, classroom.pupils[key].group) for it in _names(classroom, key)],
)


@dataclass
class Joining:
    """Changes `mine`. Their work can then be added under `diary`'s names."""

    mine: Classroom
    theirs: Classroom
    changes: list[ChangeView] = field(default_factory=list)
    erased: list[DiaryChange] = field(default_factory=list)
    lessons: dict[int, int] = field(default_factory=dict)  # from their numbers to mine

    def __post_init__(self) -> None:
        self.theirs = deepcopy(self.theirs)
        self._recognise()
        self._remove()
        for key, pupil in self.theirs.pupils.items():
            self._pupil(self._id(key), pupil)
        if len(self.mine.pupils) > MAX_PUPILS:
            raise OVERFULL(most=MAX_PUPILS)
        for key, task in self.theirs.tasks.items():
            self._task(key, task)
        for key, sender in self.theirs.senders.items():
            self._sender(key, sender)
        self._calendar()

    def diary(self, name: str) -> str | None:
        """Mine for one of theirs, unless its owner was removed."""
        name = self._id(name)
        return name if name in self.mine.pupils or name in self.mine.senders else None

    def works(self, theirs: Iterable[Work]) -> list[Work]:
        """Those of their lessons, under my ids and numbers."""
        return [
            replace(each, pupil=self._id(each.pupil), lesson=self.lessons.get(each.lesson or 0))
            for each in theirs
            if self._id(each.pupil) in self.mine.pupils and each.lesson in (None, *self.lessons)
        ]

    def _id(self, key: str) -> str:
        return self.mine.aliases.get(key, key)

    def _say(self, kind: ChangeKind, name: str, to: str | None = "") -> None:
        self.changes.append({"kind": kind, "name": name, "to": to or ""})

    def _recognise(self) -> None:
        """A pupil who was added on both has two ids, which the class remembers from then on."""
        mine, theirs = self.mine, self.theirs

        def is_known(key: str) -> bool:
            return self._id(key) in mine.pupils or self._id(key) in mine.gone

        for other, hers in theirs.aliases.items():
            if is_known(other) and not is_known(hers):
                mine.aliases[hers] = self._id(other)
        for sign in _SIGNS:
            taken = {self._id(key) for key in (*theirs.pupils, *theirs.gone)}
            free = {key: sign(mine, key) for key in mine.pupils if key not in taken}
            new = {key: sign(theirs, key) for key in theirs.pupils if not is_known(key)}
            for hers, key in _pairs(free, new).items():
                mine.aliases[hers] = key
                self._say("both", mine.pupils[key].name, theirs.pupils[hers].name)
        for other, hers in theirs.aliases.items():
            if not is_known(other) and other != self._id(hers):
                mine.aliases[other] = self._id(hers)

    def _remove(self) -> None:
        for key in sorted(map(self._id, self.theirs.gone)):
            if key in self.mine.pupils:
                self._say("removed", self.mine.pupils[key].name)
                self.erased += self.mine.remove(key)
            elif (task := self.mine.tasks.get(key)) and not task.removed:
                self._say("task-removed", _title(task))
                if key in self.theirs.tasks:
                    task.removed = self.theirs.tasks[key].removed
                else:
                    del self.mine.tasks[key]
            self.mine.gone.add(key)

    def _pupil(self, key: str, theirs: Pupil) -> None:
        if key in self.mine.gone:
            return self._say("stays-removed", theirs.name)
        if not (mine := self.mine.pupils.get(key)):
            self.mine.pupils[key] = replace(theirs, holder=None, ticket=None, joined=0, swapped={})
            return self._say("added", theirs.name, theirs.group)
        self._name(mine, theirs)
        self._group(mine, theirs)
        if theirs.cards_lost > mine.cards_lost and self.mine.teacher == self.theirs.teacher:
            self._say("card", mine.name)
            self.mine.cancel_card(key)
            mine.cards_lost = theirs.cards_lost
        if not mine.card and mine.cards_lost == theirs.cards_lost:
            mine.card = theirs.card
        mine.since = min(mine.since, theirs.since)
        mine.played |= theirs.played
        mine.shown, mine.rules = mine.shown or theirs.shown, mine.rules or theirs.rules
        mine.hints = theirs.hints if mine.hints is None else mine.hints
        mine.times_tables = theirs.times_tables if mine.times_tables is None else mine.times_tables
        return None

    def _name(self, mine: Pupil, theirs: Pupil) -> None:
        """A name that the other copy has corrected gives way."""
        names = [*mine.spellings, *theirs.spellings, trace(mine.name)]
        if mine.name != theirs.name and trace(theirs.name) not in mine.spellings:
            corrected = trace(mine.name) in theirs.spellings
            if corrected or folded(mine.name) != folded(theirs.name):
                self._say("renamed" if corrected else "differs", mine.name, theirs.name)
            mine.name = theirs.name if corrected else mine.name
        mine.spellings = [it for it in dict.fromkeys(names) if it != trace(mine.name)]

    def _group(self, mine: Pupil, theirs: Pupil) -> None:
        before = mine.group
        if not (mine.group or mine.left):
            mine.group, mine.left = theirs.group, theirs.left
        ours, hers = (([(it.group, it.day) for it in p.left], p.group) for p in (mine, theirs))
        left, mine.group = _history(ours, hers)
        mine.left = [Left(*each) for each in left]
        if mine.group != before:
            self._say("moved", mine.name, mine.group)
        elif theirs.group not in ("", mine.group, *(group for group, _ in left)):
            self._say("differs", mine.name, theirs.group)

    def _task(self, key: str, theirs: SetTask) -> None:
        if key in self.mine.gone and not theirs.removed:
            return
        if not (mine := self.mine.tasks.get(key)):
            mine = self.mine.tasks[key] = replace(theirs, pupils=[])
            if not mine.removed:
                self._say("task", _title(mine), mine.day)
        asked = dict.fromkeys([*mine.pupils, *map(self._id, theirs.pupils)])
        mine.pupils = [each for each in asked if each in self.mine.pupils]
        ours, hers = (([(it.due, it.until) for it in t.earlier], t.due) for t in (mine, theirs))
        earlier, due = _history(ours, hers)
        mine.earlier = [EarlierDue(*each) for each in earlier]
        if due != mine.due:
            mine.due, mine.text = theirs.due, theirs.text
            self._say("due", _title(mine), due)

    def _sender(self, key: str, theirs: Sender) -> None:
        mine, pupil = self.mine.senders.get(key), theirs.pupil and self._id(theirs.pupil)
        if not mine and (key in self.mine.gone or pupil in self.mine.gone):
            return
        theirs.pupil = pupil if pupil in self.mine.pupils else None
        both = self.mine.senders[key] = both_senders(mine or Sender(), theirs)
        signed = "".join(both.names[:1])
        if mine and theirs.pupil and theirs.pupil != mine.pupil:
            kind: ChangeKind = "differs" if both.pupil == mine.pupil else "matched"
            self._say(kind, signed, self.mine.pupils[theirs.pupil].name)
        elif mine and both.pupil != mine.pupil:
            self._say("unmatched", signed)

    def _calendar(self) -> None:
        mine, settings = self.mine, self.mine.settings
        middles = (date.fromisoformat(it) + timedelta(3) for it in self.theirs.settings.holidays)
        weeks = {str(settings.week_of(day)) for day in middles} - {*settings.holidays}
        for week in sorted(weeks):
            self._say("holiday", "", week)
        title = settings.title or self.theirs.settings.title
        mine.settings = replace(
            settings, title=title, holidays=sorted([*settings.holidays, *weeks])
        )
        # The second lesson of a day is the same lesson in both.
        for n, day in enumerate(days := self.theirs.past.days):
            nth = days[:n].count(day)
            if mine.lessons.count(day) <= nth:
                if mine.lesson:
                    raise IN_LESSON()
                mine.past.days.append(day)
            self.lessons[n + 1] = [m + 1 for m, it in enumerate(mine.lessons) if it == day][nth]
