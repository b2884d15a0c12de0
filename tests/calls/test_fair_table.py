import re

import pytest

from tests.support import DATA


@pytest.mark.parametrize(
    ("wish", "named"),
    [
        ({"head_start": 9}, "head_start.*8"),
        ({"head_start": -9}, "head_start.*-8"),
        ({"head_start": 1.5}, "head_start"),
        ({"margins": [0] * 21}, "margins.*20"),
        ({"margins": [17]}, "margins.*16"),
        ({"margins": [], "opponent": "pip"}, "two people"),
        ({"partner": {"rules": "chess"}}, "partner.rules.*times-tables"),
        ({"partner": {"tables": [14]}}, "partner.tables"),
    ],
)
def test_what_is_out_of_range_is_refused_by_name(site, wish, named):
    response = site.post("/games", json={"opponent": "local"} | wish)
    assert response.status_code == 422
    assert re.search(named, response.json()["message"])


def test_a_fair_table_is_stored_and_its_rematch_may_be_overruled(site):
    assert site.ok("POST", "/head-start", json={"margins": [-3] * 4}) == {"head_start": 3}
    partner = {"rules": "times-tables", "tables": [7], "rival": "zoe"}
    game, token = site.new_game(opponent="local", partner=partner, margins=[-3] * 4)
    for body, stars in (({}, 3), ({"head_start": 1}, 3), ({}, 1)):
        seen = site.view(game, token)
        seats = [(p["rules"], p["rival"]) for p in seen["players"].values()]
        found = dict(zip(seats, seen["head_start"], strict=True))
        assert found == {("standard", ""): stars, ("times-tables", "zoe"): 0}
        assert {p["rival"] for p in site.ok("GET", f"/games/{game}")["players"].values()} == {""}
        site.ok("POST", f"/games/{game}/actions", token, json={"seq": 0, "action": "resign"})
        game = site.ok("POST", f"/games/{game}/rematch", token, json=body)["rematch"]


def test_a_missed_capture_is_tried_again_without_chances(site):
    review = site.ok("POST", "/review", content=(DATA / "format-2.shmath").read_bytes())
    missed = next(choice for turn in review["turns"] for choice in turn["choices"])
    position = missed["position"]
    for action, verdict in (("pass", "missed"), (missed["best"]["action"], None)):
        tried = site.ok("POST", "/try", json={"position": position, "action": action})
        assert (tried["verdict"], tried["loss"]) == (verdict, None)
    assert "same rule set" in site.post("/study", json={"position": position}).json()["message"]
