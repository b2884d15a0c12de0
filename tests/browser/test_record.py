"""A child's record is hers, and true: with siblings, tabs, wrong clocks and full storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.classroom.homework import link, task
from tests.server.test_classes import Lesson
from tests.servers import connected, serving, stack_the_deck, until
from tests.support import DATA

FULL = """() => {
  window.put ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""


def siblings(device, url):
    """Ana, and Ben who is at the tab."""
    pair = device(f"{url}/#/profile")
    pair.page.get_by_label("First name").fill("Ana")
    pair.add_child("Ben")
    return pair


def new_tab(player, url):
    return Player(player.page.context.new_page(), url)


def test_a_wrong_sum_is_missed_at_once_even_if_the_game_is_left(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "5c 2c 9c Kc  10c 3c 3d Qc  8c 7c Qd  5d 6c Jc  2d 4c Ac")
    child = device(f"{api.url}/#/new/computer")
    child.press("Pip", exact=False)
    child.tap_move(child.table())
    child.type("8+5=Q")
    child.sees("Not quite")
    child.type("8+2=10")
    until(lambda: child.kept("diary"))
    child.reload()
    child.table()
    child.page.goto(f"{api.url}/#/practice")
    for fact in ("5 plus 8 equals 13: not yet", "2 plus 8 equals 10: not asked"):
        expect(child.button(fact).first).to_be_visible()
    rows = child.kept("diary")
    assert [row["answer"]["fact"] for row in rows if "answer" in row] == ["5+8", "2+8"]
    assert [row["missed"] for row in rows if row.get("missed")] == [["5+8"]]
    assert [row["ways"][0].split()[0] for row in rows if "answer" not in row] == ["5+8"]


@pytest.mark.slow
def test_a_new_tab_asks_who_is_playing_and_credits_her(api, device):
    ben = siblings(device, api.url)
    for path in ("today", f"task/{task(kind='tables', count=1)}"):
        ana = new_tab(ben, f"{api.url}/#/{path}")
        ana.sees("Who is playing?")
        ana.press("Ana")
        expect(ana.button("Ana. Switch player")).to_be_visible()
    ana.asked()
    ana.check("task-of-a-sibling", fits=True)
    ana.answer()
    names = {child["id"]: child["name"] for child in ben.kept("children")}
    until(lambda: any(row.get("done") for row in ben.kept("diary")))
    rows = [(names[row["child"]], "answer" in row) for row in ben.kept("diary")]
    assert rows == [("Ana", False), ("Ana", True)]
    ben.press("Play")
    ben.press("Pip", exact=False)
    ben.table()
    ben.check("game-of-a-sibling", fits=True)
    ana.page.goto(ben.page.url)
    ana.sees("This belongs to Ben")


def test_going_back_from_adding_a_child_leaves_nobody(api, device):
    child = device(f"{api.url}/#/profile")
    child.press("Add another child")
    child.press("Rocket")
    child.page.get_by_label("First name").fill("B")
    child.page.go_back()
    child.sees("Delete this profile")
    expect(child.button("Star")).to_have_attribute("aria-pressed", "true")
    assert len(child.kept("children")) == 1


@pytest.mark.slow
def test_a_file_there_and_back_leaves_one_of_her_whatever_the_clock_said(api, device):
    tablet, phone = devices = [device(f"{api.url}/#/profile") for _ in range(2)]
    phone.page.clock.set_system_time("1970-01-01T00:00:00Z")
    for each in devices:
        each.page.get_by_label("First name").fill("Mia")
        each.page.goto(f"{api.url}/#/facts/7*8")
        each.answer()
    for source, target in (devices, devices[::-1], devices):
        for each in devices:
            each.page.goto(f"{api.url}/#/profile")
        with source.page.expect_download() as download:
            source.press("Save to a file")
        target.page.locator("[type=file]").set_input_files(download.value.path())
        target.sees("My things")
        target.page.on("dialog", lambda _: pytest.fail("she is known by now"))
    for each in devices:
        answers = [row for row in each.kept("diary") if "answer" in row]
        assert (len(each.kept("children")), len(answers)) == (1, 2)
    assert tablet.kept("children")[0]["aliases"] == [phone.kept("children")[0]["id"]]


def test_a_saved_profile_of_format_2_opens(api, device):
    child = device(f"{api.url}/#/profile")
    child.page.locator("[type=file]").set_input_files(DATA / "profile-2.json")
    child.sees("Zoë")
    child.page.goto(f"{api.url}/#/map")
    child.sees("64 points")
    assert len(child.kept("diary")) == len(
        json.loads((DATA / "profile-2.json").read_bytes())["diary"]
    )


@pytest.mark.slow
def test_homework_outlasts_a_reload_and_a_second_tab(api, device):
    one = device(f"{api.url}/#/task/{task(kind='tables', count=3)}")
    one.page.get_by_label("Your name").fill("Zoë")
    two = new_tab(one, one.page.url)
    two.page.get_by_label("Your name").fill("Zoë")
    one.press("Start")
    one.answer()
    asked = one.page.locator(".asking:has(.blank) .big").inner_text()
    one.reload()
    expect(one.page.locator(".big")).to_have_text(asked)
    for _ in range(2):
        one.answer()
    one.press("Next")
    sent = one.page.get_by_label("Your hand-in").input_value()
    two.press("Start")
    one.page.go_forward()
    for tab in (one, two):
        expect(tab.page.get_by_label("Your hand-in")).to_have_value(sent)
    assert ["answer" in row for row in one.kept("diary")] == [False, True, True, True]


@pytest.mark.slow
def test_a_reload_does_not_start_a_questions_clock_again(api, device):
    child = device(f"{api.url}/#/task/{task(kind='check')}")
    child.page.clock.install()
    child.page.get_by_label("Your name").fill("Zoë")
    child.press("Start")
    for _ in range(3):
        child.answer()
        child.page.clock.run_for(3000)
    child.page.clock.pause_at(child.page.evaluate("Date.now() / 1000") + 60)
    child.press("Start")
    asked = child.asked()
    child.page.clock.run_for(3500)
    until(lambda: [0, 4] in [each["value"] for each in child.kept("device")])
    child.page.clock.resume()
    child.reload()
    expect(child.button("Start")).to_be_visible()
    child.page.clock.pause_at(child.page.evaluate("Date.now() / 1000") + 60)
    child.press("Start")
    assert child.asked() == asked
    child.page.clock.run_for(2100)
    child.sees("Get ready")
    assert [each["said"] for each in child.kept("attempts")[0]["answers"]] == [None]


def test_a_game_against_the_computer_holds_no_name_on_the_server(sqlite, device):
    with serving(sqlite) as api:
        child = device(f"{api.url}/#/profile")
        child.page.get_by_label("First name").fill("Wilhelmina")
        child.page.goto(f"{api.url}/#/task/{task()}")
        child.press("Wilhelmina")
        child.table()
        api.new_game(task=task(), name="Wilhelmina")
        child.page.goto(f"{api.url}/#/new/computer")
        child.press("Finn", exact=False)
        child.table()
        with connected(sqlite) as db:
            seats = db.exec_driver_sql("SELECT text FROM events WHERE kind = 'sit'").scalars()
            assert [json.loads(each)["name"] for each in seats] == [""] * 6


def test_today_left_open_overnight_begins_again(api, device):
    child = device(f"{api.url}/#/rules")
    child.page.clock.install(time="2027-03-01T20:00:00Z")
    child.reload()
    child.page.goto(f"{api.url}/#/facts/7*8")
    child.answer()
    child.page.goto(f"{api.url}/#/today")
    child.sees("1 day played")
    expect(child.page.locator(".week span").last).to_have_class("on")
    child.page.clock.fast_forward("12:00:00")
    expect(child.page.locator(".week span").last).not_to_have_class("on")


def test_a_check_waits_while_the_page_is_hidden(api, device):
    child = device(f"{api.url}/#/check")
    child.page.clock.install()
    child.press("Start")
    child.sees("Practice 1 of 3")
    for hidden in (True, False):
        child.hide(hidden)
        expect(child.page.locator(".keypad")).to_be_visible()
        child.page.clock.run_for(7000)
    child.sees("Practice 2 of 3")


def test_a_hand_in_that_found_no_room_is_not_shown_as_taken_in(api, device):
    teacher = device(f"{api.url}/#/hand-ins")
    teacher.press("Create the class")
    teacher.page.get_by_label("Paste hand-ins").fill(link(task(kind="check"), "Zoë", 1))
    full = {"code": "storage-full", "message": "", "facts": {}}
    teacher.page.route("**/hand-ins*", lambda it: it.fulfill(status=507, json=full))
    teacher.press("Read them")
    teacher.sees("That was not saved")
    teacher.sees("No new hand-in")
    teacher.page.unroute_all()
    teacher.press("Read them")
    teacher.sees("1 new hand-in")


@pytest.mark.slow
def test_a_server_without_the_class_does_not_cost_the_teacher_her_key(api, device):
    lesson = Lesson(api)
    teacher = device(f"{api.url}/#/teach/{lesson.code}/{lesson.teacher}")
    teacher.press("Lesson")
    teacher.sees("Do pupils share devices?")
    lost = {"code": "no-class", "message": "", "facts": {}}
    teacher.page.route("**/api/classes/*", lambda it: it.fulfill(status=404, json=lost))
    teacher.reload()
    teacher.sees("still has your key")
    teacher.page.unroute_all()
    teacher.press("Try again")
    teacher.sees("Do pupils share devices?")


def test_safari_is_asked_to_keep_the_first_answer_and_the_file_comes_before_the_home_screen(
    api, device
):
    child = device(f"{api.url}/icon.svg")
    child.page.add_init_script(
        """Object.defineProperty(navigator, "vendor", {value: "Apple"});
        navigator.storage.persist = async () => (window.persisted = true)"""
    )
    child.page.goto(f"{api.url}/#/facts/7*8")
    child.answer()
    assert child.page.evaluate("persisted")
    child.press("Home")
    engine = """async (name) => {
      const { playing } = await import("./store/children.js");
      return (await import("./parts/family/sync.js"))[name](playing().id);
    }"""
    until(lambda: child.page.evaluate(engine, "savedOf")["state"] == "saved")
    child.catch_up()
    expect(child.page.locator("aside")).to_have_count(0)  # the server keeps her
    child.page.evaluate(engine, "keepOnlyHere")
    child.sees("save the file first")
    child.check("safari")
    child.press("OK")
    until(lambda: any("warned" in each["id"] for each in child.kept("device")))
    expect(child.page.locator("aside")).to_have_count(0)


def test_a_deleted_childs_tab_does_not_become_her_siblings(api, device):
    ben = siblings(device, api.url)
    ben.page.goto(f"{api.url}/#/facts/7*8")
    other = new_tab(ben, f"{api.url}/#/profile")
    for name in ("Ben", "Delete this profile"):
        other.press(name)
    other.press("From this device", exact=False)
    other.sees("Ana")
    ben.sees("Who is playing?")
