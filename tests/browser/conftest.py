import os
import shutil
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from shmath.publish import site, tools
from shmath.table import guide
from tests.browser.hosts import hosting
from tests.browser.player import LAN_NAME, PHONE, Player
from tests.browser.runtime import runtime_parts
from tests.servers import stack_the_deck
from tests.support import need

expect.set_options(timeout=20_000)
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# Chromium renders its own address bar's pop-ups for every device, at more cost than our page.
# This list replaces Playwright's, so from HttpsUpgrades on it repeats what matters of that.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,Translate,MediaRouter,LensOverlay,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)


def find_chromium(*preferred):
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, (*preferred, *NAMES)), *PLACES]
    return next((path for path in found if path and Path(path).exists()), None)


@pytest.fixture(scope="session")
def browser():
    # The same Chromium with no windows of its own takes a third less time.
    found = find_chromium("chromium-headless-shell")
    path = need(found, "Chromium on PATH, or its path in CHROMIUM")
    # A name other than localhost makes the page an insecure context, as on a home network.
    rules = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [rules, "--disable-quic", f"--disable-features={UNWANTED}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(autouse=True)
def _no_luck(monkeypatch):
    """Every game is dealt from the guide's short deck, whose first card drawn can capture."""
    stack_the_deck(monkeypatch, " ".join(map(str, guide.LESSONS["standard"].deck)))
    puzzles = Random(1)
    monkeypatch.setattr("shmath.calls.practice.Random", lambda _: puzzles)


@pytest.fixture(scope="session")
def parts():
    need(shutil.which("npm") and tools.linker(), "Node.js and wasm-ld")
    return runtime_parts()


@pytest.fixture(scope="session")
def built(parts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site.write(site.assemble(parts, None), folder)
    return folder


@pytest.fixture
def host(built):
    with hosting(built) as serving:
        yield serving


@pytest.fixture
def device(browser):
    """Opens a device with storage of its own. Any error on any page fails the test."""
    players = []

    def open_device(url, size=PHONE, **options):
        context = browser.new_context(viewport=size, **{"reduced_motion": "reduce", **options})
        players.append(Player(context.new_page(), url))
        return players[-1]

    yield open_device
    for player in players:
        player.page.context.close()
    errors = [error for player in players for error in player.errors]
    assert not errors, "\n".join(errors)
