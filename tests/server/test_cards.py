"""A card is a key to the class's copy of a pupil."""

import time
from random import Random

import pytest

from shmath.learning.tasks import read_task
from shmath.server.storage.backups import backup, restore
from shmath.table.deal import Dealer
from tests.children import SYNC, diary, new_child, refusal, row, rows, sync
from tests.server.test_classes import Lesson
from tests.servers import at_once, connected, serving, until


class Carded(Lesson):
    def __init__(self, api):
        super().__init__(api, ["Wilhelmina Ruiz", "Ben Ode"])
        self.cards = [*self.teach("POST", "/cards")["cards"].values()]

    def scan(self, n, **more):
        return self.api.ok("POST", f"{self.path}/join", json={"ticket": self.cards[n], **more})

    def child(self, n):
        return self.scan(n, lesson=False)["child"]


@pytest.fixture
def year(api):
    return Carded(api)


def test_a_card_works_at_home_and_at_school_at_once(year, api):
    school = year.scan(0)
    home, _ = at_once(lambda: year.child(0), lambda: year.child(0))
    sync(api, home, rows=[row("home")])
    page = sync(api, school["child"], rows=[row("school")])
    assert [each["id"] for each in page["rows"]] == ["home", "school"]
    assert (page["class"]["code"], page["class"]["name"]) == (year.code, "Wilhelmina R.")
    assert year.me(school["token"])["name"] == "Wilhelmina R."
    year.scan(0)  # which moves her seat, and nothing else
    assert (len(diary(api, home)), diary(api, year.child(1))) == (2, [])


def test_only_a_card_gives_a_key(year, api):
    ticket = year.teach("POST", f"{year.pupil(0)}/move")["ticket"]
    join = f"{year.path}/join"
    for wish in {"ticket": ticket}, {"name": "Ben O."}:
        assert refusal(api.post(join, json={**wish, "lesson": False})) == (404, "no-ticket")
        assert set(api.ok("POST", join, json=wish)) == {"token", "name"}


def test_a_card_only_adds_to_the_classs_copy(year, api):
    child = year.child(0)
    settings = {"name": "Mina", "partner": "Gran", "id": "x", "language": "de", "picture": "fox"}
    assert sync(api, child, rows=[row("a")], settings=settings)["settings"] == {"picture": "fox"}
    assert api.ask("DELETE", "/children/me", child).status_code == 403
    replaced = api.ask("POST", "/children/me/replace", child, json={"token": "k" * 32})
    assert (replaced.status_code, diary(api, child)) == (403, [row("a")])


def test_a_cancelled_card_opens_nothing_and_the_new_one_has_her_work(year, api):
    old, bens = year.child(0), year.child(1)
    sync(api, old, rows=[row("a")])
    year.teach("DELETE", f"{year.pupil(0)}/card")
    year.cards = [*year.teach("POST", "/cards")["cards"].values()]
    assert (diary(api, year.child(0)), diary(api, bens)) == ([row("a")], [])
    for refused in api.ask("POST", SYNC, old), api.post("/children", json={"token": old}):
        assert refusal(refused) == (401, "device-card-replaced")


def test_a_task_reaches_those_who_are_asked_on_every_node(database):
    with serving(database) as api, serving(database) as other:
        year = Carded(api)
        keys = [year.child(0), year.child(1)]

        def brought(today="2027-01-04"):
            pages = [other.ok("POST", f"{SYNC}?today={today}", key) for key in keys]
            return [[read_task(text).title for text in page["tasks"]] for page in pages]

        def set_task(title, **more):
            return year.teach("POST", "/tasks?today=2027-01-04", json={"title": title, **more})

        assert brought() == [[], []]
        year.teach("PATCH", f"{year.pupil(0)}?today=2027-01-04", json={"group": "Red"})
        set_task("red", group="Red")
        everyone = set_task("all", due="2027-01-08")
        set_task("later", day="2027-01-11")
        assert brought() == brought("2027-01-03") == [["red", "all"], ["all"]]
        for n, group in enumerate(("Blue", "Red")):
            year.teach("PATCH", f"{year.pupil(n)}?today=2027-01-05", json={"group": group})
        assert brought() == [["all"], ["red", "all"]]
        assert brought("2027-03-01") == [["later"], ["red", "later"]]
        year.teach("PATCH", f"/tasks/{everyone['id']}", json={"due": "2027-03-05"})
        assert brought("2027-03-01")[0] == ["all", "later"]


def test_a_removed_pupil_and_a_deleted_class_leave_no_trace_in_the_files(sqlite, tmp_path):
    def traces():
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))
        return [it for it in ("Wilhel", "hersitting", "hissitting") if it.encode() in stored]

    with serving(sqlite) as api:
        year, family = Carded(api), new_child(api, rows=[row("home")])
        hers, his = year.child(0), year.child(1)
        year.teach("PATCH", year.pupil(0), json={"name": "Wilhelma Ruiz"})
        for n in range(6):
            sync(api, hers, rows=rows(f"hersitting{n}", 40))
            sync(api, his, rows=rows(f"hissitting{n}", 40))
        year.teach("GET", "/markbook")
        assert len(traces()) == 3
        year.teach("DELETE", year.pupil(0))
        assert (traces(), len(diary(api, his))) == (["hissitting"], 240)
        assert refusal(api.ask("POST", SYNC, hers)) == (401, "device-removed")
        year.teach("DELETE")
        assert (traces(), diary(api, family)) == ([], [row("home")])
        assert refusal(api.ask("POST", SYNC, his)) == (401, "class-deleted")
    with connected(sqlite) as db:
        assert db.exec_driver_sql("select children from child_totals").scalar() == 1
        assert db.exec_driver_sql("select count(*) from class_cache").scalar() == 0


def test_a_card_finds_its_pupil_again_after_a_restore(sqlite, tmp_path):
    with serving(sqlite) as api:
        year = Carded(api)
        backup(sqlite, tmp_path / "backup.db")
        child = year.child(0)
    restore(sqlite, tmp_path / "backup.db")
    with serving(sqlite) as year.api:
        assert refusal(year.api.ask("POST", SYNC, child)) == (401, "no-token")
        year.api.ok("POST", "/children", json={"token": child})  # as for a family's key
        assert year.child(0) == child
        assert sync(year.api, child)["class"]["code"] == year.code


def test_a_new_list_drops_no_pupil_who_has_worked(year, api):
    sync(api, year.child(0), rows=[row("a")])
    idle = year.child(1)
    changes = year.teach("PUT", "/pupils", json={"names": ["Cy"], "replace": True})
    assert (changes["kept"], changes["dropped"]) == (["Wilhelmina Ruiz"], ["Ben Ode"])
    assert refusal(api.ask("POST", SYNC, idle)) == (401, "device-removed")


def test_the_classs_copy_lasts_as_long_as_the_class(sqlite):
    later = [0]
    with serving(sqlite, dealer=Dealer(Random(1), lambda: time.time() + later[0])) as api:
        child, family = Carded(api).child(0), new_child(api)
        sync(api, child, rows=[row("a")])
        later[0] = 800 * 86_400
        until(
            lambda: (
                api.ask("POST", "/children/me/replace", family, json={"token": family}).status_code
                == 401
            )
        )
        assert diary(api, child) == [row("a")]


@pytest.mark.parametrize("shared", [False, True])
def test_pupils_are_told_that_the_lesson_is_over(year, api, shared):
    def told(token):
        seen = api.ask("GET", f"{year.path}/me", token).json()
        return seen.get("over", seen.get("cause"))

    year.teach("PATCH", json={"shared_devices": shared})
    token = year.scan(0)["token"]
    year.teach("POST", "/lessons")
    assert told(token) is False
    for _ in range(2):
        year.teach("POST", "/lessons/end")
        assert told(token) == ("lesson-over" if shared else True)
    assert told(year.scan(1)["token"]) is False
    year.teach("POST", "/lessons")
    assert shared or told(token) is False
