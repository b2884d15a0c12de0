"""A task's way from the teacher to a pupil and back, on both sites."""

import json
from dataclasses import asdict

import pytest

from tests.classroom.homework import finished, task

DAY = "2027-01-05"


def opened(site, **wishes):
    link = site.ok("POST", "/tasks", json=wishes)
    return link["task"], site.ok("POST", "/tasks/open", json=link)


def answered(site, name="Ana", wrong=1, **wishes):
    """What a pupil sends for a quiz in which her first answers are `wrong`."""
    text, shown = opened(site, **(wishes or {"kind": "check"}))
    answers = [
        {"fact": each["key"], "said": each["result"] + (n < wrong)}
        for n, each in enumerate(shown["paper"]["questions"])
    ]
    return {"task": text, "name": name, "id": f"{name:_<8}", "day": DAY, "answers": answers}


def link(site, done):
    return "hand-in/" + site.ok("POST", "/hand-ins", json=done)["text"]


def read(site, text):
    return site.ok("POST", "/hand-ins/read", content=text)


def marks(site, *done):
    found = read(site, " ".join(link(site, each) for each in done))["hand_ins"]
    return {"works": [{**work, "pupil": each["name"]} for each in found for work in each["works"]]}


def refusal(response):
    body = response.json()
    return response.status_code, body["facts"].get("field") or body.get("cause", body["code"])


def test_a_task_opens_as_it_was_set(site):
    wish = {"title": "Week 1", "rules": "plus-minus", "opponent": "pip", "games": 3}
    shown = opened(site, **wish)[1]
    assert shown.items() >= {**wish, "kind": "games"}.items()
    assert shown["id"] != opened(site, **wish)[1]["id"]
    asked = opened(site, kind="tables", tables=[7], count=5)[1]["paper"]["questions"]
    assert [7 in (each["left"], each["right"]) for each in asked] == [True] * 5
    assert all(each["left"] * each["right"] == each["result"] for each in asked)


@pytest.mark.parametrize(
    ("field", "value"),
    [("games", 4), ("kind", "essay"), ("title", "x" * 61), ("opponent", "nobody"), ("count", 0)],
)
def test_a_task_that_cannot_be_set_names_its_field(site, field, value):
    assert refusal(site.post("/tasks", json={field: value})) == (422, field)


def test_a_damaged_task_does_not_open(site):
    text = opened(site)[0]
    assert refusal(site.post("/tasks/open", json={"task": text[:-9]})) == (422, "damaged-link")
    assert refusal(site.post("/tasks/open", json={})) == (422, "task")


def test_a_hand_in_is_read_back_and_marked(site):
    done = answered(site, "Zoë", kind="tables", tables=[7], count=5, title="Sevens")
    sent, facts = link(site, done), [each["fact"] for each in done["answers"]]
    found = read(site, f"Dear Miss,\n{sent}\n\n{sent[:-9]}".encode("utf-16"))
    (whole,), (cut,) = found["hand_ins"], found["problems"]
    assert (whole["name"], whole["day"], whole["title"]) == ("Zoë", DAY, "Sevens")
    (work,) = whole["works"]
    assert (work["kind"], work["missed"], work["known"]) == ("tables", facts[:1], facts[1:])
    assert (cut["name"], cut["cause"], cut["facts"]["line"]) == ("Zoë", "damaged-link", 4)


def test_a_fact_is_read_either_way_round(site):
    done = answered(site, kind="tables", tables=[7], count=2)
    done["answers"] = [{"fact": "8*7", "said": 56}, {"fact": "7*6", "said": 1}]
    sent = marks(site, done)
    (work,) = sent["works"]
    assert (work["known"], work["missed"]) == (["7*8"], ["6*7"])
    done["answers"][0]["fact"] = "99*7"
    assert refusal(site.post("/hand-ins", json=done)) == (422, "not-the-task")


def test_a_slow_answer_is_worked_out_and_still_right(site):
    done = answered(site)
    for each, ms in zip(done["answers"], [30_000, 30_000, 900], strict=False):
        each["ms"] = ms
    sent, slow = marks(site, done), done["answers"][1]["fact"]
    (work,) = sent["works"]
    assert (len(work["missed"]), work["slow"], len(work["known"])) == (1, [slow], 23)
    (row,) = read(site, link(site, done))["hand_ins"][0]["rows"]
    assert (row["slow"], row["score"]) == ([slow], [24, 25])
    done["answers"][2] = done["answers"][1]
    assert refusal(site.post("/hand-ins", json=done)) == (422, "not-the-task")


def test_a_hand_in_allows_for_her_typing(site):
    done = answered(site, kind="tables", tables=[7], count=1)
    done["answers"] = [{"fact": "7*8", "said": 56, "ms": 8_000}]
    carry = {"format": 1, "key_ms": [2_400] * 20, "taught": []}
    works = [marks(site, each)["works"][0] for each in (done, done | {"carry": carry})]
    assert [each["slow"] for each in works] == [["7*8"], []]


def test_games_are_handed_in_only_if_they_replay(site):
    done = json.loads(json.dumps(asdict(finished(task(games=2), "Ana", 1)[0]), default=str))
    (back,) = read(site, link(site, done))["hand_ins"]
    assert [work["kind"] for work in back["works"]] == ["game", "game"]
    done["games"][0]["events"].insert(0, "K*K=A")
    assert refusal(site.post("/hand-ins", json=done)) == (422, "not-legal")


def test_work_that_is_not_the_task_is_not_handed_in(site):
    done = answered(site)
    for change, why in [
        ({"answers": done["answers"][1:]}, "not-the-task"),
        ({"name": " "}, "no-name"),
        ({"task": "1.x"}, "damaged-link"),
        ({"day": "2027-02-30"}, "day"),
        ({"id": "short"}, "id"),
    ]:
        assert refusal(site.post("/hand-ins", json=done | change)) == (422, why)


def test_a_text_with_no_hand_in_or_too_many_is_refused(site):
    for text, wanted in [
        ("Dear Miss", (422, "no-hand-ins")),
        ("hand-in/1.x " * 201, (422, "many-hand-ins")),
    ]:
        assert refusal(site.post("/hand-ins/read", content=text)) == wanted
