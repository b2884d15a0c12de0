"""Run the tests that use our dependencies on the oldest version of each that we allow."""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
USERS = (
    "server",  # FastAPI, Uvicorn, SQLAlchemy and what they rest on
    "calls",
    "terminal",  # Typer and Rich
    "engine",  # Numba and NumPy
    "test_adapters.py",  # OpenSpiel, PettingZoo and Gymnasium
    "test_docs.py::test_the_examples_run",
    "classroom/test_roster.py",  # openpyxl and charset-normalizer
    "formats/test_records.py",
    "learning/test_mastery.py",  # FSRS
    "learning/test_diary.py",
)
# A call's twin in the worker adds no dependency, and a few tests try PostgreSQL's driver.
NO_TWINS = (
    "not [worker and not -worker"
    " and (not postgresql or test_store.py or test_frozen_database.py or test_nodes.py"
    " or sql_ascii)"
    # These try our own rules, through the same libraries as the rest.
    " and not lessons.py and not test_credit.py and not test_markbook.py and not test_own_bots.py"
)
TOOLS = ("test", "dev")


def oldest() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for name, each in project["optional-dependencies"].items() if name not in TOOLS]
    wanted = [each for group in (project["dependencies"], *extras) for each in group]
    assert all(">=" in each for each in wanted), "every dependency needs a lower bound"
    return [re.sub(">=", "==", each, count=1) for each in wanted]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        python, uv = Path(folder) / "env/bin/python", [sys.executable, "-m", "uv", "--quiet"]
        call = partial(subprocess.run, cwd=ROOT, check=True)
        call([*uv, "venv", "--python", sys.executable, python.parents[1]])
        call([*uv, "pip", "install", "--python", python, *oldest(), "-e", ".[test]"])
        # An older Numba would overwrite the usual compiled engine. One compilation serves all.
        os.environ["XDG_CACHE_HOME"] = folder
        call([python, "-c", "import shmath.engine.train"])
        workers = ["-n", "2", "--dist", "worksteal"]
        call(
            [
                python,
                "-m",
                "pytest",
                "-q",
                *workers,
                "-m",
                "not slow",
                "-k",
                NO_TWINS,
                *(f"tests/{name}" for name in USERS),
            ]
        )
