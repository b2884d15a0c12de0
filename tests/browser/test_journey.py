import io
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.player import LAPTOP, play
from tests.servers import stack_the_deck
from tests.support import DATA

ZOE = (DATA / "profile-1.json").read_bytes()
# Progress with every table, eight weeks, four ways and seven days.
AT_ITS_FULLEST = """() => {
  const [knows, weeks] = document.querySelectorAll(".charts .panel");
  for (const [where, what, most] of [
    [knows, ".levels-row", 11], [weeks, ".levels-row", 8],
    [document, ".kitchen figure", 4], [document, "tr:has(.did)", 7],
  ]) {
    const all = where.querySelectorAll(what);
    for (let n = all.length; n < most; n++) all[0].after(all[0].cloneNode(true));
  }
}"""


def pick(child, data):
    file = {"name": "profile.json", "mimeType": "application/json", "buffer": data}
    child.page.locator("[type=file]").set_input_files(file)


@pytest.mark.parametrize("site", ["api", "host"])
@pytest.mark.slow
def test_today_is_a_sitting_then_a_game_on_its_facts(request, device, site):
    child = device(request.getfixturevalue(site).url)
    child.press("Add your name and picture")
    child.page.get_by_label("First name").fill("Mia")
    for name in ("Rocket", "Times tables", "7"):
        child.press(name)
    child.check("profile")
    for name in ("Done", "Today", "Start"):
        child.press(name)
    child.answer()
    lacked, _ = child.asked()
    child.check("sitting", fits=True)
    child.answer(wrong=True)
    child.reload()  # it goes on from the way
    child.sees("Here is a way")
    child.check("sitting-way", fits=True)
    child.answer(wrong=True)
    child.sees("Here is the answer")
    assert child.asked()[0] == lacked
    asked = []
    while child.wait("() => document.querySelector('.blank, .hero h2')?.tagName") != "H2":
        asked.append(child.asked()[0])
        child.answer(wrong=asked[-1] == lacked and asked.count(lacked) == 2)
    assert (asked.count(lacked) > 3, all("7" in key for key in asked)) == (True, True)
    child.reload()  # which begins no second sitting
    child.sees("Look out for these")
    child.check("sitting-over", fits=True)
    child.press("Next")
    child.sees("A game with Pip")
    child.check("today", fits=True)
    child.press("Next")
    child.table()
    seat = child.kept("seats")[0]
    assert child.call("GET", f"games/{seat['id']}", seat["token"])[1]["practice"]
    play([child])
    child.press("Next")
    child.sees("That is all for today!")
    child.sees("1 day played")
    child.check("today-over")
    child.page.goto(child.page.url.replace("today", "grown-up"))
    child.sees("7 times table")
    expect(child.page.locator(".kitchen figure")).to_have_count(1)
    child.check("grown-up-sevens")


def test_today_does_not_go_on_with_a_rule_set_that_she_has_left(api, device):
    child, games = device(f"{api.url}/#/profile"), []
    for rules in ("All four sums", "All four sums", "Times tables"):
        child.page.goto(f"{api.url}/#/profile")
        child.press(rules)
        child.page.evaluate(
            "import('./parts/game/start.js').then((it) => it.startGame('pip', 'today'))"
        )
        child.table()
        games.append(child.page.url)
    assert games[0] == games[1] != games[2]


@pytest.mark.slow
def test_a_game_on_one_screen_credits_each_child(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "2c 9c 9d 9h  10c 3c 7c 7d  8c Kc Kd 4c Ac Ad")
    pair = device(f"{api.url}/#/profile")
    pair.page.get_by_label("First name").fill("Ana")
    pair.add_child("Ben")
    for name in ("Play", "Two players"):
        pair.press(name)
    expect(pair.page.locator(".faces [aria-pressed=true]")).to_have_text(["Ben", "Ana"])
    pair.press("Deal the cards")
    for line in ("draw", "8+2=10", "draw", "4+3=K", "pass", "allow", "resign"):
        table = pair.table()
        pair.type(line)
        if line == "4+3=K":
            pair.sees("is not 13")
        else:
            pair.wait_past(table)
    pair.sees("gave up")
    pair.reload()
    pair.sees("gave up")
    pair.page.evaluate("window.name = ''")
    pair.press("Home")
    pair.sees("Who is playing?")
    pair.check("who")
    for name, points in (("Ana", []), ("Ben", ["10 points"])):
        pair.press(name)
        pair.press("For grown-ups")
        expect(pair.page.locator(".list a")).to_have_count(1)
        pair.page.goto(f"{api.url}/#/map")
        pair.sees("1 day played")
        expect(pair.page.locator(".earned p span")).to_have_text(["1 day played", *points])
        pair.press("Home")
        pair.press("Switch player")
    pair.press("Ben")
    pair.press("Ben")
    pair.press("Delete this profile")
    pair.press("From this device", exact=False)
    pair.sees("Ana")
    (ana,) = pair.kept("children")
    assert {row["child"] for row in pair.kept("diary")} == {ana["id"]}
    expect(pair.button("Switch player")).to_have_count(0)


def test_what_a_browser_stored_before_becomes_its_first_profile(api, device):
    child = device(f"{api.url}/#/rules")
    child.sees("Set up")
    child.page.evaluate(
        """(old) => { localStorage.clear();
          for (const key in old) localStorage[key] = JSON.stringify(old[key]) }""",
        json.loads((DATA / "local-storage-1.json").read_bytes()),
    )
    for _ in range(2):
        child.page.reload()
    child.press("Home")
    for words in ("Ana", "about ten minutes"):
        child.sees(words)
    child.press("Only on this device")  # she was promised that, so she is asked
    expect(child.button("Keep on the server")).to_have_count(0)
    child.check("home", fits=True)
    child.press("For grown-ups")
    for words in ("You v Casual", "Dec 1, 2026"):
        child.sees(words)
    child.check("door")
    child.page.go_back()
    child.press("Play")
    child.check("play")
    child.press("Practice")
    expect(child.page.get_by_label("Level")).to_have_value("3")
    expect(child.button("All four sums")).to_have_attribute("aria-pressed", "true")
    expect(child.page.get_by_label("Either way round")).to_be_checked()
    for fact in ("2 plus 8 equals 10: getting there", "3 plus 4 equals 7: not yet"):
        expect(child.button(fact).first).to_be_visible()
    child.press("Start")
    expect(child.button("Sound")).to_have_attribute("aria-pressed", "false")


@pytest.mark.slow
def test_a_profile_travels_in_a_file_and_a_bad_one_changes_nothing(api, device, tmp_path):
    child = device(f"{api.url}/#/profile", LAPTOP)
    child.page.clock.install(time="2026-12-12T12:00:00Z")
    child.sees("Open a saved profile")
    before = child.kept("children"), child.kept("diary")
    for data, cause in [
        (ZOE[:300], "damaged or cut short"),
        (b"shmath 1", "not a Shmath profile"),
        (ZOE.replace(b'"points":64', b'"points":"64"'), "points” is missing or wrong"),
        (ZOE.replace(b'"format":1', b'"format":4'), "newer Shmath"),
        (ZOE.replace(b'"rules":"times-tables","tables"', b'"rules":"x","tables"'), "damaged"),
    ]:
        pick(child, data)
        child.sees(cause)
    (tmp_path / "large.json").write_bytes(ZOE + b" " * 40_000_000)
    child.page.locator("[type=file]").set_input_files(tmp_path / "large.json")
    child.sees("The limit is 40 MB")
    assert (child.kept("children"), child.kept("diary")) == before
    for data in (ZOE, b"\xef\xbb\xbf" + ZOE):
        pick(child, data)
        child.press("Zoë")
    child.press("Done")
    child.press("For grown-ups")
    child.press("You v Pip", exact=False)
    child.sees("captures without help")
    child.page.goto(f"{api.url}/#/map")
    for words in ("3 days played", "64 points"):
        child.sees(words)
    # One of 7 × 8's three days was a game, which times nothing.
    expect(child.page.get_by_text("mastered")).to_have_count(0)
    expect(child.button("Pip: beaten")).to_have_count(1)
    expect(child.button("Luna: not open yet")).to_have_count(3)
    child.check("map")
    child.page.goto(f"{api.url}/#/grown-up")
    child.page.get_by_text("Open more of the map").click()
    child.page.get_by_role("combobox", name="Times tables").select_option("Up to Luna")
    child.check("grown-up")
    child.page.evaluate(AT_ITS_FULLEST)
    (printed,) = PdfReader(io.BytesIO(child.page.pdf(format="Letter"))).pages
    assert re.search(r"Zoë.*6\s×\s7\s=\s42.*Dec 10", printed.extract_text(), re.DOTALL)
    child.page.go_back()
    child.press("Play Luna")
    child.table()
    child.page.goto(f"{api.url}/#/profile")
    with child.page.expect_download() as download:
        child.press("Save to a file")
    assert download.value.suggested_filename == "shmath-Zoë-2026-12-12.json"
    saved = download.value.path().read_bytes()
    before, after = json.loads(ZOE), json.loads(saved)["children"][0]
    assert after["games"] == before["games"]
    for entry, row in zip(before["diary"], after["diary"], strict=True):
        assert entry.items() <= row.items()
    phone = device(f"{api.url}/#/profile")
    pick(phone, saved)
    for name in ("Play", "My map"):
        phone.press(name)
    phone.sees("64 points")
    phone.check("map")
    phone.page.goto(f"{api.url}/#/grown-up")
    phone.sees("Is it getting better?")
    phone.check("grown-up")


@pytest.mark.slow
def test_the_check_keeps_its_times_and_its_date(api, device):
    child = device(f"{api.url}/#/check")
    child.page.clock.install(time="2027-03-01T12:00:00Z")
    child.sees("Three questions to practise")
    child.check("check-start")
    child.press("Start")
    child.sees("Practice 1 of 3")
    child.check("check", fits=True)
    for number in range(28):
        if number == 3:
            child.press("Start")
        if number == 10:
            expect(child.page.locator(".keypad")).to_be_visible()
            child.page.clock.run_for(100)
            child.page.clock.run_for(6000)
        else:
            child.answer(wrong=number == 11)
        if number not in (2, 27):
            child.sees("Get ready")
            child.page.clock.run_for(3200)
    child.sees("23 of 25 right")
    child.press("Next")
    child.sees("Mar 1, 2027")
    child.sees("23 of 25")


def test_a_game_from_a_file_is_named_in_the_language_of_the_page(api, device):
    child = device(f"{api.url}/#/profile", locale="de")
    pick(child, ZOE.replace(b"shmath 1\\n", b"shmath 1\\nfirst: Pip\\n"))
    child.press(child.word("grown-title"))
    child.sees("Du gegen Pip")
