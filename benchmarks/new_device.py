"""A new device gets a year's diary: python -m benchmarks.new_device. See docs/architecture.md."""

import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserType, sync_playwright

from tests.browser.conftest import find_chromium
from tests.servers import Api, process

ROWS, RUNS = 10_000, 5
TAKE = """async (key) => {
  const { peek, syncNow, takeCard } = await import("./parts/family/sync.js");
  const { rowsOf } = await import("./store/diary.js");
  const start = performance.now();
  await peek(key); // as the link's screen does
  const child = await takeCard(key);
  const taken = performance.now();
  await syncNow(child);
  return [taken - start, performance.now() - taken, (await rowsOf(child)).length];
}"""


def answer(n: int) -> dict[str, object]:
    sitting, (a, b) = f"{n // 28:032x}", (2 + n % 5, 7 + n % 6)
    return {
        "id": f"{sitting}/{n % 28:03}-{n:012x}",
        "of": sitting,
        "day": str(date.today() - timedelta(ROWS // 28 - n // 28)),
        "at": 1_797_249_600_000 + n,
        "kind": "sitting",
        "rules": "times-tables",
        "tables": [7],
        "known": [f"{a}*{b}"],
        "answer": {"fact": f"{a}*{b}", "said": a * b, "ms": 2100, "typing_ms": 600},
    }


def child_with(api: Api, rows: int) -> str:
    key: str = api.ok("POST", "/children", json={})["token"]
    for start in range(0, rows, 1000):
        sent = [answer(n) for n in range(start, min(start + 1000, rows))]
        api.ok("POST", "/children/me/sync", key, json={"rows": sent, "settings": {"name": "Ana"}})
    return key


def measure(chromium: BrowserType, folder: Path, url: str, key: str) -> list[float]:
    """Milliseconds until all is on the disk, and for a sync with nothing new; the rows."""
    with chromium.launch_persistent_context(folder, executable_path=find_chromium()) as browser:
        page = browser.new_page()
        page.goto(url)
        page.wait_for_selector(".home")
        return list(page.evaluate(TAKE, key))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        process("serve", "--port", 0, "--database", f"sqlite:///{scratch}/games.db") as api,
        sync_playwright() as playwright,
    ):
        for rows in 200, ROWS:
            key = child_with(api, rows)
            runs = [
                measure(playwright.chromium, Path(scratch, f"{rows}-{n}"), api.url, key)
                for n in range(RUNS)
            ]
            taken, idle, held = map(median, zip(*runs, strict=True))
            print(f"{held:,.0f} rows: {taken:.0f} ms; then {idle:.0f} ms with nothing new")
