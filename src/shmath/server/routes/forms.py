"""Reading pupils' records before they are paired."""

import asyncio
from collections.abc import Collection

from fastapi import Request

from shmath.calls.markbook import record_of
from shmath.classroom.form import Form, form_of
from shmath.classroom.lessons import lesson_so_far
from shmath.classroom.markbook.book import by_pupil
from shmath.classroom.state import Classroom
from shmath.server.routes.common import node_of
from shmath.server.routes.site import ServerSite


async def forms_of(request: Request, classroom: Classroom, who: Collection[str]) -> dict[str, Form]:
    """Of those among `who` that are signed in."""
    node, site = node_of(request), ServerSite(request)
    keys = [key for key, pupil in classroom.pupils.items() if pupil.holder and key in who]
    today, tables = classroom.day(node.dealer.clock()), await node.classes.tables_of(classroom)
    stored = await node.classes.store.works(classroom.code, None, keys)
    works = by_pupil([*stored, *await asyncio.to_thread(lesson_so_far, classroom, tables, keys)])
    forms = {}
    for key in keys:
        record = await record_of(site, classroom, key, works[key], today.toordinal())
        forms[key] = await asyncio.to_thread(form_of, classroom, key, record, works[key], today)
    return forms
