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
        self.games, self.classes = {}, {}

    async def engine(self):
        return NATIVE

    async def ask(self, *question):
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
            case name, *parts:
                return json.loads(json.dumps(self.taught(name, *parts)))
        return None

    def taught(self, *question):
        """What web/store/taught.js does."""
        match question:
            case "loadClass", code if kept := self.classes.get(code):
                counts = {diary: len(rows) for diary, rows in kept["diaries"].items() if rows}
                return {**kept["stored"], "counts": counts}
            case "storeClass", stored, changes:
                new = {"stored": {"version": -1}, "diaries": {}, "cache": {}}
                kept = self.classes.get(stored["code"], new)
                if kept["stored"]["version"] != stored["version"] - 1:
                    return False
                self.classes[stored["code"]] = kept = {**kept, "stored": stored}
                for diary, rows in changes:
                    if rows is None:
                        kept["diaries"][diary], kept["cache"] = {}, {}
                    for row in rows or ():
                        kept["diaries"].setdefault(diary, {}).setdefault(row["id"], row)
                return True
            case "deleteClass", code:
                del self.classes[code]
            case "classRows", code, diary, after:
                return list(self.classes[code]["diaries"].get(diary, {}).values())[after:]
            case "cached", code, kind:
                return self.classes[code]["cache"].get(kind, {})
            case "cache", entry, version:
                kept = self.classes[entry["code"]]
                if kept["stored"]["version"] == version:
                    kept["cache"].setdefault(entry["kind"], {})[entry["key"]] = entry["text"]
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
