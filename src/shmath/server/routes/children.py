"""A child's copy on this server, which each of her devices joins with."""

import asyncio
import json
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Annotated, Any, ClassVar, Literal

from fastapi import BackgroundTasks, Request, Response
from pydantic import Field

from shmath.classroom.refusals import DEVICE_REMOVED
from shmath.classroom.views import CardClassView, card_class_view
from shmath.formats.days import check_year
from shmath.formats.views import Done, TypedDict
from shmath.learning.rows import MAX_ROW, as_text, read_row, read_settings
from shmath.server.routes.common import address_of, holder_of, node_of, routes
from shmath.server.routes.friends import TokenView
from shmath.server.routes.marking import mark_ahead
from shmath.server.storage.child_store import Child, News
from shmath.server.tokens import digest, new_token
from shmath.table.refusals import NO_TOKEN

router = routes("/api/children")
ChildToken = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{32,128}$")]
_FEW = 50  # rows, which are not worth a thread


@dataclass(frozen=True)
class NewChild:
    token: ChildToken | None = None


@dataclass(frozen=True)
class NewKey:
    token: ChildToken


@dataclass(frozen=True)
class HerSeat:
    """The token says which game, and covers its rematches."""

    token: Annotated[str, Field(max_length=128)]
    side: Literal[0, 1] = 0


@dataclass(frozen=True)
class Sync:
    MOST_BYTES: ClassVar = 4_000_000
    rows: list[dict[str, Any]] = field(default_factory=list, metadata={"max_length": 1_000})
    settings: dict[str, Any] = field(default_factory=dict)
    games: list[HerSeat] = field(default_factory=list, metadata={"max_length": 100})
    cursor: str | None = None


class _PageView(TypedDict):
    rows: list[dict[str, Any]]
    settings: dict[str, Any]
    cursor: str
    more: bool
    again: bool
    tasks: list[str]


_ClassView = TypedDict("_ClassView", {"class": CardClassView}, total=False)


class SyncView(_PageView, _ClassView):
    """Only a card's key brings `class`, and any `tasks`."""


def is_open_to_any_site(path: str) -> bool:
    """These take no cookie, so a foreign page can open no child there without her key."""
    return path == router.prefix or path.startswith(f"{router.prefix}/me")


def _key_of(request: Request) -> str:
    if key := holder_of(request):
        return key
    raise NO_TOKEN()


def _checked(sent: Sync) -> News:
    rows: dict[str, str] = {}
    for place, row in enumerate(sent.rows):
        where = f"rows.{place}"
        rows.setdefault(read_row(row, where).id, as_text(row, where, MAX_ROW))
    read_settings(sent.settings, "settings")
    return News(rows, sent.settings, {(digest(seat.token), seat.side) for seat in sent.games})


async def _from_her_class(request: Request, child: Child, today: date | None) -> dict[str, object]:
    if not child.class_code:
        return {"tasks": []}
    node = node_of(request)
    classroom, key = await node.classes.latest(child.class_code), child.diary or ""
    if key not in classroom.pupils:  # since her page was read
        raise DEVICE_REMOVED()
    day = check_year(today or datetime.fromtimestamp(node.dealer.clock(), UTC).date(), "today")
    tasks = [each.text for each in classroom.tasks_for(key, day)]
    return {"tasks": tasks, "class": card_class_view(classroom, key)}


@router.post("", status_code=201)
async def create_child(request: Request, wish: NewChild) -> TokenView:
    node, token = node_of(request), wish.token or new_token()
    await node.children.create(digest(token), lambda: node.new_children.spend(address_of(request)))
    return {"token": token}


@router.post("/me/sync", response_model=SyncView)
async def sync_child(request: Request, sent: Sync, today: date | None = None) -> Response:
    children, key = node_of(request).children, _key_of(request)
    if len(sent.rows) > _FEW:
        await children.check(key)
        news = await asyncio.to_thread(_checked, sent)
    else:
        news = _checked(sent)
    page = await children.sync(key, news, sent.cursor)
    hers = await _from_her_class(request, page.child, today)
    # Rows and settings are stored as JSON, and go out without being parsed.
    rest = json.dumps({"cursor": page.cursor, "more": page.more, "again": page.again, **hers})
    text = f'{{"rows":[{",".join(page.rows)}],"settings":{page.settings},{rest[1:]}'
    code, marking = page.child.class_code, BackgroundTasks()
    if code and any(row.get("done") for row in sent.rows):
        marking.add_task(mark_ahead, request, code, page.child.diary or "")
    return Response(text, media_type="application/json", background=marking)


@router.post("/me/replace")
async def replace_key(request: Request, new: NewKey) -> TokenView:
    node, key = node_of(request), _key_of(request)
    node.new_children.spend(address_of(request))  # the old key is kept for ever
    await node.children.replace(key, digest(new.token))
    return {"token": new.token}


@router.delete("/me")
async def delete_child(request: Request) -> Done:
    await node_of(request).children.delete(_key_of(request))
    return {}
