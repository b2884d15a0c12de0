"""Answering with a view, now or when it changes: the long poll."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import parse_qsl

from fastapi import Request, Response
from starlette.types import Receive

from shmath.server.bell import page_topic
from shmath.server.routes.common import address_of, bad_request, node_of
from shmath.server.snapshot import Snapshot

MAX_PAGE = 32  # characters in the name that a page gives itself


def answer(snapshot: Snapshot) -> Response:
    return Response(snapshot.body, media_type="application/json")


async def answer_when_changed(
    request: Request,
    topics: list[str],
    look: Callable[[bool], Awaitable[Snapshot]],
) -> Response:
    """Wait a bounded time for a view other than `?cursor=`, or with a seq above `?after=`.

    `look(fresh)` takes the snapshot, from this node's cache unless `fresh`.
    """
    query = dict(parse_qsl(request.scope["query_string"].decode("latin-1"), keep_blank_values=True))
    cursor, after = query.get("cursor"), query.get("after")
    if after is not None and not re.fullmatch("-?[0-9]{1,18}", after):
        raise bad_request(("after",), "should be a whole number")
    if cursor is None and after is None:
        return answer(await look(True))
    if cursor is not None and (page := query.get("page")):
        topics = [*topics, page_topic(page[:MAX_PAGE])]

    def is_news(snapshot: Snapshot) -> bool:
        later = after is not None and snapshot.seq > int(after)
        return later or listener.cursor not in (None, snapshot.cursor)

    with node_of(request).bell.listening(topics, address_of(request)) as listener:
        listener.cursor = cursor
        snapshot = await look(False)
        if is_news(snapshot):  # a cache that differs from the page may be the older of the two
            snapshot = await look(True)
        while not (is_news(snapshot) or listener.done):
            await listener.wait(partial(_leaving, request.receive))
            snapshot = await look(False)
    return answer(snapshot)


async def _leaving(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
