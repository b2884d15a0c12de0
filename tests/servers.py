"""Real servers on loopback, and a client that plays through them."""

import re
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import sqlalchemy

from shmath import read_position
from shmath.core.cards import read_cards
from shmath.server import addresses, app
from shmath.server.launch import Server
from shmath.server.node import Node
from shmath.table.deal import Dealer
from tests.support import SHMATH

# FastAPI prepares its routes at the first request, which costs more than most tests. They hold
# nothing of a node but its start, so nodes share them, and start one at a time.
_routes, _starting = cache(app.create_api), threading.Lock()


def until(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def listeners(api, topic):
    """How many requests wait for news of this game or class, on a node of this process."""
    return len(api.node.bell._listeners.get(topic, ()))


def stop_the_clock(monkeypatch, module):
    """For that module alone, time passes only when the test adds to `now`."""
    clock = SimpleNamespace(now=time.time())
    clock.time = clock.monotonic = lambda: clock.now
    monkeypatch.setattr(module, "time", clock)
    return clock


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


@contextmanager
def connected(database):
    """The database, behind the server's back."""
    options = {} if database.startswith("sqlite") else {"client_encoding": "utf8"}
    url = database.replace("postgresql:", "postgresql+psycopg:")
    engine = sqlalchemy.create_engine(url, connect_args=options)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def everything_stored(database):
    with connected(database) as db:
        names = sorted(sqlalchemy.inspect(db).get_table_names())
        return str([db.exec_driver_sql(f"SELECT * FROM {name}").all() for name in names])


class Api(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=f"{url}/api", timeout=30, trust_env=False, verify=False)
        self.url = url

    def ask(self, method, path, token=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.request(method, path, headers=headers, **options)

    def ok(self, method, path, token=None, **options):
        response = self.ask(method, path, token, **options)
        assert response.is_success, response.text
        return response.json()

    def new_game(self, opponent="local", **wishes):
        made = self.ok("POST", "/games", json={"opponent": opponent, **wishes})
        return made["id"], made["token"]

    def friends(self):
        """A game's id, and the token of each seat."""
        game, host = self.new_game("friend")
        guest = self.ok("POST", f"/games/{game}/join")["token"]
        return game, {self.view(game, token)["you"]: token for token in (host, guest)}

    def view(self, game, token=None, **params):
        return self.ok("GET", f"/games/{game}", token, params=params)

    def act(self, game, token, seq, action):
        return self.ask(
            "POST", f"/games/{game}/actions", token, json={"seq": seq, "action": action}
        )

    def finish(self, game, tokens, choose=lambda actions: actions[-1]):
        """Play to the end with one token, or one for each seat."""
        if isinstance(tokens, str):
            tokens = dict.fromkeys(self.view(game, tokens)["seats"], tokens)
        any_token = next(iter(tokens.values()))
        view = self.view(game, any_token)
        while view["actor"]:
            if view["actor"] in tokens:
                response = self.act(game, tokens[view["actor"]], view["seq"], choose(options(view)))
                assert response.status_code == 200, response.text
                view = response.json()
            else:
                view = self.view(game, any_token, after=view["seq"])
        return view


def stack_the_deck(monkeypatch, cards):
    """New games on a node of this process get these cards, and whoever made the game starts."""
    monkeypatch.setattr(Dealer, "deck", lambda _: read_cards(cards))
    monkeypatch.setattr(Dealer, "lot", lambda _: 0)


def captures(view):
    """What a player can work out from a view."""
    mover, layouts = view["mover"], view["layouts"]
    other = "second" if mover == "first" else "first"
    return read_position(
        f"mine={','.join(layouts[mover])} theirs={','.join(layouts[other])} rules={view['rules']}"
        f" discards={view['discard'] or '-'} drawn={view['drawn'] or '-'}"
    ).captures()


def options(view):
    call = {"choose": "draw", "capture": "pass", "challenge": "allow"}[view["phase"]]
    return [call, *map(str, captures(view))]


@contextmanager
def serving(database, limits=None, port=0, **options):
    """A node on a thread of this process."""
    listener = addresses.listen(addresses.LOOPBACK, port)
    url = addresses.url(*listener.getsockname())
    node = Node(database, limits, **options)
    with _starting, patch.object(app, "create_api", _routes):
        server = Server(node)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        until(lambda: server.started)

    def stop():
        server.should_exit = True
        thread.join(20)

    try:
        with Api(url) as api:
            api.node, api.stop = server.node, stop
            yield api
    finally:
        stop()


@contextmanager
def process(*arguments, command=SHMATH, **options):
    """Shmath as a user starts it. The client's `process` is there to be killed."""
    with subprocess.Popen(
        [*command, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        **options,
    ) as child:
        try:
            line = child.stdout.readline()
            assert "running at" in line, line + child.stdout.read()
            with Api(re.search(r"http://\S+", line)[0]) as api:
                api.process = child
                yield api
        finally:
            child.kill()
