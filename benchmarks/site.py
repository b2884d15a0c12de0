"""The static site in Chromium: python -m benchmarks.site. See docs/publishing.md."""

import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.positions import from_play
from shmath.analysis import weighing
from shmath.engine import NATIVE
from shmath.publish import site
from tests.browser.conftest import UNWANTED, find_chromium
from tests.browser.hosts import hosting
from tests.browser.runtime import runtime_parts
from tests.servers import until

RUNS = 7
SOON = """const soon = (found) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => found() && resolve(watcher.disconnect()));
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  watcher.observe(document, all);
});"""
FIRST_MOVE = f"""{SOON}
window.firstMove = soon(() => document.querySelector(".controls .primary:enabled"))
  .then(() => performance.now());
window.firstAnswer = new Promise((resolve) => {{
  window.Worker = class extends Worker {{
    constructor(...given) {{
      super(...given);
      this.addEventListener("message", ({{ data }}) => data.answer && resolve(performance.now()));
    }}
  }};
}});"""
BOTH = "Promise.all([firstMove, firstAnswer])"
SNAPSHOT = """import("./device/snapshot.js").then((kept) => kept.readSnapshot())
  .then((memory) => memory?.byteLength)"""
TAP = f"""async () => {{ {SOON}
  const button = document.querySelector(".controls .primary:enabled, .controls .call:enabled");
  const prompt = () => document.querySelector(".prompt").textContent;
  const [before, start] = [prompt(), performance.now()];
  button.click();
  await soon(() => prompt() !== before);
  return performance.now() - start;
}}"""
SEARCHES = """async (searches) => {
  const { begin, loadEngine } = await import("./device/engine.js");
  await loadEngine();
  const start = performance.now();
  for (const [slots, tables] of searches) {
    const search = begin(0, slots, Infinity);
    for (const table of tables) search(...table);
  }
  return performance.now() - start;
}"""


def searches() -> list[tuple[int, list[tuple[int, ...]]]]:
    """What 300 analyses ask of the compiled search."""
    asked: list[tuple[int, list[tuple[int, ...]]]] = []

    def begin(_rules: object, slots: int, _work: float) -> weighing.Search:
        asked.append((slots, []))
        return lambda *table: asked[-1][1].append(table) or 0.5

    for position in islice(from_play(1), 300):
        weighing.Engine(begin).analyze(position)
    return asked


def native_ms(asked: list[tuple[int, list[tuple[int, ...]]]]) -> float:
    rules, start = next(from_play(1)).rules, time.perf_counter()
    for slots, tables in asked:
        search = NATIVE.begin(rules, slots, float("inf"))
        for table in tables:
            search(*table)
    return 1000 * (time.perf_counter() - start)


def first_game(page: Page, site_url: str) -> str:
    page.goto(f"{site_url}#/new/local")
    page.get_by_text("Deal the cards").click()
    page.evaluate("firstMove")
    page.evaluate("navigator.serviceWorker.ready")
    return page.url


def second_visit(browser: BrowserContext, game_url: str) -> list[float]:
    """When the table shows and when Python first answers, with no other tab of the site open."""
    with browser.new_page() as page:
        page.wait_for_timeout(1000)  # for the tab before to go
        page.goto(game_url)
        return page.evaluate(BOTH)


def measure(folder: Path) -> None:
    with hosting(folder) as host, sync_playwright() as playwright:
        profile = folder.parent / "profile"  # a private window would keep its games in memory
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find_chromium(),
            reduced_motion="reduce",
            args=[f"--disable-features={UNWANTED}"],
        )
        browser.add_init_script(FIRST_MOVE)
        page = browser.new_page()
        page.goto(host.url)
        loads = page.evaluate("""performance.getEntries().filter((load) => load.encodedBodySize
            && load.startTime < performance.getEntriesByType("navigation")[0].loadEventStart)
            .map((load) => [load.encodedBodySize, load.decodedBodySize])""")
        sent, unpacked = (sum(column) / 1e3 for column in zip(*loads, strict=True))
        print(f"home page: {sent:.0f} KB sent, {unpacked:.0f} KB unpacked")
        ours = first_game(page, host.url)
        size = until(lambda: page.wait_for_timeout(1000) or page.evaluate(SNAPSHOT), seconds=120)
        print(f"the whole site, for offline use: {sum(n for _, n in host.asked) / 1e6:.2f} MB")
        print(f"the snapshot: {size / 1e6:.0f} MB")

        page.close()
        visits = [second_visit(browser, ours) for _ in range(RUNS)]
        shown, answered = map(median, zip(*visits, strict=True))
        shares = sorted(table / python for table, python in visits)
        print(f"second visit: the table at {shown:.0f} ms, Python's answer at {answered:.0f} ms")
        print(f"  median {median(shares):.2f} of the time, {shares[0]:.2f} to {shares[-1]:.2f}")

        page = browser.new_page()
        page.goto(ours)
        page.evaluate(BOTH)
        taps = sorted(page.wait_for_timeout(600) or page.evaluate(TAP) for _ in range(40))
        print(f"tap to view: median {median(taps):.0f} ms, worst of 40 {taps[-1]:.0f} ms")

        asked = searches()
        as_text = [(slots, [[*map(str, table)] for table in tables]) for slots, tables in asked]
        a = min(native_ms(asked) for _ in range(3))
        b = min(page.evaluate(SEARCHES, as_text) for _ in range(3))
        print(f"engine: native {a:.0f} ms, WebAssembly {b:.0f} ms; {a / b:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        site.write(site.assemble(runtime_parts(), None), scratch / "site")
        measure(scratch / "site")
