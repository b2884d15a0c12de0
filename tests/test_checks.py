"""The README's test command, with stand-ins for its tools."""

import re
import sys

import pytest

import run
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs shell scripts as tools")
TOOLS = ("mypy", "ruff", "lint-imports", "python", "npm", "pytest")
SKIPPING = """
import pytest
@pytest.mark.parametrize("n", range(2))
def test_in_a_browser(n): pytest.skip("needs Chromium")
@pytest.mark.skipif(True, reason="needs nginx")
def test_behind_a_proxy(): pass
"""


def check(folder, monkeypatch, *flags, failing=(), lacking=(), tests=None):
    """Given `tests`, a real pytest runs them."""
    for tool in {*TOOLS, *run.PROGRAMS} - set(lacking):
        script = f'[ "$1" = install ] && exit\necho ran {tool}\n'
        if tool == "pytest" and tests:
            (folder / "test_them.py").write_text(tests)
            script += f'cd "{folder}" && exec "{sys.executable}" -m pytest "$@"\n'
        elif tool == "pytest":
            script += 'echo "<testsuites/>" > "$2"\n'
        (folder / tool).write_text(f"#!/bin/sh\n{script}exit {int(tool in failing)}\n")
        (folder / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    for name, value in (("BIN", folder), ("SERVERS_FOLDER", str(folder)), ("TESTS", ())):
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "install", lambda _: None)
    monkeypatch.setattr(sys, "argv", ["run.py", "check", *flags])
    run.main()


def test_every_tool_runs_and_the_tests_come_last(tmp_path, monkeypatch, capfd):
    check(tmp_path, monkeypatch)
    ran = re.findall(r"ran (\S+)\n", capfd.readouterr().err)
    assert (set(ran), ran[-1]) == (set(TOOLS), "pytest")


@pytest.mark.parametrize(
    ("failing", "said"), [(["mypy", "npm"], "fault: mypy, npm run check"), (["pytest"], "pytest")]
)
def test_each_tool_that_fails_is_named(tmp_path, monkeypatch, failing, said):
    with pytest.raises(SystemExit, match=said):
        check(tmp_path, monkeypatch, failing=failing)


def test_it_ends_with_what_it_left_out_and_the_command_that_adds_it(tmp_path, monkeypatch, capfd):
    check(tmp_path, monkeypatch, lacking=["npm", "chromium", "nginx", "caddy"], tests=SKIPPING)
    assert capfd.readouterr().err.splitlines()[-6:] == [
        "Everything that ran passed. Left out:",
        "- the page's checks (needs npm)",
        "- 2 tests (needs Chromium)",
        "- 1 test (needs nginx)",
        "- the slow tests, with those in Firefox and WebKit",
        "To add them, on Debian: sudo apt install npm chromium nginx-light caddy"
        " && python3 run.py check --all",
    ]


def test_the_slow_tests_run_only_when_all_is_asked_for(tmp_path, monkeypatch, capfd):
    tests = "import pytest\ndef test_quick(): pass\n@pytest.mark.slow\ndef test_slow(): pass"
    for flags, ran, last in (
        ([], "1 passed", "To add them: python3 run.py check --all\n"),
        (["--all"], "2 passed", "nothing was left out.\n"),
    ):
        check(tmp_path, monkeypatch, *flags, tests=tests)
        said = capfd.readouterr().err
        assert (ran in said, said.endswith(last)) == (True, True), said
    with pytest.raises(SystemExit, match="Usage"):
        check(tmp_path, monkeypatch, "--slow")


def test_no_workflow_keeps_a_list_of_requirements_of_its_own():
    workflows = [path.read_text() for path in (ROOT / ".github/workflows").iterdir()]
    installs = {line for text in workflows for line in re.findall(r"pip install (.*)", text)}
    assert installs == {'-c constraints.txt -e ".[dev]"', "-c constraints.txt ."}
