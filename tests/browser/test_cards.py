"""A card says who she is, at school and at home."""

from datetime import date

import pytest
from playwright.sync_api import expect

from shmath.classroom.enrolment import card_digest
from shmath.classroom.hand_ins import read_hand_ins
from shmath.classroom.hand_ins.form import signature
from tests.browser.player import LAPTOP
from tests.classroom.homework import task
from tests.server.test_classes import Lesson
from tests.servers import until


def signed(player):
    return sorted(each.get("name", "") for each in player.kept("children"))


@pytest.mark.slow
def test_her_work_goes_to_her_class_and_leaves_a_borrowed_tablet(api, device):
    school = Lesson(api, ["Ana Ruiz", "Ben Ode"])
    ana, ben = school.teach("POST", "/cards")["cards"].values()
    daily = {"kind": "today", "rules": "times-tables", "tables": [2, 5]}
    school.teach("POST", "/tasks", json=daily)
    quiz = school.teach("POST", "/tasks", json={"kind": "tables", "count": 1, "title": "Quiz"})

    def scores(card):
        wish = {"ticket": card, "lesson": False}
        key = api.ok("POST", f"{school.path}/join", json=wish)["child"]
        rows = api.ok("POST", "/children/me/sync", key, json={})["rows"]
        return [(row["task"], row["score"]) for row in rows if "task" in row]

    tablet = device(f"{api.url}/#/join/{school.code}{ana}")
    tablet.sees("You are Ana R.")
    tablet.check("card-whose")
    tablet.press("or borrowed", exact=False)
    tablet.sees("Your teacher has set: Times tables (2 and 5)")
    tablet.check("card-home")
    tablet.press("Quiz")
    tablet.press("Start")
    tablet.answer()
    tablet.press("Next")
    tablet.sees("Your teacher has all your work")
    tablet.check("card-sent", fits=True)
    assert scores(ana) == [(quiz["id"], [1, 1])]
    tablet.press("Done")
    until(lambda: signed(tablet) == [""])

    tablet.page.get_by_label("Class code").fill(f"{school.code} {ben}".lower())
    tablet.check("card-code")
    tablet.press("Join")
    tablet.press("or borrowed", exact=False)
    tablet.press("Quiz")
    tablet.press("Start")
    tablet.page.route("**/children/me/sync*", lambda it: it.abort())
    tablet.answer()
    tablet.press("Next")
    tablet.sees("will be sent later")
    tablet.page.clock.set_system_time(tablet.page.evaluate("Date.now() / 1000") + 21 * 60)
    tablet.hide(False)
    expect(tablet.page.get_by_label("Class code")).to_be_visible()
    assert (signed(tablet), scores(ben)) == (["", "Ben O."], [])
    tablet.page.unroute("**/children/me/sync*")
    tablet.reload()
    until(lambda: signed(tablet) == [""])
    assert scores(ben) == [(quiz["id"], [1, 1])]
    assert tablet.kept("diary") == tablet.kept("cards") == tablet.page.context.cookies() == []

    home = device(f"{api.url}/#/join/{school.code}{ana}", LAPTOP)
    home.press("my family's", exact=False)
    home.sees("the teacher will see")
    home.check("card-at-home")
    home.press("Use the card here")
    home.sees("Days this week")
    expect(home.button("Quiz")).to_have_count(0)
    school.teach("POST", "/tasks", json={"kind": "check", "title": "Friday"})
    home.hide(False)
    home.sees("Friday")
    home.check("card-family")

    wanted = "Use your school card on this device too"
    expect(home.page.get_by_text(wanted)).to_have_count(0)
    home.page.goto(f"{api.url}/#/family")
    phone = device(home.page.get_by_label("Your family's link").input_value())
    phone.press("Ana R.")
    phone.sees(wanted)
    phone.check("card-wanted")
    phone.press("I have a card")
    phone.page.get_by_label("Class code").fill(f"{school.code}{ana}")
    phone.press("Join")
    phone.press("my family's", exact=False)
    phone.press("Ana R.")
    phone.sees("Friday")
    phone.sees("Days this week")
    expect(phone.page.get_by_text(wanted)).to_have_count(0)

    home.press("Home")
    school.teach("DELETE")
    home.reload()
    home.sees("no longer works")
    expect(home.button("Go back to", exact=False)).to_have_count(0)
    assert len(home.kept("diary")) == 2


@pytest.mark.slow
def test_with_no_server_a_card_signs_her_hand_in_and_her_work_waits_for_it(host, device):
    card, address = f"{host.url}#/join/ABCDEFGHJKMNPQ/Zo%C3%AB%20B.", task(kind="tables", count=1)
    tablet = device(card)
    tablet.press("or borrowed", exact=False)
    expect(tablet.button("Done")).to_be_visible()
    tablet.page.goto(f"{host.url}#/task/{address}")
    tablet.press("Start")
    tablet.answer()
    tablet.press("Next")
    text = tablet.page.get_by_label("Your hand-in").input_value()
    (sent,) = read_hand_ins(text.encode(), date.today())["hand_ins"]
    assert (sent["name"], sent["card"]) == ("Zoë B.", signature(card_digest("GHJKMNPQ")))
    tablet.press("Done")
    tablet.page.goto(f"{host.url}#/task/{address}")
    tablet.press("I have a card")
    tablet.page.get_by_label("Class code").fill("abcdef-ghjk-mnpq")
    tablet.press("Join")
    expect(tablet.page.get_by_label("Your hand-in")).to_have_value(text)
