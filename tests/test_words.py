import shutil
import subprocess

import shmath.browser.calls
import shmath.classroom.rosters.refusals
import shmath.server.app  # noqa: F401 (these declare every cause)
from shmath.classroom.names import NICKNAMES
from shmath.core.errors import CAUSES
from tests.support import ROOT, need

WEB = ROOT / "src/shmath/web"


def faults(folder):
    need(
        shutil.which("node") and (ROOT / "node_modules/@fluent").exists(), "Node.js and npm install"
    )
    command = ["node", ROOT / "scripts/check_words.mjs", folder, *CAUSES]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_every_catalogue_has_every_message_and_no_other():
    assert faults(WEB) == ""
    english = (WEB / "words/en.ftl").read_text(encoding="utf-8")
    for mood, animal in (name.lower().split() for name in NICKNAMES):
        assert f"\nmood-{mood} =" in english
        assert f"\nanimal-{animal} =" in english


def test_the_check_finds_each_kind_of_fault(tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("vendor"))
    for name, old, new in (
        ("en", "\nhome =", "\nreview-zzyzx = x\nhome ="),
        ("de", "\nhome =", "\nhouse ="),
        ("fr", "{ $sum }", "{ $somme }"),
        ("ar", "[few]", "[3]"),
    ):
        file = web / f"words/{name}.ftl"
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    found = faults(web)
    for fault in ("review-zzyzx is unused", "de.ftl: home is missing", "no $somme", 'plural "few"'):
        assert fault in found
