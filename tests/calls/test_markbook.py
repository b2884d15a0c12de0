import json

import pytest

from tests.classroom.homework import link, task
from tests.server.test_classes import Lesson
from tests.support import DATA

STORED = json.loads((DATA / "local-storage-2.json").read_text(encoding="utf-8"))
RELEASED = [value for key, value in STORED.items() if key.startswith("shmath.hand-in.")]


def entries(site):
    return site.ok("POST", "/markbook/entries", json={"hand_ins": RELEASED})["entries"]


def test_a_hand_in_that_the_last_release_kept_finds_its_pupil(site):
    book = {
        "today": "2027-01-05",
        "pupils": [{"id": "b", "name": "Ben Ode"}],
        "entries": entries(site),
    }
    (sender,) = site.ok("POST", "/markbook", json=book)["senders"]
    assert (sender["likely"], sender["sure"]) == (["b"], True)
    (row,) = site.ok("POST", "/markbook", json={**book, "matches": {sender["sender"]: "b"}})["rows"]
    (work,) = RELEASED[0]["works"]
    (cell,) = row["cells"]
    assert (cell["right"], cell["of"]) == (len(work["known"]), len(work["known"] + work["missed"]))


@pytest.mark.parametrize(
    "damage",
    [
        {"day": "2026-02-30"},
        {"due": "=1+1"},
        {"marks": [1]},
        {"marks": [1, 1, -1, 1]},
        {"asked": 8},
    ],
)
def test_a_damaged_entry_is_refused_by_name(site, damage):
    book = {"today": "2027-01-05", "entries": [entries(site)[0] | damage]}
    refusal = site.ask("POST", "/markbook", json=book)
    assert (refusal.status_code, refusal.json()["facts"]["field"]) == (422, "entries.0")


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_the_ends_of_the_calendar_are_answered(site, day):
    entry = entries(site)[0] | {"day": day, "due": day}
    daily = entry | {"asked": 3, "marks": [0, 1, 1, 1, 10**9, 1, 1, 1]}
    tasks = [{"day": day, "due": day, "days": n, "links": [{"id": "x"}]} for n in (0, 3)]
    book = {"pupils": [{"id": "b", "name": "B"}], "matches": {entry["sender"]: "b"}, "tasks": tasks}
    view = site.ok("POST", "/markbook", json={**book, "today": day, "entries": [entry, daily]})
    assert len(view["weeks"]) == 1


def test_a_class_on_a_server_has_the_same_markbook_for_its_teacher_alone(api):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Ode"])
    lesson.teach("POST", "/hand-ins", content=link(task(kind="check"), "Ana Ruiz", 1))
    ana, ben = lesson.teach("GET", "/markbook")["rows"]
    assert ([cell["mark"] for cell in ana["cells"]], ben["cells"]) == ([96], [None])
    pupil = lesson.join(name="Ben O.")
    assert api.ask("GET", f"/classes/{lesson.code}/markbook", pupil).status_code == 403


def test_an_ended_lessons_report_leaves_the_open_lessons_tables_alone(api, monkeypatch):
    lesson = Lesson(api)
    for _ in range(2):
        lesson.teach("POST", "/lessons/end")
        lesson.teach("POST", "/lessons", json={"day": "2027-01-05"})
    asked = []
    monkeypatch.setattr(
        "shmath.server.routes.reports.lesson_so_far", lambda *it: asked.append(it) or []
    )
    for number in (1, 2):
        lesson.teach("GET", f"/report?lesson={number}")
        assert len(asked) == number - 1
