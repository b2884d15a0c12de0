import pytest


def test_points_open_things(site):
    view = site.ok("POST", "/things", json={"points": 160})
    assert view["newest"] == {"name": "ladybird", "kind": "back", "price": 150, "open": True}
    assert view["next"] == {"name": "sea", "kind": "cloth", "price": 350, "open": False}
    assert [thing["open"] for thing in view["things"]] == [True] * 5 + [False] * 16


@pytest.mark.parametrize("body", [{}, {"points": -1}, {"points": "many"}, {"points": 1.5}])
def test_bad_points_are_named(site, body):
    response = site.post("/things", json=body)
    assert (response.status_code, response.json()["facts"]) == (422, {"field": "points"})
