"""Who may do what in a class, and the brake on guessing codes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, Request

from shmath.classroom.state import Classroom, read_code
from shmath.core.errors import ShmathError
from shmath.server.live.presence import RECENT
from shmath.server.node import Node
from shmath.server.routes.common import address_of, holder_of, node_of
from shmath.table.refusals import FORBIDDEN


@contextmanager
def guessing(request: Request) -> Iterator[None]:
    """Only a wrong code costs a try. With none left, even a right one waits, or it would show."""
    tries, address = node_of(request).wrong_codes, address_of(request)
    tries.check(address)
    try:
        yield
    except ShmathError as refusal:
        if refusal.code == "no-class":
            tries.spend(address)
        raise


async def _as_member(request: Request, code: str, fresh: bool) -> tuple[Classroom, str]:
    """Someone with a token of this class is never slowed by others' guesses."""
    node, holder, code = node_of(request), holder_of(request), read_code(code)
    for afresh in (fresh, True):
        try:
            classroom = await node.classes.get(code, fresh=afresh)
        except ShmathError:
            with guessing(request):
                raise
        if holder and holder in classroom.holders:
            return classroom, holder
    with guessing(request):
        raise await node.stranger(holder, classroom)


async def as_teacher(request: Request, code: str, *, fresh: bool = True) -> Classroom:
    classroom, holder = await _as_member(request, code, fresh)
    if holder != classroom.teacher:
        raise FORBIDDEN()
    request.scope["taught"] = classroom
    return classroom


async def as_pupil(request: Request, code: str, *, fresh: bool = False) -> tuple[Classroom, str]:
    classroom, holder = await _as_member(request, code, fresh)
    if (key := classroom.held_by(holder)) is None:
        raise FORBIDDEN()
    node_of(request).presence.touch((classroom.code, key))
    return classroom, key


async def present_in(node: Node, classroom: Classroom, seconds: float = RECENT) -> set[str]:
    """The pupils who joined, or were seen, in the last `seconds`."""
    seen = {
        who for topic, who in await node.presence.seen_within(seconds) if topic == classroom.code
    }
    since = node.dealer.clock() - seconds
    return seen | {key for key, each in classroom.pupils.items() if each.joined > since}


async def _taught(request: Request, code: str) -> Classroom:
    return await as_teacher(request, code)


async def _attended(request: Request, code: str) -> tuple[Classroom, str]:
    return await as_pupil(request, code, fresh=True)


Taught = Annotated[Classroom, Depends(_taught)]
Attended = Annotated[tuple[Classroom, str], Depends(_attended)]
