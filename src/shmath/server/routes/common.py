"""What all routes share: reading a request, and answering with a view now or when it changes."""

import asyncio
import re
import zlib
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar, cast

from fastapi import Request, Response
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from shmath.core.text import printable
from shmath.server.node import Node
from shmath.server.refusals import RefusedError
from shmath.server.tokens import digest
from shmath.server.views import View

M = TypeVar("M", bound=BaseModel)
RetryKey = Annotated[str | None, Field(min_length=32, max_length=128)]
ActionText = Annotated[str, Field(max_length=100)]


def node_of(request: Request) -> Node:
    return cast(Node, request.app.state.node)


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def holder_of(request: Request) -> str | None:
    """The digest of the request's token."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return digest(token.strip() if scheme.lower() == "bearer" else "")


async def read_bytes(request: Request, most: int) -> bytes:
    """The body. Every route reads it through here, so none can forget the limit."""
    size = "1 MB" if most >= 1_000_000 else f"{most // 1024} KB"
    too_large = RefusedError(413, "too-large", f"That is too large: the limit is {size}")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(node_of(request).limits.body_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise RefusedError(408, "too-slow", "The request took too long to arrive") from None
    return bytes(body)


async def read_json(request: Request, model: type[M]) -> M:
    body = await read_bytes(request, node_of(request).limits.body)
    try:
        return model.model_validate_json(body.strip() or b"{}")
    except ValidationError as error:
        first = error.errors()[0]
        raise bad_request(first["loc"], first["msg"]) from None


def bad_request(where: tuple[int | str, ...], why: str) -> RefusedError:
    field = ".".join(map(str, where)) or "body"
    return RefusedError(422, "bad-request", printable(f"{field}: {why}")[:300])


def _encode(view: View) -> tuple[bytes, str]:
    """A view's cursor is its checksum, so it is the same on every node and tells nothing more."""
    body = to_json(view)
    return body, f"{zlib.crc32(body):08x}"


def _respond(body: bytes, cursor: str) -> Response:
    return Response(
        b'%s,"cursor":"%s"}' % (body[:-1], cursor.encode()), media_type="application/json"
    )


def answer(view: View) -> Response:
    return _respond(*_encode(view))


async def answer_when_changed(
    request: Request,
    topics: list[str],
    look: Callable[[bool], Awaitable[View]],
) -> Response:
    """Wait a bounded time for a view other than `?cursor=`, or with a seq above `?after=`.

    `look(fresh)` builds the view, from this node's cache unless `fresh`.
    """
    cursor, after = request.query_params.get("cursor"), request.query_params.get("after")
    if after is not None and not re.fullmatch("-?[0-9]{1,18}", after):
        raise bad_request(("after",), "should be a whole number")
    if cursor is None and after is None:
        return answer(await look(True))
    node = node_of(request)

    async def news(fresh: bool) -> Response | None:
        view = await look(fresh)
        if after is not None and view.get("seq", 0) > int(after):
            return answer(view)
        if cursor is not None and (encoded := _encode(view))[1] != cursor:
            return _respond(*encoded)
        return None

    with node.bell.listening(topics, address_of(request)) as rung:
        # A cache that differs from the page may be the older of the two, so ask the store.
        if await news(False) and (response := await news(True)):
            return response
        gone = asyncio.create_task(_disconnect(request, node.limits.wait_seconds, rung))
        try:
            while not (gone.done() or node.bell.closed):
                await rung.wait()
                rung.clear()
                if response := await news(False):
                    return response
        finally:
            gone.cancel()
    return answer(await look(False))


async def _disconnect(request: Request, seconds: float, rung: asyncio.Event) -> None:
    """Ends when the client leaves or the time is up."""
    try:
        async with asyncio.timeout(seconds):
            while (await request.receive())["type"] != "http.disconnect":
                pass
    except TimeoutError:
        pass
    rung.set()
