"""Asking for a way, on both sites."""

import pytest

from shmath.calls.ways import MAX_KNOWN


def test_a_way_starts_from_her_fact_in_either_spelling(site):
    taught = site.ok("POST", "/practice/way", json={"fact": "8*7", "known": ["8*6"]})
    assert taught["question"]["key"] == "7*8"
    assert taught["way"]["known"]
    assert taught["way"]["steps"] == [
        {"left": 6, "operator": "*", "right": 8, "result": 48},
        {"left": 48, "operator": "+", "right": 8, "result": 56},
    ]
    assert not site.ok("POST", "/practice/way", json={"fact": "7*8"})["way"]["known"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "fact"),
        ({"fact": "7*14"}, "fact"),
        ({"fact": "7*8", "known": ["5*8", "five"]}, "known.1"),
        ({"fact": "7*8", "known": ["5*8"] * (MAX_KNOWN + 1)}, "known"),
    ],
)
def test_bad_input_is_refused_by_its_field(site, body, field):
    response = site.post("/practice/way", json=body)
    assert (response.status_code, response.json()["facts"]["field"]) == (422, field)
