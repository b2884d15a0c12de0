"""A class's pupils, tasks and settings, which both sites keep alike."""

import pytest

from shmath.classroom import state
from shmath.learning.tasks import read_task
from tests.server.test_classes import Lesson

MONDAY, WEDNESDAY, FRIDAY = "2027-01-04", "2027-01-06", "2027-01-08"


@pytest.fixture
def year(site):
    made = Lesson(site)
    wish = {"names": ["Ana Ruiz", "Ben Ode", "Cy Tan"], "groups": ["Red", " red", "Blue"]}
    made.teach("PUT", f"/pupils?today={MONDAY}", json=wish)
    return made


def listed(year, *fields):
    return [tuple(each[name] for name in fields) for each in year.teach()["pupils"]]


def refused(year, method, path, **wish):
    told = year.api.ask(method, year.path + path, year.teacher, json=wish).json()
    return told.get("cause", told["code"]), told["facts"].get("field")


def test_a_class_is_its_teachers_alone_until_she_deletes_it(site):
    made = site.ok("POST", "/classes", json={"title": "4B <b>", "week_starts": 7})
    path, other = f"/classes/{made['code']}", site.ok("POST", "/classes")["token"]
    board = site.ok("GET", path.lower(), made["token"])
    assert (board["title"], board["week_starts"], board["tasks"]) == ("4B <b>", 7, [])
    for method, below in ("GET", ""), ("DELETE", ""), ("POST", "/tasks"), ("POST", "/cards"):
        assert site.ask(method, path + below).status_code == 401
        assert site.ask(method, path + below, other).status_code in (401, 403)
    site.ok("DELETE", path, made["token"])
    assert site.ask("GET", path, made["token"]).json()["code"] == "no-class"


def test_only_what_is_sent_changes(year):
    year.teach("PATCH", json={"tries": 2, "title": "4B"})
    year.teach("PATCH", json={"hints": True})
    assert [year.teach()[name] for name in ("tries", "title", "hints")] == [2, "4B", True]
    year.teach("PATCH", json={"tries": None})
    assert year.teach()["tries"] is None
    for field, bad in ("week_starts", 8), ("week_starts", True), ("title", None), ("tries", 0):
        assert refused(year, "PATCH", "", **{field: bad}) == ("bad-request", field)
    assert refused(year, "PATCH", "", holidays=["0001-01-01"]) == ("bad-request", "holidays")


def test_a_holiday_is_a_week_whichever_day_that_starts_on(year):
    year.teach("PATCH", json={"holidays": [WEDNESDAY, MONDAY]})
    assert year.teach()["holidays"] == [MONDAY]
    for starts, first in (7, "2027-01-03"), (6, "2027-01-02"), (1, MONDAY):
        year.teach("PATCH", json={"week_starts": starts})
        assert year.teach()["holidays"] == [first]


def test_a_list_that_is_read_again_keeps_her_corrections(year):
    year.teach("PATCH", year.pupil(0), json={"name": "Anna Ruiz"})
    year.teach("PATCH", year.pupil(0), json={"name": "Anna Ruiz-Gil"})
    year.teach("POST", "/pupils", json={"name": "Orla O'Dowd", "group": "BLUE"})
    before = listed(year, "id", "name", "group")
    wish = {"names": ["Ana Ruiz", "Ben ODE", "Cy Tan", "Orla O’Dowd"], "replace": True}
    changes = year.teach("PUT", "/pupils", json=wish)
    assert (changes["added"], changes["dropped"]) == ([], [])
    assert listed(year, "id", "name", "group") == before
    assert [group for *_, group in before] == ["Red", "Red", "Blue", "Blue"]


def test_a_name_goes_to_the_pupil_who_has_it_now(year):
    year.teach("PATCH", year.pupil(0), json={"name": "Dee Ruiz"})
    year.teach("PATCH", year.pupil(1), json={"name": "Ana Ruiz"})
    wish = {"names": ["Ana Ruiz", "Cy Tan"], "replace": True}
    assert year.teach("PUT", "/pupils", json=wish)["dropped"] == ["Dee Ruiz"]


def test_a_preview_says_what_a_list_then_does(year):
    before = listed(year, "name", "group")
    wish = {"names": ["Dee", "Cy Tan", "Ana Ruiz"], "groups": ["", "Red", ""], "replace": True}
    seen = year.teach("PUT", "/pupils?preview=1", json=wish)
    assert (seen["added"], seen["dropped"]) == (["Dee"], ["Ben Ode"])
    assert [(each["old"], each["new"]) for each in seen["regrouped"]] == [("Blue", "Red")]
    assert listed(year, "name", "group") == before
    assert year.teach("PUT", "/pupils", json=wish) == seen
    assert listed(year, "name", "group") == [("Dee", ""), ("Cy Tan", "Red"), ("Ana Ruiz", "Red")]
    assert refused(year, "PUT", "/pupils", names=["A"], groups=["", ""])[1] == "groups"


def test_a_task_is_set_moved_set_again_and_removed(year):
    wish = {"kind": "tables", "tables": [7], "division": True, "count": 12, "group": "red"}
    made = year.teach("POST", f"/tasks?today={MONDAY}", json={**wish, "due": FRIDAY})
    (task,) = year.teach()["tasks"]
    assert (task["id"], task["task"], task["day"]) == (made["id"], made["task"], MONDAY)
    assert (task["group"], task["pupils"]) == ("Red", [key for (key,) in listed(year, "id")[:2]])
    path = f"/tasks/{made['id']}"
    for due in (None, WEDNESDAY):
        year.teach("PATCH", path, json={"due": due})
        year.teach("PATCH", path, json={})
        (now,) = year.teach()["tasks"]
        link = read_task(now["task"])
        assert (now["due"], link.due, link.id) == (due, due, made["id"])
    again = read_task(year.teach("POST", "/tasks", json=task["wish"])["task"])
    assert (again.tables, again.division, again.count, again.due) == ([7], True, 12, None)
    year.teach("DELETE", path)
    assert [each["id"] for each in year.teach()["tasks"]] == [again.id]
    assert refused(year, "DELETE", path)[0] == "no-task"


def test_a_task_that_cannot_be_set_says_why(year, monkeypatch):
    assert refused(year, "POST", "/tasks", day=FRIDAY, due=MONDAY) == ("early-due", "due")
    assert refused(year, "POST", "/tasks", day="9999-12-31") == ("bad-request", "day")
    assert refused(year, "POST", "/tasks?today=0001-01-01") == ("bad-request", "today")
    path = f"/tasks/{year.teach('POST', '/tasks', json={'day': FRIDAY})['id']}"
    assert refused(year, "PATCH", path, due=MONDAY) == ("early-due", "due")
    monkeypatch.setattr(state, "MAX_TASKS", 1)
    assert refused(year, "POST", "/tasks")[0] == "many-tasks"
    assert [each["due"] for each in year.teach()["tasks"]] == [None]


def test_cards_stay_the_same_until_one_is_cancelled(year):
    first = year.teach("POST", "/cards")["cards"]
    year.teach("DELETE", f"{year.pupil(1)}/card")
    assert listed(year, "card") == [(True,), (False,), (True,)]
    second = year.teach("POST", "/cards")["cards"]
    assert [first[key] == second[key] for key in first] == [True, False, True]
