import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from shmath import read_position, read_record
from shmath.terminal.entrant import LINES_SHOWN, LONGEST_LINE
from tests.servers import until
from tests.support import ROOT, SHMATH, run

BAD = """
import os, pathlib, subprocess, sys, time
def crashes(position, rng):
    return 1 / 0
def hangs(position, rng):
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    pathlib.Path("pids").write_text(f"{os.getpid()} {helper.pid} ")
    time.sleep(60)
def prints(position, rng):
    print("thinking  of\\t7 × 8\\x1b[2J")
    os.write(1, b'["action", "resign"]\\xff\\n')
    print("x" * 70_000, file=sys.stderr)
    return position.legal_actions()[0]
def exits(position, rng):
    os._exit(0)
def babbles(position, rng):
    return 42
"""


@pytest.fixture(autouse=True)
def _bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/your-bot.md").read_text(encoding="utf-8")
    Path("bots.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)))
    Path("Bad.py").write_text(BAD, encoding="utf-8")
    Path("broken.py").write_text("def play(:\n")


def lines(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.slow
def test_the_pages_commands_run_and_its_last_bot_beats_greedy():
    page = (ROOT / "docs/your-bot.md").read_text(encoding="utf-8")
    commands = re.findall(r"^    shmath (.*)", page, re.MULTILINE)
    (first,), (planner,), table = (lines(run(*each.split(), "--json")) for each in commands)
    assert first["interval"][1] < 0.5 < planner["interval"][0]
    assert (table[-1]["bot"], {each["forfeits"] for each in table}) == ("bots.py:first", {0})
    assert sum(each["score"] for each in table) == pytest.approx(1.5)
    games = [read_record(each.read_bytes()) for each in sorted(Path("games").iterdir())]
    assert (len(games), len({game.start for game in games})) == (300, 50)
    assert games[0].tags == {"first": "bots.py:first", "second": "bots.py:grabber"}


@pytest.mark.parametrize(
    ("bot", "said"),
    [("Bad.py:crashes", "line 4, in crashes\n    return 1 / 0"), ("Bad:babbles", "answered 42")],
)
@pytest.mark.parametrize("command", [("match", "greedy"), ("play", "--opponent")])
def test_a_fault_is_told_with_the_bots_name_and_the_position(bot, said, command):
    done = run(*command, bot, stdin="draw\npass\n", tracebacks=True)
    assert (done.returncode, done.stderr.split()[0], said in done.stderr) == (2, bot, True)
    assert "own_bots" not in done.stderr
    assert read_position(re.search(r'position: "(.*)"', done.stderr)[1]).actor is not None


def test_a_record_never_loads_a_bot():
    done = run("play", "--opponent", "bots.py:first", "--save", "g.shmath", stdin="draw\n")
    assert "--resume g.shmath --opponent bots.py:first" in done.stdout
    assert run("play", "--resume", "g.shmath", "--opponent", "bots.py:first").returncode == 0
    Path("bots.py").write_text("open('loaded', 'w')")
    refused = run("play", "--resume", "g.shmath")
    assert (refused.returncode, "--opponent" in refused.stderr) == (2, True)
    assert not Path("loaded").exists()


@pytest.mark.slow
def test_a_bad_entrant_forfeits_and_one_that_cannot_load_is_named():
    for name in ("crashes", "hangs", "exits", "babbles"):
        wish = "greedy", f"Bad.py:{name}", "--games", 2, "--move-seconds", 1, "--json"
        table = lines(done := run("tournament", *wish, tracebacks=True))
        assert [(each["score"], each["forfeits"]) for each in table] == [(1, 0), (0, 2)]
        assert done.stderr.count(f"A forfeit: Bad.py:{name} ") == 2
    broken = "broken.py:play", "missing.py:play", "bots.py:nobody", "bots.py", "nobody"
    done = run("tournament", "greedy", *broken, "--records", "games", tracebacks=True)
    assert (done.returncode, [each for each in broken if each not in done.stderr]) == (2, [])
    assert not Path("games").exists()


def test_a_bot_that_prints_plays_on_and_is_shown_safely_and_only_so_far():
    done = run("tournament", "greedy", "Bad.py:prints", "--games", 2, "--seed", 1, "--json")
    assert [each["forfeits"] for each in lines(done)] == [0, 0]
    # An older Rich ends its hidden progress bar with an empty line.
    shown = [line.removeprefix("Bad.py:prints: ") for line in done.stderr.splitlines() if line]
    assert shown[:2] == ["thinking  of    7 × 8\ufffd[2J", '["action", "resign"]\ufffd']
    assert (len(shown), max(map(len, shown))) == (LINES_SHOWN + 1, LONGEST_LINE)
    assert shown[-1] == "(what it prints after 1,000 lines is not shown)"


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_stopped_tournament_leaves_no_process(how):
    def is_running(pid):
        stat = Path(f"/proc/{pid}/stat")
        return stat.exists() and stat.read_text().split()[2] != "Z"

    command = [*SHMATH, "tournament", "greedy", "Bad.py:hangs", "--move-seconds", "50"]
    awake = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with subprocess.Popen(command, preexec_fn=awake) as tournament:
        pids = until(lambda: Path("pids").exists() and Path("pids").read_text().split(), 40)
        os.kill(tournament.pid, getattr(signal, how))
    until(lambda: not any(map(is_running, pids)))
