import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE, TABLET, Player, play, whose_move
from tests.postgres import free_port
from tests.servers import serving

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


@pytest.mark.slow
def test_a_lesson(sqlite, device, monkeypatch):
    monkeypatch.setattr("shmath.classroom.pairing.PACE", 0)
    port, address = free_port(), {"network_urls": ["http://shmath.test", "http://other.test"]}
    with serving(sqlite, port=port, **address) as api:
        teacher = device(f"{api.url}/#/teach", LAPTOP)
        teacher.sees("Create a class")
        teacher.check("teach")
        teacher.press("Create a class")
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

        ana.page.reload()
        teacher.press("Pause all screens")
        for pupil in (ana, ben):
            pupil.sees("Paused")
        ana.check("class-paused", fits=True)
        teacher.press("Resume")
        late = arrives(device, api.url, code, "<i>Cy</i> L.")
        late.sees("Finding you a partner")
        play([ana, ben], moves=4)

    ana.sees("Reconnecting")
    with serving(sqlite, port=port, **address):
        play([ana, ben])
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
        expect(teacher.page.get_by_label("Your private link")).to_have_value(
            re.compile("shmath.test")
        )
        link = teacher.page.get_by_label("Your private link").input_value()

        phone = device(link.replace("http://shmath.test", api.url))
        phone.sees("Start round 2")
        expect(phone.page).to_have_url(f"{api.url}/#/teach/{code}")
        for tab, words in (("Lesson", "Tables"), ("Settings", "Delete"), ("Pupils", "Dee Wu")):
            phone.press(tab)
            phone.sees(words)
            phone.check(f"teacher-{tab}")
        phone.press("Ben Ode", exact=False)
        phone.press("Move to a new device")
        phone.sees(f"type {code}-")
        phone.check("teacher-pupil")
        ben.sees("signed out")
        ben.press("Type a code")
        ben.page.get_by_label("Class code").fill(
            phone.page.locator("dialog .notice").inner_text()[-11:]
        )
        ben.press("Join")
        ben.sees("Play another game")

        phone.page.keyboard.press("Escape")
        for each in (phone, teacher):
            each.tab_to(".tabs :nth-child(3)")
            each.sees("Facts missed most")
            each.check("report")
        with teacher.page.expect_download() as download:
            teacher.press("Save the pupils' CSV")
        rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [(row["Name"], row["Games"]) for row in rows] == [
        ("Ana Ruiz", "1"), ("Ben Ode", "1"), ("<i>Cy</i> Lee", "1"), ("Dee Wu", "0"),
    ]  # fmt: skip
