import pytest

from tests.servers import stack_the_deck


@pytest.fixture(autouse=True)
def _endless_pauses(monkeypatch):
    stack_the_deck(monkeypatch, "Ac Ad Ah As  5c 5d 5h 5s  9c Kc 9d Kd 9h Kh")
    for module in ("server.live.open_tables", "browser.tables"):
        monkeypatch.setattr(f"shmath.{module}.pause", lambda _: 3_600)


def test_a_skip_ends_one_wait_however_often_it_is_sent(site):
    game, token = site.new_game("pip")

    def skip(seq):
        return site.ok("POST", f"/games/{game}/skip", token, json={"seq": seq})

    assert skip(0)["actor"] == "first"  # nothing to skip, and nothing saved for later
    for seq, action in enumerate(["draw", "pass"]):
        site.act(game, token, seq, action)
    assert [site.view(game, token)["seq"] for _ in range(3)] == [2, 2, 2]
    skip(2)
    assert site.view(game, token, after=4)["actor"] == "first"  # allow, draw and pass
    for seq, action in enumerate(["allow", "draw", "pass"], 5):
        site.act(game, token, seq, action)
    assert [skip(seq)["seq"] for seq in (2, 2, 99, 7, 2)] == [8] * 5
    skip(8)
    assert site.view(game, token, after=10)["actor"] == "first"


def test_only_a_player_may_skip(site):
    game, token = site.new_game("pip")
    assert site.ask("POST", f"/games/{game}/skip", json={"seq": 0}).status_code == 401
    assert site.ask("POST", f"/games/{game}/skip", token, json={"seq": "x"}).status_code == 422
