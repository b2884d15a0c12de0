import json
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shmath import Rules, read_record
from shmath.core.cards import shuffled
from shmath.server import guide
from shmath.server.table import Deal, Event, Kind, Player, Table
from shmath.server.views import game_view
from tests.servers import options, serving


@pytest.mark.parametrize("opponent", ["local", "beginner", "greedy"])
def test_a_whole_game_and_its_record(api, opponent):
    game, token = api.new_game(opponent, rules="either-order", name="Ana #1\x1b")
    assert api.get(f"/games/{game}/record").status_code == 409
    view = api.finish(game, token)
    response = api.get(f"/games/{game}/record")
    record = read_record(response.text)
    assert response.headers["content-type"].startswith("text/plain")
    assert (record.is_over, record.position.rules) == (True, "either-order")
    assert list(record.position.score) == view["score"]
    assert [len(pile) for pile in view["result"]["piles"].values()] == view["score"]
    assert "Ana #1\ufffd" in record.tags.values()


def test_who_starts_is_decided_by_lot(api):
    assert {api.view(*api.new_game("friend"))["you"] for _ in range(40)} == {"first", "second"}


@given(st.integers(0, 10**9), st.integers(0, 70))
def test_the_order_of_the_unseen_cards_changes_no_byte_of_any_view(seed, actions):
    rng = Random(seed)
    deck = shuffled(rng)
    events = [Player("a", hints=True).sits(0), Player("b", hints=True).sits(1)]
    table = Table(Deal("id", Rules.STANDARD, tuple(deck), "friend", 0), events)
    for _ in range(actions):
        if (actor := table.game.position.actor) is not None:
            action = rng.choice(table.game.position.legal_actions())
            events += [Event(Kind.ACTION, actor, str(action))]
            table.apply(0, events)
    if not table.game.is_over:
        events += [Event(Kind.HINT, table.game.position.actor)] * rng.randrange(5)
        table.apply(0, events)
    seen = len(deck) - len(table.game.position.unseen)
    reordered = deck[:seen] + rng.sample(deck[seen:], len(deck) - seen)
    twin = Table(table.deal._replace(deck=tuple(reordered)), events)
    for seats in ([], [0], [1], [0, 1]):
        first, second = (json.dumps(game_view(t, seats, "ab", [True] * 2)) for t in (table, twin))
        assert first == second
        hidden = [*deck[seen:], *table.game.position.discards[:-1]]
        assert not set(re.findall(r'"(\w+)"', first)) & set(map(str, hidden))


@pytest.mark.parametrize(("hints", "message"), [(False, ""), (True, ". 8 - 5 = 3")])
def test_a_wrong_equation_changes_nothing(api, hints, message):
    game, token = api.new_game("guide", hints=hints)
    view = api.act(game, token, 0, "draw").json()
    response = api.act(game, token, 1, "8-5=7")
    assert (response.status_code, response.json()["message"]) == (422, f"8 - 5 is not 7{message}")
    assert ("3" in json.dumps(response.json()["facts"])) == hints
    assert api.view(game, token) == view


def test_hints_are_private_stepwise_and_counted(api):
    game, token = api.new_game("guide")
    api.act(game, token, 0, "draw")
    watched = api.view(game)
    assert api.ask("POST", f"/games/{game}/hint", token, json={"seq": 1}).status_code == 403
    assert (
        api.ask(
            "PUT", f"/games/{game}/hints", token, json={"seat": "second", "on": True}
        ).status_code
        == 403
    )
    api.ok("PUT", f"/games/{game}/hints", token, json={"seat": "first", "on": True})
    given = [
        api.ok("POST", f"/games/{game}/hint", token, json={"seq": 1, "step": step})["hint"]
        for step in (1, 1, 2, 3, 4, 5)
    ]
    assert [hint["step"] for hint in given] == [1, 1, 2, 3, 4, 4]
    assert [hint["answer"] for hint in given[3:5]] == [None, "8 + 2 = 10"]
    assert (api.view(game)["hint"], api.view(game)["seq"]) == (None, watched["seq"])
    for _ in range(2):  # a double tap
        api.act(game, token, 1, "8-5=7")
    api.act(game, token, 1, "8+2=10")
    view = api.view(game, token)
    while view["seq"] < 4:
        view = api.view(game, token, after=view["seq"])
    api.act(game, token, 4, "resign")
    assert "refill 7d Qs  wrong=1  hints=4" in api.get(f"/games/{game}/record").text


def test_the_guided_game_keeps_to_its_script_and_the_learner_wins(api):
    game, token = api.new_game("guide")
    view = api.view(game, token)
    while view["actor"]:
        if view["actor"] != "first":
            view = api.view(game, token, after=view["seq"])
            continue
        if len(options(view)) > 1 and view["phase"] == "capture":
            assert api.act(game, token, view["seq"], "pass").json()["code"] == "off-script"
        action = [*guide.SCRIPT, "6*2=Q"][view["seq"]]
        view = api.act(game, token, view["seq"], action).json()
    assert (view["score"], view["result"]["winner"]) == ([3, 0], "first")


def test_a_rematch_swaps_the_starter_and_keeps_the_tally(api):
    game, token = api.new_game("greedy", pace=5000)
    assert api.ask("POST", f"/games/{game}/rematch", token).status_code == 409
    seats = []
    for _ in range(3):
        seats.append(api.act(game, token, 0, "resign").json()["you"])
        again = {api.ok("POST", f"/games/{game}/rematch", token)["rematch"] for _ in range(2)}
        (game,) = again
    assert seats[0] != seats[1] != seats[2]
    assert api.view(game, token)["tally"] == ([3, 0, 0] if seats[2] == "first" else [0, 3, 0])


def test_a_restart_resumes_the_game(sqlite):
    with serving(sqlite) as api:
        game, token = api.new_game()
        view = api.act(game, token, 0, "draw").json()
    with serving(sqlite) as api:
        assert api.view(game, token) == view


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b"[]", 422),
        (b"\xff\xfe", 422),
        (b'{"opponent": "nobody"}', 422),
        (b'{"rules": "mine"}', 422),
        (b'{"name": "\\ud800"}', 422),
        (b'{"name": "%s"}' % (b"a" * 41), 422),
        pytest.param(b"[" * 16_000, 422, id="deep"),
        pytest.param(b" " * 20_000, 413, id="large"),
        pytest.param(iter([b" " * 10_000] * 2), 413, id="chunked"),
    ],
)
def test_bad_requests_get_a_code_and_a_message(api, body, status):
    response = api.post("/games", content=body)
    assert response.status_code == status
    assert response.json().keys() >= {"code", "message"}


@pytest.mark.parametrize("path", ["/games/0123456789abcdef", "/games/%00", "/nothing", "/%00"])
def test_what_is_not_there(api, path):
    response = api.get(path)
    assert (response.status_code, set(response.json())) == (404, {"code", "message"})


def test_a_wrong_route_or_method_is_told_apart(api):
    asked = [("POST", "/nothing"), ("GET", "/games"), ("HEAD", "/health"), ("GET", "/health/")]
    assert [api.ask(*each).status_code for each in asked] == [404, 405, 200, 404]
    game = f"/games/{api.new_game()[0]}"
    asked = [("PUT", game), ("GET", f"{game}/actions"), ("HEAD", game), ("GET", f"{game}/")]
    assert [api.ask(*each).status_code for each in asked] == [405, 405, 200, 404]
    assert api.get("/games").headers["allow"] == "POST"
