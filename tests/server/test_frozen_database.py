import json
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from shmath.table.deal import Dealer
from tests.children import SYNC, diary, refusal, sync
from tests.servers import serving
from tests.support import DATA


def as_far_as(frozen, answer):
    """The answer, without the fields that the frozen one lacks."""
    if isinstance(frozen, dict):
        return {field: as_far_as(value, answer[field]) for field, value in frozen.items()}
    if isinstance(frozen, list):
        return [as_far_as(*pair) for pair in zip(frozen, answer, strict=True)]
    return answer


def check_class(api, held):
    path, teacher = f"/classes/{held['code']}", held["token"]
    for _ in ("as it was", "as this release stores it"):
        for each in held.get("answers", ()):
            answer = api.ok("GET", path + each["path"], each["token"])
            assert as_far_as(each["answer"], answer) == each["answer"]
        api.ok("PATCH", path, teacher)
    for _ in ("with its lesson open", "with its lesson ended"):
        pupils = api.ok("GET", f"{path}/report", teacher)["pupils"]
        found = [[pupil["name"], pupil["available"], pupil["spotted"]] for pupil in pupils]
        assert found == held["pupils"]
        api.ok("POST", f"{path}/lessons/end", teacher)


def check_card(api, held):
    page = sync(api, held["token"], cursor=held["cursor"])
    assert (page["rows"], page["again"]) == ([], False)
    assert sorted(page["tasks"]) == sorted(held["tasks"])
    assert diary(api, held["token"]) == held["rows"]
    joined = api.ok("POST", f"/classes/{page['class']['code']}/join", json={"ticket": held["card"]})
    assert joined["child"] == held["token"]
    for cause, ended in held["ended"].items():
        assert refusal(api.ask("POST", SYNC, ended))[1] == cause


def check_child(api, held):
    token = held["token"]
    page = sync(api, token, cursor=held["cursor"])
    assert (page["rows"], page["again"], page["settings"]) == ([], False, held["settings"])
    assert diary(api, token) == held["rows"]
    for cause, ended in held["ended"].items():
        assert refusal(api.ask("POST", SYNC, ended))[1] == cause
    api.ok("DELETE", "/children/me", token)
    assert api.view(held["seat"]["game"])["players"][held["seat"]["seat"]]["name"] == ""


@pytest.mark.parametrize("dump", sorted(DATA.glob("database-*.sql")), ids=lambda path: path.stem)
def test_an_earlier_releases_database_opens_whole(dump, sqlite):
    with closing(sqlite3.connect(sqlite.removeprefix("sqlite:///"))) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    held = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    # Or a night would end the lesson, and two years erase the child.
    then = held.get("class", held).get("clock")
    with serving(sqlite, dealer=Dealer(Random(0), lambda: then or time.time())) as api:
        record = held["record"]
        kept = api.ask("GET", f"/games/{record['game']}/record", record.get("token"))
        near = "near: second\n" * (dump.stem == "database-0003")  # two players, on one screen
        assert kept.text == record["text"].replace("\n\n", f"\n{near}\n", 1)
        for each in held["views"]:
            view = api.view(each["game"], each["token"])
            assert {field: view[field] for field in each["view"]} == each["view"]
        if "class" in held:  # schema 0001 had no classes
            check_class(api, held["class"])
        if "card" in held:
            check_card(api, held["card"])
        if "child" in held:
            check_child(api, held["child"])
