"""A year's markbook beside a first week's, on the static site: python -m benchmarks.markbook."""

import json
import tempfile
from collections.abc import Iterable
from dataclasses import asdict
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserType, sync_playwright
from shmath.classroom.markbook_entries import KeptHandIns, entries

from benchmarks.site import SOON
from shmath.classroom.hand_ins import read_hand_ins
from shmath.formats.shapes import read_body
from shmath.learning.tasks import read_task
from shmath.publish import site
from tests.browser.conftest import find_chromium
from tests.browser.hosts import hosting
from tests.browser.runtime import runtime_parts
from tests.classroom.homework import task
from tests.classroom.school import practised, weeks_ago

PUPILS, WEEKS, RUNS = 35, 40, 5
TASK = task(kind="today", rules="times-tables", days=5)
START = """async ([names, day, link]) => {
  const store = await import("./store/markbook.js");
  const book = await store.addBook("Year 4");
  await store.match(names.map((name) => ({ sender: `who ${name}`, name, book })), "");
  const links = [{ id: link, group: null }];
  await store.keepTask({ id: "term", book, title: "", day, due: null, days: 5, links });
}"""
TAKE_IN = """async (text) => {
  const [store, [handIns, entries]] = [await import("./store/markbook.js"), JSON.parse(text)];
  await store.takeIn(handIns);
  await store.keepEntries(entries);
}"""
PAINTED = f"""{SOON}
window.painted = () => soon(() => document.querySelector(".weeks"))
  .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
  .then(() => performance.now());
window.first = painted();"""
OPEN = """async () => {
  const [start, shown] = [performance.now(), painted()];
  document.querySelector(".list a").click();
  return (await shown) - start;
}"""


def taken_in(links: Iterable[str]) -> str:
    """What the page keeps of these."""
    read = read_hand_ins("\n\n".join(links).encode(), date.today())["hand_ins"]
    body = json.dumps({"hand_ins": [{**each, "id": each["key"]} for each in read]})
    made = entries(read_body(body.encode(), KeptHandIns))["entries"]
    return json.dumps([read, made], default=asdict)


def measure(chromium: BrowserType, folder: Path, url: str, weeks: int) -> list[float]:
    """Milliseconds to the painted grid, on the clock and of CPU: from a tap, and from a load."""
    first, names = weeks_ago(weeks), [f"Pupil-{n:06}" for n in range(PUPILS)]
    days = [first + timedelta(7 * week + n) for week in range(weeks) for n in range(5)]
    with chromium.launch_persistent_context(folder, executable_path=find_chromium()) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(PAINTED)
        page.goto(url)
        page.evaluate("navigator.serviceWorker.ready")
        page.evaluate(START, [names, str(first), read_task(TASK).id])
        for friday in days[4::5]:
            page.evaluate(TAKE_IN, taken_in(practised(TASK, n, n, friday, days) for n in names))
        assert context.browser
        system = context.browser.new_browser_cdp_session()

        def cpu() -> float:
            """Of all the browser's processes, which a busy machine changes less than the clock."""
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return 1000 * sum(each["cpuTime"] for each in processes)

        def tapped() -> tuple[float, float]:
            page.goto(f"{url}#/teach")
            page.locator(".list a").wait_for()
            before = cpu()
            return page.evaluate(OPEN), cpu() - before

        def loaded() -> tuple[float, float]:
            before = cpu()
            page.reload()
            return page.evaluate("first"), cpu() - before

        tapped()  # Python starts
        assert page.locator(".weeks td.done").count() == PUPILS * weeks
        runs = ([each() for _ in range(RUNS)] for each in (tapped, loaded))
        return [median(column) for each in runs for column in zip(*each, strict=True)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        site.write(site.assemble(runtime_parts(), None), scratch / "site")
        with hosting(scratch / "site") as host, sync_playwright() as playwright:
            week, year = (
                measure(playwright.chromium, scratch / str(n), host.url, n) for n in (1, WEEKS)
            )
    whats = ("from a tap on the class", "its CPU time", "from a page load", "its CPU time")
    for what, a, b in zip(whats, week, year, strict=True):
        print(f"{what}: {a:.0f} ms for 1 week, {b:.0f} ms for {WEEKS}; {b / a:.2f}")
