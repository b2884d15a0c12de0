"""What a call may ask of the site that answers it. Each front end supplies these."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Protocol, TypeVar

from shmath.analysis.weighing import Engine
from shmath.classroom.diaries import DiaryChange
from shmath.classroom.results import Work
from shmath.classroom.state import Classroom, ClassSettings
from shmath.classroom.views import BoardView
from shmath.formats.days import check_year
from shmath.table.deal import Dealer
from shmath.table.events import Opening
from shmath.table.requests import Request
from shmath.table.state import Table
from shmath.table.views import SiteView, TableView

T = TypeVar("T")
# The server's Limits has the figures.
RateName = Literal["new_classes", "new_games", "profiles", "puzzles", "rosters"]
Edit = Callable[[Classroom], Sequence[DiaryChange | Work] | None]


class Visit(Protocol):
    """Someone at a table."""

    table: Table
    seats: list[int]  # none for a watcher

    @property
    def names(self) -> Sequence[str]: ...

    def view(self) -> TableView: ...

    async def catch_up(self) -> None:
        """Bring the table up to what is stored."""

    async def ask(self, request: Request, page: str = "") -> TableView:
        """Decide, store and show. A `page` that is also waiting is not told a second time."""

    def hurry(self) -> None:
        """The bot that is acting makes no more pauses until a person is to act."""

    async def wait(self, cursor: str | None, after: int | None, page: str) -> TableView:
        """Wait a bounded time for a view other than `cursor`, or with a seq above `after`."""


# A call with such a parameter needs a seat's token, which is checked before the body's fields.
Seated = Annotated[Visit, "seated"]


class Classes(Protocol):
    """Only `taught` and `board` check the caller. The others take a `Classroom`'s own code."""

    @property
    def token(self) -> str:
        """The caller's, from which her class's cards are made."""

    async def create(self, settings: ClassSettings) -> tuple[Classroom, str]:
        """An empty class, and its teacher's token."""

    async def find(self, code: str) -> Classroom | None:
        """Whoever's it is. A code that no class has counts as a wrong guess."""

    async def add(self, classroom: Classroom) -> bool:
        """An empty class, from a backup. False if its code or its teacher's token is taken."""

    async def taught(self, code: str) -> Classroom:
        """Refuses all but its teacher. `code` is as typed. Never change what this returns."""

    async def board(self, code: str, cursor: str | None) -> BoardView:
        """If others can change the class, waits a bounded time for a view other than `cursor`."""

    async def change(self, code: str, edit: Edit) -> Classroom:
        """`edit` changes a copy, perhaps more than once. All of it is stored, or nothing.

        The site then numbers namesakes, and counts the version up.
        """

    async def delete(self, code: str) -> None:
        """With its diaries and all that is cached."""

    async def counts(self, code: str) -> dict[str, int]:
        """How many rows each diary has. One with none may be left out."""

    async def rows(self, code: str, diary: str, after: int = 0) -> list[dict[str, Any]]:
        """In the order of their arrival, leaving out the first `after`."""

    async def cached(self, code: str, kind: str) -> dict[str, str]:
        """Texts, by key. Any may be lost at any time."""

    async def cache(self, code: str, kind: str, key: str, text: str) -> None: ...

    async def lesson_works(self, classroom: Classroom, lesson: int | None = None) -> list[Work]:
        """Those of one lesson, or of all lessons and of earlier releases' hand-ins."""


# A call with such a parameter is for the teacher of the path's class, who is checked first.
Taught = Annotated[Classroom, "taught"]


class Site(Protocol):
    """The server or the worker, for the length of one call."""

    @property
    def dealer(self) -> Dealer: ...

    @property
    def classes(self) -> Classes: ...

    def spend(self, rate: RateName) -> None:
        """Refuses a caller who has asked too often."""

    async def work(self, heavy: Callable[[], T]) -> T:
        """Without holding up other calls, where there are threads."""

    async def think(self, question: Callable[[Engine], T]) -> T: ...

    async def think_briefly(self, question: Callable[[Engine], T]) -> T | None:
        """None if the engine is too busy."""

    def new_token(self) -> tuple[str, str]:
        """A token, and what a table knows its holder by."""

    async def add_game(self, opening: Opening, holder: str) -> None: ...

    async def visit(self, game: str, *, to_play: bool = False, fresh: bool = False) -> Visit:
        """Unless `fresh`, the table may come from a cache."""

    def view(self) -> SiteView: ...

    async def ping(self) -> None:
        """Refuses if games cannot be stored."""


def today_in_utc(site: Site) -> date:
    return datetime.fromtimestamp(site.dealer.clock(), UTC).date()


def callers_day(site: Site, today: date | None) -> str:
    return str(check_year(today, "today") if today else today_in_utc(site))
