import io
import json
from datetime import timedelta

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.player import LAPTOP, PHONE
from tests.browser.test_site import KEPT
from tests.classroom.school import ABSENT, GROUPS, LIST, PUPILS, friday, weeks_ago
from tests.support import DATA

TABLES = {"Badgers": (2, 5, 10), "Foxes": (3, 4, 8), "Owls": (6, 7, 8)}
GRID = """() => [...document.querySelectorAll(".weeks tbody tr")]
  .map((row) => [...row.cells].map((cell) => cell.textContent.trim()))"""


def grid(teacher):
    """Each pupil's weeks, the latest first."""
    return {name: weeks for name, _, *weeks in teacher.page.evaluate(GRID)}


def on(teacher, day):
    teacher.page.clock.set_system_time(f"{day}T12:00:00")


def start_class(teacher):
    teacher.page.get_by_label("Class", exact=True).fill("Year 4")
    teacher.press("Start a markbook")
    teacher.page.get_by_label("Paste names").fill(LIST)
    teacher.press("Read these names")
    teacher.press("Use these 27 names")
    teacher.sees("Zoë Clarke")
    teacher.page.locator(".weeks").wait_for()


def fill_form(teacher):
    teacher.press("Tasks")
    for group, tables in TABLES.items():
        for n in tables:
            teacher.page.get_by_role("group", name=group).get_by_text(str(n), exact=True).click()


def make_links(teacher):
    teacher.press("Make the links")
    fields = teacher.page.get_by_label("The link", exact=True)
    expect(fields).to_have_count(3)
    texts = [each.input_value().split("#/task/")[1] for each in fields.all()]
    return dict(zip(GROUPS, texts, strict=True))


def collect(teacher, links, first, week):
    on(teacher, first + timedelta(7 * week + 4))
    teacher.press("Hand-ins")
    teacher.page.get_by_label("Paste hand-ins").fill("\n\n".join(friday(links, first, week)))
    teacher.press("Read them")
    expect(teacher.page.get_by_label("Paste hand-ins")).to_have_value("")
    teacher.sees("26 new hand-ins")


def downloaded(teacher, button):
    with teacher.page.expect_download() as download:
        teacher.press(button)
    return download.value.path()


@pytest.mark.slow
def test_three_weeks_of_three_groups_take_one_form_and_no_server(host, device):
    teacher, first = device(f"{host.url}#/teach", LAPTOP), weeks_ago(3)
    teacher.wait(KEPT)
    host.down = True
    on(teacher, first)
    start_class(teacher)
    fill_form(teacher)
    teacher.check("markbook-form")
    links = make_links(teacher)
    teacher.check("markbook-links")
    for week in range(3):
        collect(teacher, links, first, week)
        if week == 0:
            teacher.sees("Whose are these?")
            teacher.check("markbook-matching")
            teacher.press("Match the 26 that are ready")
        if week == 2:
            expect(teacher.page.get_by_label("Who is sam b?")).to_contain_text("Sam Brown")
            teacher.press("Match")
        expect(teacher.page.get_by_text("Whose are these?")).to_be_hidden()
    on(teacher, first + timedelta(20))
    teacher.reload()
    teacher.call("GET", "practice/facts")  # once Python has started
    teacher.press("Marks")
    teacher.sees(f": {ABSENT}.")
    rows = grid(teacher)
    assert sorted(rows) == sorted(PUPILS)
    assert rows[ABSENT] == ["Missing"] * 3
    days = {
        name: [cell.split("% ")[1] for cell in row] for name, row in rows.items() if name != ABSENT
    }
    assert days.pop("Ben Ode") == ["3/3 days", "1/3 days", "3/3 days"]
    assert list(days.values()) == [["3/3 days"] * 3] * 25
    assert len(teacher.kept("tasks")) == 1
    teacher.check("markbook")
    (page,) = PdfReader(io.BytesIO(teacher.page.pdf())).pages
    assert all(words in page.extract_text() for words in ("Yara Aziz", "Missing", "hardest facts"))
    sheet = openpyxl.load_workbook(
        io.BytesIO(downloaded(teacher, "Save as a workbook").read_bytes())
    ).active
    exported = {row[0]: row for row in sheet.iter_rows(min_row=2, values_only=True)}
    assert exported[ABSENT][1:3] == ("Foxes", 3)
    assert "{}% {}".format(*exported["Ben Ode"][6:8]) == rows["Ben Ode"][1]
    teacher.press("In detail")
    teacher.sees("Heat map")
    teacher.check("markbook-detail")
    assert teacher.page.locator(".sideways").evaluate("it => it.scrollWidth <= it.clientWidth")
    assert len(PdfReader(io.BytesIO(teacher.page.pdf())).pages) == 1

    backup, host.down = downloaded(teacher, "Save a backup"), False
    phone = device(f"{host.url}#/teach", PHONE)
    phone.wait(KEPT)
    on(phone, first + timedelta(20))
    phone.call("GET", "practice/facts")  # once Python has started
    for words in ("78 new hand-ins", "No new hand-in"):
        phone.page.get_by_label("Open a backup").set_input_files(backup)
        phone.sees(words)
    phone.check("markbook-start")
    phone.press("Year 4 27 pupils")
    phone.sees(f": {ABSENT}.")
    assert grid(phone) == rows
    phone.check("markbook")
    phone.press("Sam Brown")
    phone.check("markbook-child")
    phone.button("Undo the match").last.click()
    phone.press("The whole class")
    phone.sees("New names to match: 1")
    assert grid(phone)["Sam Brown"][0] == "Missing"
    phone.press("Hand-ins")
    phone.check("markbook-matching")


def test_kept_hand_ins_and_the_frozen_backup_open_and_a_task_is_set_again(api, device):
    teacher = device(f"{api.url}/#/rules")
    teacher.sees("Set up")  # by when it has looked for older data, and found none
    stored = json.loads((DATA / "local-storage-2.json").read_text(encoding="utf-8"))
    teacher.page.evaluate(
        "(rows) => rows.forEach(([key, it]) => (localStorage[key] = JSON.stringify(it)))",
        [row for row in stored.items() if "hand-in" in row[0]],
    )
    teacher.page.goto(f"{api.url}/#/hand-ins")
    teacher.reload()
    expect(teacher.page.locator(".weeks tbody")).to_contain_text("Ben")
    teacher.press("Match")
    teacher.sees("My class")
    teacher.page.get_by_label("Open a backup").set_input_files(DATA / "markbook-1.json")
    teacher.sees("3 new hand-ins")
    teacher.press("Year 4")
    expect(teacher.page.locator(".weeks .late")).to_have_text("91% 3/3 days, Late")
    assert sorted(grid(teacher)) == ["=1+1", "Sam Adams", "Sam Brown"]
    on(teacher, "2026-12-12")
    teacher.press("Tasks")
    teacher.check("markbook-tasks")
    teacher.press("Again for next week")
    teacher.sees("Due on Dec 18, 2026")
    links = [link["id"] for task in teacher.kept("tasks") for link in task["links"]]
    assert len(set(links)) == 4
