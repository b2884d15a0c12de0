import pytest
from playwright.sync_api import expect

from shmath import read_record
from tests.browser.player import LAPTOP, PHONE
from tests.server.test_coach import DECK
from tests.servers import stack_the_deck
from tests.support import DATA

pytestmark = pytest.mark.usefixtures("engine")


@pytest.mark.slow
def test_the_tutor_warns_and_the_review_lets_a_mistake_be_tried_again(api, device, monkeypatch):
    stack_the_deck(monkeypatch, DECK)
    child = device(f"{api.url}/#/new/computer")
    child.page.locator("summary").click()
    child.page.get_by_label("Tutor").check()
    child.press("Finn", exact=False)
    child.press("Draw a card")
    child.sees("Can the 1 capture?")
    child.tap_sum("9c", "*", "9s")
    child.sees("lost by this choice: 50% (exact).")
    child.check("tutor", fits=True)
    child.press("Think again")
    child.sees("Can the 1 capture?")
    child.tap_sum("9d", "*", "9s")
    child.press("Think again")
    child.tap_sum("9c", "*", "9s")  # what she found before any warning is still her own
    child.press("Play it anyway")
    child.press("Review")
    child.sees("You found 1 of 1 captures without help.")
    child.sees("compare them, as in turn 1")
    expect(child.button("Study this position")).to_have_count(0)
    with child.page.expect_download() as saved:
        child.press("Save the record")
    assert saved.value.suggested_filename.endswith("-Finn.shmath")
    assert read_record(saved.value.path().read_bytes()).is_over
    child.press("More", exact=False)
    child.sees("Your chances: 100% (exact)")
    child.sees("The costliest lost 50%")
    child.press("You had a better choice", exact=False)
    child.press("Try it again")
    child.check("retry", fits=True)
    child.tap_sum("9c", "+", "Qc")
    child.sees("Not quite: 1 + 9 is not 12.")
    child.type("1*9=9")
    child.press("Have another go")
    child.tap_sum("Jc", "+", "Qc")
    child.sees("It wins 2 stars.")
    child.check("retry-right", fits=True)
    child.press("Back to the review")
    child.press("Next turn")
    child.sees("It's a tie!")


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (LAPTOP, "dark")])
@pytest.mark.slow
def test_a_typed_up_record_is_stepped_through_by_keyboard(api, device, size, scheme):
    parent = device(f"{api.url}/#/review", size, color_scheme=scheme)
    picker = parent.page.get_by_label("Pick a record file")
    picker.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"shmath 1\nhi"})
    parent.sees("line 2")
    parent.check("open-record")
    picker.set_input_files(DATA / "cases/records/game-1.shmath")
    parent.sees("Captures to try again")
    parent.check("review-summary")
    parent.press("More", exact=False)
    parent.sees("Player 1 started.")
    parent.check("review-deal", fits=size is LAPTOP)
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft"):
        parent.page.keyboard.press(key)
    parent.sees("Player 1 drew the 8 and passed. 8 − 3 = 5 was pointed out.")
    expect(parent.page.locator(".layout [data-card]")).to_have_count(8)
    parent.tab_to(".moments button:last-child")
    expect(parent.button("Try it again").first).to_be_in_viewport()
    parent.tab_to(".notice summary")
    parent.sees("'s best choice was to")
    parent.check("review-moment", fits=size is LAPTOP)
    parent.page.locator(".graph rect").last.click()
    parent.sees("Turn 19 of 19")


# Pip starts and overlooks a capture, and so does she, in Pip's turn.
PIP_STARTS = b"""shmath 1
first: Pip
deal 4 4 4 J / 7 7 7 Q / 3 8 8
draw 3  discard
draw 8  discard
"""


@pytest.mark.slow
def test_an_opened_record_stays_hers_and_keeps_its_place(api, device):
    child = device(f"{api.url}/#/review")

    def pick(record):
        file = {"name": "a.shmath", "mimeType": "text/plain", "buffer": record}
        child.page.get_by_label("Pick a record file").set_input_files(file)

    def at_her_moment():
        child.sees("You could point out a capture with the 3.")
        child.sees("You pointed nothing out.")
        expect(child.page.locator(".near .layout")).to_have_attribute("data-seat", "second")
        expect(child.button("Try it again")).to_have_count(1)

    pick(PIP_STARTS)
    expect(child.page.locator(".summary h2")).to_have_text(["You"])
    child.press("More", exact=False)
    child.press("Next turn")
    child.sees("Pip saw no capture.")
    expect(child.page.get_by_text("Pip's chances")).to_have_count(0)
    child.press("Turn 1 You missed", exact=False)
    at_her_moment()
    child.press("Study this position")
    child.sees("Player 1 is to act")
    expect(child.page.locator(".near").get_by_role("img", name="queen")).to_be_visible()
    child.page.go_back()
    at_her_moment()
    child.press("Try it again")
    child.reload()
    child.press("Review")
    at_her_moment()
    child.press("Try it again")
    child.sees("Point out the capture")
    child.page.evaluate("history.go(-3)")
    pick(b"shmath 1\nfirst: Ana\ndeal 5 2 9 K / 10 3 3 7")
    expect(child.page.locator(".summary h2")).to_have_text(["Ana", "Player 2"])
    child.press("More", exact=False)
    child.sees("Ana started.")
    expect(child.page.get_by_text("0 of 0")).to_have_count(0)


def test_the_arabic_counter_and_the_german_worksheet_read_as_written(api, device):
    reader = device(f"{api.url}/#/review", locale="ar")
    reader.page.locator("[type=file]").set_input_files(DATA / "practice-1.shmath")
    reader.press(reader.word("review-more"))
    reader.press(reader.word("review-next"))
    expect(reader.page.locator(".stepper b")).to_have_css("direction", "rtl")
    teacher = device(f"{api.url}/#/worksheet", {"width": 320, "height": 568}, locale="de")
    label = teacher.page.get_by_text("gegenüber", exact=True).first
    assert label.bounding_box()["height"] < 20
    outside = """(list) => [...list.querySelectorAll("li, .slot")].filter(
      (each) => each.getBoundingClientRect().right > list.getBoundingClientRect().right).length"""
    assert teacher.page.locator(".puzzles").evaluate(outside) == 0
