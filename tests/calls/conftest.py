"""Both sites behind one client. The worker's Python runs here, on a device made of a dict."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from shmath.browser.calls import Tab
from shmath.browser.device import Device
from shmath.engine import NATIVE
from shmath.server.refusals import OTHERWISE, STATUSES
from tests.servers import Api


class Memory(Device):
    def __init__(self):
        self.games = {}

    async def engine(self):
        return NATIVE

    async def _ask(self, *question):
        match json.loads(json.dumps(question)):
            case "add", game:
                self.games[game["id"]] = game
            case "load", game:
                return self.games.get(game)
            case "knows", token:
                return any(game["token"] == token for game in self.games.values())
            case "append", game, start, events, rematch:
                if len(self.games[game]["events"]) != start:
                    return False
                self.games[game]["events"] += events
                self.games |= {rematch["id"]: rematch} if rematch else {}
                return True
        return None


class Worker(Api):
    """What web/device/link.js does, but for the status of a success."""

    def __init__(self, run):
        super().__init__("http://worker.invalid")
        self.tab, self.run = Tab(Memory()), run

    def send(self, request, **_):
        token = request.headers.get("authorization", "").removeprefix("Bearer ") or None
        path, query = request.url.path.removeprefix("/api/"), dict(request.url.params)
        question = json.dumps([request.method, path, query, token])
        match json.loads(self.run(self.tab.answer(question, request.read()))):
            case {"refusal": refusal}:
                return httpx.Response(STATUSES.get(refusal["code"], OTHERWISE), json=refusal)
            case {"value": str(text)}:
                return httpx.Response(200, text=text)
            case {"value": view}:
                return httpx.Response(200, json=view)


@pytest.fixture
def worker():
    # On a thread of its own, because Playwright may have left a loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        runner = asyncio.Runner()
        with Worker(lambda answer: thread.submit(runner.run, answer).result()) as client:
            yield client
        thread.submit(runner.close).result()


@pytest.fixture(params=["api", "worker"])
def site(request):
    return request.getfixturevalue(request.param)
