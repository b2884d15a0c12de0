"""The routes of docs/http.md that need no second device."""

import json
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime
from random import Random, SystemRandom
from typing import NamedTuple

from shmath.analysis import Analyst
from shmath.browser.device import Device
from shmath.browser.refusals import NEEDS_SERVER
from shmath.browser.tables import TabTables
from shmath.classroom import exports, hand_ins
from shmath.core.errors import ShmathError
from shmath.core.rules import Rules
from shmath.formats.records import MAX_RECORD
from shmath.formats.refusals import BAD_REQUEST, too_large
from shmath.formats.shapes import read_body
from shmath.learning import practice, tasks
from shmath.learning.progress import History, standings
from shmath.learning.questions import Quiz, questions
from shmath.table import coaching, refusals
from shmath.table.deal import Company, Dealer
from shmath.table.decisions import open_table
from shmath.table.log import log
from shmath.table.requests import GameWish, HintSwitch, HintWish, Move, Rematch, Withdraw
from shmath.table.state import Table
from shmath.table.study import Line, study
from shmath.table.views import record, refusal_view, site_view, view

WRONG_METHOD = "Method Not Allowed"


class Call(NamedTuple):
    game: str
    token: str | None
    body: bytes
    query: dict[str, str]


Route = Callable[["Tab", Call], Awaitable[object]]
_ROUTES: dict[str, dict[str, Route]] = {}


def _route(method: str, path: str) -> Callable[[Route], Route]:
    return lambda route: _ROUTES.setdefault(path, {}).setdefault(method, route)


class Tab:
    def __init__(self, device: Device, dealer: Dealer | None = None) -> None:
        self.device, self.dealer = device, dealer or Dealer(SystemRandom(), time.time)
        self.tables = TabTables(device, self.dealer)

    async def answer(self, question: str, body: bytes) -> str:
        """From [method, path, query, token] to {"value"} or {"refusal"}, as JSON."""
        method, path, query, token = json.loads(question)
        game = found[1] if (found := re.match("games/([^/]+)", path)) else ""
        path = path.replace(f"games/{game}", "games/{id}", 1) if game else path
        try:
            if re.match(r"classes\b|qr\.svg$|games/{id}/(join|stand-in)$", path):
                raise NEEDS_SERVER()
            if method not in _ROUTES.get(path, {}):
                raise refusals.NO_ROUTE(_detail=WRONG_METHOD if path in _ROUTES else "Not Found")
            value = await _ROUTES[path][method](self, Call(game, token, body, query))
        except ShmathError as refusal:
            return json.dumps({"refusal": refusal_view(refusal)})
        return json.dumps({"value": value})

    async def visit(self, call: Call, *, to_play: bool = True) -> tuple[Table, list[int]]:
        table = await self.tables.get(call.game)
        seats = table.seats_of(call.token) if call.token else []
        if not seats and (to_play or call.token):
            known = call.token and await self.device.knows(call.token)
            raise refusals.FORBIDDEN() if known else refusals.NO_TOKEN()
        return table, seats

    async def analyst(self) -> Analyst:
        return (await self.device.engine()).analyze


@_route("POST", "games")
async def _create(tab: Tab, call: Call) -> object:
    token = tab.dealer.rng.randbytes(32).hex()
    opening = open_table(read_body(call.body, GameWish), token, tab.dealer)
    if opening.deal.opponent is Company.FRIEND:
        raise NEEDS_SERVER()
    await tab.device.add(opening, token)
    await tab.tables.get(opening.deal.id)  # the computer may be the one to start
    return {"id": opening.deal.id, "token": token}


@_route("GET", "games/{id}")
async def _watch(tab: Tab, call: Call) -> object:
    table, seats = await tab.visit(call, to_play=False)
    cursor, after = call.query.get("cursor"), call.query.get("after")
    if after is not None and not re.fullmatch("-?[0-9]{1,18}", after):
        raise BAD_REQUEST(field="after", _why="should be a whole number")
    if cursor is None and after is None:
        return view(table, seats)
    return await tab.tables.watch(call.game, seats, cursor, int(after) if after else None)


def _asking(kind: type[Move | HintWish | HintSwitch | Rematch | Withdraw]) -> Route:
    async def ask(tab: Tab, call: Call) -> object:
        return await tab.tables.move(*await tab.visit(call), read_body(call.body, kind))

    return ask


_route("POST", "games/{id}/actions")(_asking(Move))
_route("POST", "games/{id}/hint")(_asking(HintWish))
_route("PUT", "games/{id}/hints")(_asking(HintSwitch))
_route("POST", "games/{id}/rematch")(_asking(Rematch))
_route("DELETE", "games/{id}/rematch")(_asking(Withdraw))


@_route("GET", "games/{id}/record")
async def _record(tab: Tab, call: Call) -> object:
    table, _ = await tab.visit(call, to_play=False)
    return record(table)


@_route("GET", "games/{id}/log")
async def _log(tab: Tab, call: Call) -> object:
    return asdict(log(*await tab.visit(call)))


@_route("GET", "games/{id}/review")
async def _review_game(tab: Tab, call: Call) -> object:
    table, seats = await tab.visit(call, to_play=False)
    table.check_over()
    return coaching.review_table(table, view(table, seats), await tab.analyst())


@_route("POST", "games/{id}/tutor")
async def _tutor(tab: Tab, call: Call) -> object:
    question = coaching.tutor_question(*await tab.visit(call), read_body(call.body, Move))
    return coaching.advice(question, await tab.analyst()) if question else coaching.GO_AHEAD


@_route("POST", "review")
async def _review_record(tab: Tab, call: Call) -> object:
    if len(call.body) > MAX_RECORD:
        raise too_large(MAX_RECORD)
    return coaching.review_record(call.body, await tab.analyst())


@_route("POST", "study")
async def _study(tab: Tab, call: Call) -> object:
    position = read_body(call.body, Line).end()
    return study(position, (await tab.device.engine()).deepen)


@_route("POST", "try")
async def _try(tab: Tab, call: Call) -> object:
    return coaching.verdict(read_body(call.body, coaching.Attempt).question(), await tab.analyst())


@_route("GET", "practice/facts")
async def _facts(_: Tab, _call: Call) -> object:
    return practice.facts_view()


@_route("POST", "practice/puzzles")
async def _puzzles(tab: Tab, call: Call) -> object:
    wish = read_body(call.body, practice.PuzzleWish)
    return practice.puzzles_view(wish, Random(tab.dealer.rng.random()))


@_route("POST", "practice/answer")
async def _answer(_: Tab, call: Call) -> object:
    return practice.mark(read_body(call.body, practice.Answer))


@_route("POST", "practice/questions")
async def _questions(tab: Tab, call: Call) -> object:
    return questions(read_body(call.body, Quiz), Random(tab.dealer.rng.random()))


@_route("POST", "practice/progress")
async def _progress(_: Tab, call: Call) -> object:
    return standings(read_body(call.body, History))


@dataclass(frozen=True)
class _Daily:
    day: date | None = None
    rules: Rules = Rules.STANDARD


@_route("GET", "practice/daily")
async def _daily(tab: Tab, call: Call) -> object:
    wish = read_body(json.dumps(call.query).encode(), _Daily)
    today = datetime.fromtimestamp(tab.dealer.clock(), UTC).date()
    return practice.daily_view(wish.day or today, wish.rules, await tab.analyst())


@_route("POST", "tasks")
async def _set_task(tab: Tab, call: Call) -> object:
    return tasks.set_task(read_body(call.body, tasks.TaskWish), tab.dealer.rng)


@_route("POST", "tasks/open")
async def _open_task(tab: Tab, call: Call) -> object:
    return tasks.open_task(read_body(call.body, tasks.TaskText), tab.dealer.rng)


@_route("POST", "hand-ins")
async def _hand_in(_: Tab, call: Call) -> object:
    return hand_ins.hand_in(read_body(call.body, hand_ins.Finished))


@_route("POST", "hand-ins/read")
async def _read_hand_ins(_: Tab, call: Call) -> object:
    return hand_ins.read_hand_ins(call.body)


@_route("POST", "hand-ins/rename")
async def _rename(_: Tab, call: Call) -> object:
    return read_body(call.body, hand_ins.Renamed).marked()


@_route("POST", "hand-ins/report")
async def _report(_: Tab, call: Call) -> object:
    return read_body(call.body, hand_ins.Marks).report()


@_route("POST", "hand-ins/dates.csv")
async def _dates(_: Tab, call: Call) -> object:
    return exports.dates_csv(read_body(call.body, hand_ins.Marks).report()).decode()


@_route("GET", "site")
async def _site(_: Tab, _call: Call) -> object:
    return site_view()


@_route("GET", "health")
async def _health(_: Tab, _call: Call) -> object:
    return {"app": "shmath", "status": "ok"}
