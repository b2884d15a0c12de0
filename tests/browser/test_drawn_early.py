"""The static site draws from what it last showed, while Python starts."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE
from tests.browser.test_site import start_local
from tests.servers import until

pytestmark = pytest.mark.slow  # it builds the site
# The page and Python hear nothing of each other until release().
HOLD = """const released = new Promise((resolve) => (window.release = resolve));
window.Worker = class extends Worker {
  postMessage(message) { released.then(() => super.postMessage(message)); }
  set onmessage(hear) { super.onmessage = hear && ((event) => released.then(() => hear(event))); }
};"""
ROW = """async (id) => (await import("./store/diary.js")).addRows(window.name,
  [{ id, kind: "sitting", rules: "standard", done: true, points: 7 }])"""


def shown(child, shelf):
    return [each["shown"]["view"] for each in child.kept(shelf) if each.get("shown")]


def test_a_stored_view_shows_only_while_true_and_a_press_on_it_waits_for_python(host, device):
    child = device(host.url, service_workers="block")
    page, table = child.page, start_local(child)
    (seat,) = until(lambda: shown(child, "seats") and child.kept("seats"))
    page.add_init_script(HOLD)

    def seq():
        return child.call("GET", f"games/{seat['id']}")[1]["seq"]

    first = seq()
    child.reload()
    assert child.table() == table
    heard = page.get_by_text("Getting the game ready")
    expect(heard).to_be_hidden()
    for _ in range(2):
        page.locator("[data-call=draw]").dispatch_event("click")
    expect(heard).to_be_visible()
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size)
        child.check("press-waits", fits=True)
    page.evaluate("release()")
    child.wait("() => look()?.phase === 'capture'")
    assert seq() == first + 1

    # The game goes on with no screen to store it, as when a tab is closed just after a move.
    until(lambda: shown(child, "seats")[0]["seq"] == first + 1)
    table, game_url = child.table(), page.url
    page.goto(f"{host.url}#/today")
    child.sees("A game with")
    move = {"seq": first + 1, "action": "pass"}
    assert child.call("POST", f"games/{seat['id']}/actions", seat["token"], move)[0] == "ok"
    page.goto("about:blank")
    page.goto(game_url)
    assert child.table() == table
    child.press(child.word("controls-pass"))
    page.evaluate("release()")
    child.wait("() => look()?.phase === 'challenge'")
    assert (seq(), page.get_by_role("log").inner_text()) == (first + 2, "")

    page.evaluate(ROW, "one")
    page.goto(f"{host.url}#/today")
    until(lambda: [each["points"] for each in shown(child, "summaries")] == [7])
    child.reload()
    expect(page.locator(".steps .done")).to_have_count(1)
    expect(page.locator(".earned")).to_contain_text("7 points")

    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=1))
    child.reload()
    expect(page.locator(".steps .now")).to_have_text("Your sums")
    expect(page.locator(".steps .done, .earned")).to_have_count(0)
    child.check("today-before-python")

    assert shown(child, "summaries")
    page.evaluate(ROW, "two")
    assert shown(child, "summaries") == []
    page.evaluate("async () => (await import('./store/children.js')).removeProfile(window.name)")
    assert child.kept("summaries") == child.kept("seats") == []
