"""The snapshot of Python's memory, from which the static site starts on later visits."""

import pytest

from tests.browser.test_site import another_tab, start_local
from tests.servers import until

pytestmark = pytest.mark.slow  # they build the site
NAME = "`shmath ${new URL('./', location)} snapshot`"
CACHE = f"await caches.open({NAME})"
SNAPSHOT = "(await import('./device/snapshot.js'))"
# Each worker that a page starts, as its script and its name.
WATCH = """window.started = [];
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    started.push(`${url.pathname.split("/").pop()} ${options.name ?? ""}`.trim());
    this.addEventListener("message", ({ data }) => data?.restoring && (window.restored = true));
  }
};"""
FULL = """() => {
  const { put } = IDBObjectStore.prototype, { delete: drop } = Cache.prototype;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  Cache.prototype.delete = function (key) {
    IDBObjectStore.prototype.put = put;
    return drop.call(this, key);
  };
}"""


def run(player, script):
    return player.page.evaluate(f"async () => {{ {script} }}")


def kept(player):
    urls = run(player, f"return (await ({CACHE}).keys()).map(({{ url }}) => url)")
    return {url.split("?")[0].split("/")[-1]: url for url in urls}


def made(player):
    until(lambda: "memory" in kept(player) or player.page.wait_for_timeout(300), seconds=120)
    run(player, f"await navigator.locks.request({NAME}, () => {{}})")


def tended(player):
    """The workers that it starts."""
    return run(player, f"started = []; await {SNAPSHOT}.tendSnapshot(); return started")


def visit(player):
    """A new start, and all that luck decides in its first game and puzzles."""
    player.page.reload()
    game = player.call("POST", "games", body={"opponent": "local"})[1]
    deck = next(each["deck"] for each in player.kept("games") if each["id"] == game["id"])
    puzzles = player.call("POST", "practice/puzzles", body={"count": 4})[1]
    return game["id"][-8:], game["token"], deck, puzzles


@pytest.fixture
def child(host, device):
    player = device(f"{host.url}icon.svg")
    player.page.context.add_init_script(WATCH)
    player.page.goto(host.url)
    return player


def test_one_tab_makes_it_and_later_starts_use_it_offline_with_luck_of_their_own(host, child):
    other = another_tab(child, host.url)
    made(child)
    assert sum(tab.page.evaluate("started").count("maker.js") for tab in (child, other)) == 1
    run(child, f"await ({CACHE}).put('older?build', new Response(''))")
    other.page.close()
    assert (tended(child), sorted(kept(child))) == ([], ["makings", "memory"])
    host.down, lucks = True, []
    for _ in range(2):
        lucks.append(visit(child))
        assert child.page.evaluate("[started, restored]") == [["worker.js restoring"], True]
    assert [one for one, two in zip(*lucks, strict=True) if one == two] == []
    assert child.call("POST", "review", file="shmath 1".encode("utf-16"))[1]["code"] == "bad-record"

    # A save that finds no room takes the snapshot's, whether the worker or the page makes it.
    table = start_local(child)
    child.page.workers[0].evaluate(FULL)
    child.tap_move(table)
    assert (tended(child), list(kept(child))) == ([], ["makings"])
    run(child, f"await {SNAPSHOT}.keepSnapshot(new Uint8Array(8))")
    child.page.evaluate(FULL)
    run(child, "(await import('./store/kept.js')).remember('note', 7)")
    until(lambda: {"id": "note", "value": 7} in child.kept("device"))
    assert list(kept(child)) == ["makings"]


def test_a_bad_one_costs_an_ordinary_start_and_is_made_anew_but_not_for_ever(child):
    made(child)
    flip_a_bit = f"""const cache = {CACHE}, key = {kept(child)["memory"]!r};
      const old = await cache.match(key), memory = new Uint8Array(await old.arrayBuffer());
      memory[memory.length >> 1] ^= 1;
      await cache.put(key, new Response(memory, old));"""
    run(child, flip_a_bit)
    visit(child)
    assert child.page.evaluate("[started[0], window.restored]") == ["worker.js restoring", None]
    made(child)

    # A restore that hangs, played by a worker that never says anything.
    child.page.add_init_script(
        """if (sessionStorage.hang) {
          delete sessionStorage.hang;
          const [Watched, every, ticks] = [Worker, setInterval, []];
          window.setInterval = (tick, ms) => (ms === 1000 && ticks.push(tick), every(tick, ms));
          const tenSeconds = () => { for (let n = 0; n < 10; n++) ticks.forEach((it) => it()); };
          window.Worker = function (url, options) {
            if (options.name) setTimeout(tenSeconds);
            return new Watched(options.name ? new URL("../lib/build.js", url) : url, options);
          };
        }"""
    )
    child.page.evaluate("sessionStorage.hang = true")
    visit(child)
    assert child.page.evaluate("started.slice(0, 2)") == ["build.js restoring", "worker.js"]
    made(child)

    run(child, f"await {SNAPSHOT}.keepSnapshot(new Uint8Array(2 ** 25))")  # Pyodide throws
    visit(child)
    assert child.page.evaluate("started") == ["worker.js restoring", "worker.js"]
    assert (tended(child), list(kept(child))) == ([], ["makings"])

    run(child, "navigator.storage.estimate = async () => ({ quota: 200e6, usage: 100e6 })")
    run(child, f"await ({CACHE}).delete({kept(child)['makings']!r})")
    assert tended(child) == []
    run(child, "delete navigator.storage.estimate")
    assert tended(child) == ["maker.js"]
