"""The programs that building a site needs, and running them."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from shmath.core.errors import ShmathError

_NODE = "Node.js 18 or newer, with npm (from nodejs.org, or: apt install npm)"
_LINKER = "wasm-ld (pip install ziglang, or: apt install lld)"
_MINUTES = 10


def linker() -> list[str]:
    if found := shutil.which("wasm-ld"):
        return [found]
    return [sys.executable, "-m", "ziglang", "wasm-ld"] if find_spec("ziglang") else []


def check_tools() -> None:
    lacking = [_NODE] * (not (shutil.which("node") and shutil.which("npm")))
    if lacking := lacking + [_LINKER] * (not linker()):
        raise ShmathError(f"Building the site needs {', and '.join(lacking)}")


def run(what: str, *command: object, folder: Path, env: dict[str, str] | None = None) -> str:
    words = [shutil.which(str(command[0])) or str(command[0]), *map(str, command[1:])]
    try:
        done = subprocess.run(
            words, cwd=folder, env=env, capture_output=True, timeout=60 * _MINUTES,
            encoding="utf-8", errors="replace",
        )  # fmt: skip
    except subprocess.TimeoutExpired:
        raise ShmathError(f"Could not {what} within {_MINUTES} minutes") from None
    if done.returncode:
        raise ShmathError(f"Could not {what}: {done.stderr.strip()[-600:]}")
    return done.stdout
