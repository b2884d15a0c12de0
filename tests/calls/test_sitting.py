import pytest


def test_a_whole_sitting_goes_through_its_call(site):
    body = {
        "rules": "times-tables",
        "tables": [7],
        "facts": {"8*7": {"missed": [1]}},
        "answers": [],
    }
    while step := (seen := site.ok("POST", "/practice/next", json=body))["step"]:
        assert step["way"]["steps"][-1]["result"] == step["result"]
        said = step["result"] + (step["key"] == "7*8")
        body["answers"].append({"fact": step["key"], "said": said, "ms": 2100.5})
        body["carry"] = seen["carry"]
    assert (seen["focus"], seen["met"]["missed"], seen["met"]["slow"]) == (["7*8"], ["7*8"], [])
    assert "7*9" in seen["met"]["known"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"facts": {"7*80": {}}}, "facts"),
        ({"answers": [{"fact": "seven", "said": 7}]}, "answers.0.fact"),
        ({"answers": [{"fact": "7*8", "said": 56, "ms": -1}]}, "answers.0.ms"),
        ({"answers": [{"fact": "7*8", "said": 56}] * 31}, "answers"),
        ({"answers": [{"fact": "7*8", "said": 56, "ms": 10**400}]}, "answers.0.ms"),
        ({"carry": "damaged"}, "carry"),
        ({"carry": {"format": 1, "key_ms": [-5], "taught": []}}, "carry"),
        ({"carry": {"format": 1, "key_ms": [], "taught": ["x"]}}, "carry"),
    ],
)
def test_bad_input_names_its_field(site, body, field):
    refused = site.ask("POST", "/practice/next", json=body)
    assert (refused.status_code, refused.json()["facts"]["field"]) == (422, field)


def test_what_she_has_finished_goes_through_its_call(site):
    known = [f"7*{n}" for n in range(2, 13)]
    diary = [{"ago": ago, "kind": "tables", "known": known} for ago in (9, 5, 1)]
    body = {"rules": "times-tables", "tables": [7], "activities": diary}
    seen = site.ok("POST", "/diary/finished", json=body)
    assert (seen["new"]["finished"], seen["next"]["tables"]) == (["7"], [2, 5, 7, 10])
    diary.append({**seen["new"], "kind": "sitting"})
    again = site.ok("POST", "/diary/finished", json=body)
    assert (again["new"], again["certificates"]) == (None, [seen["new"]])
    diary[-1]["finished"] = ["%"]
    refused = site.ask("POST", "/diary/finished", json=body)
    assert (refused.status_code, refused.json()["facts"]["field"]) == (
        422,
        "activities.3.finished.0",
    )
