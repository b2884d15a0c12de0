"""Run the tests, but for the browser's, on the oldest version of each dependency that we allow."""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# These use none of the libraries, or need a browser.
PLAIN = ("browser", "core", "bots", "coach", "table", "learning/test_puzzles.py", "test_words.py")
IGNORED = [f"--ignore=tests/{name}" for name in PLAIN]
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
        python, uv = Path(folder) / "env/bin/python", [sys.executable, "-m", "uv", "--quiet"]
        call = partial(subprocess.run, cwd=ROOT, check=True)
        call([*uv, "venv", "--python", sys.executable, python.parents[1]])
        call([*uv, "pip", "install", "--python", python, *oldest(), *TOOLS, "-e", ROOT])
        # An older Numba would overwrite the usual compiled engine. One compilation serves all.
        os.environ["XDG_CACHE_HOME"] = folder
        call([python, "-c", "import shmath.engine.train"])
        workers = ["-n", "2", "--dist", "worksteal"]
        call([python, "-m", "pytest", "-q", *workers, "-m", "not slow", *IGNORED])
