import io
import json
import re
from datetime import date, timedelta

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.player import LAPTOP, PHONE
from tests.browser.test_site import KEPT
from tests.classroom.homework import task
from tests.classroom.school import ABSENT, GROUPS, LIST, PUPILS, friday, practised, weeks_ago
from tests.support import DATA

TABLES = {"Badgers": (2, 5, 10), "Foxes": (3, 4, 8), "Owls": (6, 7, 8)}
GRID = """() => [...document.querySelectorAll(".weeks tbody tr")]
  .map((row) => [...row.querySelectorAll(":is(th, td):not(.group, .quick-facts)")])
  .map((cells) => cells.map((cell) => cell.textContent.trim()))"""


def grid(teacher):
    """Each pupil's weeks, the latest first."""
    return {name: weeks for name, *weeks in teacher.page.evaluate(GRID)}


def on(teacher, day):
    teacher.page.clock.set_system_time(f"{day}T12:00:00")


def start_class(teacher):
    teacher.page.get_by_label("Name of the class").fill("Year 4")
    teacher.page.get_by_label("Paste names").fill(LIST)
    teacher.press("Create the class")
    teacher.press("Use these 27 names")
    teacher.sees("Set the task")


def fill_form(teacher):
    teacher.page.get_by_label("Different for each group").check()
    for group, tables in TABLES.items():
        for n in tables:
            teacher.page.get_by_role("group", name=group).get_by_text(str(n), exact=True).click()


def make_links(teacher):
    teacher.press("Set the task")
    fields = teacher.page.get_by_label("The link", exact=True)
    expect(fields).to_have_count(3)
    texts = [each.input_value().split("#/task/")[1] for each in fields.all()]
    return dict(zip(GROUPS, texts, strict=True))


def collect(teacher, links, first, week):
    on(teacher, first + timedelta(7 * week + 4))
    teacher.press("Marks")
    teacher.page.locator(".collect").evaluate("it => { it.open = true }")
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
        if week == 2:
            expect(teacher.page.get_by_label("Who is sam b?")).to_contain_text("Sam Brown")
            teacher.check("markbook-matching")
            teacher.press("Match")
        expect(teacher.page.get_by_text("Whose are these?")).to_be_hidden()
    on(teacher, first + timedelta(20))
    teacher.reload()
    teacher.call("GET", "practice/facts")  # once Python has started
    teacher.press("Marks")
    teacher.sees(f": {ABSENT}.")
    rows = grid(teacher)
    assert sorted(rows) == sorted(PUPILS)
    assert rows[ABSENT] == ["Not in yet", *["Missing"] * 3]  # in en-US, a week begins today
    days = {name: row[1:] for name, row in rows.items() if name != ABSENT}
    assert days.pop("Ben Ode") == ["3/3 days", "1/3 days", "3/3 days"]
    assert list(days.values()) == [["3/3 days"] * 3] * 25
    teacher.check("markbook")
    (page,) = PdfReader(io.BytesIO(teacher.page.pdf())).pages
    assert all(words in page.extract_text() for words in ("Yara Aziz", "Missing", "hardest facts"))
    sheet = openpyxl.load_workbook(
        io.BytesIO(downloaded(teacher, "Save as a workbook").read_bytes())
    ).active
    exported = {row[0]: row for row in sheet.iter_rows(min_row=2, values_only=True)}
    assert (exported[ABSENT][1], exported[ABSENT][5]) == ("Foxes", 3)
    assert exported["Ben Ode"][13:16] == (1, None, rows["Ben Ode"][2])
    teacher.press("Tasks")
    expect(teacher.page.locator(".task-list li")).to_have_count(1)
    teacher.press("Pupils")
    teacher.check("markbook-pupils")
    teacher.press("Print the cards")
    expect(teacher.page.locator(".pupil-cards code")).to_have_count(27)
    teacher.press("Back")
    teacher.press("Settings")

    backup, host.down = downloaded(teacher, "Save a backup"), False
    phone = device(f"{host.url}#/teach", PHONE)
    phone.wait(KEPT)
    on(phone, first + timedelta(20))
    phone.call("GET", "practice/facts")  # once Python has started
    for words in ("Pupils: 27", "Nothing would change"):
        phone.page.get_by_label("Open a backup").set_input_files(backup)
        phone.sees(words)
        phone.page.locator("dialog .primary").click()
        expect(phone.page.locator("dialog")).to_have_count(0)
    phone.check("markbook-start")
    phone.press("Year 4")
    phone.sees(f": {ABSENT}.")
    assert grid(phone) == rows
    phone.check("markbook")
    phone.press("Sam Brown")
    phone.check("markbook-child")
    phone.button("Undo the match").last.click()
    phone.press("Back to the marks")
    phone.sees("Whose are these?")
    assert "Missing" in grid(phone)["Sam Brown"]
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
    teacher.press("Move it…")
    teacher.press("Add the class")
    teacher.page.get_by_label("Open a backup").set_input_files(DATA / "markbook-1.json")
    teacher.press("Add the class")
    teacher.page.locator(".class-list button").filter(has_not_text="Year 4").click()
    expect(teacher.page.locator(".senders")).to_contain_text("Ben")
    teacher.press("Your classes")
    teacher.press("Year 4")
    expect(teacher.page.locator(".weeks .late")).to_contain_text(re.compile("3/3 days.*Late", re.S))
    assert sorted(grid(teacher)) == ["=1+1", "Sam Adams", "Sam Brown"]
    on(teacher, "2026-12-12")
    teacher.press("Tasks")
    teacher.check("markbook-tasks")
    teacher.press("Again for next week")
    teacher.sees("Due on Dec 18, 2026")
    (key,) = (each for each in teacher.kept("classes") if each["title"] == "Year 4")
    assert len(api.ok("GET", f"/classes/{key['code']}", key["token"])["tasks"]) == 4


@pytest.mark.slow
def test_a_class_and_its_term_take_eight_presses_and_a_hand_in_finds_its_class(api, device):
    teacher = device(f"{api.url}/#/teach", LAPTOP, locale="en-US")
    teacher.page.get_by_label("Name of the class").fill("Year 4")
    teacher.page.get_by_label("Paste names").fill(LIST)
    teacher.page.evaluate(
        """() => {
          window.presses = 0;
          addEventListener("click", () => presses++, true);
          window.print = () => (window.printedAfter = presses);
        }"""
    )
    for button in ("Create the class", "Use these 27 names", "2", "5", "10", "Set the task"):
        teacher.press(button)
    text = teacher.page.get_by_label("The link", exact=True).input_value().split("#/task/")[1]
    teacher.press("Print the cards")
    expect(teacher.page.locator(".pupil-cards .qr path[d]")).to_have_count(27)
    teacher.press("Print")
    assert teacher.wait("() => window.printedAfter") <= 8
    teacher.check("cards")
    (sheet,) = PdfReader(io.BytesIO(teacher.page.pdf())).pages
    printed = sheet.extract_text()
    (key,) = teacher.kept("classes")
    path = f"/classes/{key['code']}"
    for card in api.ok("POST", f"{path}/cards", key["token"])["cards"].values():
        assert f"{key['code']}-{card}" in printed
    board = api.ok("GET", path, key["token"])
    assert (board["week_starts"], board["tasks"][0]["wish"]["tables"]) == (7, [2, 5, 10])

    teacher.press("Back")
    teacher.press("Tasks")
    teacher.press("Change the day")
    today = date.today()
    on(teacher, today + timedelta(2))
    teacher.page.get_by_label("Last day").fill(str(today))
    with teacher.page.expect_event("dialog") as asked:
        teacher.press("Save the day")
    assert "has passed" in asked.value.message
    teacher.sees("Ended on")

    teacher.press("Your classes")
    teacher.press("New class")
    teacher.press("Create the class")
    teacher.sees("There are no pupils yet")
    for task_text, asks in ((text, False), (task(kind="today"), True)):
        sent = practised(task_text, "Ben Ode", f"ben-{asks}-device", today, [today])
        teacher.page.goto(sent.replace("https://school.example", api.url))
        if asks:
            teacher.sees("Which class is this for?")
            teacher.press("Year 4")
        teacher.sees("1 new hand-in")
        expect(teacher.page).to_have_url(f"{api.url}/#/teach/{key['code']}")
        teacher.press("Your classes")
