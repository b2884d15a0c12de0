import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import hosting
from tests.servers import until
from tests.support import ROOT, need

# Firefox calls home unless everything but loopback is sent to a closed port there.
PREFERENCES = {"network.proxy.type": 1, "network.dns.disabled": True, "network.trr.mode": 5} | {
    f"network.proxy.{name}": value
    for scheme in ("http", "ssl")
    for name, value in ((scheme, "127.0.0.1"), (f"{scheme}_port", 9))
}


def firefox(folder):
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    program = need(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    return [program, "--headless", "--no-remote", "--profile", folder]


def webkit(_):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return [need(shutil.which("xvfb-run"), "xvfb"), "-a", need(program, "webkit2gtk-driver")]


@pytest.mark.parametrize("command", [firefox, webkit])
@pytest.mark.slow
def test_a_whole_game_its_review_and_a_start_from_the_snapshot(command, built, tmp_path):
    shutil.copytree(built, tmp_path / "site")
    for name in ("plays_itself.html", "looks_inside.js"):
        shutil.copy(Path(__file__).with_name(name), tmp_path / "site")
    with hosting(tmp_path / "site") as host:
        words = [*command(tmp_path), f"{host.url}plays_itself.html"]
        home = os.environ | {"HOME": str(tmp_path)}
        with subprocess.Popen(words, env=home, start_new_session=True) as browser:
            try:
                outcome = json.loads(until(lambda: host.told, seconds=240)[0])
            finally:
                os.killpg(browser.pid, signal.SIGTERM)
    assert outcome.get("captures"), outcome
    assert outcome["cardWidth"] > 40
    assert outcome["restored"]
    wasm_gc = dict.fromkeys(("trampoline", "marker"), command is not webkit)
    assert outcome["inside"] == [{"restored": restored, **wasm_gc} for restored in (False, True)]


def too_new(folder):
    need((ROOT / "node_modules/@mdn").exists(), "Node.js, then npm install")
    command = ["node", ROOT / "scripts/check_browsers.mjs", folder]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def test_the_page_uses_nothing_that_its_oldest_browsers_lack(tmp_path):
    (tmp_path / "new.css").write_text("a:modal { height: 1cqh; container-type: size; top: 1dvh }")
    (tmp_path / "new.js").write_text("[].at(-1); dialog.showModal(); structuredClone(1);")

    assert too_new(ROOT / "src/shmath/web") == []
    found = {line.split()[1] for line in too_new(tmp_path)}
    assert found == {"modal", "cqh", "container-type", "dvh", "at", "showModal", "structuredClone"}


def test_a_selector_that_would_make_a_script_throw_is_found(tmp_path):
    files = {
        "skipped.css": "a:focus-visible { color: red }",
        "old.js": 'key.matches(":disabled"); const style = { has: open };',
        "given.js": 'key.matches(".keypad :focus-visible"); key.closest(`${row}:has(b)`);',
        "kept.js": 'const OPEN = "dialog:modal"; document.querySelector(OPEN);',
        "vendor/small.js": "a={b:modal};a.querySelectorAll('p:has(b)')",
    }
    (tmp_path / "vendor").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)

    assert sorted(too_new(tmp_path)) == [
        "given.js: focus-visible",
        "given.js: has",
        "kept.js: modal",
        f"{Path('vendor/small.js')}: has",
    ]


def test_enter_checks_a_tapped_number_but_presses_a_key_reached_by_tab(api, device):
    child = device(f"{api.url}/#/new/computer")
    child.press("Times tables")
    child.press("Pip", exact=False)
    child.press("Draw a card")
    child.page.locator(".acting .layout button:enabled").first.click()
    keypad = child.page.locator(".keypad")
    keypad.get_by_text("7").click()
    child.page.keyboard.press("Tab")
    child.page.keyboard.press("Enter")
    expect(child.page.locator(".sum .part").last).to_have_text("78")
    keypad.get_by_text("9").click()
    child.page.keyboard.press("Enter")
    expect(child.page.locator(".prompt.refused")).to_contain_text("789")
