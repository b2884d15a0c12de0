"""A child's screens on a phone, both ways round, with the browser's text at 200%."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import LANDSCAPE, PHONE
from tests.browser.seated import sit
from tests.classroom.homework import task
from tests.servers import stack_the_deck

# Words that leave their box, the window's width, or are cut short.
SPILLS = """() => [...document.querySelectorAll(".screen *")]
  .filter((each) => each.checkVisibility() && !each.closest(".unseen, .on-focus, .slot, svg"))
  .filter((each) => [...each.childNodes].some((node) => {
    if (node.nodeType !== 3 || !node.data.trim()) return false;
    const range = new Range();
    range.selectNode(node);
    const words = range.getBoundingClientRect();
    const box = each.closest("h1, button, .button, .panel, .hero, .board, .screen");
    const { left, right } = box.getBoundingClientRect();
    return words.width && (words.left < left - 1 || words.right > right + 1);
  }))
  .map((each) => each.outerHTML)"""
# Cards and buttons that are too small for a finger, or are not on top from edge to edge.
OUT_OF_REACH = """() =>
  [...document.querySelectorAll(".layout .slot, :is(.controls, .keypad) button")]
  .filter((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const hit = (down) => each.contains(document.elementFromPoint(x + width / 2, y + down));
    return Math.min(width, height) < 36 || !(each.disabled || (hit(2) && hit(height - 2)));
  })
  .map((each) => each.outerHTML)"""
SIZE = "(each) => parseFloat(getComputedStyle(each).fontSize)"


def look(child, name, text, at_least, table=False):
    """`text` has at most 16 px with the usual setting, and must now have `at_least`."""
    page = child.page
    for size in (LANDSCAPE, PHONE):
        page.set_viewport_size(size)
        # Each time, since a picture of the whole page resets it.
        session = page.context.new_cdp_session(page)
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        page.evaluate("document.fonts.ready")
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        width, height = page.locator("html").evaluate("(e) => [e.scrollWidth, e.scrollHeight]")
        assert width <= size["width"], name
        assert page.evaluate(SPILLS) == [], name
        assert page.locator(text).first.evaluate(SIZE) >= at_least, name
        if table:
            assert height <= size["height"], name
            assert page.evaluate(OUT_OF_REACH) == [], name
        child.shoot(f"large-{name}")


def test_the_table_keeps_every_card_and_button_in_reach(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "Qc 2d 3s Jh  4c 5d Ah 5s  2c Qd 6c 6d")
    child = device(api.url)
    sit(child, "pip", rules="times-tables", focus=["12*12"], hints=True)
    child.press("Draw a card")
    child.sees("Can the 12 capture?")
    expect(child.page.locator(".layout .slot")).to_have_count(8)
    look(child, "table", ".prompt", 21, table=True)
    child.tap_card("Qc")
    child.tap_number(124)
    expect(child.page.locator(".way")).to_be_visible()  # the largest one
    look(child, "way", ".prompt", 17, table=True)


@pytest.mark.slow
def test_the_other_screens_double_their_text_and_scroll_only_down(api, device):
    child = device(api.url, locale="de")  # which has the longest words
    for path, ready in {
        "": ".tile",
        "profile": ".portraits",
        "new/computer": ".characters .tile",
        "new/local": ".faces",
        "today": ".steps",
        "today/facts": ".keypad",
        "map": ".trail",
        "things": ".shelf",
        "practice": ".grid",
        f"task/{task()}": ".panel input",
    }.items():
        child.page.goto(f"{api.url}/#/{path}")
        child.page.locator(ready).first.wait_for()
        look(child, path.replace("/", "-")[:12] or "home", "main", 32)
