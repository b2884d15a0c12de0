import json

import pytest

from shmath import read_record
from shmath.table import guide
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
        action = [*guide.LESSONS["standard"].script, "6*2=Q"][view["seq"]]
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
    assert (response.status_code, set(response.json())) == (404, {"code", "message", "facts"})


def test_a_wrong_route_or_method_is_told_apart(api):
    asked = [("POST", "/nothing"), ("GET", "/games"), ("HEAD", "/health"), ("GET", "/health/")]
    assert [api.ask(*each).status_code for each in asked] == [404, 405, 200, 404]
    game = f"/games/{api.new_game()[0]}"
    asked = [("PUT", game), ("GET", f"{game}/actions"), ("HEAD", game), ("GET", f"{game}/")]
    assert [api.ask(*each).status_code for each in asked] == [405, 405, 200, 404]
    assert api.get("/games").headers["allow"] == "POST"


def test_bodies_are_json_whatever_their_type_and_the_routes_describe_themselves(api):
    form = {"content-type": "application/x-www-form-urlencoded"}  # as curl -d sends
    made = api.post("/games", content='{"opponent": "local"}', headers=form).json()
    assert api.view(made["id"])["opponent"] == "local"
    assert api.view(api.post("/games").json()["id"])["opponent"] == "friend"
    route = api.get(f"{api.url}/openapi.json").json()["paths"]["/api/games/{game}/actions"]["post"]
    assert "PageMove" in str(route["requestBody"])
    assert "TableView" in str(route["responses"]["200"])


def test_a_finer_cause_leaves_the_released_code_alone(api):
    refusal = api.post("/review", content="shmath 1\ndeal 5 2 9").json()
    assert (refusal["code"], refusal["cause"], refusal["facts"]) == (
        "bad-record",
        "bad-deal",
        {"line": 2},
    )
