import pytest

pytestmark = pytest.mark.usefixtures("engine")
POSITION = "mine=5,2,9,K theirs=10,3,3,7 drawn=8 stack=A,4,Q,Q,6 score=2-1"


def test_a_game_that_pip_started_is_reviewed_as_hers(site):
    view = site.ok("POST", "/review", content="shmath 1\nfirst: Pip\ndeal 9 9 9 J / 6 7 9 Q / A 2")
    assert (view["you"], view["seats"]) == ("second", ["second"])
    assert view["players"] == {"first": {"name": "Pip", "bot": "pip"}, "second": {"name": ""}}


def test_a_studied_position_comes_back_with_each_player_in_their_seat(site):
    steps = [{"action": "8+2=10", "cards": "4,Q"}]
    played = site.ok("POST", "/study", json={"position": POSITION, "steps": steps})
    assert played["table"]["mover"] == "second"
    again = site.ok("POST", "/study", json={"position": played["position"], "mover": "second"})
    assert again == played
    assert site.post("/study", json={"position": POSITION, "mover": "third"}).status_code == 422
