import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE
from tests.server.test_coach import DECK
from tests.servers import stack_the_deck
from tests.support import DATA

pytestmark = pytest.mark.usefixtures("engine")


def test_the_tutor_warns_and_the_review_lets_a_mistake_be_tried_again(api, device, monkeypatch):
    stack_the_deck(monkeypatch, DECK)
    child = device(f"{api.url}/#/new/computer")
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
    child.press("Play it anyway")
    child.press("Review")
    child.sees("You found 1 of 1 captures without help.")
    child.sees("compare them, as in turn 1")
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
def test_a_typed_up_record_is_stepped_through_by_keyboard(api, device, size, scheme):
    parent = device(api.url, size, color_scheme=scheme)
    parent.press("Open a record")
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
    parent.sees("Best for Player")
    parent.check("review-moment", fits=size is LAPTOP)
    parent.page.locator(".graph rect").last.click()
    parent.sees("Turn 19 of 19")
