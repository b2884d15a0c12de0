"""Start Shmath from a fresh clone, with nothing but Python.

python3 run.py              install into .venv and open the game
python3 run.py check        install the tools too, and run the checks
python3 run.py check --all  the same, with the slow tests
python3 run.py ARGUMENTS    the same as `shmath ARGUMENTS`
"""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
NEWEST_TESTED = (3, 14)
STATIC_CHECKS = (("mypy",), ("ruff", "check"), ("ruff", "format", "--check"), ("lint-imports",))
# Three workers keep two cores busy while a page waits.
TESTS = ("-n", "3", "--dist", "worksteal")
# What the checks use besides Python: each program, and Debian's package of it.
PROGRAMS = {
    "npm": "npm",
    "chromium": "chromium",
    "chromium-headless-shell": "chromium-headless-shell",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "wasm-ld": "lld",
    "pg_ctlcluster": "postgresql",
    "nginx": "nginx-light",
    "caddy": "caddy",
}
SERVERS_FOLDER = "/usr/sbin"  # on root's PATH alone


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


def lacking_packages() -> "list[str]":
    path = os.pathsep.join([*os.get_exec_path(), SERVERS_FOLDER])
    return [package for name, package in PROGRAMS.items() if not shutil.which(name, path=path)]


def check_sources(npm: "str | None") -> None:
    checks = {" ".join(words): (BIN / words[0], *words[1:]) for words in STATIC_CHECKS}
    # Compiled here once, or each of the tests' workers would compile it.
    checks["compiling the engine"] = (BIN / "python", "-c", "import shmath.engine.train")
    if npm:
        step(npm, "install", "--no-audit", "--no-fund", advice="npm install failed.")
        checks["npm run check"] = (npm, "run", "--silent", "check")
    with ThreadPoolExecutor(len(checks)) as threads:
        passed = {name: threads.submit(passes, command) for name, command in checks.items()}
    if failed := [name for name, outcome in passed.items() if not outcome.result()]:
        sys.exit(f"These found a fault: {', '.join(failed)}.")


def run_tests(slow: bool) -> "Counter[str]":
    """How many tests were skipped for each reason."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "tests.xml"
        chosen = () if slow else ("-m", "not slow")
        step(BIN / "pytest", "--junitxml", report, *TESTS, *chosen, advice="pytest found a fault.")
        return Counter(each.get("message") for each in ElementTree.parse(report).iter("skipped"))


def check(slow: bool) -> None:
    install("[dev]")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python a hundred times
    check_sources(npm := shutil.which("npm"))
    skipped = run_tests(slow)

    left_out = [] if npm else ["the page's checks (needs npm)"]
    left_out += [f"{n} test{'s' * (n > 1)} ({why})" for why, n in skipped.most_common()]
    left_out += [] if slow else ["the slow tests, with those in Firefox and WebKit"]
    if not left_out:
        return print("Everything passed, and nothing was left out.", file=sys.stderr)
    print("Everything that ran passed. Left out:", *left_out, sep="\n- ", file=sys.stderr)
    again = "python3 run.py check --all"
    if packages := " ".join(lacking_packages()):
        print(f"To add them, on Debian: sudo apt install {packages} && {again}", file=sys.stderr)
    elif not slow:
        print(f"To add them: {again}", file=sys.stderr)
    return None


def main() -> None:
    if sys.version_info >= (3, 14) and (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        sys.exit("On an Intel Mac, Shmath needs Python 3.11, 3.12 or 3.13.")
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an older Python)
        sys.exit("Shmath needs Python 3.11 or newer.")
    if sys.argv[1:2] == ["check"]:
        if sys.argv[2:] not in ([], ["--all"]):
            sys.exit("Usage: python3 run.py check [--all]")
        return check(slow="--all" in sys.argv)
    install("")
    command = [str(BIN / "python"), "-m", "shmath", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
