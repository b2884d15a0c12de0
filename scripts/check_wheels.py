"""The requirements, pinned or not, must resolve to wheels on the computers that people have."""

import subprocess
import sys
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INTEL_MAC = "x86_64-apple-darwin"
SYSTEMS = ("x86_64-pc-windows-msvc", INTEL_MAC, "aarch64-apple-darwin", "aarch64-manylinux_2_28")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
NO_NUMBA = (INTEL_MAC, "3.14")
PINNED = ["-c", "constraints.txt", "--extra", "dev"]  # as the workflows install it

if __name__ == "__main__":
    failed = 0
    for system, python, pins in product(SYSTEMS, PYTHONS, ([], PINNED)):
        target = ["--only-binary", ":all:", "--python-platform", system, "--python-version", python]
        command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", *pins, *target]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if bool(done.returncode) != ((system, python) == NO_NUMBA):
            failed += 1
            print(system, python, *pins, done.stderr or "resolves now: update the README")
    sys.exit(failed > 0)
