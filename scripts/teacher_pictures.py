"""An invented class's three weeks, for the pictures in docs/teachers.md.

python -m scripts.teacher_pictures [FOLDER]
"""

import sys
import tempfile
from datetime import timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import find_chromium
from tests.browser.player import Player
from tests.browser.test_markbook import collect, fill_form, make_links, on, start_class
from tests.classroom.school import LIST, weeks_ago
from tests.servers import serving
from tests.support import ROOT

WIDTH = 900


def three_weeks(teacher: Player, folder: Path) -> None:
    def picture(name: str, selector: str, height: int, across: int = 1) -> None:
        teacher.page.evaluate("scrollTo(0, 0)")
        box = teacher.page.locator(selector).first.bounding_box()
        assert box
        box["height"] = min(box["height"], height)
        box["width"] *= across
        teacher.page.screenshot(path=folder / f"{name}.png", clip=box, full_page=True)

    first = weeks_ago(3)
    on(teacher, first)
    teacher.page.get_by_label("Name of the class").fill("Year 4")
    teacher.page.get_by_label("Paste names").fill(LIST)
    picture("new-class", ".panel", 600)
    start_class(teacher)
    fill_form(teacher)
    picture("task-form", ".panel", 600)
    links = make_links(teacher)
    teacher.press("Print the cards")
    teacher.page.locator(".qr path[d]").last.wait_for()
    picture("cards", ".pupil-cards li", 200, across=2)
    teacher.press("Back")
    for week in range(3):
        collect(teacher, links, first, week)
    teacher.press("Match")
    teacher.page.get_by_text("Whose are these?").wait_for(state="hidden")
    on(teacher, first + timedelta(20))
    teacher.reload()
    picture("markbook", ".weeks", 420)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs/pictures"
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(f"sqlite:///{scratch}/games.db", public_url="https://school.example") as api,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": WIDTH, "height": 800}, reduced_motion="reduce")
        three_weeks(Player(page, f"{api.url}/#/teach"), folder)
