import re

import pytest
from playwright.sync_api import expect

from shmath import read_position
from tests.browser.player import LAPTOP, PHONE, TABLET, Player, play, whose_move
from tests.postgres import free_port
from tests.server.test_classes import Lesson
from tests.server.test_fair_lessons import play_some
from tests.servers import serving, until

ROSTER = "Class 4B\nSurname;First name\nRuiz;Ana\nOde;Ben\nLee;<i>Cy</i>\nWu;Dee\n"


def arrives(device, url, code, name, size=PHONE, *, check=False):
    pupil = device(url, size)
    pupil.press("Join a class", exact=False)
    pupil.page.get_by_label("Class code").fill(code.lower())
    if check:
        pupil.check("class-code", fits=True)
    pupil.press("Join")
    pupil.sees("Tap your name")
    if check:
        pupil.check("class-names")
    pupil.press(name)
    return pupil


def token(pupil, code):
    return next(key["token"] for key in pupil.kept("classes") if key["code"] == code)


@pytest.mark.slow
def test_a_lesson(sqlite, device, monkeypatch):
    monkeypatch.setattr("shmath.classroom.pairing.PACE", 0)
    port, address = free_port(), {"network_urls": ["http://shmath.test", "http://other.test"]}
    with serving(sqlite, port=port, **address) as api:
        teacher = device(f"{api.url}/#/teach", LAPTOP)
        teacher.sees("New class")
        teacher.check("teach")
        teacher.press("Create the class")
        teacher.press("Lesson")
        code = teacher.page.locator(".code").inner_text()
        teacher.press("No, each has their own")
        teacher.press("Start lesson 1")
        teacher.press("Pupils")
        file = {"name": "4b.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("utf-16")}
        teacher.page.locator("[type=file]").set_input_files(file)
        teacher.sees("Are these your pupils?")
        teacher.check("roster-preview")
        teacher.press("Use these 4 names")
        teacher.press("Save the list")
        wall = Player(teacher.page.context.new_page(), f"{api.url}/#/projector/{code}")
        wall.sees(code)
        wall.check("projector", fits=True)
        for name in ("http://other.test", "http://shmath.test"):
            wall.page.get_by_label("try another address").select_option(name)
            expect(wall.page.locator(".joining b")).to_have_text(name)

        ana, ben = (
            arrives(device, api.url, code, "Ana R.", check=True),
            arrives(device, api.url, code, "Ben O.", TABLET),
        )
        ana.sees("You are Ana R.")
        ana.check("class-ready", fits=True)
        wall.sees("2 pupils joined")
        teacher.press("Lesson")
        teacher.page.get_by_label("Warm-up").check()
        ana.sees("Some tables have no capture")
        teacher.press("Start round 1")
        for pupil in (ana, ben):
            pupil.sees("discard")

        for overlook in (False, True, False):
            pupil, table = whose_move([ana, ben])
            pupil.tap_move(table, overlook)
        pupil.sees("You caught")
        teacher.sees("Missed captures")
        teacher.page.locator(".names button").first.click()
        wall.press("Show the answer")
        wall.check("projector-miss", fits=True)
        expect(wall.page.locator("body")).not_to_contain_text("Ana")
        teacher.page.locator(".tables button").first.click()
        wall.sees("Player 1")

        ana.reload()
        teacher.press("Pause all screens")
        for pupil in (ana, ben):
            pupil.sees("Paused")
        ana.check("class-paused", fits=True)
        teacher.press("Resume")
        late = arrives(device, api.url, code, "<i>Cy</i> L.")
        late.sees("Finding you a partner")
        play([ana, ben], moves=1)

    ana.sees("Reconnecting")
    with serving(sqlite, port=port, **address) as api:
        play([ana, ben], moves=1)
        tokens = [token(pupil, code) for pupil in (ana, ben)]
        game = api.ok("GET", f"/classes/{code}/me", tokens[0])["game"]
        api.finish(game, {api.view(game, each)["you"]: each for each in tokens})
        late.tap_move(late.table())
        late.check("class-game", fits=True)
        ana.sees("Play another game")
        ana.check("class-result", fits=True)
        ana.press("Review")
        teacher.press("Pause all screens")
        ana.sees("Paused")
        teacher.press("Resume")
        ana.press("The result")
        ana.sees("Play another game")
        teacher.sees("Finished")
        teacher.check("board")
        teacher.press("Settings")
        expect(teacher.page.get_by_label("The class's key")).to_have_value(
            re.compile("shmath.test")
        )
        link = teacher.page.get_by_label("The class's key").input_value()

        phone = device(link.replace("http://shmath.test", api.url))
        phone.sees("Start round 2")
        expect(phone.page).to_have_url(f"{api.url}/#/teach/{code}")
        for tab, words in (("Lesson", "Tables"), ("Settings", "Delete"), ("Pupils", "Dee Wu")):
            phone.press(tab)
            phone.sees(words)
            phone.check(f"teacher-{tab}")
        phone.press("Ben Ode", exact=False)
        # It comes under the finger, and so waits for a moment.
        phone.page.locator("summary:not([aria-disabled])", has_text="In lessons").click()
        phone.press("Move to a new device")
        phone.sees(f"type {code}-")
        phone.check("teacher-pupil")
        ben.sees("moved to another device")
        ben.press("Type a code")
        ben.page.get_by_label("Class code").fill(
            phone.page.get_by_text("On the new device").inner_text()[-11:]
        )
        ben.press("Join")
        ben.sees("Play another game")

        phone.page.keyboard.press("Escape")
        for each in (phone, teacher):
            each.tab_to(".tabs :nth-child(1)")
            expect(each.page.get_by_role("rowheader", name="Dee Wu")).to_be_visible()
            each.check("report")
        teacher.press(teacher.word("markbook-detail"))
        teacher.sees("Each pupil")
        for name, games in (("Ana Ruiz", 1), ("Ben Ode", 1), ("<i>Cy</i> Lee", 1), ("Dee Wu", 0)):
            row = teacher.page.get_by_role("row").filter(has_text=name)
            expect(row.get_by_role("cell").first).to_have_text(str(games))
        teacher.press("Lesson")
        teacher.sees("Start round 2")


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.slow
def test_next_deals_once_and_the_same_deal_stays_ticked(api, device, size):
    lesson = Lesson(api)
    lesson.teach("POST", "/lessons")
    teacher = device(f"{api.url}/#/teach/{lesson.code}/{lesson.teacher}", size)
    step = teacher.page.locator(".plan [aria-current]")
    teacher.page.get_by_label("The same deal").click()
    until(lambda: lesson.teach()["same_deal"])
    teacher.reload()
    expect(teacher.page.get_by_label("The same deal")).to_be_checked()
    teacher.press("Next")
    expect(step).to_have_text("Warm-up")

    def send_twice(route):
        route.fetch()
        route.continue_()

    for _ in range(4):
        lesson.join()
    teacher.page.route("**/lessons/next", send_twice)
    with teacher.page.expect_response("**/lessons/next") as repeat:
        teacher.press("Next")
    teacher.sees("Same deal, same seat")
    assert (repeat.value.status, lesson.teach()["round"]) == (409, 1)
    teacher.check(f"lesson-plan-{size['width']}")
    expect(teacher.page.locator(".running .problem")).to_be_empty()
    for name in ("A miss, together", "Round", "Summary"):
        with teacher.page.expect_response("**/lessons/next"):
            teacher.press("Next")
        expect(step).to_have_text(name)
    teacher.press("Next")
    teacher.sees("Start lesson 2")


def test_a_teacher_adds_a_namesake_and_swaps_results(api, device):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Ode", "Cy Lee"])
    for _ in range(2):
        lesson.teach("POST", "/lessons")
    tablet = lesson.join(name="Ana R.")
    teacher = device(f"{api.url}/#/teach/{lesson.code}/{lesson.teacher}")
    teacher.press("Pupils")

    teacher.page.get_by_label("One more pupil").fill("Ben Ode")
    teacher.press("Add")
    teacher.sees("Ben Ode is in the class already")
    teacher.check("namesake")
    assert len(lesson.teach()["pupils"]) == 3
    teacher.press("Add another pupil with this name")
    teacher.sees("Ben O. (2)")

    teacher.press("Ana Ruiz", exact=False)
    teacher.page.get_by_text("Somebody else played").click()
    teacher.page.get_by_label("It was really").select_option("Cy Lee")
    expect(teacher.page.get_by_label("Which lesson")).to_have_value("2")
    teacher.page.get_by_label("each other's names").check()
    for button, news, name in (
        ("Move the results", "play goes on under the right name", "Cy L."),
        ("Undo the move", "back as they were", "Ana R."),
    ):
        teacher.press(button)
        teacher.sees(news)
        assert lesson.me(tablet)["name"] == name
    teacher.page.get_by_label("each other's names").uncheck()
    answers = {"answers": [{"fact": "7*8", "said": 56}]}
    api.ok("PUT", f"{lesson.path}/me/warm-ups/{'a' * 8}", tablet, json=answers)
    lesson.teach("POST", f"{lesson.pupil(0)}/free")
    api.ok("PUT", f"{lesson.path}/me/warm-ups/{'b' * 8}", lesson.join(name="Ana R."), json=answers)
    teacher.page.get_by_label("It was really").select_option("Ben Ode")
    expect(teacher.page.get_by_label("before the name was freed")).to_be_checked()
    expect(teacher.page.get_by_role("checkbox", name="Warm-up", checked=False)).to_have_count(1)
    teacher.check("wrong-name")
    for button, news, met in (
        ("Move the results", "were moved", [1, 1]),
        ("Undo the move", "back as they were", [2, 0]),
    ):
        teacher.press(button)
        teacher.sees(news)
        pupils = lesson.teach("GET", "/report")["pupils"][:2]
        assert [each["facts"].get("7*8", [0, 0])[1] for each in pupils] == met


@pytest.mark.slow
def test_a_pupil_is_never_stranded_and_her_warm_up_is_reported(api, device):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Ode", "Cy Lee"])
    card, *_ = lesson.teach("POST", "/cards")["cards"].values()
    pupil = device(f"{api.url}/#/join")
    pupil.page.get_by_label("Class code").fill(lesson.code)
    pupil.press("Join")
    pupil.sees("Tap your name")
    pupil.reload()
    names = pupil.page.locator(".names button")
    expect(names).to_have_count(3)
    lesson.join(name="Cy L.")
    expect(names).to_have_text(["Ana R.", "Ben O."])
    pupil.press("Ben O.")
    pupil.sees("You are Ben O.")
    pupil.page.evaluate("() => { window.confirm = (words) => !(window.asked = words); }")
    pupil.press("Not me")
    assert "Ben O." in pupil.page.evaluate("asked")
    assert api.ok("GET", f"{lesson.path}/names")["names"] == ["Ana R."]
    pupil.page.evaluate("() => { window.confirm = () => true; }")
    pupil.press("Not me")
    expect(names).to_have_text(["Ana R.", "Ben O."])
    pupil.press("Ben O.")
    lesson.teach("POST", "/lessons", json={})
    lesson.teach("PATCH", json={"warm_up": True, "times_tables": [7]})
    pupil.answer()
    lesson.teach("POST", "/lessons/end")
    pupil.sees("The lesson is over")
    assert pupil.kept("diary") == []
    pupil.page.goto(f"{api.url}/#/join/{lesson.code}{card}")
    pupil.press("or borrowed", exact=False)
    pupil.sees("You are in!")
    pupil.sees("You are Ana R.")
    assert api.ok("GET", f"{lesson.path}/names")["names"] == ["Ben O."]

    def met():
        facts = lesson.teach("GET", "/report?lesson=2")["pupils"][0]["facts"].values()
        return [sum(column) for column in zip(*facts, strict=True)]

    lesson.teach("PATCH", json={"warm_up": True, "times_tables": [7]})
    pupil.answer()
    pupil.answer(wrong=True)
    until(lambda: met() == [1, 2])
    with pupil.page.expect_response("**/practice/puzzles") as dealt:
        lesson.teach("PATCH", json={"times_tables": []})
    (puzzle,) = dealt.value.json()["puzzles"]
    pupil.tap_capture(*read_position(puzzle["position"]).captures())
    until(lambda: met() == [2, 3])

    lesson.teach("DELETE", lesson.pupil(0))
    pupil.sees("taken your name out of this class")
    pupil.check("removed", fits=True)
    pupil.press("Join again")
    pupil.sees("Tap your name")
    lesson.teach("DELETE")
    pupil.sees("may have deleted it")


@pytest.mark.slow
def test_teams_from_one_press_to_the_result(api, device):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Ode", "Cy Lee"])
    lesson.teach("PATCH", lesson.pupil(0), json={"rules": "plus-minus"})
    lesson.teach("PATCH", json={"rules": "times-tables", "times_tables": [6, 7, 8]})
    lesson.teach("POST", "/lessons")
    teacher = device(f"{api.url}/#/teach/{lesson.code}/{lesson.teacher}", LAPTOP)
    ana = arrives(device, api.url, lesson.code, "Ana R.")
    ana.sees("You are Ana R.")
    tokens = [token(ana, lesson.code), lesson.join(name="Ben O."), lesson.join(name="Cy L.")]
    teacher.page.get_by_label("Two balanced teams").click()
    ana.sees("Your team:")
    wall = Player(teacher.page.context.new_page(), f"{api.url}/#/projector/{lesson.code}")
    teacher.press("Start round 1")
    wall.sees("0 points")
    ana.sees("discard")
    ana.check("teams-game", fits=True)
    play_some(lesson, tokens, 12)
    wall.sees("to even out the numbers")
    wall.check("teams-projector", fits=True)
    teacher.sees("Times tables (6, 7, and 8)")
    teacher.check("teams-board")
    lesson.teach("PATCH", json={"spotlight": {"game": lesson.me(tokens[1])["game"]}})
    expect(wall.page.get_by_role("img", name="Times tables").first).to_contain_text("6 7 8")
    teacher.press("Show the result")
    for screen, name in ((wall, "teams-summary"), (ana, "teams-result")):
        screen.sees(re.compile("win!|a tie!"))
        screen.check(name, fits=True)
    teacher.press("End the lesson")
    expect(ana.button("Home")).to_have_count(2)
    wall.reload()
    wall.sees(re.compile("win!|a tie!"))
