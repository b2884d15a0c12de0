from collections import defaultdict

import pytest

from shmath import read_position, read_record
from shmath.calls import CALLS
from shmath.server.app import create_api
from tests.servers import stack_the_deck
from tests.support import analyze

# With the ace, A+J=Q wins and A*9=9 ties.
DECK = "9c 9d 9h Jc  6c 7c 9s Qc  Ac Ad"
POSITION = "mine=9,9,9,J theirs=6,7,9,Q stack=2 score=6-6 drawn=A"


@pytest.fixture(autouse=True)
def _ready(monkeypatch):
    analyze(read_position(POSITION))  # the engine loads once
    stack_the_deck(monkeypatch, DECK)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: f"{call.method} {call.path}")
def test_every_declared_call_is_answered(site, call):
    game, token = site.new_game()
    path = call.path.format_map(defaultdict(lambda: "none", game=game))
    response = site.ask(call.method, path, token, json={"opponent": "pip"})
    if not response.is_success:
        assert response.status_code < 500
        assert response.json()["code"] not in ("no-route", "needs-server")


def test_no_call_is_declared_twice():
    assert len({(call.method, call.path) for call in CALLS}) == len(CALLS)


def test_the_worker_says_that_any_other_route_needs_a_server(worker):
    paths = create_api().openapi()["paths"]
    served = {(m.upper(), path.removeprefix("/api/")) for path in paths for m in paths[path]}
    declared = {(call.method, call.path) for call in CALLS}
    assert declared < served
    codes = {worker.ask(*route).json()["code"] for route in served - declared}
    assert codes == {"needs-server"}
    assert worker.post("/games", json={"opponent": "friend"}).json()["code"] == "needs-server"


def test_an_unknown_path_or_method_is_no_route(site):
    assert site.get("/nothing").json()["message"] == "Not Found"
    assert site.get("/tasks").json()["message"] == "Method Not Allowed"


def test_a_query_is_read_and_a_bad_one_is_named(site):
    daily = site.ok("GET", "/practice/daily?day=2027-02-03&rules=plus-minus")
    assert (daily["day"], read_position(daily["position"]).rules) == ("2027-02-03", "plus-minus")
    game, _ = site.new_game()
    for path, field in [
        ("/practice/daily?day=2027-02-30", "day"),
        ("/practice/daily?rules=mine", "rules"),
        (f"/games/{game}?after=x", "after"),
    ]:
        assert site.get(path).json()["facts"] == {"field": field}


def test_a_seat_is_checked_before_the_body(site):
    game, token = site.new_game()
    for sent, status in (None, 401), (site.new_game()[1], 403), (token, 422):
        assert site.ask("POST", f"/games/{game}/actions", sent, json={}).status_code == status


def test_a_game_gives_its_record_as_text_and_its_log(site):
    game, token = site.new_game("greedy", name="Zoë")
    site.act(game, token, 0, "draw")
    site.act(game, token, 1, "A+J=Q")
    record = site.get(f"/games/{game}/record")
    assert record.headers["content-type"] == "text/plain; charset=utf-8"
    assert read_record(record.text).tags == {"first": "Zoë", "second": "Greedy"}
    log = site.ok("GET", f"/games/{game}/log", token)
    assert (log["seat"], log["events"][0], len(log["events"])) == (0, "draw", 2)
    assert site.ok("POST", "/review", content=record.content)["winner"] == "first"


def points(site, action, asked=None):
    game, token = site.new_game("greedy")
    site.act(game, token, 0, "draw")
    if asked:
        advice = site.ok("POST", f"/games/{game}/tutor", token, json={"seq": 1, "action": asked})
        assert advice["rethink"] == (asked == "A*9=9")
    return site.act(game, token, 1, action).json()["points"]["first"]["total"]


def test_a_capture_found_after_the_tutors_warning_earns_no_points(site):
    assert points(site, "A+J=Q", asked="A*9=9") == 0
    assert points(site, "A*9=9", asked="A*9=9") == points(site, "A*9=9") > 0
    assert points(site, "A+J=Q", asked="A+J=Q") == points(site, "A+J=Q") > 0
