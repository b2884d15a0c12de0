"""The server and the worker, asked the same things through lib/api.js."""

from random import Random

import pytest

import shmath
from shmath import Rules, read_position, write_position
from shmath.core.cards import read_cards
from shmath.table import guide
from shmath.table.deal import Dealer
from tests.servers import options
from tests.support import DATA, analyze, cases, wander

pytestmark = pytest.mark.slow  # they build the site
STORED = """async (id) => (await import("./store/games.js")).load(id)"""
POSITION = "mine=5,2,9,K theirs=10,3,3,7 drawn=8"


def alike(one, other):
    """Equal, but for the last digits of the two engines."""
    if isinstance(one, float):
        return other == pytest.approx(one, abs=2e-5)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(alike(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(alike, one, other))
    return one == other


class Twins:
    """The worker goes first, and the server is then dealt the same game."""

    def __init__(self, worker, server, monkeypatch):
        self.worker, self.server, self.monkeypatch = worker, server, monkeypatch
        self.tokens = {}

    def deal_like(self, game):
        kept = self.worker.page.evaluate(STORED, game)
        self.monkeypatch.setattr(Dealer, "deck", lambda _: read_cards(kept["deck"]))
        self.monkeypatch.setattr(Dealer, "lot", lambda _: kept["events"][0][1])
        self.monkeypatch.setattr(Dealer, "new_id", lambda _: game)

    def new_game(self, **wishes):
        made = self.worker.call("POST", "games", body=wishes)[1]
        self.deal_like(made["id"])
        self.tokens[made["token"]] = self.server.call("POST", "games", body=wishes)[1]["token"]
        return f"games/{made['id']}", made["token"]

    def ask(self, method, path, token=None, body=None, file=None):
        here = self.worker.call(method, path, token, body, file)
        if path.endswith("rematch") and here[0] == "ok":
            self.deal_like(here[1]["rematch"])
        there = self.server.call(method, path, self.tokens.get(token, token), body, file)
        assert alike(here, there), (method, path, body)
        return here[1]

    def refused(self, *call, **more):
        return self.ask(*call, **more)["code"]


@pytest.fixture
def twins(api, engine, host, device, monkeypatch):
    return Twins(device(host.url), device(api.url), monkeypatch)


def test_games_and_their_refusals(twins):
    rng = Random(1)
    for rules in Rules:
        game, token = twins.new_game(opponent="local", rules=rules, hints=True, tries=2)
        view = twins.ask("GET", game)
        assert twins.refused("GET", f"{game}/record") == "not-over"
        while view["actor"]:
            seq = view["seq"]
            if seq < 8:
                twins.ask("POST", f"{game}/hint", token, {"seq": seq})
                slip = f"{view['drawn']}*{view['layouts'][view['mover']][0]}=K"
                twins.ask("POST", f"{game}/actions", token, {"seq": seq, "action": slip})
                view = twins.ask("GET", game, token)
            move = {"seq": view["seq"], "action": rng.choice(options(view))}
            view = twins.ask("POST", f"{game}/actions", token, move)
        assert twins.ask("GET", f"{game}/record").startswith("shmath 1")
    assert twins.ask("GET", f"{game}/review", token)["finished"]
    again = "games/" + twins.ask("POST", f"{game}/rematch", token)["rematch"]
    assert sum(twins.ask("GET", again, token)["tally"]) == 1
    assert twins.ask("PUT", f"{again}/hints", token, {"seat": "first", "on": True})["seq"] == 0

    stranger, draw = twins.new_game(opponent="local")[1], {"seq": 0, "action": "draw"}
    for wanted, *call in [
        ("stale", "POST", f"{again}/actions", token, {"seq": 5, "action": "draw"}),
        ("not-now", "POST", f"{again}/actions", token, {"seq": 0, "action": "pass"}),
        ("bad-request", "POST", f"{again}/actions", token, {"seq": "0", "action": "draw"}),
        ("bad-request", "POST", f"{again}/actions", token, {"seq": 0}),
        ("bad-request", "GET", f"{again}?after=x"),
        ("no-token", "POST", f"{again}/actions", None, draw),
        ("no-token", "GET", again, "made up"),
        ("forbidden", "POST", f"{again}/actions", stranger, draw),
        ("no-tutor", "POST", f"{again}/tutor", token, draw),
        ("no-rematch", "POST", f"{again}/rematch", token),
        ("no-game", "GET", "games/0123456789abcdef"),
        ("no-route", "GET", "nothing"),
        ("no-route", "GET", "games"),
        ("bad-input", "POST", "games", None, {"opponent": "nobody"}),
        ("bad-request", "POST", "games", None, {"opponent": "local", "pace": 9999}),
        ("bad-request", "POST", "games", None, {"opponent": "local", "partner": {"name": 5}}),
        ("bad-request", "POST", "games", None, {"rules": "mine"}),
        ("bad-request", "POST", "games", None, [1]),
        ("long-name", "POST", "games", None, {"opponent": "local", "name": "a" * 41}),
        ("too-large", "POST", "games", None, {"name": "a" * 20_000}),
    ]:
        assert twins.refused(*call) == wanted


def test_the_guide_the_coach_and_practice(twins):
    game, token = twins.new_game(opponent="guide", pace=0)
    for seq, action in enumerate(guide.LESSONS["standard"].script):
        sides = (twins.worker, token), (twins.server, twins.tokens[token])
        views = [side.call("GET", f"{game}?after={seq - 1}", own)[1] for side, own in sides]
        if all(view["seq"] == seq and view["actor"] == "first" for view in views):
            assert twins.ask("POST", f"{game}/actions", token, {"seq": seq, "action": action})
    assert twins.ask("GET", game, token)["seq"] == len(guide.LESSONS["standard"].script)

    game, token = twins.new_game(opponent="master", pace=5000)
    twins.ask("POST", f"{game}/tutor", token, {"seq": 0, "action": "draw"})
    record = (DATA / "format-1.shmath").read_text(encoding="utf-8") + "# Zoë"
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        assert twins.ask("POST", "review", file=record.encode(encoding, "replace"))["turns"]
    assert twins.refused("POST", "review", file=b"shmath 1\ndeal 5") == "bad-record"
    assert twins.refused("POST", "review", file=bytes(range(256))) == "bad-record"
    for action in ("8+2=10", "8+5=10", "pass", "?"):
        twins.ask("POST", "try", body={"position": POSITION, "action": action})
        twins.ask("POST", "practice/answer", body={"position": POSITION, "action": action})
    close = next(
        each
        for each in cases("deep.jsonl")
        if shmath.analyze(read_position(each["position"]))
        != analyze(read_position(each["position"]))
    )
    assert twins.ask("POST", "study", body={"position": close["position"]})["actions"]
    line = {"position": POSITION, "steps": [{"action": "8+2=10", "cards": "A"}]}
    assert twins.refused("POST", "study", body=line) == "bad-input"
    history = {"facts": {"7*8": {"known": [1, 4, 9], "missed": [20]}, "6/2": {"missed": [0]}}}
    assert twins.ask("POST", "practice/progress", body=history)["due"] == ["6/2"]
    assert twins.ask("POST", "practice/questions", body={"facts": ["7*8"]})["questions"]
    paper = {"questions": ["8*7", "6*7"], "answers": [{"fact": "7*8", "said": 54}]}
    assert twins.ask("POST", "practice/step", body=paper)["step"]["of"] == 3
    assert twins.refused("GET", "practice/daily?day=2027-02-30") == "bad-request"
    daily = "practice/daily?day=2027-02-03&rules=times-tables"
    for path in ("practice/facts", "practice/daily", daily, "site", "health"):
        assert "code" not in twins.ask("GET", path)
    for wish in ({"level": 4}, {"operators": []}, {"operators": ["%"]}, {"count": 0}):
        assert twins.refused("POST", "practice/puzzles", body=wish) == "bad-request"
    assert (
        len(twins.worker.call("POST", "practice/puzzles", body={"count": 24})[1]["puzzles"]) == 24
    )


def test_the_engine_as_webassembly_solves_the_endgames_and_agrees_with_the_native_one(host, device):
    child = device(host.url)

    def best(position):
        action = str(read_position(position).legal_actions()[-1])
        status, choice = child.call("POST", "try", body={"position": position, "action": action})
        assert status == "ok", choice
        return choice["best"]["value"]

    for case in cases("endgames.jsonl"):
        assert best(case["position"]) == pytest.approx(max(case["values"].values()), abs=1e-6)
    for seed, rules in enumerate(Rules):
        for game in wander(seed, rules):
            if game.position.actor == game.position.mover:
                wanted = pytest.approx(analyze(game.position).best, abs=1e-5)
                assert best(write_position(game.position)) == wanted
