import json
import sqlite3
from contextlib import closing

import pytest

from tests.servers import serving
from tests.support import DATA


@pytest.mark.parametrize("dump", sorted(DATA.glob("database-*.sql")), ids=lambda path: path.stem)
def test_an_earlier_releases_database_opens_whole(dump, sqlite):
    with closing(sqlite3.connect(sqlite.removeprefix("sqlite:///"))) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    held = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with serving(sqlite) as api:
        assert api.get(f"/games/{held['record']['game']}/record").text == held["record"]["text"]
        for each in held["views"]:
            view = api.view(each["game"], each["token"])
            assert {field: view[field] for field in each["view"]} == each["view"]
        if "class" not in held:  # schema 0001 had no classes
            return
        path, teacher = f"/classes/{held['class']['code']}", held["class"]["token"]
        for _ in ("as it was", "with its lesson ended"):
            pupils = api.ok("GET", f"{path}/report", teacher)["pupils"]
            found = [[pupil["name"], pupil["available"], pupil["spotted"]] for pupil in pupils]
            assert found == held["class"]["pupils"]
            api.ok("POST", f"{path}/lessons/end", teacher)
