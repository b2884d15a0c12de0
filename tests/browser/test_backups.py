"""An earlier release's markbook becomes a class, and moves to a server when she agrees."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

EARLIER = json.loads((Path(__file__).parents[1] / "data" / "markbook-1.json").read_text())
SHELVE = """async (saved) => {
  const { transact } = await import("./store/database.js");
  const names = ["books", "pupils", "matches", "tasks", "handIns"];
  await transact(names, "readwrite", (shelves) => Promise.all(names.flatMap((name) =>
    saved[name].map((row, n) => shelves[name].put({ id: `${n}`, ...row })))));
}"""
BACKUP = """async (kept) =>
  (await (await import("./parts/teacher/backup-files.js")).backupOf(kept)).text()"""


def senders_of(teacher):
    [kept] = teacher.kept("classes")
    saved = json.loads(teacher.page.evaluate(BACKUP, kept))
    return [each["hand_ins"] for each in saved["document"]["classroom"]["senders"].values()]


@pytest.mark.slow
def test_on_the_static_site_a_markbook_becomes_a_class_and_closes_its_year(device, host):
    teacher = device(host.url)
    page, many = teacher.page, EARLIER | {"handIns": EARLIER["handIns"][:1] * 100}
    page.evaluate(SHELVE, many | {"handIns": many["handIns"] + EARLIER["handIns"]})  # in two parts
    page.evaluate("location.hash = '#/markbook/a2e04195ae3c'")
    teacher.wait("() => /^#.teach.[A-Z0-9]{6}$/.test(location.hash)")
    assert senders_of(teacher) == [1, 1, 1]
    assert teacher.kept("handIns") == teacher.kept("pupils") == []

    teacher.press("Settings")
    teacher.press("Close the year")
    expect(teacher.button("Erase the year’s work")).to_be_disabled()
    with page.expect_download() as saved:
        page.get_by_role("dialog").get_by_role("button", name="Save a backup").click()
    teacher.check("close-year")
    teacher.press("Erase the year’s work")
    teacher.sees("The year is closed.")
    assert senders_of(teacher) == [0, 0, 0]
    teacher.check("class-keeping")

    page.get_by_label("Join a copy").set_input_files(saved.value.path())
    teacher.sees("Pieces of work added")
    teacher.check("join-a-copy")
    teacher.press("Join them")
    teacher.sees("The backup is in.")
    assert senders_of(teacher) == [1, 1, 1]


def test_on_a_server_a_markbook_waits_until_she_joins_it_with_her_class(device, api):
    live = api.ok("POST", "/classes", json={"title": "Live"})
    api.ok("POST", f"/classes/{live['code']}/pupils", live["token"], json={"name": "Sam Adams"})
    teacher = device(f"{api.url}/#/teach/{live['code']}/{live['token']}")
    teacher.sees("Live")
    teacher.page.evaluate(SHELVE, EARLIER)
    teacher.page.evaluate("location.hash = '#/teach'")
    teacher.sees("kept only in this browser")
    teacher.check("earlier-markbook")
    teacher.press("Move it…")
    teacher.page.get_by_label("Join with").select_option(live["code"])
    teacher.sees("One pupil in both")
    teacher.check("move-markbook")
    assert (senders_of(teacher), len(teacher.kept("handIns"))) == ([], 3)
    teacher.press("Join them")
    expect(teacher.button("Move it…")).to_have_count(0)
    assert (senders_of(teacher), teacher.kept("handIns")) == ([1, 1, 1], [])
