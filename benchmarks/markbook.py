"""A markbook of 35 pupils after a year of daily practice: python -m benchmarks.markbook [SITE].

SITE is `server`, where every answer came by a card, or `static`, where they came in hand-ins. The
nine other classes have a finished day for each week of the year, without its answers.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.site import SOON
from shmath.classroom.hand_ins import read_hand_ins
from shmath.publish import site
from tests.browser.conftest import find_chromium
from tests.browser.hosts import hosting
from tests.browser.runtime import runtime_parts
from tests.calls.teaching import MONDAY, Class, days, on
from tests.classroom.school import practised
from tests.servers import serving, until

PUPILS, WEEKS, ANSWERS, RUNS = 35, 40, 10, 5
NAMES = [f"Pupil {chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(PUPILS)]
TABLES = range(2, 13)
YEAR = [7 * week + n for week in range(WEEKS) for n in range(5)]
TODAY = YEAR[-1] + 1
CALL = """async ([method, path, token, body]) =>
  (await import("./lib/api.js")).call(method, path, { token, body: body ?? undefined })"""
STORE = """async ([code, text]) => {
  const { loadClass, storeClass } = await import("./store/taught.js");
  const { counts, ...stored } = await loadClass(code);
  const whole = JSON.parse(stored.document);
  const version = (whole.classroom.version += 1);
  const document = JSON.stringify(whole);
  if (!(await storeClass({ code, version, document }, JSON.parse(text)))) throw new Error(code);
}"""
PAINT = f"""async ([code, token]) => {{ {SOON}
  const paths = ["lib/api", "lib/html", "vendor/preact", "parts/teacher/marks"];
  const [{{ call }}, {{ html }}, {{ render }}, {{ Marks }}] = await Promise.all(
    paths.map((path) => import(`./${{path}}.js`)));
  const place = document.body.appendChild(document.createElement("main"));
  const [start, shown] = [performance.now(), soon(() => place.querySelector(".weeks"))];
  const board = await call("GET", `classes/${{code}}`, {{ token }});
  render(html`<${{Marks}} code=${{code}} token=${{token}} board=${{board}} />`, place);
  await shown;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const found = [performance.now() - start, place.querySelectorAll(".weeks td.done").length];
  render(null, place);
  place.remove();
  return found;
}}"""
Rows = list[dict[str, Any]]


def compare(name: str, look: Callable[[], float], *steps: Callable[[], None]) -> None:
    """`steps` bring the year but for its last week; that week; and nine more classes."""
    year, week, others = steps
    year()
    first = look()
    week()
    fresh, alone = look(), median(look() for _ in range(RUNS))
    others()
    among = median(look() for _ in range(RUNS))
    print(f"{name}: {alone:.0f} ms; {among:.0f} ms among ten classes, ratio {among / alone:.2f}")
    print(f"  {fresh:.0f} ms after a week's work; {first:.0f} ms after a whole year's at once")


def on_a_server(folder: Path) -> None:
    with serving(f"sqlite:///{folder / 'shmath.db'}") as api:

        def made() -> Class:
            it = Class(api, *NAMES)
            it.daily(0, TABLES, days=5, due=TODAY)
            return it

        def send(it: Class, when: list[int], answers: int) -> None:
            for name in NAMES:
                it.sync(name, days(*when, tables=TABLES, device=name[-2:], answers=answers))
            until(lambda: not (api.node.unmarked or api.node.marking.locked()), 60)

        def look() -> float:
            start = time.perf_counter()
            api.ask("GET", f"/classes/{it.code}/markbook", it.token).raise_for_status()
            return 1000 * (time.perf_counter() - start)

        def week() -> None:
            send(it, YEAR[-5:], ANSWERS)

        def others() -> None:
            for _ in range(9):
                send(made(), YEAR[::5], 0)

        it = made()
        compare("server", look, lambda: send(it, YEAR[:-5], ANSWERS), week, others)
        cells = [cell for row in it.book(TODAY)["rows"] for cell in row["cells"]]
        assert [cell["state"] for cell in cells] == ["done"] * PUPILS * WEEKS


def handed_in(task: str, name: str, when: list[int]) -> Rows:
    """One hand-in for every four weeks."""
    dates = [MONDAY + timedelta(n) for n in when]
    ends = {dates[-1], *dates[19::20]}
    links = "\n\n".join(practised(task, name, name * 2, day, dates) for day in sorted(ends))
    read = read_hand_ins(links.encode(), date.today())["hand_ins"]
    return [row for each in read for row in each["rows"]]


def on_the_static_site(folder: Path) -> None:
    site.write(site.assemble(runtime_parts(), None), folder / "site")
    with (
        hosting(folder / "site") as host,
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            folder / "browser", executable_path=find_chromium()
        ) as context,
    ):
        page = context.new_page()
        page.goto(host.url)
        page.evaluate("navigator.serviceWorker.ready")

        def made() -> tuple[str, str, str, list[str]]:
            new = page.evaluate(CALL, ["POST", "classes", None, {}])

            def post(path: str, body: object) -> Any:
                return page.evaluate(
                    CALL, ["POST", f"classes/{new['code']}/{path}", new["token"], body]
                )

            pupils = [post("pupils", {"name": name})["id"] for name in NAMES]
            wish = {"kind": "today", "rules": "times-tables", "tables": [*TABLES], "days": 5}
            task = post("tasks", wish | {"day": on(0), "due": on(TODAY)})["task"]
            return new["code"], new["token"], task, pupils

        def store(code: str, pupils: list[str], rows: Callable[[str], Rows]) -> None:
            changes = [*zip(pupils, map(rows, NAMES), strict=True)]
            page.evaluate(STORE, [code, json.dumps(changes)])

        def look() -> float:
            took, done = page.evaluate(PAINT, [code, token])
            assert done >= PUPILS * (WEEKS - 1)
            return float(took)

        def others() -> None:
            year = days(*YEAR[::5], tables=TABLES)
            for other, _, _, theirs in (made() for _ in range(9)):
                store(other, theirs, lambda _: year)

        code, token, task, pupils = made()
        compare(
            "static site, to the painted grid",
            look,
            lambda: store(code, pupils, lambda name: handed_in(task, name, YEAR[:-5])),
            lambda: store(code, pupils, lambda name: handed_in(task, name, YEAR[-5:])),
            others,
        )


if __name__ == "__main__":
    for name, measure in ("server", on_a_server), ("static", on_the_static_site):
        if name in (sys.argv[1:] or [name]):
            with tempfile.TemporaryDirectory() as temporary:
                measure(Path(temporary))
