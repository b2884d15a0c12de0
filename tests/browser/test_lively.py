"""The table with a character at it: its pace, its lines, and room for everything."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import LANDSCAPE, LAPTOP, PHONE, TABLET
from tests.browser.seated import sit
from tests.browser.test_languages import VOICES
from tests.servers import stack_the_deck

SIZES = ({"width": 320, "height": 568}, PHONE, LANDSCAPE, TABLET, LAPTOP)
# Pairs of things that lie on each other, and things that leave the window or their table.
OVERLAPS = """async () => {
  for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
  const name = (each) => `${each.getAttribute("class")} ${each.textContent.trim()}`;
  const all = (within, selector) =>
    [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (each) => each.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const pairs = (things) => things.flatMap((a, n) =>
    things.slice(n + 1).filter((b) => meet(box(a), box(b))).map((b) => [name(a), name(b)]));
  const things = all(document, `.board .slot, .board .line, .who > *, .pile > *, .prompt,
    .tries span:first-child, .tries span:last-child,
    .sum > *, .typed .round, .focus li, .controls button, .bar > :is(a, button)`);
  const board = box(document.querySelector(".board"));
  const outside = (each, { left, right }) => box(each).left < left || box(each).right > right;
  return [
    ...pairs(things),
    ...all(document, ".card").flatMap((card) => pairs(all(card, ".rank, .star"))),
    ...things.filter((each) => outside(each, { left: 0, right: innerWidth })).map(name),
    ...all(document, ".board .line, .bubble span").filter((it) => outside(it, board)).map(name),
    ...all(document, ".who > *, .pile > *").filter((it) => box(it).bottom > board.bottom).map(name),
  ];
}"""
# New points show for only 1.5 s.
KEEP_THE_GAIN = """() => {
  const later = setTimeout;
  window.setTimeout = (then, ms) => (ms === 1500 ? 0 : later(then, ms));
}"""
FOCUS = ["7*8", "6*7", "8*9", "6*8", "8+5", "13-8"]


def everything_has_room(child, name):
    found = []
    for size in SIZES:
        child.page.set_viewport_size(size)
        found += [(size["width"], each) for each in child.page.evaluate(OVERLAPS)]
        child.shoot(name)
        assert child.page.evaluate("document.documentElement.scrollHeight <= innerHeight"), size
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize(
    "rules", ["either-order", pytest.param("times-tables", marks=pytest.mark.slow)]
)
def test_nothing_lies_on_anything_else(api, device, monkeypatch, rules):
    stack_the_deck(monkeypatch, "Qc 10c Jc 2c  10d Ad Jd Qd  Qh 10h Jh Qs 10s Js 3c 4c 5c 6c 7c")
    monkeypatch.setattr("shmath.table.seating.practice_deck", lambda deck, _: deck)
    monkeypatch.setattr("shmath.table.decisions.arrange", lambda *_: None)
    child = device(api.url, locale="de-DE")
    choices = {"dots": True, "picture": "rocket", "wears": "crown"}
    game, token = sit(child, "finn", choices, rules=rules, focus=FOCUS)
    child.table()
    child.page.evaluate(KEEP_THE_GAIN)
    api.act(game, token, 0, "draw")
    api.act(game, token, 1, "Q*Q=144 wins A" if rules == "times-tables" else "Q-2=10")
    expect(child.page.locator(".bubble")).to_have_count(2)
    child.tap_move({**child.table(), "discard": None})
    child.page.locator(".near .layout button").first.click()
    if rules == "either-order":
        child.press(child.word("operator-minus"))
    expect(child.page.locator(".gain")).to_contain_text("+10")
    expect(child.page.locator(".gain")).to_have_css("background-color", "rgb(111, 216, 242)")
    expect(child.page.locator(".near .portrait .wears")).to_be_visible()
    expect(child.page.locator(".board .line")).to_be_visible()
    everything_has_room(child, f"room-{rules}")


def test_a_tap_skips_the_wait_and_finns_pass_needs_no_answer(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "Ac Ad Ah As  5c 5d 5h 5s  9c Kc 4c")
    monkeypatch.setattr("shmath.server.live.open_tables.pause", lambda _: 3_600)
    child = device(api.url, has_touch=True)
    sit(child, "finn")
    for name in ("Draw a card", "No capture"):
        child.press(name)
    expect(child.page.locator(".face.thinking")).to_be_visible()
    child.page.wait_for_timeout(400)  # past a double tap
    place = child.page.locator(".stack").bounding_box()
    child.page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    table = child.table()
    assert (table["phase"], table["discard"], table["stack"]) == ("choose", "Kc", "1")
    expect(child.page.locator(".side:not(.near) .bubble")).to_have_text("No capture")
    child.sees("The very last turn!")
    child.press("Draw a card")
    child.tap_sum("Ac", "+", "5c")
    child.sees("Best of three?")
    expect(child.page.locator(".result .line")).to_be_visible()
    for size in SIZES:
        child.page.set_viewport_size(size)
        child.shoot("best-of-three")
        expect(child.button("Play again")).to_be_in_viewport(ratio=1)
    expect(child.page.get_by_text("0 of 0").or_(child.button("Save the record"))).to_have_count(0)


def test_giving_up_how_to_play_is_not_learning_it(api, device):
    child = device(api.url)
    game, token = sit(child, "guide")
    child.table()
    api.act(game, token, 0, "resign")
    child.sees("gave up")
    expect(child.page.get_by_text("That is all there is to it")).to_have_count(0)
    child.press("How to play")
    child.sees("Draw a card!")
    assert not any(each.get("learned") for each in child.kept("children"))


def test_a_line_is_read_after_the_prompt_and_a_sibling_has_her_own_picture(api, device):
    child = device("about:blank")
    child.page.add_init_script(VOICES)
    child.page.goto(api.url)
    child.page.evaluate("speechSynthesis.awake = true")  # as after her first tap
    sit(child, "finn", {"aloud": True, "picture": "rocket"})
    line = child.page.locator(".board .line").inner_text()
    heard = child.wait("(line) => spoken.some(([text]) => text === line) && spoken", line)
    assert [text for text, _ in heard[-2:]] == ["Your turn. Draw a card.", line]

    child.page.evaluate(
        """async () => {
          const { change } = await import("./store/kept.js");
          await change("children", "ben", () => ({ id: "ben", at: Date.now(), picture: "moon" }));
        }"""
    )
    child.page.evaluate("location.hash = '#/new/local'")
    child.press("Deal the cards")
    far, near = (child.page.locator(".who .portrait").nth(n) for n in (0, 1))
    expect(far).to_have_css("background-color", "rgb(34, 48, 94)")
    expect(near).to_have_css("background-color", "rgb(91, 63, 181)")
