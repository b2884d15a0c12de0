"""What can be asked of a table. A front end checks each field against its type and metadata."""

from dataclasses import dataclass, field

from shmath.core.game import MAX_HEAD_START
from shmath.core.position import Seat
from shmath.core.rules import Rules
from shmath.core.text import read_name
from shmath.formats.positions import MAX_ACTION
from shmath.learning.activities import MAX_RIVAL
from shmath.learning.facts import TimesTable, read_fact
from shmath.learning.rivals import MAX_MARGINS
from shmath.learning.tasks import MAX_TASK
from shmath.table.deal import Company
from shmath.table.events import Player
from shmath.table.sums import Sums

MAX_TRIES = 20
MAX_FOCUS = 12
_STARS = {"ge": -MAX_HEAD_START, "le": MAX_HEAD_START, "strict": True}


@dataclass(frozen=True)
class Sitter:
    name: str = ""
    hints: bool = False
    rules: Rules | None = None  # her own; without any, the creator's
    # A practice deal: the facts to bring up, and in times-tables the tables to keep to.
    focus: list[str] = field(default_factory=list, metadata={"max_length": MAX_FOCUS})
    tables: frozenset[TimesTable] = frozenset()
    rival: str = field(default="", metadata={"max_length": MAX_RIVAL})

    def player(self, holder: str) -> Player:
        return Player(holder, read_name(self.name), hints=self.hints, rival=self.rival)

    def sums(self, usual: Rules, where: str = "focus") -> Sums:
        facts = [read_fact(key, where) for key in self.focus]
        return Sums.wished(self.rules or usual, self.tables, facts)


@dataclass(frozen=True)
class Challenger(Sitter):
    """Who says what the head start is to be: the creator, or a friend who joins."""

    # The pair's earlier games, the oldest first: her stars captured, less the other's.
    margins: list[int] | None = field(default=None, metadata={"max_length": MAX_MARGINS})
    head_start: int | None = field(default=None, metadata=_STARS)  # if negative, the other's


@dataclass(frozen=True)
class GameWish(Challenger):
    opponent: str = Company.FRIEND.value
    rules: Rules = Rules.STANDARD
    partner: Sitter = field(default_factory=Sitter)  # the second player on one screen
    pace: int = field(default=0, metadata={"ge": 0, "le": 5_000})
    tries: int | None = field(default=None, metadata={"ge": 1, "le": MAX_TRIES, "strict": True})
    stepwise: bool = False  # the guide waits for the learner before each of its actions
    # A game of a task, counted from 0. The task then sets the opponent, the rules and the tries.
    task: str = field(default="", metadata={"max_length": MAX_TASK})
    part: int = field(default=0, metadata={"ge": 0})

    @property
    def is_fair_table(self) -> bool:
        """Only then is a game between people arranged for the creator."""
        own = self.partner.rules or self.partner.tables or self.partner.focus
        return bool(own) or self.margins is not None or self.head_start is not None


@dataclass(frozen=True)
class Move:
    seq: int = field(metadata={"strict": True})
    action: str = field(metadata={"max_length": MAX_ACTION})


@dataclass(frozen=True)
class Tutored:
    """The tutor has questioned this move. Another capture is then not the player's own find."""

    seq: int
    action: str


@dataclass(frozen=True)
class HintWish:
    seq: int = field(metadata={"strict": True})
    step: int | None = None  # a retry names a step that was already given


@dataclass(frozen=True)
class HintSwitch:
    seat: Seat
    on: bool


@dataclass(frozen=True)
class Rematch:
    head_start: int | None = field(default=None, metadata=_STARS)  # as at creation


@dataclass(frozen=True)
class Earlier:
    """The pair's earlier games, as the sender sees them."""

    margins: list[int] = field(metadata={"max_length": MAX_MARGINS})


@dataclass(frozen=True)
class Withdraw:
    pass


@dataclass(frozen=True)
class Join:
    player: Player
    sums: Sums | None = None
    margins: list[int] | None = None  # these two as the guest sees them
    head_start: int | None = None


@dataclass(frozen=True)
class HandOver:
    """A bot takes the place of someone who has gone."""

    seat: int
    bot: str


Request = Move | Tutored | HintWish | HintSwitch | Rematch | Earlier | Withdraw | Join | HandOver
