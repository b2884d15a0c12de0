"""The README's picture of the table: python -m scripts.table_picture [FILE]."""

import sys
import tempfile

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.conftest import find_chromium
from tests.browser.player import Player
from tests.browser.seated import sit
from tests.servers import serving, stack_the_deck
from tests.support import ROOT

# She makes 8+2=10, Pip captures too, and with the 3 she is about to win the queen.
DECK = "5h 2s 9d Kc  10h 3c Jd 7s  8c 4d Qs  6c 6h 8d  3h Ac Ad Ah As 2c 2d 2h 4c 4h 4s 5c 5d 5s"
DECK += " 6d 6s 7c 7d 7h 8h 8s 9c 9h 9s 10c 10d 10s Jc Jh Js Qc Qd Qh Kd Kh Ks"


def pose(child: Player) -> None:
    sit(child, "pip", {"picture": "rocket", "hints": True})
    child.press("Draw a card")
    child.tap_sum("2s", "+", "10h")
    child.page.locator(".bubble").nth(1).wait_for()
    child.press("Draw a card")
    child.sees("Can the 3 capture?")
    child.tap_card("4d")
    child.press("times")
    child.page.locator(".gain").wait_for(state="detached")


if __name__ == "__main__":
    with (
        pytest.MonkeyPatch.context() as patch,
        tempfile.TemporaryDirectory() as scratch,
        serving(f"sqlite:///{scratch}/games.db") as api,
        sync_playwright() as playwright,
    ):
        stack_the_deck(patch, DECK)
        patch.setattr("shmath.bots.characters._is_worth_catching", lambda _: False)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1100, "height": 680}, reduced_motion="reduce")
        pose(Player(page, api.url))
        page.screenshot(path=sys.argv[1] if sys.argv[1:] else ROOT / "docs/table.png")
