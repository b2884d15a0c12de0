"""Everything stored about a class, and the changes that can be made to it."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import Literal

from shmath.classroom import refusals
from shmath.classroom.diaries import EraseDiary
from shmath.classroom.names import NICKNAMES
from shmath.classroom.phases import Lesson, Pair, Pairing, Phase, Spotlight, Team, TeamResult
from shmath.classroom.pupils import Pupil
from shmath.classroom.senders import Sender
from shmath.classroom.set_tasks import SetTask
from shmath.core.errors import ShmathError
from shmath.core.rules import Rules
from shmath.learning.facts import TimesTable
from shmath.table.deal import Dealer
from shmath.table.state import Table

MAX_PUPILS, MAX_TASKS, MAX_HOLIDAYS = 500, 1_000, 500
MAX_GROUP = 40  # characters
_LATE_DAYS = 28  # for which a task that is past its due day still reaches a card
MAX_ENDED = 100  # devices and cards for which the class remembers why
CODE_LENGTH, TICKET_LENGTH, CARD_LENGTH = 6, 4, 8
# No look-alikes (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels, so no words.
ALPHABET = "CDFHJKMNPRTWXY3479"

# Each pupil's own; the class's for all; or Abbi Pittman's game, shuffled and with no head start.
WhoseSums = Literal["own", "same", "original"]
Why = Literal["elsewhere", "replaced", "removed"]
_FOR_DEVICE = {
    "elsewhere": refusals.DEVICE_ELSEWHERE,
    "replaced": refusals.DEVICE_CARD,
    "removed": refusals.DEVICE_REMOVED,
}
_FOR_CARD = {"replaced": refusals.CARD_REPLACED, "removed": refusals.CARD_REMOVED}


def new_code(rng: Random, length: int = CODE_LENGTH) -> str:
    return "".join(rng.choice(ALPHABET) for _ in range(length))


def read_code(text: str) -> str:
    return "".join(char for char in text.upper() if char.isascii() and char.isalnum())


@dataclass(frozen=True)
class ClassSettings:
    """What the teacher chose. It lasts from lesson to lesson."""

    title: str = ""
    open: bool = True  # for joining
    shared_devices: bool = False
    sums: WhoseSums = "own"
    rules: Rules = Rules.STANDARD
    times_tables: list[TimesTable] = field(default_factory=list)
    hints: bool = False
    tries: int | None = None
    same_deal: bool = False  # but this ends with the lesson
    week_starts: int = 1  # 1 is Monday, 7 is Sunday
    holidays: list[str] = field(default_factory=list)  # the first days of those weeks

    def week_of(self, day: date) -> date:
        """Its first day."""
        return day - timedelta((day.isoweekday() - self.week_starts) % 7)


@dataclass
class Past:
    """What is kept of the lessons that have ended. Their results are stored apart."""

    days: list[str] = field(default_factory=list)
    rounds: int = 0
    recent: list[Pair] = field(default_factory=list)  # so that partners change
    results: int = 0  # how many were stored, with those of hand-ins
    devices: set[str] = field(default_factory=set)  # digests, signed in when the last one ended
    teams: TeamResult | None = None  # of the last one


@dataclass
class Classroom:
    code: str
    teacher: str  # the digest of the teacher's token
    version: int = 0
    active: float = 0  # when it last changed
    settings: ClassSettings = field(default_factory=ClassSettings)
    pupils: dict[str, Pupil] = field(default_factory=dict)
    phase: Phase = field(default_factory=Phase)
    lesson: Lesson | None = None
    past: Past = field(default_factory=Past)
    ended: dict[str, Why] = field(default_factory=dict)  # by digest, the newest last
    tasks: dict[str, SetTask] = field(default_factory=dict)
    senders: dict[str, Sender] = field(default_factory=dict)
    gone: set[str] = field(default_factory=set)  # ids of removed pupils and tasks
    aliases: dict[str, str] = field(default_factory=dict)  # pupils, by their ids in other copies

    def __post_init__(self) -> None:
        self.number_namesakes()

    @property
    def paused(self) -> bool:
        return self.phase.paused

    @property
    def lessons(self) -> list[str]:
        """Their days, with the open one's last."""
        return [*self.past.days, self.lesson.day] if self.lesson else self.past.days

    @property
    def round_of_lesson(self) -> int:
        return len(self.lesson.rounds) if self.lesson else 0

    @property
    def round(self) -> int:
        return self.past.rounds + self.round_of_lesson

    @property
    def pairings(self) -> list[Pairing]:
        return self.lesson.pairings if self.lesson else []

    @property
    def this_round(self) -> list[Pairing]:
        return self.lesson.rounds[-1] if self.lesson and self.lesson.rounds else []

    @property
    def has_teams(self) -> bool:
        return self.lesson is not None and self.lesson.shows_teams

    @property
    def spotlight(self) -> Spotlight | None:
        return self.lesson.spotlight if self.lesson else None

    @property
    def holders(self) -> set[str]:
        return {self.teacher, *(pupil.holder for pupil in self.pupils.values() if pupil.holder)}

    @property
    def names(self) -> set[str]:
        return {name for each in self.pupils.values() for name in (each.name, each.shown) if name}

    @property
    def has_roster(self) -> bool:
        return any(pupil.listed for pupil in self.pupils.values())

    def day(self, now: float) -> date:
        """The open lesson's, which is the teacher's."""
        return date.fromisoformat(self.lesson.day) if self.lesson else date.fromtimestamp(now)

    def team_of(self, key: str) -> Team | None:
        return (self.lesson.teams or {}).get(key) if self.lesson and self.has_teams else None

    def pupil(self, key: str) -> Pupil:
        if key not in self.pupils:
            raise refusals.NO_PUPIL()
        return self.pupils[key]

    def diaries_of(self, key: str) -> list[str]:
        """A pupil's record is the union of these."""
        return [key, *(name for name, each in self.senders.items() if each.pupil == key)]

    def asks(self, task: SetTask, key: str, day: str) -> bool:
        """Whether the task is that pupil's on that day, whatever its due day."""
        if day < task.day or (task.removed and day >= task.removed):
            return False
        pupil, listed = self.pupils[key], key in task.pupils
        if day < task.made:
            return listed
        return (listed or day >= pupil.since) and task.group in ("", pupil.group_on(day))

    def task(self, key: str) -> SetTask:
        if key not in self.tasks or self.tasks[key].removed:
            raise refusals.NO_TASK()
        return self.tasks[key]

    def set_task(self, task: SetTask) -> None:
        if len(self.tasks) >= MAX_TASKS:
            raise refusals.MANY_TASKS(most=MAX_TASKS)
        task.check_due(task.due)
        task.pupils = [key for key, each in self.pupils.items() if task.group in ("", each.group)]
        self.tasks[task.brief.id] = task

    def remove_task(self, key: str, today: date) -> None:
        task, week = self.task(key), str(self.settings.week_of(today))
        if max(task.day, task.made) < week:
            task.removed = week
        else:
            del self.tasks[key]
        self.gone.add(key)

    def tasks_for(self, key: str, today: date) -> list[SetTask]:
        """What her card brings. The last daily task is the one that she is marked on."""
        pupil, lately = self.pupils[key], str(today - timedelta(_LATE_DAYS))
        # The teacher's day may be ahead of `today`.
        now = max(str(today), pupil.since, *(each.day for each in pupil.left))
        hers = [
            task
            for task in self.tasks.values()
            if self.asks(task, key, max(now, task.made, task.removed))
            and max(task.due or now, task.made) >= lately
        ]
        daily = [task for task in hers if task.brief.kind == "today"]
        daily.sort(key=lambda task: ((task.due or now) >= now, task.rank))
        return [task for task in hers if task.brief.kind != "today"] + daily

    def check_lesson(self, lesson: int | None) -> None:
        if lesson not in (None, *range(1, len(self.lessons) + 1)):
            raise refusals.NO_LESSON()

    def held_by(self, holder: str | None) -> str | None:
        return next(
            (key for key, each in self.pupils.items() if holder and each.holder == holder), None
        )

    def sitters(self, table: Table) -> list[str]:
        """The pupil in each seat, or "". A seat goes with a device whose name is put right."""
        dealt = [table.player(seat).holder for seat in (0, 1)]
        now = next((each.pupils for each in self.pairings if each.game == table.deal.id), dealt)
        return [first and (key or "") for first, key in zip(dealt, now, strict=True)]

    def hints_for(self, key: str) -> bool:
        own = self.pupils[key].hints
        return self.settings.hints if own is None else own

    def current_games(self) -> dict[str, str]:
        """Each pupil's latest game of this round."""
        now = self.this_round
        return {key: each.game for each in now for key in each.pupils if key in self.pupils}

    def lesson_in_play(self) -> Lesson:
        if not self.lesson or not self.lesson.rounds or self.paused:
            raise refusals.NO_ROUND()
        return self.lesson

    def check_game(self, game: str) -> None:
        if all(each.game != game for each in self.pairings):
            raise refusals.NO_CLASS_GAME()

    def enter(self, phase: Phase, now: float) -> None:
        if self.lesson and not self.phase.is_play:
            self.lesson.resumed = now
        if phase.step == "summary" and not phase.paused:  # play goes on, so it is yet to come
            phase = replace(phase, step="second round")
        self.phase = phase

    def show(self, spotlight: Spotlight | None) -> None:
        if spotlight:
            self.check_game(spotlight.game)
        if self.lesson:
            self.lesson.spotlight = spotlight

    def namesakes(self) -> dict[str, list[Pupil]]:
        """The pupils, by public name."""
        found = defaultdict(list)
        for each in self.pupils.values():
            if not each.stray:
                found[each.public_name].append(each)
        return found

    def number_namesakes(self) -> None:
        """A number stays, whoever comes or goes, until the teacher tells the names apart."""
        told_apart = set()
        for each in self.pupils.values():
            if each.numbered and each.numbered[0] != each.public_name:
                told_apart.add(each.numbered[0])
                each.numbered = None
        for name, alike in self.namesakes().items():
            if len(alike) > 1:
                numbers = count(1 + max(each.numbered[1] if each.numbered else 0 for each in alike))
                for each in alike:
                    each.numbered = each.numbered or (name, next(numbers))
            elif name in told_apart:
                alike[0].numbered = None

    def shown_names(self) -> dict[str, str]:
        """What classmates see: a nickname, or a first name and initial, numbered in a clash."""
        return {
            key: "{} ({})".format(*each.numbered) if each.numbered else each.public_name
            for key, each in self.pupils.items()
        }

    def unclaimed(self) -> dict[str, str]:
        self._check_open()
        free = {
            key
            for key, each in self.pupils.items()
            if not (each.holder or each.ticket or each.stray)
        }
        return {key: name for key, name in self.shown_names().items() if key in free}

    def _check_open(self) -> None:
        if not self.settings.open:
            raise refusals.CLOSED()

    def add(self, pupil: Pupil, dealer: Dealer) -> str:
        if len(self.pupils) >= MAX_PUPILS:
            raise refusals.CLASS_FULL(most=MAX_PUPILS)
        while (key := dealer.rng.randbytes(4).hex()) in self.pupils or key in self.gone:
            pass
        self.pupils[key] = pupil
        return key

    def join(self, holder: str, name: str | None, dealer: Dealer) -> None:
        """`name` is one of the unclaimed names, as it is shown."""
        if self.held_by(holder):  # a retried request
            return
        free = {shown: key for key, shown in self.unclaimed().items()}
        if not self.has_roster and name not in free:
            taken = {each.name for each in self.pupils.values()}
            nickname = dealer.rng.choice([each for each in NICKNAMES if each not in taken])
            self.add(Pupil(nickname, listed=False, holder=holder, joined=dealer.clock()), dealer)
        elif name is None:
            raise refusals.PICK_NAME()
        elif name not in free:
            raise refusals.NAME_TAKEN()
        else:
            self.pupils[free[name]].sign_in(holder, dealer.clock())

    def redeem(self, holder: str, ticket: str, dealer: Dealer) -> None:
        """A ticket works once and a card always, even while joining is closed."""
        for key, pupil in self.pupils.items():
            if ticket in (pupil.ticket, pupil.card) and pupil.holder != holder:
                self.sign_out(holder)  # one device is one pupil
                self.release(key, "elsewhere")
                pupil.sign_in(holder, dealer.clock(), by_card=ticket == pupil.card)
        if not self.held_by(holder):
            raise self.why_refused(ticket)

    def card_holder(self, card: str) -> str | None:
        """The pupil whose card has that digest."""
        return next((key for key, each in self.pupils.items() if each.card == card), None)

    def why_refused(self, ticket: str) -> ShmathError:
        return _FOR_CARD.get(self.ended.get(ticket, ""), refusals.NO_TICKET)()

    def sign_out(self, holder: str | None) -> None:
        if key := self.held_by(holder):
            self.release(key)

    def release(self, key: str, why: Why | None = None, ticket: str | None = None) -> None:
        """Sign a pupil's device out. Their results and their seat wait for the next one."""
        pupil = self.pupil(key)
        if lesson := self.lesson:
            lesson.waiting.discard(key)
            seated = any(key in each.pupils for each in lesson.pairings)
            if pupil.holder and (seated or key in lesson.warm_ups):
                lesson.changed_hands.add(key)
        self._end(pupil.holder, why)
        pupil.holder, pupil.ticket = None, ticket

    def exchange_devices(self, one: str, other: str) -> None:
        a, b = self.pupils[one], self.pupils[other]
        (a.holder, a.joined), (b.holder, b.joined) = (b.holder, b.joined), (a.holder, a.joined)
        a.ticket = b.ticket = None
        a.by_card = b.by_card = False
        if self.lesson and len({one, other} & self.lesson.waiting) == 1:
            self.lesson.waiting ^= {one, other}
        if self.lesson and (teams := self.lesson.teams):  # each child stays in the team she knows
            names = {one: other, other: one}
            self.lesson.teams = {names.get(key, key): team for key, team in teams.items()}

    def cancel_card(self, key: str) -> None:
        """Whoever found it is signed out too."""
        self.release(key, "replaced")
        pupil = self.pupils[key]
        self._end(pupil.card, "replaced")
        pupil.card, pupil.cards_lost = None, pupil.cards_lost + 1

    def remove(self, key: str) -> list[EraseDiary]:
        """Their games stay, for their partners' sake, but no longer lead to a name."""
        self.release(key, "removed")
        self._end(self.pupils.pop(key).card, "removed")
        for each in self.pupils.values():
            each.swapped.pop(key, None)
        for task in self.tasks.values():
            task.pupils = [each for each in task.pupils if each != key]
        hers = self.diaries_of(key)
        self.senders = {name: each for name, each in self.senders.items() if name not in hers}
        self.gone.add(key)
        return [*map(EraseDiary, hers)]

    def _end(self, digest: str | None, why: Why | None) -> None:
        if digest and why:
            self.ended = dict([*self.ended.items(), (digest, why)][-MAX_ENDED:])

    def why_signed_out(self, holder: str | None) -> ShmathError | None:
        if holder in self.ended:
            return _FOR_DEVICE[self.ended[holder]]()
        return refusals.LESSON_OVER() if holder in self.past.devices else None
