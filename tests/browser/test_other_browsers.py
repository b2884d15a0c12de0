import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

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
def test_a_whole_game_and_its_review(command, built, tmp_path):
    shutil.copytree(built, tmp_path / "site")
    shutil.copy(Path(__file__).with_name("plays_itself.html"), tmp_path / "site")
    with hosting(tmp_path / "site") as host:
        words = [*command(tmp_path), f"{host.url}plays_itself.html"]
        home = os.environ | {"HOME": str(tmp_path)}
        with subprocess.Popen(words, env=home, start_new_session=True) as browser:
            try:
                outcome = json.loads(until(lambda: host.told, seconds=150)[0])
            finally:
                os.killpg(browser.pid, signal.SIGTERM)
    assert outcome.get("captures"), outcome
    assert outcome["cardWidth"] > 40


def test_the_page_uses_nothing_that_its_oldest_browsers_lack(tmp_path):
    need((ROOT / "node_modules/@mdn").exists(), "Node.js, then npm install")
    (tmp_path / "new.css").write_text("a:has(b) { height: 1cqh; container-type: size; top: 1dvh }")
    (tmp_path / "new.js").write_text("[].at(-1); dialog.showModal(); structuredClone(1);")

    def check(folder):
        command = ["node", ROOT / "scripts/check_browsers.mjs", folder]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    assert check(ROOT / "src/shmath/web") == ""
    found = {line.split()[1] for line in check(tmp_path).splitlines()}
    assert found == {"has", "cqh", "container-type", "dvh", "at", "showModal", "structuredClone"}
