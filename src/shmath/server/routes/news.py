"""Answering with a view, now or when it changes: the long poll."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from fastapi import Request
from starlette.types import Receive

from shmath.server.live.bell import page_topic
from shmath.server.routes.common import address_of, node_of

V = TypeVar("V", bound=Mapping[str, Any])


async def when_changed(
    request: Request,
    topics: list[str],
    look: Callable[[bool], Awaitable[V]],
    cursor: str | None,
    after: int | None = None,
    page: str = "",
) -> V:
    """Wait a bounded time for a view other than `cursor`, or with a seq above `after`.

    `look(fresh)` takes the view, from this node's cache unless `fresh`.
    """
    if cursor is None and after is None:
        return await look(True)
    if cursor is not None and page:
        topics = [*topics, page_topic(page)]

    def is_news(seen: V) -> bool:
        later = after is not None and seen["seq"] > after
        return later or listener.cursor not in (None, seen["cursor"])

    with node_of(request).bell.listening(topics, address_of(request)) as listener:
        listener.cursor = cursor
        seen = await look(False)
        if is_news(seen):  # a cache that differs from the page may be the older of the two
            seen = await look(True)
        while not (is_news(seen) or listener.done):
            await listener.wait(partial(_leaving, request.receive))
            seen = await look(False)
    return seen


async def _leaving(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
