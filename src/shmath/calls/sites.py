"""What a call may ask of the site that answers it. Each front end supplies these."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from typing import Annotated, Literal, Protocol, TypeVar

from shmath.analysis.weighing import Engine
from shmath.table.deal import Dealer
from shmath.table.events import Opening
from shmath.table.requests import Request
from shmath.table.state import Table
from shmath.table.views import SiteView, TableView

T = TypeVar("T")
RateName = Literal["new_games", "profiles", "puzzles", "rosters"]  # the server's Limits has figures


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


class Site(Protocol):
    """The server or the worker, for the length of one call."""

    @property
    def dealer(self) -> Dealer: ...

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
