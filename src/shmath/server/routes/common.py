"""What all routes share: reading a request."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, cast

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import Field
from pydantic_core import from_json

from shmath.core.errors import ShmathError
from shmath.core.text import printable
from shmath.formats.refusals import BAD_REQUEST, too_large
from shmath.server import refusals
from shmath.server.node import Node
from shmath.server.tokens import digest

RetryKey = Annotated[str | None, Field(min_length=32, max_length=128)]
FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


def node_of(request: Request) -> Node:
    return cast(Node, request.scope["node"])


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def token_of(request: Request) -> str | None:
    """A proxy that asks for a password takes Authorization, so a token has a second way in."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.headers.get("shmath-token")


def holder_of(request: Request) -> str | None:
    token = token_of(request)
    return None if token is None else digest(token)


async def read_bytes(request: Request, most: int) -> bytes:
    """The body. Every route reads it through here, so none can forget the limit."""
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large(most)
    body = bytearray()
    try:
        async with asyncio.timeout(node_of(request).limits.body_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large(most)
    except TimeoutError:
        raise refusals.TOO_SLOW() from None
    return bytes(body)


async def read_file(request: Request) -> bytes:
    node = node_of(request)
    node.rosters.spend(address_of(request))
    return await read_bytes(request, node.limits.file)


def bad_request(where: tuple[int | str, ...], why: str) -> ShmathError:
    field = ".".join(map(str, where)) or "body"
    return BAD_REQUEST(field=printable(field)[:100], _why=printable(why)[:200])


class _JsonRequest(Request):
    """Its body is JSON whatever its type, as `curl -d` needs, and an empty one is {}."""

    async def read(self, most: int) -> None:
        self._body = (await read_bytes(self, most)).strip() or b"{}"
        try:
            self._json = from_json(self._body)
        except ValueError as error:
            raise bad_request((), f"Invalid JSON: {error}") from None


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        kind = self.body_field and self.body_field.field_info.annotation

        async def with_body(request: Request) -> Response:
            others = [each for each in request.scope["headers"] if each[0] != b"content-type"]
            request.scope["headers"] = [*others, (b"content-type", b"application/json")]
            limited = _JsonRequest(request.scope, request.receive)
            await limited.read(getattr(kind, "MOST_BYTES", node_of(request).limits.body))
            return await handle(limited)

        return with_body if self.body_field else handle


def routes(prefix: str) -> APIRouter:
    return APIRouter(prefix=prefix, route_class=_Route)
