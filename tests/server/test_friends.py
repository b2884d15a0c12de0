from types import SimpleNamespace

import pytest

from shmath.server import addresses, node
from shmath.server.limits import Limits, Rate
from shmath.server.live import presence
from tests.servers import (
    at_once,
    everything_stored,
    listeners,
    process,
    serving,
    stop_the_clock,
    until,
)


def test_looking_takes_no_seat_and_latecomers_watch(api):
    game, _ = api.new_game("friend")
    assert api.view(game)["you"] is None
    assert api.post(f"/games/{game}/join").status_code == 200
    assert api.post(f"/games/{game}/join").status_code == 409
    assert all(api.view(game)["players"].values())


def test_a_retried_join_earns_the_same_seat(api):
    game, _ = api.new_game("friend")
    first, again = (api.ok("POST", f"/games/{game}/join", json={"key": "k" * 32}) for _ in range(2))
    assert first == again
    assert api.post(f"/games/{game}/join", json={"key": "j" * 32}).status_code == 409


def test_only_a_seats_token_acts_for_it_and_only_once(api):
    game, tokens = api.friends()
    _, elsewhere = api.new_game()
    asked = [None, "unknown", elsewhere, tokens["second"], tokens["first"], tokens["first"]]
    answers = [api.act(game, token, 0, "draw").status_code for token in asked]
    assert answers == [401, 401, 403, 403, 200, 409]
    assert api.act(game, tokens["first"], 1, "allow").status_code == 422
    assert api.view(game)["seq"] == 1


def test_resigning_out_of_turn_and_an_agreed_rematch(api):
    game, tokens = api.friends()
    assert api.act(game, tokens["second"], 0, "resign").json()["result"]["winner"] == "first"
    assert api.act(game, tokens["first"], 1, "resign").status_code == 422
    assert api.ok("POST", f"/games/{game}/rematch", tokens["second"])["rematch"] is None
    following = api.ok("POST", f"/games/{game}/rematch", tokens["first"])["rematch"]
    assert api.view(following, tokens["second"])["you"] == "first"


def test_presence_wakes_a_page_without_making_its_move_stale(sqlite, monkeypatch):
    monkeypatch.setattr(node, "SWEEP_SECONDS", 0.02)
    clock = stop_the_clock(monkeypatch, presence)
    with serving(sqlite) as api:
        game, tokens = api.friends()
        view = api.view(game, tokens["first"])
        assert view["players"]["second"]["here"]

        def stay_away():
            until(lambda: listeners(api, game))
            clock.now += presence.GRACE + 1

        later, _ = at_once(
            lambda: api.view(game, tokens["first"], cursor=view["cursor"]), stay_away
        )
        assert [player["here"] for player in later["players"].values()] == [True, False]
        assert api.act(game, tokens["first"], view["seq"], "draw").status_code == 200


def test_the_limits(sqlite):
    limits = Limits(wait_seconds=1000, waiting_per_address=2, new_games=Rate(3, 0))
    with serving(sqlite, limits) as api:
        game, token = api.new_game()
        assert [api.post("/games").status_code for _ in range(3)] == [201, 201, 429]

        def wait():
            return api.get(f"/games/{game}?after=0").status_code

        def one_too_many():
            until(lambda: listeners(api, game) == 2)
            return wait(), api.act(game, token, 0, "draw").status_code

        assert at_once(wait, wait, one_too_many) == [200, 200, (429, 200)]
        assert wait() == 200


def test_a_wait_for_no_news_ends_with_the_same_view(sqlite):
    with serving(sqlite, Limits(wait_seconds=0.01)) as api:
        game, _ = api.new_game()
        assert api.view(game, after=0) == api.view(game)


def test_tokens_are_neither_stored_nor_logged_and_stopping_is_prompt(sqlite):
    with process("serve", "--port", 0, "--database", sqlite) as api:
        game, tokens = api.friends()
        api.act(game, tokens["first"], 0, "nonsense")
        invitation, host = api.new_game("friend")

        def host_is_waiting():
            return any(each and each["here"] for each in api.view(invitation)["players"].values())

        assert not host_is_waiting()
        waited, _ = at_once(
            lambda: api.ask("GET", f"/games/{invitation}?after=0", host),
            lambda: (until(host_is_waiting), api.process.terminate()),
        )
        assert waited.status_code == 200
        traces = api.process.communicate(timeout=20)[0] + everything_stored(sqlite)
    assert game in traces
    assert not any(secret in traces for secret in (*tokens.values(), host, "Traceback"))


@pytest.mark.parametrize("path", ["/", "/main.js", "/api/site", "/api/games/none"])
def test_every_answer_carries_the_policy(api, path):
    policy = api.get(api.url + path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_the_network_address_comes_from_the_interfaces(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "en1": "169.254.1.1",
        "wlan0": "10.0.0.7",
    }
    found = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert addresses.network_addresses("0.0.0.0") == ["10.0.0.7", "172.17.0.1"]
    assert addresses.network_addresses("127.0.0.1") == []


def test_serve_prints_the_shared_address_and_its_qr_code():
    with process("serve", "--port", 0, "--public-url", "https://shmath.example/") as api:
        assert until(lambda: api.ok("GET", "/site"))["public_url"] == "https://shmath.example"
        assert "https://shmath.example" in api.process.stdout.readline()
        assert "█" in api.process.stdout.readline()
