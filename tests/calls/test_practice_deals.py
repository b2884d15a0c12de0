import pytest

from shmath import read_record


@pytest.mark.parametrize(
    ("wish", "named"),
    [
        ({"focus": ["7*88"]}, "7*88"),
        ({"focus": ["7*8"] * 13}, "focus"),
        ({"focus": ["7*8"], "opponent": "local"}, "computer"),
        ({"focus": ["7*8"], "opponent": "friend"}, "computer"),
        ({"focus": ["7*8"], "opponent": "guide"}, "computer"),
        ({"partner": {"focus": ["7*88"]}, "opponent": "local"}, "partner.focus"),
        ({"tables": [14]}, "tables"),
    ],
)
def test_a_bad_wish_is_refused_by_name(site, wish, named):
    response = site.post("/games", json={"opponent": "pip"} | wish)
    assert response.status_code == 422
    assert named in response.json()["message"]


def test_a_practice_deal_is_stored_and_marked(site):
    game, token = site.new_game(opponent="pip", rules="times-tables", focus=["8*7"], tables=[7])
    seen = site.view(game, token)
    assert (seen["practice"], seen["focus"][0]["fact"], seen["tables"]) == (True, "7*8", [7])
    while seen["actor"] != seen["you"]:
        seen = site.ok("GET", f"/games/{game}?after={seen['seq']}", token)
    site.ok("POST", f"/games/{game}/actions", token, json={"seq": seen["seq"], "action": "resign"})
    assert read_record(site.ask("GET", f"/games/{game}/record", token).text).is_practice


def test_a_tasks_game_is_never_a_practice_deal(site):
    task = site.ok("POST", "/tasks", json={"rules": "times-tables"})["task"]
    game, token = site.new_game(task=task, focus=["7*8"], tables=[7])
    assert site.view(game, token)["practice"] is False
