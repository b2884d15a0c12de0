"""Start Shmath from a fresh clone, with nothing but Python.

python3 run.py            install into .venv and open the game
python3 run.py check      install the tools too, and run the checks
python3 run.py ARGUMENTS  the same as `shmath ARGUMENTS`
"""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
NEWEST_TESTED = (3, 14)
CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "-n", "2", "--dist", "worksteal", "-m", "not slow"),
)


def step(*command: object, advice: str) -> None:
    # Standard output is kept for the game's own answers.
    if subprocess.call([str(word) for word in command], cwd=ROOT, stdout=sys.stderr):
        sys.exit(advice)


def install(extra: str) -> None:
    """Does nothing when the same requirements are installed already."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    stamp = VENV / f"installed{extra}-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Installing into .venv. This takes a minute, once.", file=sys.stderr)
    if not shutil.which("pip", path=BIN):
        advice = "Python cannot make an environment. On Debian or Ubuntu: apt install python3-venv"
        step(sys.executable, "-m", "venv", VENV, advice=advice)
    pip = (BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    advice = "The install failed. Check the internet connection, then run this again."
    # The pinned versions may have no build for a Python newer than they were tested on.
    pins = ("-c", "constraints.txt") if sys.version_info[:2] <= NEWEST_TESTED else ()
    step(*pip, *pins, "-e", f".{extra}", advice=advice)
    stamp.touch()


def check() -> None:
    install("[dev]")
    if npm := shutil.which("npm"):  # without it, the page's checks are left out
        step(npm, "install", "--no-audit", "--no-fund", advice="npm install failed.")
        step(npm, "run", "--silent", "check", advice="The page's checks found a fault.")
    for tool, *arguments in CHECKS:
        step(BIN / tool, *arguments, advice=f"{tool} found a fault.")


def main() -> None:
    if sys.version_info >= (3, 14) and (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        sys.exit("On an Intel Mac, Shmath needs Python 3.11, 3.12 or 3.13.")
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an older Python)
        sys.exit("Shmath needs Python 3.11 or newer.")
    if sys.argv[1:] == ["check"]:
        return check()
    install("")
    command = [str(BIN / "python"), "-m", "shmath", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
