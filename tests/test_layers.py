import ast
import re
import subprocess
import sys

import shmath.browser.calls
import shmath.server.app  # noqa: F401 (these declare every cause)
from scripts.page_types import TYPES, page_types
from shmath.core.errors import CAUSES
from shmath.server.refusals import STATUSES
from tests.support import ROOT

SOURCE = ROOT / "src/shmath"
ALONE = """
import importlib, pkgutil, sys
for name in "fastapi pydantic sqlalchemy numpy numba multiprocessing starlette rich typer".split():
    sys.modules[name] = None
for layer in ("table", "classroom", "learning", "calls", "browser"):
    package = importlib.import_module(f"shmath.{layer}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        print(importlib.import_module(module.name).__name__)
"""


def test_the_middle_layers_import_without_any_front_ends_libraries():
    done = subprocess.run([sys.executable, "-c", ALONE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert {"shmath.table.decisions", "shmath.classroom.rosters.reading"} < set(done.stdout.split())


def test_the_pages_types_are_those_of_the_views():
    assert TYPES.read_text(encoding="utf-8") == page_types(), "run scripts/page_types.py"


def test_every_status_is_that_of_a_cause():
    assert STATUSES.keys() <= {cause.code or name for name, cause in CAUSES.items()}


def test_whatever_a_page_can_meet_is_a_declared_cause():
    layers = ("formats", "coach", "learning", "table", "classroom", "calls", "browser")
    layers += ("server/routes", "server/live")
    undeclared = [
        f"{path}:{node.lineno}"
        for layer in layers
        for path in SOURCE.glob(f"{layer}/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and re.fullmatch("(Shmath|Illegal|Unreadable)Error", ast.unparse(node.func))
    ]
    assert undeclared == []
