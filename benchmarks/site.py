"""The static site in Chromium: python -m benchmarks.site. See docs/publishing.md."""

import shutil
import tempfile
import time
import zipfile
from itertools import islice
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.positions import from_play
from shmath.analysis import weighing
from shmath.engine import NATIVE
from shmath.publish import runtime, site
from tests.browser.conftest import find_chromium
from tests.browser.hosts import hosting

RUNS = 5
AS_SHIPPED = """async () => {
  const start = performance.now(), worker = new Worker("shipped/worker.js", { type: "module" });
  await new Promise((resolve) => (worker.onmessage = resolve));
  worker.terminate();
  return performance.now() - start;
}"""
SHIPPED_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'
SOON = """const soon = (found) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => found() && resolve(watcher.disconnect()));
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  watcher.observe(document, all);
});"""
FIRST_CARD = f"""{SOON}
window.firstCard = soon(() => document.querySelector(".layout .card"))
  .then(() => performance.now());"""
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
    page.evaluate("firstCard")
    page.evaluate("navigator.serviceWorker.ready")
    return page.url


def first_card(page: Page, game_url: str) -> float:
    page.goto("about:blank")
    page.goto(game_url)
    return page.evaluate("firstCard")


def library_as_shipped(scratch: Path) -> bytes:
    """Pyodide's whole standard library, and Shmath beside it, all as source."""
    whole = shutil.copy(scratch / "pyodide/package/python_stdlib.zip", scratch)
    with zipfile.ZipFile(whole, "a") as library:
        for path in (scratch / "source").rglob("*.py"):
            library.write(path, path.relative_to(scratch / "source"))
    return Path(whole).read_bytes()


def measure(folder: Path, plain: Path) -> None:
    with hosting(folder) as host, hosting(plain) as other, sync_playwright() as playwright:
        profile = folder.parent / "profile"  # a private window would keep its games in memory
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), reduced_motion="reduce"
        )
        page = browser.new_page()
        page.add_init_script(FIRST_CARD)
        page.goto(host.url)
        loads = page.evaluate("""performance.getEntries().filter((load) => load.encodedBodySize
            && load.startTime < performance.getEntriesByType("navigation")[0].loadEventStart)
            .map((load) => [load.encodedBodySize, load.decodedBodySize])""")
        sent, unpacked = (sum(column) / 1e3 for column in zip(*loads, strict=True))
        print(f"home page: {sent:.0f} KB sent, {unpacked:.0f} KB unpacked")
        ours = first_game(page, host.url)
        print(f"the whole site, for offline use: {sum(n for _, n in host.asked) / 1e6:.2f} MB")

        games, starts = (first_game(page, other.url), ours), []
        for _ in range(RUNS):
            starts.append([first_card(page, game) for game in games] + [page.evaluate(AS_SHIPPED)])
        b, a, c = map(median, zip(*starts, strict=True))
        print(f"start to first card: {a:.0f} ms; with Pyodide as shipped: {b:.0f} ms; {a / b:.2f}")
        print(f"Pyodide as shipped, with no page and no game: {c:.0f} ms; {a / c:.2f}")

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
        parts = runtime.python(scratch) | runtime.engine(scratch)
        files, plain = site.assemble(parts, None), {"library.zip": library_as_shipped(scratch)}
        site.write(site.assemble(parts | plain, None), scratch / "plain")
        site.write(files | {"shipped/worker.js": SHIPPED_WORKER.encode()}, scratch / "site")
        shutil.copytree(scratch / "pyodide/package", scratch / "site/shipped", dirs_exist_ok=True)
        measure(scratch / "site", scratch / "plain")
