"""A full device beside a nearly new one: python -m benchmarks.store. See docs/architecture.md."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserType, sync_playwright

from tests.browser.conftest import find_chromium
from tests.servers import serving

CHILDREN, RUNS = 12, 5
FILL = """async ([children, activities]) => {
  const { write } = await import("./store/kept.js");
  const { daysAgo } = await import("./lib/days.js");
  const fact = (n) => `${2 + (n % 5)}*${7 + (n % 6)}`;
  for (let c = 0; c < children; c++) {
    await write(["children", "diary"], async (shelves) => {
      await shelves.children.put({ id: `child${c}`, name: `Child ${c}`, at: c });
      // The first child has a row for each answer. The others' came from the last release, whole.
      const rows = Array.from({ length: activities }, (_, n) => {
        const [id, known] = [crypto.randomUUID(), [0, 1, 2, 3, 4, 5].map((k) => fact(6 * n + k))];
        const row = { child: `child${c}`, id, day: daysAgo(n >> 2), at: -n, kind: "facts", known };
        return c ? row : known.map((key, k) => ({ ...row, of: id, id: id + k, known: [key] }));
      });
      await Promise.all(rows.flat().map((row) => shelves.diary.put(row)));
    });
  }
  window.name = "child0";
}"""
SHOWN = """window.shown = new Promise((resolve) => new MutationObserver(
  () => document.querySelector(".home, .steps") && resolve(performance.now())
).observe(document, { subtree: true, childList: true }))"""
ANSWER = """async () => {
  const { addRows } = await import("./store/diary.js");
  const start = performance.now();
  await addRows("child0", [{ id: crypto.randomUUID(), kind: "facts", known: ["7*8"] }]);
  return performance.now() - start;
}"""


def measure(chromium: BrowserType, folder: Path, url: str, activities: int) -> list[float]:
    """Milliseconds to Home, to Today, to Today for the first time, and to store an answer."""
    with chromium.launch_persistent_context(folder, executable_path=find_chromium()) as browser:
        page = browser.new_page()
        page.add_init_script(SHOWN)
        page.goto(url)
        page.evaluate("shown")
        page.evaluate(FILL, [CHILDREN, activities])

        def opening(path: str) -> float:
            page.goto(f"{url}/#/{path}")
            page.reload()
            return page.evaluate("shown")

        first = opening("today")  # which sums her diary up
        opened = [median(opening(path) for _ in range(RUNS)) for path in ("", "today")]
        return [*opened, first, median(page.evaluate(ANSWER) for _ in range(40 * RUNS))]


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(f"sqlite:///{scratch}/games.db") as api,
        sync_playwright() as playwright,
    ):
        few, many = (
            measure(playwright.chromium, Path(scratch, str(n)), api.url, n) for n in (100, 10_000)
        )
    for what, a, b in zip(
        ("Home", "Today", "Today at first", "an answer stored"), few, many, strict=True
    ):
        print(f"{what}: {a:.1f} ms at 100 activities, {b:.1f} ms at 10,000; {b / a:.2f}")
