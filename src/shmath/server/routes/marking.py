"""Marks are worked out as a card's work arrives, so that a teacher does not wait for a week's."""

from contextlib import suppress
from datetime import timedelta

from fastapi import Request

from shmath.calls.markbook import sheets_of
from shmath.calls.sites import today_in_utc
from shmath.core.errors import ShmathError
from shmath.server.routes.common import node_of
from shmath.server.routes.site import ServerSite


async def mark_ahead(request: Request, code: str, key: str) -> None:
    """One pupil at a time on a node, and never during a lesson, which needs the processor more."""
    node, site = node_of(request), ServerSite(request)
    if (code, key) in node.unmarked:
        return
    node.unmarked.add((code, key))
    async with node.marking:
        node.unmarked.remove((code, key))
        with suppress(ShmathError):  # her class has gone, or the database; a look makes up for it
            classroom = request.scope["taught"] = await node.classes.get(code)
            if key in classroom.pupils and not classroom.lesson:
                works = await site.classes.lesson_works(classroom)
                latest = today_in_utc(site) + timedelta(1)  # that it can be anywhere
                await sheets_of(site, classroom, [key], works, latest)
