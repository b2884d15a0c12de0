"""A simulated child plays a week on a phone, for the pictures in docs/practice.md.

python -m scripts.family_pictures [FOLDER]
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.teaching import KINDS, Child
from shmath.learning.facts import FACTS
from tests.browser.conftest import find_chromium
from tests.browser.player import PHONE, Player, play
from tests.servers import serving
from tests.support import ROOT

TABLES, DAYS = (6, 7, 8), (1, 2, 3, 5, 6, 8, 9)
NOW = "() => document.querySelector('.teaching, .asking .blank, .hero h2')?.outerHTML.slice(0, 20)"


def sit(player: Player, child: Child, folder: Path) -> list[str]:
    """Answers what she was asked; a way has a ! after it."""
    asked = []
    while "h2" not in (now := player.wait(NOW)):
        key, result = player.asked()
        if "teaching" in now:
            asked.append("!")
            player.page.screenshot(path=folder / "way.png")
            player.answer()
            continue
        answer = child.answer(FACTS[key])
        asked.append(key)
        player.page.clock.fast_forward(int(answer.ms or 0))
        player.answer(wrong=answer.said != result)
    return asked


def week(player: Player, url: str, folder: Path) -> None:
    child = Child(KINDS["lacks the hard third"], Random(3), tables=frozenset(TABLES))
    player.page.get_by_label("First name").fill("Mia")
    for name in ("Rocket", "Times tables", *map(str, TABLES), "Done"):
        player.press(name)
    for child.day in DAYS:
        player.page.clock.set_system_time(f"2027-03-{child.day:02}T16:00:00")
        player.page.goto(f"{url}/#/today")
        player.press("Start")
        print(child.day, *sit(player, child, folder))
        player.press("Next")
        player.sees("A game with")
        player.page.screenshot(path=folder / "today.png")
        player.press("Next")
        play([player], moves=4)
        player.table()
        player.page.screenshot(path=folder / "practice-deal.png")
        play([player])
        player.press("Next")
        player.sees("That is all for today")
        player.page.goto(url + "/#/")
    player.page.goto(f"{url}/#/new/local")
    player.page.get_by_label("Other player's name").fill("Dad")
    player.button("Deal the cards").hover()  # which ends the wait after the last press
    player.page.locator(".primary:not([aria-disabled=true])").wait_for()
    player.page.screenshot(path=folder / "two-faces.png")
    player.page.set_viewport_size({"width": 900, "height": 760})
    player.page.goto(f"{url}/#/grown-up")
    player.page.locator(".kitchen .way").first.wait_for()
    player.page.screenshot(path=folder / "grown-up.png")


if __name__ == "__main__":
    pictures = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs/pictures"
    pictures.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(f"sqlite:///{scratch}/games.db") as api,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport=PHONE, reduced_motion="reduce")
        page.clock.install()
        week(Player(page, f"{api.url}/#/profile"), api.url, pictures)
