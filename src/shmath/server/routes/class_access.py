"""Who may do what in a class, and the brake on guessing codes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request

from shmath.server.classes.room import Room, read_code
from shmath.server.node import Node
from shmath.server.presence import RECENT
from shmath.server.refusals import RefusedError, forbidden
from shmath.server.routes.common import address_of, holder_of, node_of


def code_of(request: Request) -> str:
    return read_code(request.path_params["code"])


@contextmanager
def guessing(request: Request) -> Iterator[None]:
    """Only a wrong code costs a try. With none left, even a right one waits, or it would show."""
    tries, address = node_of(request).wrong_codes, address_of(request)
    tries.check(address)
    try:
        yield
    except RefusedError as refusal:
        if refusal.code == "no-class":
            tries.spend(address)
        raise


async def _as_member(request: Request, fresh: bool) -> tuple[Room, str]:
    """Someone with a token of this class is never slowed by others' guesses."""
    node, holder, code = node_of(request), holder_of(request), code_of(request)
    for afresh in (fresh, True):
        try:
            room = await node.rooms.get(code, fresh=afresh)
        except RefusedError:
            with guessing(request):
                raise
        if holder and holder in room.holders:
            return room, holder
    with guessing(request):
        raise await node.stranger(holder)


async def as_teacher(request: Request, *, fresh: bool = True) -> Room:
    room, holder = await _as_member(request, fresh)
    if holder != room.teacher:
        raise forbidden()
    return room


async def as_pupil(request: Request, *, fresh: bool = False) -> tuple[Room, str]:
    room, holder = await _as_member(request, fresh)
    if (key := room.held_by(holder)) is None:
        raise forbidden()
    node_of(request).presence.touch((room.code, key))
    return room, key


async def present_in(node: Node, room: Room) -> set[str]:
    """The pupils who joined, or were seen, in the last two minutes."""
    seen = {who for topic, who in await node.presence.seen_within(RECENT) if topic == room.code}
    return seen | {key for key, each in room.pupils.items() if each.joined > time.time() - RECENT}
