"""The server, as one of `shmath.calls` sees it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import Request

from shmath.analysis.weighing import Engine
from shmath.calls.sites import RateName
from shmath.core.errors import ShmathError
from shmath.engine import NATIVE
from shmath.server.addresses import LOOPBACK, is_loopback, url
from shmath.server.routes.classes import ServerClasses
from shmath.server.routes.common import address_of, node_of
from shmath.server.routes.visit import Visit, visit
from shmath.server.tokens import digest, new_token
from shmath.table.events import Opening
from shmath.table.views import SiteView, site_view

T = TypeVar("T")


class ServerSite:
    def __init__(self, request: Request) -> None:
        self._request, self._node = request, node_of(request)
        self.dealer = self._node.dealer
        self.classes = ServerClasses(request)

    def spend(self, rate: RateName) -> None:
        getattr(self._node, rate).spend(address_of(self._request))

    async def work(self, heavy: Callable[[], T]) -> T:
        return await asyncio.to_thread(heavy)

    async def think(self, question: Callable[[Engine], T], seconds: float | None = None) -> T:
        address = address_of(self._request)
        return await self._node.thinker.think(address, lambda: question(NATIVE), seconds)

    async def think_briefly(self, question: Callable[[Engine], T]) -> T | None:
        try:
            return await self.think(question, self._node.limits.tutor_seconds)
        except ShmathError:
            return None

    def new_token(self) -> tuple[str, str]:
        token = new_token()
        return token, digest(token)

    async def add_game(self, opening: Opening, holder: str) -> None:
        await self._node.tables.create(opening, holder)

    async def visit(self, game: str, *, to_play: bool = False, fresh: bool = False) -> Visit:
        return await visit(self._request, game, to_play=to_play, fresh=fresh)

    def view(self) -> SiteView:
        node, (here, port), local = self._node, self._request.scope["server"], None
        # A visitor on this very computer, by its network address: their games are at the other.
        if (
            node.network_urls
            and address_of(self._request) == here
            and not (is_loopback(here) or node.public_url)
        ):
            local = url(LOOPBACK, port)
        return site_view(node.public_url, node.network_urls, local)

    async def ping(self) -> None:
        await self._node.store.ping()
