"""What all routes share: reading a request."""

import asyncio
from typing import Annotated, TypeVar, cast

from fastapi import Request
from pydantic import BaseModel, Field, ValidationError

from shmath.core.text import printable
from shmath.server.node import Node
from shmath.server.refusals import RefusedError
from shmath.server.tokens import digest

M = TypeVar("M", bound=BaseModel)
RetryKey = Annotated[str | None, Field(min_length=32, max_length=128)]
ActionText = Annotated[str, Field(max_length=100)]


def node_of(request: Request) -> Node:
    return cast(Node, request.scope["node"])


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
