"""The README's test command, with stand-ins for its tools."""

import sys

import pytest

import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs shell scripts as tools")
TOOLS = ("mypy", "ruff", "lint-imports", "python", "npm", "pytest")


def check(folder, monkeypatch, failing=()):
    for tool in TOOLS:
        status = int(tool in failing)
        script = f'#!/bin/sh\n[ "$1" = install ] && exit\necho ran {tool}\nexit {status}\n'
        (folder / tool).write_text(script)
        (folder / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setattr(run, "BIN", folder)
    monkeypatch.setattr(run, "install", lambda _: None)
    run.check()


def test_every_tool_runs_and_the_tests_come_last(tmp_path, monkeypatch, capfd):
    check(tmp_path, monkeypatch)
    ran = capfd.readouterr().err.split()[1::2]
    assert (set(ran), ran[-1]) == (set(TOOLS), "pytest")


@pytest.mark.parametrize(
    ("failing", "said"), [(["mypy", "npm"], "fault: mypy, npm run check"), (["pytest"], "pytest")]
)
def test_each_tool_that_fails_is_named(tmp_path, monkeypatch, failing, said):
    with pytest.raises(SystemExit, match=said):
        check(tmp_path, monkeypatch, failing)
