"""Fingers and keyboards, as a browser delivers them. The rules themselves are in tests/page."""

import pytest
from playwright.sync_api import expect

from tests.servers import stack_the_deck

# She draws a 9 and passes. Pip passes with an 11, with which her 1 could win his 12.
LET_GO = "Ac Ad Ah As  5c 5d 5h Qs  9c Jc 4c 2c 2d 2h 3c 3d"
FRENCH = {"_": "Digit8", "-": "Digit6", "é": "Digit2", "(": "Digit5", "&": "Digit1"}


def tap_twice(child, button, gap):
    button.click(trial=True)
    box = button.bounding_box()
    spot = box["x"] + box["width"] * 0.4, box["y"] + box["height"] / 2
    child.page.touchscreen.tap(*spot)
    child.page.wait_for_timeout(gap)
    child.page.touchscreen.tap(*spot)
    return spot


def strike(child, keys):
    """As a keyboard with another layout does, which Playwright's own cannot."""
    session = child.page.context.new_cdp_session(child.page)
    for key in keys:
        event = {"key": key, "code": FRENCH.get(key, "")}
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": key, **event})
        session.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})


def at_pips_pass(child, api, hints=True):
    child.page.goto(f"{api.url}/#/new/computer")
    child.press("Pip", exact=False)
    child.press("Menu")
    child.page.get_by_label("Hints for you").set_checked(hints)
    expect(child.page.get_by_text("With a keyboard")).to_have_count(0)
    child.press("Close")
    for name in ("Draw a card", "No capture"):
        child.press(name)
    child.sees("Pip sees no capture with the 11")


def test_a_number_is_typed_once_on_any_keyboard(api, device):
    child = device(f"{api.url}/#/check", has_touch=True)
    child.page.clock.install()
    child.page.locator("select").select_option("0")
    child.press("Start")
    for _ in range(3):
        child.page.clock.run_for(3000)
        child.answer()
    x, y = tap_twice(child, child.button("Start"), 250)
    assert child.page.evaluate(f"document.elementFromPoint({x}, {y}).textContent").isdigit()
    blank = child.page.locator(".asking .blank")
    expect(blank).to_have_text("?")
    for keys, number in (("٥٦", "56"), ("\uff14\uff12", "42"), ("(-", "56"), ("77", "77")):
        strike(child, keys)
        expect(blank).to_have_text(number)
        for _ in keys:
            child.page.keyboard.press("Backspace")

    child.page.goto(f"{api.url}/#/facts/7*8")
    for digit in "556":
        child.page.locator(".keypad").get_by_text(digit).click()
    expect(blank).to_have_text("556")
    for key in ("Backspace", "Backspace", "Backspace", "Enter"):
        child.page.keyboard.press(key)
    expect(blank).to_have_text("?")
    for digit in "56":
        child.page.locator(".keypad").get_by_text(digit).click()
    child.page.keyboard.press("Enter")
    child.sees("1 of 1")


def test_a_second_enter_or_a_held_one_leaves_the_correction(api, device):
    child = device(f"{api.url}/#/practice")
    child.page.locator("main .primary").first.click()
    child.table()
    child.page.keyboard.type("pass")
    child.page.keyboard.down("Enter")
    expect(child.page.locator(".instead button")).to_be_focused()
    child.page.keyboard.up("Enter")
    child.page.keyboard.down("Enter")
    expect(child.page.locator(".instead button")).to_be_enabled()
    child.page.keyboard.down("Enter")
    child.page.keyboard.up("Enter")
    expect(child.page.locator("h1")).to_contain_text("1 of 10")
    child.page.keyboard.press("Enter")
    expect(child.page.locator("h1")).to_contain_text("2 of 10")


@pytest.mark.slow
def test_after_a_characters_pass_she_may_draw_use_the_card_or_ask(api, device, monkeypatch):
    stack_the_deck(monkeypatch, LET_GO)
    child = device(api.url, has_touch=True)
    stars, prompt = child.page.locator(".near .stars"), child.page.locator("#prompt")

    at_pips_pass(child, api, hints=False)
    expect(child.button("Hint")).to_have_count(0)
    tap_twice(child, child.button("Draw a card"), 450)
    child.type("hint")
    child.sees("Your hints are switched off.")
    assert child.table()["drawn"] == "4c"
    child.press("Menu")
    child.sees("With a keyboard")

    child.page.goto(api.url)
    at_pips_pass(child, api)
    child.tap_card("Ac")
    expect(child.page.locator(".sum .part")).to_have_text(["11", "1", "?"])
    child.check("using-his-card", fits=True)
    child.press("plus")
    child.tap_card("Qs")
    expect(stars).to_have_text("2")

    at_pips_pass(child, api)
    child.press("Hint")
    expect(prompt).to_contain_text("The discard can capture!")
    child.tap_card("Ac")
    expect(prompt).to_contain_text("The discard can capture! Now tap a sign.")
    child.check("hint-and-step", fits=True)

    at_pips_pass(child, api)
    strike(child, "take j+&=&é")
    child.page.keyboard.press("Enter")
    expect(stars).to_have_text("2")


def test_a_product_is_said_with_the_card_that_a_character_lets_go(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "7c 7d 7h 2s  3d 3h 3s 6s  Ac 3c 4c 4d 4h 4s")
    child = device(f"{api.url}/#/new/computer")
    child.press("Times tables")
    child.press("Pip", exact=False)
    for name in ("Draw a card", "No capture"):
        child.press(name)
    child.sees("Pip sees no capture with the 3")
    child.tap_card("2s")
    child.tap_number(6)
    child.sees("Yes, 6!")
    child.tap_card("6s")
    expect(child.page.locator('[data-card="6s"]')).to_have_count(0)
