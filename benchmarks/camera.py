"""Thirty hand-ins past the camera: python -m benchmarks.camera. See docs/teachers.md."""

import tempfile
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import sync_playwright

from tests.browser.camera import codes_of, film, with_camera
from tests.classroom.homework import handed, link, practised, task
from tests.servers import serving

NAMES = [f"Child {n}" for n in range(30)]
HELD, BETWEEN = 2, 1  # seconds
LENGTH = len(NAMES) * (HELD + BETWEEN)


def main() -> None:
    check, term = task(kind="check"), task(kind="today", rules="standard")
    classes = {
        "a tables check": [link(check, name, n) for n, name in enumerate(NAMES)],
        "28 days of Today": [
            handed(term, practised(term, range(28), seed=name), date.today(), name)
            for name in NAMES
        ],
    }
    for what, links in classes.items():
        codes = codes_of(links)
        with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
            shown = film(Path(scratch, "class.y4m"), codes, HELD, BETWEEN)
            with (
                serving(f"sqlite:///{scratch}/shmath.db") as api,
                with_camera(playwright.chromium, shown) as page,
            ):
                made = api.ok("POST", "/classes", json={"title": "4B"})
                page.goto(f"{api.url}/#/teach/{made['code']}/{made['token']}")
                page.get_by_text("Marks", exact=True).first.click()
                page.locator(".collect").evaluate("panel => panel.open = true")
                page.get_by_role("button", name="Scan with the camera").click()
                start = time.monotonic()
                taken = page.locator(".scanner").get_by_text("taken in")
                with suppress(TimedOut):  # whoever is missed comes round once more
                    taken.nth(len(NAMES) - 1).wait_for(timeout=2 * LENGTH * 1000)
                seconds, count = time.monotonic() - start, taken.count()
        most = max(map(len, codes))
        print(f"{what}: up to {most} codes each; {count} in {seconds:.0f} s (film: {LENGTH} s)")


if __name__ == "__main__":
    main()
