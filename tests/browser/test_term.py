import io
import time
from datetime import date
from random import Random, SystemRandom

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shmath.classroom.hand_ins import read_hand_ins
from shmath.table.deal import Dealer
from tests.browser.player import LAPTOP, Player, play
from tests.browser.test_lesson import token
from tests.browser.test_site import KEPT
from tests.classroom.homework import link, task
from tests.server.test_classes import Lesson, counted_from
from tests.servers import serving, until
from tests.support import DATA


def pages(player):
    return [page.extract_text() for page in PdfReader(io.BytesIO(player.page.pdf())).pages]


def cells(teacher, name):
    row = teacher.page.get_by_role("row").filter(has_text=name).get_by_role("cell")
    return [" ".join(text.split()) for text in row.all_inner_texts()]


@pytest.mark.slow
def test_three_lessons_on_three_dates_with_tablets_changing_hands(sqlite, device, monkeypatch):
    monkeypatch.setattr("shmath.classroom.pairing.PACE", 0)
    later, counts = [0], {}
    with serving(sqlite, dealer=Dealer(SystemRandom(), lambda: time.time() + later[0])) as api:
        lesson = Lesson(api, ["Ana Ruiz", "Ben Ode"])
        teacher = device(f"{api.url}/#/teach/{lesson.code}/{lesson.teacher}", LAPTOP)
        teacher.press("Lesson")
        teacher.sees("Do pupils share devices?")
        teacher.press("Yes, they are shared")
        teacher.page.goto(f"{api.url}/#/cards/{lesson.code}")
        cards = teacher.page.locator(".pupil-cards code")
        expect(cards).to_have_count(2)
        card = cards.first.inner_text().replace("-", "")
        teacher.check("cards")
        teacher.press("Back")
        teacher.press("Lesson")
        tablets = [device(f"{api.url}/#/rules") for _ in range(2)]
        for number in (1, 2, 3):
            teacher.page.clock.set_system_time(f"2027-01-{7 * number:02}T10:00:00")
            teacher.press(f"Start lesson {number}")
            teacher.sees(f"Jan {7 * number}, 2027")
            ana, ben = tablets = tablets[::-1]
            ana.page.goto(f"{api.url}/#/join/{card}")
            ana.press("or borrowed", exact=False)
            ben.page.goto(f"{api.url}/#/join/{lesson.code}")
            if number == 1:
                ben.press("Ben O.")
                ben.press("Not me")
            ben.press("Ben O.")
            ben.sees("You are Ben O.")
            teacher.press("Next")
            ana.sees("Some tables have no capture")
            teacher.page.get_by_label("The same deal").check()
            teacher.press("Next")
            teacher.sees("Same deal, same seat")
            for words in ("Ana R.", "discard"):
                ana.sees(words)
                ben.sees(words)
            (game,) = lesson.teach()["tables"]
            api.finish(
                game["id"],
                lesson.seats(game["id"], [token(each, lesson.code) for each in tablets]),
                Random(number).choice,
            )
            counted_from(api.ask("GET", f"/games/{game['id']}/record", lesson.teacher).text, counts)
            if number == 1:
                teacher.check("lesson")
                for words in ("Paused", "Not me", "Paused"):
                    with teacher.page.expect_response("**/lessons/next"):
                        teacher.press("Next")
                    ben.sees(words)
                wall = Player(
                    teacher.page.context.new_page(), f"{api.url}/#/projector/{lesson.code}"
                )
                wall.sees("found with no help")
                wall.check("projector-summary", fits=True)
                wall.page.close()
            if number == 2:
                later[0] = 20 * 3600  # the teacher forgets to end it
                lesson.teach()
            else:
                teacher.press("End the lesson")
            for tablet in tablets:
                tablet.sees("signed out")
            ana.press("Done")
            until(lambda ana=ana: not ana.kept("cards"))
        teacher.press("Marks")
        teacher.press("Lessons in detail")
        for day in ("Jan 7", "Jan 14", "Jan 21"):
            teacher.sees(day)
        for name, shown in (("Ana Ruiz", "Ana R."), ("Ben Ode", "Ben O.")):
            spotted, there = (
                counts[shown][f"Captures {how}"] for how in ("spotted unaided", "available")
            )
            assert cells(teacher, name)[:3:2] == [
                "3",
                f"{spotted} of {there}",
            ]
        teacher.press("Home")
        teacher.press("For grown-ups")
        teacher.press(f"Teach {lesson.code}")
        teacher.press("Settings")
        teacher.press("Print your key")
        teacher.sees(lesson.teacher)


@pytest.mark.slow
def test_a_doubtful_list_is_put_right_and_a_full_class_prints_on_a_page(api, device, monkeypatch):
    monkeypatch.undo()  # a hand-in needs a whole deck
    lesson = Lesson(api, [f"Kid{n} Ruiz" for n in range(33)])
    teacher = device(f"{api.url}/#/teach/{lesson.code}/{lesson.teacher}", LAPTOP)
    teacher.press("Pupils")
    teacher.page.locator("[type=file]").set_input_files(
        DATA / "cases/rosters/another-code-page.csv"
    )
    teacher.sees("save the list as CSV UTF-8")
    teacher.check("roster-doubts")
    teacher.page.get_by_label("Name on line 2").fill("Łucja Wróblewska")
    teacher.page.get_by_role("checkbox").last.uncheck()
    teacher.press("Use this name")
    teacher.sees("Dropped (0)")
    teacher.page.get_by_label("Replace the list").check()
    teacher.sees("Dropped (33)")
    teacher.page.get_by_label("Replace the list").uncheck()
    teacher.press("Save the list")
    teacher.sees("Łucja Wróblewska")
    teacher.press("Marks")
    teacher.page.get_by_text("Add hand-ins").click()
    tasks = [task(rules="times-tables"), task(kind="check")]
    sent = [link(tasks[n % 2], f"Kid{n // 2} Ruiz", n, date.today()) for n in range(66)]
    teacher.page.get_by_label("Paste hand-ins").fill("\n".join(sent))
    teacher.press("Read them")
    teacher.sees("66 new hand-ins")
    teacher.sees("The hardest facts")
    teacher.check("report-full")
    (printed,) = pages(teacher)
    assert "Łucja" in printed
    teacher.press("Kid3 Ruiz")
    kid = lesson.teach("GET", "/report")["pupils"][3]
    assert [(each["right"], each["of"]) for each in kid["checks"]] == [(24, 25)]
    for words in ("96%", f"{kid['spotted']}/{kid['available']} captures"):
        expect(teacher.page.locator(".weeks.own")).to_contain_text(words)


@pytest.mark.slow
def test_a_game_is_played_and_handed_in_with_no_server(host, device):
    pupil = device(host.url)
    pupil.wait(KEPT)
    host.down = True
    pupil.page.goto(f"{host.url}#/task/{task()}")
    pupil.page.reload()
    pupil.page.get_by_label("Your name").fill("Zoë")
    pupil.check("task", fits=True)
    pupil.press("Play game 1 of 1")
    play([pupil])
    game = pupil.page.url.rpartition("/")[2]
    counted_from(pupil.call("GET", f"games/{game}/record")[1], counts := {})
    pupil.press("Next")
    text = pupil.page.get_by_label("Your hand-in").input_value()
    (sent,) = read_hand_ins(text.encode(), date.today())["hand_ins"]
    (work,) = sent["works"]
    assert (sent["name"], len(work["unaided"])) == ("Zoë", counts[""]["Captures spotted unaided"])
