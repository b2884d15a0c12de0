"""A task for the term, whose a hand-in is, and the teacher's camera."""

import pytest
from playwright.sync_api import expect

from shmath.publish.site import missing_page
from tests.browser.camera import codes_of, film, with_camera
from tests.browser.player import LAN_NAME, LAPTOP, Player
from tests.classroom.homework import link, task, term_link

TERM = task(kind="today", rules="times-tables", tables=[8, 7], days=4, due="2027-03-26")
A_DAY = """async () => {
  const { addRows } = await import("./store/diary.js");
  await addRows(name, [
    { id: "a", kind: "sitting", known: ["7*8"], done: true },
    { id: "b", kind: "game", rules: "times-tables", against: "pip", done: true },
  ]);
}"""
# What the teacher's decoder makes of the code on the screen.
SHOWN = """async () => {
  const { decodeQR } = await import("./vendor/qr-decode.js");
  const paper = new OffscreenCanvas(500, 500).getContext("2d");
  paper.fillStyle = "white";
  paper.fillRect(0, 0, 500, 500);
  paper.fillStyle = "black";
  paper.scale(4, 4);
  paper.fill(new Path2D(document.querySelector(".qr path").getAttribute("d")));
  return decodeQR(paper.getImageData(0, 0, 500, 500));
}"""


def handed_in(api, child):
    sent = child.page.get_by_label("Your hand-in").input_value()
    return api.ok("POST", "/hand-ins/read", content=sent)["hand_ins"][0]


@pytest.mark.slow
def test_a_task_for_the_term_stays_on_today_and_is_handed_in_at_any_time(api, device):
    child = device(f"{api.url}/%23/task/{TERM[:20]}\u200b{TERM[20:]}.")
    child.page.get_by_label("Your name").fill("Zoë")
    child.press("Next")
    child.sees("Your teacher has set: Times tables (7 and 8)")
    child.sees("March 26, 2027")
    child.sees("Days this week: 0 of 4")
    child.check("term")
    child.page.evaluate(A_DAY)
    child.press("Go to Today")
    child.sees("Days this week: 1 of 4")
    child.check("today-with-a-task")
    child.press("Your task", exact=False)
    child.sees("You are working on")
    child.press("Hand in")
    back, (profile,) = handed_in(api, child), child.kept("children")
    assert (profile["rules"], profile["tables"]) == ("times-tables", [7, 8])
    assert (back["name"], back["who"], back["levels"]["quick"]) == ("Zoë", profile["who"], ["7*8"])
    assert [each["kind"] for each in back["works"]] == ["sitting", "game"]
    expect(child.page.locator(".qr path[d]")).to_be_visible()
    assert child.page.evaluate(SHOWN).endswith(f"#/hand-in/{back['text']}")
    child.check("term-hand-in", fits=True)
    child.page.set_viewport_size(LAPTOP)
    child.check("term-hand-in", fits=True)
    child.press("Close")
    child.press("I am not Zoë")
    child.page.get_by_label("Your name").fill("Tom Jones")
    child.check("who-is-there")
    child.press("Next")
    child.sees("Days this week: 0 of 4")
    child.press("Hand in")
    his = handed_in(api, child)
    assert (his["name"], his["works"]) == ("Tom Jones", [])
    assert his["who"] != back["who"]


def test_a_new_name_takes_over_neither_her_attempt_nor_her_diary(api, device):
    address = f"{api.url}/#/task/{task(kind='tables', count=2)}"
    child, whos = device(address), []
    child.page.get_by_label("Your name").fill("Ana")
    child.press("Start")
    child.answer()
    child.page.goto(address)
    child.page.get_by_label("Your name").fill("Ben")
    child.press("Start")
    for name, left in (("Ben", 2), ("Ana", 1)):
        if name == "Ana":
            child.press("I am not Ben")
            child.press("Ana")
        for _ in range(left):
            child.answer()
        child.press("Next")
        child.sees(f"All done, {name}!")
        whos.append(handed_in(api, child)["who"])
    ana, ben = sorted(child.kept("children"), key=lambda each: each["signs"])
    assert whos == [ben["who"], ana["who"]]
    assert (ben["visitor"], ben["keep"], "visitor" in ana) == (True, "device", False)
    rows = child.kept("diary")
    for each in (ana, ben):
        hers = [row for row in rows if row["child"] == each["id"]]
        assert [row.get("score") for row in hers] == [[2, 2], None, None]


def test_a_hosts_missing_page_mends_a_link_and_what_cannot_work_says_why(api, device):
    url = api.url.replace("127.0.0.1", LAN_NAME)
    teacher = device(f"{url}/#/hand-ins")
    teacher.press("Create the class")
    teacher.press("Scan with the camera")
    teacher.sees("only an https address")
    teacher.page.route(
        lambda asked: "%23" in asked,
        lambda it: it.fulfill(status=404, content_type="text/html", body=missing_page()),
    )
    teacher.page.goto(f"{url}/%23%2Fgame%2F01ab", wait_until="commit")
    teacher.sees("That link is cut short")


@pytest.mark.slow
@pytest.mark.parametrize("site", ["api", "host"])
def test_the_camera_takes_each_child_in_once(browser, request, site, tmp_path):
    serving = request.getfixturevalue(site)
    long = term_link(task(kind="today"), "Ben", range(28))
    ana, cy = (link(task(kind="check"), name, 1) for name in ("Ana", "Cy"))
    codes = codes_of([ana, long, cy[:-60], "hello"])
    assert len(codes[0]) == 1 < len(codes[1])
    with with_camera(browser.browser_type, film(tmp_path / "class.y4m", codes, 2, 0)) as page:
        teacher = Player(page, f"{serving.url.rstrip('/')}/#/hand-ins")
        teacher.press("Create the class")
        expect(teacher.button("Scan with the camera")).to_be_visible()
        if site == "host":
            teacher.wait("() => navigator.serviceWorker.controller")
            serving.down = True
        teacher.press("Scan with the camera")
        for words in ("Ana: taken in", "Ben: taken in", "Cy: That link is cut", "not a hand-in"):
            teacher.sees(words)
        teacher.check("camera")
        assert "already" not in page.locator(".scanner").inner_text()
        stream = page.evaluate_handle("document.querySelector('video').srcObject")
        teacher.press("Close the camera")
        teacher.wait("(stream) => !stream.active", stream)
        teacher.press("Scan with the camera")
        for name in ("Ana", "Ben"):
            teacher.sees(f"{name}: already in")
        assert teacher.errors == []
