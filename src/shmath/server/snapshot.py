"""A view as it is sent."""

import zlib
from typing import Any, NamedTuple, Self

from pydantic_core import to_json


class Snapshot(NamedTuple):
    body: bytes
    cursor: str
    seq: int

    @classmethod
    def of(cls, view: dict[str, Any]) -> Self:
        """The cursor is a checksum, so it is the same on every node and tells nothing more."""
        body = to_json(view)
        cursor = b"%08x" % zlib.crc32(body)
        return cls(b'%s,"cursor":"%s"}' % (body[:-1], cursor), cursor.decode(), view.get("seq", 0))
