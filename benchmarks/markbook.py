"""A year's markbook beside a first week's, on the static site: python -m benchmarks.markbook."""

import json
import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserType, sync_playwright

from benchmarks.site import SOON
from shmath.classroom.hand_ins import read_hand_ins
from shmath.learning.tasks import read_task
from shmath.publish import site
from tests.browser.conftest import find_chromium
from tests.browser.hosts import hosting
from tests.browser.runtime import runtime_parts
from tests.classroom.homework import task
from tests.classroom.school import practised, weeks_ago

PUPILS, WEEKS, RUNS = 35, 40, 7
TASK = task(kind="today", rules="times-tables", days=5)
START = """async ([names, day, link]) => {
  const store = await import("./store/markbook.js");
  const book = await store.addBook("Year 4");
  await store.match(names.map((name) => ({ sender: `who ${name}`, name, book })), "");
  const links = [{ id: link, group: null }];
  await store.keepTask({ id: "term", book, title: "", day, due: null, days: 5, links });
}"""
TAKE_IN = """async (text) => (await import("./store/markbook.js")).takeIn(JSON.parse(text))"""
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


def measure(chromium: BrowserType, folder: Path, url: str, weeks: int) -> list[float]:
    """Milliseconds from a tap on the class to its painted grid, and from a page's load."""
    first, names = weeks_ago(weeks), [f"Pupil-{n:06}" for n in range(PUPILS)]
    days = [first + timedelta(7 * week + n) for week in range(weeks) for n in range(5)]
    with chromium.launch_persistent_context(folder, executable_path=find_chromium()) as browser:
        page = browser.new_page()
        page.set_default_timeout(600_000)
        page.add_init_script(PAINTED)
        page.goto(url)
        page.evaluate("navigator.serviceWorker.ready")
        page.evaluate(START, [names, str(first), read_task(TASK).id])
        for friday in days[4::5]:
            sent = "\n\n".join(practised(TASK, name, name, friday, days) for name in names)
            page.evaluate(
                TAKE_IN, json.dumps(read_hand_ins(sent.encode(), date.today())["hand_ins"])
            )

        def tapped() -> float:
            page.goto(f"{url}#/teach")
            page.locator(".list a").wait_for()
            return page.evaluate(OPEN)

        def loaded() -> float:
            page.reload()
            return page.evaluate("first")

        tapped()  # makes the entries, as taking hand-ins in does
        assert page.locator(".weeks td.done").count() == PUPILS * weeks
        return [median(each() for _ in range(RUNS)) for each in (tapped, loaded)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        site.write(site.assemble(runtime_parts(), None), scratch / "site")
        with hosting(scratch / "site") as host, sync_playwright() as playwright:
            week, year = (
                measure(playwright.chromium, scratch / str(n), host.url, n) for n in (1, WEEKS)
            )
    for what, a, b in zip(("a tap on the class", "a page load"), week, year, strict=True):
        print(f"{what} to the grid: {a:.0f} ms for 1 week, {b:.0f} ms for {WEEKS}; {b / a:.2f}")
