"""A seven-year-old taps everything twice, slowly, and says the larger number first."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.player import OPERATORS
from tests.servers import captures, stack_the_deck

# She holds 12, 2, 5 and 9 against 1, 3, 4 and 13, and draws an 11.
DECK = "Qs 2s 5s 9s  Ah 3h 4h Kh  Jc 6d Ac 3c 2d 7c 4c 2c 8d 3d"


class SlowFinger:
    def __init__(self, child):
        self.child, self.page, self.gaps = child, child.page, cycle((650, 400, 520))

    def tap_twice(self, button):
        button.click(trial=True)
        box = button.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*spot)
        self.page.wait_for_timeout(next(self.gaps))
        self.page.touchscreen.tap(*spot)

    def card(self, card):
        return self.page.locator(f'.board button:has([data-card="{card}"])')

    def pick(self, button):
        self.tap_twice(button)
        expect(button).to_have_attribute("aria-pressed", "true")

    def say(self, capture):
        """The discard is tapped too, where it comes in her sum."""
        left, operator, right, _, product = capture.equation

        def tap(card):
            if card == capture.own:
                self.pick(self.card(card))
            elif capture.from_discard:
                self.tap_twice(self.card(card))

        tap(left)
        if not product:
            self.pick(self.child.button(self.child.word(f"operator-{OPERATORS[operator]}")))
        tap(right)
        if product:
            self.child.tap_number(product)
            expect(self.page.locator(".picked .product")).to_be_visible()
        else:
            shown = [str(left.rank), str(right.rank), "?"]
            expect(self.page.locator(".sum .part")).to_have_text(shown)
        self.child.shoot(f"said-{capture.rules}")
        self.tap_twice(self.card(capture.target))


@pytest.mark.parametrize(
    ("name", "first", "refusals"),
    [
        ("Adding and taking away", "12 - 11 = 1", set()),
        ("Either way round", "12 - 11 = 1", set()),
        ("All four sums", "11 + 2 = 13", {"goes-first"}),
        ("Times tables", "11 × 12 = 132", {"wins-which"}),
    ],
)
@pytest.mark.slow
def test_a_whole_game_loses_nothing_for_a_right_sum(
    api, device, monkeypatch, name, first, refusals
):
    stack_the_deck(monkeypatch, DECK)
    child = device(f"{api.url}/#/new/computer", has_touch=True)
    finger, page, refused, said = SlowFinger(child), child.page, [], []
    page.on("response", lambda answer: answer.status == 422 and refused.append(answer))
    page.locator(".sets").get_by_text(name).click()
    child.press("Pip", exact=False)
    with page.expect_request("**/actions") as drawing:
        child.press("Draw a card")
    token = drawing.value.headers["authorization"].removeprefix("Bearer ")
    child.sees("Can the 11 capture?")
    if "goes-first" in refusals:
        finger.pick(finger.card("Qs"))
        finger.pick(child.button("minus"))
        finger.tap_twice(finger.card("Ah"))
        child.sees("must start with the 11")
        expect(page.locator(".tries .gone")).to_have_count(0)
        child.check("goes-first", fits=True)

    while (table := child.table()) != "over":
        if table["phase"] == "challenge" or not (found := captures(table)):
            child.tap_move(table, overlook=True)
            continue
        finger.say(found[0])
        said.append(found[0].equation.in_numbers())
        child.wait_past(table)

    _, game = child.call("GET", f"games/{page.url.rpartition('/')[2]}", token)
    assert said[0] == first
    assert {answer.json()["code"] for answer in refused} == refusals
    assert game["points"]["first"]["total"] >= 10 * len(said)
    assert game["met"]["first"]
    assert "missed" not in dict(game["met"]["first"]).values()


def test_a_double_tap_does_not_undo_a_switch_or_a_fold(api, device):
    child = device(f"{api.url}/#/new/computer", has_touch=True)
    page = child.page
    # Safari on an iPad counts no taps.
    page.evaluate("Object.defineProperty(UIEvent.prototype, 'detail', { value: 1 })")

    def tap_twice(control, gap):
        control.click(trial=True)
        box = control.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.clock.run_for(gap)

    expect(page.locator("summary")).to_be_visible()
    page.clock.install(time=0)
    page.clock.pause_at(600)
    tap_twice(page.locator("summary"), 100)
    expect(page.locator("details")).to_have_attribute("open", "")
    switch = page.locator("details .switch", has_text="Tutor")
    box = switch.locator("input")
    for part, gap in ((box, 100), (switch, 650), (box, 650), (switch, 100)):
        page.clock.run_for(1000)
        was = box.is_checked()
        tap_twice(part, gap)
        expect(box).to_be_checked(checked=not was)
