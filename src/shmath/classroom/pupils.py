"""What a class knows of one pupil."""

from dataclasses import dataclass, field

from shmath.classroom.names import NICKNAMES, shortened
from shmath.core.rules import Rules
from shmath.learning.facts import TimesTable

MAX_MOVES = 200  # of one pupil between groups; then the oldest is forgotten


@dataclass
class Left:
    group: str
    day: str  # her first in the next group


@dataclass
class Pupil:
    name: str
    listed: bool  # on the roster, rather than under a nickname
    holder: str | None = None  # the digest of their device's token
    joined: float = 0  # when that device came; other nodes learn of presence only a moment later
    by_card: bool = False  # that device came with her card, and so writes in her diary
    ticket: str | None = None  # the digest of a code that moves them to a new device
    rules: Rules | None = None  # None follows the class
    hints: bool | None = None
    shown: str = ""  # what classmates see, if the teacher chose it
    times_tables: list[TimesTable] | None = None
    card: str | None = None  # the digest of the code on their printed card
    cards_lost: int = 0
    played: bool = False
    stray: bool = False  # only a name on a hand-in, which no device may take
    senders: list[str] = field(default_factory=list)  # digests of who sends their hand-ins
    numbered: tuple[str, int] | None = None  # a public name that was shared, and which they are
    swapped: dict[str, set[int]] = field(default_factory=dict)  # lessons, by the other pupil
    group: str = ""
    since: str = ""  # the day on which she was added, if that is known
    left: list[Left] = field(default_factory=list)  # her earlier groups, the oldest first
    spellings: list[str] = field(default_factory=list)  # the `trace` of each name that she had

    @property
    def public_name(self) -> str:
        is_nickname = not self.listed and self.name in NICKNAMES
        return self.shown or (self.name if is_nickname else shortened(self.name))

    def group_on(self, day: str) -> str:
        return next((each.group for each in self.left if day < each.day), self.group)

    def move_to(self, group: str, today: str) -> None:
        if group != self.group and (not self.left or self.left[-1].day < today):
            self.left = [*self.left, Left(self.group, today)][-MAX_MOVES:]
        self.group = group

    def sign_in(self, holder: str, now: float, *, by_card: bool = False) -> None:
        self.holder, self.ticket, self.joined, self.by_card = holder, None, now, by_card
