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
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
NEWEST_TESTED = (3, 14)
STATIC_CHECKS = (("mypy",), ("ruff", "check"), ("ruff", "format", "--check"), ("lint-imports",))
# Three workers keep two cores busy while a page waits.
TESTS = ("-n", "3", "--dist", "worksteal", "-m", "not slow")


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


def passes(command: "tuple[object, ...]") -> bool:
    """Prints all its output at once, since others run beside it."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    sys.stderr.buffer.write(done.stdout)
    sys.stderr.buffer.flush()
    return done.returncode == 0


def check() -> None:
    install("[dev]")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python a hundred times
    checks = {" ".join(words): (BIN / words[0], *words[1:]) for words in STATIC_CHECKS}
    # Compiled here once, or each of the tests' workers would compile it.
    checks["compiling the engine"] = (BIN / "python", "-c", "import shmath.engine.train")
    if npm := shutil.which("npm"):  # without it, the page's checks are left out
        step(npm, "install", "--no-audit", "--no-fund", advice="npm install failed.")
        checks["npm run check"] = (npm, "run", "--silent", "check")
    with ThreadPoolExecutor(len(checks)) as threads:
        passed = {name: threads.submit(passes, command) for name, command in checks.items()}
    if failed := [name for name, outcome in passed.items() if not outcome.result()]:
        sys.exit(f"These found a fault: {', '.join(failed)}.")
    step(BIN / "pytest", *TESTS, advice="pytest found a fault.")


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
