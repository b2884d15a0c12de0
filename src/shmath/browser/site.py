"""The static site, as a call sees it: one person, one thread, and no rates."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from shmath.analysis.weighing import Engine
from shmath.browser.classes import TabClasses
from shmath.browser.device import Device
from shmath.browser.refusals import NEEDS_SERVER
from shmath.browser.tables import TabTables
from shmath.calls.sites import RateName
from shmath.table.deal import Company, Dealer
from shmath.table.events import Opening
from shmath.table.refusals import FORBIDDEN, NO_TOKEN
from shmath.table.requests import Request
from shmath.table.state import Table
from shmath.table.views import SiteView, TableView, own_names, site_view, view

T = TypeVar("T")


@dataclass
class TabVisit:
    tables: TabTables
    table: Table
    seats: list[int]

    @property
    def names(self) -> list[str]:
        return own_names(self.table)

    def view(self) -> TableView:
        return view(self.table, self.seats)

    async def catch_up(self) -> None:
        await self.tables.get(self.table.deal.id)

    async def ask(self, request: Request, page: str = "") -> TableView:
        return await self.tables.move(self.table, self.seats, request)

    def hurry(self) -> None:
        self.tables.hurry(self.table)

    async def wait(self, cursor: str | None, after: int | None, page: str) -> TableView:
        if cursor is None and after is None:
            return self.view()
        return await self.tables.watch(self.table.deal.id, self.seats, cursor, after)


@dataclass
class TabSite:
    device: Device
    dealer: Dealer
    tables: TabTables
    token: str | None

    @cached_property
    def classes(self) -> TabClasses:
        return TabClasses(self.device, self.dealer, self.tables, self.token or "")

    def spend(self, rate: RateName) -> None:
        pass

    async def work(self, heavy: Callable[[], T]) -> T:
        return heavy()

    async def think(self, question: Callable[[Engine], T]) -> T:
        return question(await self.device.engine())

    think_briefly = think

    def new_token(self) -> tuple[str, str]:
        token = self.dealer.rng.randbytes(32).hex()
        return token, token

    async def add_game(self, opening: Opening, holder: str) -> None:
        if opening.deal.opponent is Company.FRIEND:
            raise NEEDS_SERVER()
        await self.device.add(opening, holder)
        await self.tables.get(opening.deal.id)  # the computer may be the one to start

    async def visit(self, game: str, *, to_play: bool = False, fresh: bool = False) -> TabVisit:
        table = await self.tables.get(game)  # which is always fresh
        seats = table.seats_of(self.token) if self.token else []
        if not seats and (to_play or self.token):
            known = self.token and await self.device.knows(self.token)
            raise FORBIDDEN() if known else NO_TOKEN()
        return TabVisit(self.tables, table, seats)

    def view(self) -> SiteView:
        return site_view()

    async def ping(self) -> None:
        pass
