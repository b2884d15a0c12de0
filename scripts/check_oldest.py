"""Run the tests, but for the browser's, on the oldest version of each dependency that we allow."""

import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# These use none of the libraries, or need a browser.
IGNORED = [f"--ignore=tests/{name}" for name in ("browser", "core", "bots", "coach", "table")]
# The page's types are written with the pinned Pydantic, whose schemas say more.
IGNORED += ["--deselect=tests/test_layers.py::test_the_pages_types_are_those_of_the_views"]
TOOLS = ("httpx", "hypothesis", "pytest", "pytest-xdist")


def oldest() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for name, each in project["optional-dependencies"].items() if name != "dev"]
    wanted = [each for group in (project["dependencies"], *extras) for each in group]
    assert all(">=" in each for each in wanted), "every dependency needs a lower bound"
    return [re.sub(">=", "==", each, count=1) for each in wanted]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder) / "bin/python"
        for command in (
            [sys.executable, "-m", "venv", folder],
            [python, "-m", "pip", "install", "--quiet", *oldest(), *TOOLS, "-e", ROOT],
            [python, "-m", "pytest", "-q", "-n", "2", "-m", "not slow", *IGNORED],
        ):
            subprocess.run(command, cwd=ROOT, check=True)
