"""JSON as a dataclass. The server has Pydantic for this; a browser cannot load it."""

import json
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from shmath.formats.refusals import BAD_REQUEST, too_large

MAX_BODY = 16_384  # bytes, for a class that states no MOST_BYTES
T = TypeVar("T")
_LIMITS = {
    "ge": lambda value, limit: value >= limit,
    "le": lambda value, limit: value <= limit,
    "min_length": lambda value, limit: len(value) >= limit,
    "max_length": lambda value, limit: len(value) <= limit,
}


_fields_of = cache(fields)


@cache
def _taken_apart(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(kind), get_args(kind)


@cache
def _keys_of(kind: Any) -> dict[str, Any]:
    """Of a TypedDict."""
    return get_type_hints(kind) if hasattr(kind, "__required_keys__") else {}


def read_body(body: bytes, kind: type[T]) -> T:
    if len(body) > (most := getattr(kind, "MOST_BYTES", MAX_BODY)):
        raise too_large(most)
    try:
        sent = json.loads(body.strip() or b"{}")
    except (ValueError, RecursionError):
        raise BAD_REQUEST(field="body", _why="Invalid JSON") from None
    request: T = _read(sent, kind, ())
    return request


def read_shape(sent: object, kind: type[T], where: str) -> T:
    """Of JSON that is parsed already. A refusal names the field, beginning with `where`."""
    found: T = _read(sent, kind, (where,))
    return found


def _read(value: Any, kind: Any, path: tuple[str, ...]) -> Any:
    # A diary has many thousands of plain values.
    if kind is Any or (type(value) is kind and (kind is not str or value.isascii())):
        return value
    origin, parts = _taken_apart(kind)
    if origin in (UnionType, Union):
        return None if value is None and NoneType in parts else _read(value, parts[0], path)
    if is_dataclass(kind) and isinstance(kind, type) and isinstance(value, dict):
        return kind(**_fields(value, kind, path))
    if isinstance(value, dict) and (needed := _keys_of(kind)):
        return {key: _read(value.get(key), needed[key], (*path, key)) for key in needed}
    if origin in (frozenset, set, list) and isinstance(value, list):
        if parts[0] is int and all(type(each) is int for each in value):
            return origin(value)
        return origin(_read(each, parts[0], (*path, str(n))) for n, each in enumerate(value))
    if origin is tuple and isinstance(value, list) and len(value) == len(parts):
        return tuple(_read(each, parts[n], (*path, str(n))) for n, each in enumerate(value))
    if origin is dict and isinstance(value, dict):
        return {key: _read(each, parts[1], (*path, key)) for key, each in value.items()}
    if isinstance(kind, type) and issubclass(kind, Enum) and value in list(kind):
        return kind(value)
    if kind is date and isinstance(value, str):
        with suppress(ValueError):
            return date.fromisoformat(value)
    if kind is str and isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can hold half a character
    if (type(value), kind) == (int, float):
        return value
    if origin is Literal and type(value) is not float and value in parts:
        return value
    named = isinstance(kind, type) and issubclass(kind, Enum)
    why = f"should be one of {', '.join(map(str, kind))}" if named else "is not of the right kind"
    raise BAD_REQUEST(field=".".join(path) or "body", _why=why)


def _fields(sent: dict[str, Any], kind: Any, path: tuple[str, ...]) -> dict[str, Any]:
    found = {}
    for field in _fields_of(kind):
        where = (*path, field.name)
        if field.name in sent:
            value = found[field.name] = _read(sent[field.name], field.type, where)
            for name in _LIMITS.keys() & field.metadata.keys():
                if value is not None and not _LIMITS[name](value, field.metadata[name]):
                    why = f"is out of range: the limit is {field.metadata[name]}"
                    raise BAD_REQUEST(field=".".join(where), _why=why)
        elif field.default is field.default_factory is MISSING:
            raise BAD_REQUEST(field=".".join(where), _why="Field required")
    return found
