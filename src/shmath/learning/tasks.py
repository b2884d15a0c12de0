"""A task that a teacher sets. The link is all there is of it."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Literal

from shmath.bots import CHARACTERS
from shmath.core.cards import Card, shuffled
from shmath.core.rules import Rules
from shmath.core.text import printable
from shmath.formats import refusals
from shmath.formats.days import check_year, read_day
from shmath.formats.links import pack, read_deck, spell_deck, unpack
from shmath.formats.views import TypedDict
from shmath.learning.facts import TimesTable, facts_to_learn
from shmath.learning.questions import CHECK, MOST, QuestionsView, Quiz, questions

MAX_GAMES = 3  # so that a hand-in fits in a link
MAX_TASK, MAX_TITLE, TRIES = 1_000, 60, 3
Kind = Literal["games", "tables", "check", "today"]


@dataclass(frozen=True)
class Brief:
    kind: Kind = "games"
    title: str = field(default="", metadata={"max_length": MAX_TITLE})
    rules: Rules = Rules.STANDARD
    opponent: str = field(default=CHARACTERS[0], metadata={"max_length": 20})
    games: int = field(default=1, metadata={"ge": 1, "le": MAX_GAMES})
    tables: list[TimesTable] = field(default_factory=list, metadata={"max_length": 12})
    division: bool = False
    count: int = field(default=20, metadata={"ge": 1, "le": MOST})
    seconds: int = field(default=6, metadata={"ge": 0, "le": 60})  # in a check; 0 is no clock
    days: int = field(default=3, metadata={"ge": 1, "le": 7})  # a week, for `today`
    due: str | None = None

    def check_due(self) -> None:
        if self.due:
            check_year(read_day(self.due, "due"), "due")


@dataclass(frozen=True)
class TaskWish(Brief):
    same_deal: bool = False


@dataclass(frozen=True)
class Task(Brief):
    id: str = field(default="", metadata={"max_length": 16})
    decks: list[str] = field(default_factory=list, metadata={"max_length": MAX_GAMES})

    def check(self) -> None:
        if self.opponent not in CHARACTERS or len(self.decks) not in (0, self.games):
            raise refusals.DAMAGED_LINK()
        for deck in self.decks:
            read_deck(deck)
        self.check_due()

    @cached_property
    def facts(self) -> list[str]:
        """Those of `today`. Hand-ins rely on the order."""
        return [str(fact) for fact in sorted(facts_to_learn(self.rules, self.tables))]

    def deck(self, part: int) -> tuple[Card, ...] | None:
        return read_deck(self.decks[part % self.games]) if self.decks else None

    @property
    def quiz(self) -> Quiz:
        check = self.kind == "check"
        tables = frozenset(() if check else self.tables)
        return Quiz(check, [], tables, self.division and not check, CHECK if check else self.count)


@dataclass(frozen=True)
class TaskText:
    task: str = field(metadata={"max_length": MAX_TASK})


class TaskLinkView(TypedDict):
    task: str


class TaskView(TypedDict):
    id: str
    kind: Kind
    title: str
    rules: Rules
    opponent: str
    games: int
    tables: list[TimesTable]
    seconds: int
    days: int
    due: str
    paper: QuestionsView


def set_task(wish: TaskWish, rng: Random) -> TaskLinkView:
    wish.check_due()
    brief = dict(vars(wish))
    dealt = wish.games if brief.pop("same_deal") and wish.kind == "games" else 0
    decks = [spell_deck(tuple(shuffled(rng))) for _ in range(dealt)]
    if wish.opponent not in CHARACTERS:
        raise refusals.BAD_REQUEST(field="opponent", _why=f"choose from {', '.join(CHARACTERS)}")
    return {"task": pack(Task(**brief, id=rng.randbytes(4).hex(), decks=decks))}


def read_task(text: str) -> Task:
    task = unpack(text, Task)
    task.check()
    return task


def open_task(given: TaskText, rng: Random) -> TaskView:
    task = read_task(given.task)
    none = QuestionsView(warm_up=[], questions=[])
    return {
        "id": task.id,
        "kind": task.kind,
        "title": printable(task.title),
        "rules": task.rules,
        "opponent": task.opponent,
        "games": task.games,
        "tables": task.tables,
        "seconds": task.seconds,
        "days": task.days if task.kind == "today" else 0,
        "due": task.due or "",
        "paper": none if task.kind == "today" else questions(task.quiz, rng),
    }
