"""The worker's answer to each of `shmath.calls`: the routes that need no second device."""

import json
import re
import time
from dataclasses import asdict, is_dataclass
from inspect import Parameter
from random import SystemRandom
from types import GenericAlias
from typing import Any
from urllib.parse import unquote

from shmath.browser.device import Device
from shmath.browser.refusals import NEEDS_SERVER
from shmath.browser.site import TabSite
from shmath.browser.tables import TabTables
from shmath.calls import CALLS
from shmath.calls.declaring import Call
from shmath.calls.sites import Seated, Site, Taught
from shmath.core.errors import ShmathError
from shmath.formats.records import MAX_RECORD
from shmath.formats.refusals import too_large
from shmath.formats.shapes import read_body
from shmath.table.deal import Dealer
from shmath.table.refusals import NO_ROUTE
from shmath.table.views import refusal_view


class Tab:
    def __init__(self, device: Device, dealer: Dealer | None = None) -> None:
        self.device, self.dealer = device, dealer or Dealer(SystemRandom(), time.time)
        self.tables = TabTables(device, self.dealer)

    async def answer(self, question: str, body: bytes) -> str:
        """From [method, path, query, token] to {"value"} or {"refusal"}, as JSON."""
        method, path, query, token = json.loads(question)
        site: Site = TabSite(self.device, self.dealer, self.tables, token)
        try:
            call, parts = _find(method, path)
            given = await _arguments(call, site, parts, query, body)
            return json.dumps({"value": await call.answer(site, **given)}, default=_plain)
        except ShmathError as refusal:
            return json.dumps({"refusal": refusal_view(refusal)})


def _find(method: str, path: str) -> tuple[Call, dict[str, str]]:
    """The call, and the parts of the path that it names."""
    methods = [(call, found) for call in CALLS if (found := call.pattern.fullmatch(path))]
    for call, found in methods:
        if call.method == method:
            return call, {name: unquote(part) for name, part in found.groupdict().items()}
    if re.match(r"(classes|children)\b|games/[^/]+/(join|stand-in)$", path):
        raise NEEDS_SERVER()
    raise NO_ROUTE(_detail="Method Not Allowed" if methods else "Not Found")


async def _arguments(
    call: Call, site: Site, parts: dict[str, str], query: dict[str, str], body: bytes
) -> dict[str, object]:
    given: dict[str, object] = {}
    for each in call.parameters:
        if each.name in parts:
            given[each.name] = parts[each.name]
        elif each.annotation == Taught:
            given[each.name] = await site.classes.taught(parts["code"])
        elif each.annotation == Seated:
            given[each.name] = await site.visit(parts["game"], to_play=True)
        elif each.annotation is bytes:
            if len(body) > (most := call.most_bytes or MAX_RECORD):
                raise too_large(most)
            given[each.name] = body
        elif isinstance(each.annotation, type) and is_dataclass(each.annotation):
            given[each.name] = read_body(body, each.annotation)
        elif each.name in query:
            given[each.name] = _from_query(each, query[each.name])
    return given


def _from_query(parameter: Parameter, text: str) -> object:
    """Read as a body's field would be, so that a refusal names it."""
    kind: Any = GenericAlias(dict, (str, parameter.annotation))
    is_number = parameter.annotation in (int, int | None) and re.fullmatch("-?[0-9]{1,18}", text)
    sent: dict[str, object] = {parameter.name: int(text) if is_number else text}
    if parameter.annotation is bool:
        sent[parameter.name] = {"1": True, "true": True, "0": False, "false": False}.get(text)
    return read_body(json.dumps(sent).encode(), kind)[parameter.name]


def _plain(view: Any) -> object:
    return view.decode() if isinstance(view, bytes) else asdict(view)
