import json

import pytest
from playwright.sync_api import expect

from shmath.publish import site
from tests.browser.hosts import PREFIX
from tests.browser.player import LAPTOP, Player, play
from tests.servers import until
from tests.support import DATA

pytestmark = pytest.mark.slow  # they build the site
KEPT = "() => navigator.serviceWorker.controller"
VERSION = "document.querySelector('[name=shmath-version]').content"
COVERED = """[...document.querySelectorAll("#app :is(a, button, select)")].filter((button) =>
  [...document.querySelectorAll(".device")].some((notice) => {
    const [a, b] = [button, notice].map((each) => each.getBoundingClientRect());
    return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
  })).map((button) => button.outerHTML)"""


def start_local(player):
    player.press("Play")
    player.press("Two players", exact=False)
    player.press("Deal the cards")
    return player.table()


def another_tab(player, url):
    return Player(player.page.context.new_page(), url)


def test_after_one_visit_a_whole_game_against_the_master_needs_no_network(host, device):
    child = device(host.url)
    expect(child.page.get_by_label("Getting the game ready")).to_be_visible()
    assert child.page.evaluate(COVERED) == []
    child.check("site-starting")
    child.wait(KEPT)
    assert [path for path, size in host.asked if not (size and path.startswith(PREFIX))] == []
    assert sum("python-" in path for path, _ in host.asked) == 1
    host.down, first = True, child.page
    child = another_tab(child, host.url)
    first.close()
    made = child.call("POST", "games", body={"opponent": "master"})[1]
    child.page.evaluate(
        """async ({id, token}) =>
          (await import("./store/seats.js")).takeSeat(id, {token, children: [window.name]})""",
        made,
    )
    child.page.goto(f"{host.url}#/game/{made['id']}")
    play([child], moves=3)
    table = child.table()
    child.page.reload()
    assert child.table() == table
    play([child])
    child.press("Review")
    child.sees("The cards were")
    child.page.goto(f"{host.url}#/worksheet")
    expect(child.page.locator(".puzzles li")).to_have_count(8)
    assert child.errors == []


def test_an_update_arrives_whole_and_never_during_a_game(host, parts, device, tmp_path):
    child = device(host.url)
    child.wait(KEPT)
    old, table = child.page.evaluate(VERSION), start_local(child)
    site.write(site.assemble(parts, "https://shmath.example.org"), tmp_path)
    host.folder, host.lost = tmp_path, ["build.js"]
    look = """async () => {
      const found = await navigator.serviceWorker.getRegistration();
      await found.update();
      while (found.installing) await new Promise((resolve) => setTimeout(resolve, 20));
      const versions = (await caches.keys()).filter((name) => !name.endsWith("snapshot"));
      return [Boolean(found.waiting), versions.length];
    }"""
    assert child.page.evaluate(look) == [False, 1]
    host.lost = []
    assert child.page.evaluate(look) == [True, 2]
    child.page.reload()
    assert (child.table(), child.page.evaluate(VERSION)) == (table, old)
    with child.page.expect_event("load"):
        child.press("Home")
    assert child.page.evaluate(VERSION) != old
    child.page.locator(".list a").click()
    assert child.table() == table
    assert child.page.evaluate(look) == [False, 1]
    assert sum("python-" in path for path, _ in host.asked) == 1
    child.page.goto(f"{host.url}#/new/friend")
    link = child.button("Go to the Shmath server")
    expect(link).to_have_attribute("href", "https://shmath.example.org/#/new/friend")
    child.check("needs-server", fits=True)


def test_a_copy_that_another_site_of_the_origin_deleted_is_made_whole_again(host, device):
    child = device(host.url)
    child.wait(KEPT)
    count = """async () => {
      const name = (await caches.keys()).find((name) => !name.endsWith("snapshot"));
      return name && (await (await caches.open(name)).keys()).length;
    }"""
    whole = child.page.evaluate(count)
    child.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    child.page.reload()
    until(lambda: child.page.evaluate(count) == whole, seconds=60)
    host.down = True
    child.page.goto(f"{host.url}index.html?from=home")
    assert start_local(child)["phase"] == "choose"


def test_two_tabs_never_lose_or_double_a_move(host, device):
    one = device(host.url, LAPTOP)
    start_local(one)
    two, game = another_tab(one, one.page.url), one.page.url.split("#/")[1]
    one.tap_move(two.table())
    two.wait("() => look()?.phase === 'capture'")
    race = """([game, when, last]) => void (window.outcome = (async () => {
      const { call } = await import("./lib/api.js");
      const { token } = (await import("./store/seats.js")).keptGame(game);
      let stored = 0;
      await new Promise((resolve) => setTimeout(resolve, when - Date.now()));
      for (let view; (view = await call("GET", `games/${game}`)).seq < last; ) {
        const action = { choose: "draw", capture: "pass", challenge: "allow" }[view.phase];
        await call("POST", `games/${game}/actions`, { token, body: { seq: view.seq, action } })
          .then(() => stored++, (error) => { if (error.code !== "stale") throw error; });
      }
      return stored;
    })())"""
    moves = 12 * 3 - 1  # to the end of the twelfth turn
    last = one.call("GET", f"games/{game.split('/')[1]}")[1]["seq"] + moves
    when = one.page.evaluate("Date.now() + 500")
    for tab in (one, two):
        tab.page.evaluate(race, [game.split("/")[1], when, last])
    assert sum(tab.page.evaluate("outcome") for tab in (one, two)) == moves
    for tab in (one, two):
        tab.wait("() => look()?.stack === '32' && look().phase === 'choose'")
    assert one.table() == two.table()


def test_a_failed_start_and_a_full_or_erased_storage_each_have_a_way_on(host, device):
    host.lost = ["python-"]
    child = device(host.url, service_workers="block")
    child.sees("The game did not start")
    assert child.page.evaluate(COVERED) == []
    child.check("no-start")
    host.lost = []
    child.press("Try again")
    table = start_local(child)
    worker = child.page.workers[-1]
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    child.press("Draw a card")
    child.sees("That was not saved")
    assert child.table() == table
    worker.evaluate("""() => {
      IDBObjectStore.prototype.put = put;
      const { transaction } = IDBDatabase.prototype;  // the connection drops once
      IDBDatabase.prototype.transaction = function (...given) {
        this.close();
        return (IDBDatabase.prototype.transaction = transaction).apply(this, given);
      };
    }""")
    child.tap_move(table)
    child.page.evaluate(
        "new Promise((done) => indexedDB.deleteDatabase('shmath').onsuccess = done)"
    )
    child.page.evaluate("dispatchEvent(new Event('pageshow'))")  # as on waking
    child.sees("the game was erased")


def test_a_hung_start_ends_with_a_message(host, device):
    child = device("about:blank", service_workers="block")
    child.page.context.route("**/library-*", lambda _: None)
    child.page.clock.install()
    child.page.goto(host.url)
    expect(child.page.get_by_label("Getting the game ready")).to_be_visible()
    until(lambda: child.page.clock.run_for(41_000) or child.button("Try again").is_visible())
    child.sees("The game did not start")


def test_with_storage_blocked_a_game_is_still_played(host, built, device):
    child = device("about:blank", service_workers="block")
    blocked = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
    body = blocked + (built / "store/database.js").read_text(encoding="utf-8")
    child.page.context.route(
        "**/database.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    child.page.goto(host.url)
    child.sees("does not let Shmath save")
    child.tap_move(start_local(child))
    assert child.table()["phase"] == "capture"


def test_an_old_browser_is_told_so(host, device):
    child = device(f"{host.url}icon.svg")
    child.page.add_init_script("if (location.search) delete self.DecompressionStream")

    child.page.goto(f"{host.url}?old")
    child.sees("This browser is too old")


@pytest.mark.parametrize(
    "sample", sorted(DATA.glob("browser-[0-9]*.json")), ids=lambda path: path.stem
)
def test_a_game_that_an_earlier_release_stored_opens_whole(sample, host, device):
    held, child = json.loads(sample.read_text(encoding="utf-8")), device(host.url)
    child.page.evaluate(
        "async (game) => (await import('./store/games.js')).add(game)", held["game"]
    )
    _, view = child.call("GET", f"games/{held['game']['id']}", held["game"]["token"])
    assert {field: view[field] for field in held["view"]} == held["view"]
