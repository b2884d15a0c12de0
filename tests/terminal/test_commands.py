import json
import subprocess
import sys

import pytest

from tests.support import DATA, SHMATH, run

POSITION = "mine=5,2,9,K theirs=10,3,3,4"
RECORD = DATA / "cases/records/game-1.shmath"


def test_moves():
    assert json.loads(run("moves", "--json", f"{POSITION} discards=6,8").stdout)["actions"] == [
        {"action": "draw"},
        {"action": "take 8-5=3", "cards": ["8", "5", "3"]},
        {"action": "take 8+2=10", "cards": ["8", "2", "10"]},
        {"action": "take 8/2=4", "cards": ["8", "2", "4"]},
    ]


def test_each_position_is_answered_before_the_next_is_read():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SHMATH, "moves", "-", "--json"], text=True, **pipes) as child:
        for rest, first in (("", "draw"), ("drawn=8", "pass")):
            child.stdin.write(f"\n{POSITION} {rest}\r\n")
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["actions"][0] == {"action": first}
        _, complaint = child.communicate("mine=7\n")
    assert (child.returncode, complaint[:8]) == (2, "line 5: ")


def test_positions_from_a_utf16_file():
    assert (
        run("moves", "-", stdin=f"{POSITION}\r\n{POSITION}".encode("utf-16")).stdout
        == "draw\ndraw\n"
    )


def test_replay():
    expected = {"finished": True, "turns": 19, "score": [7, 8], "winner": "second"}
    assert json.loads(run("replay", RECORD, "--json").stdout) == expected
    assert json.loads(run("replay", "-", "--json", stdin=RECORD.read_bytes()).stdout) == expected


def test_names_stay_text():
    record = "shmath 1\nfirst: \x1b[31m[red]A\ndeal 5 2 9 K / 10 3 3 7\nresign second"
    assert run("replay", "-", stdin=record).stdout.startswith("\ufffd[31m[red]A won by resignation")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "missing.shmath"], "Cannot read missing.shmath"),
        (["replay", DATA], "Cannot read"),
        (["moves", "mine=7,7,7,7 theirs=7,2,3,4"], "only four 7s"),
        (["play", "--opponent", "nobody"], "There is no bot"),
        (["play", "--save", DATA / "missing/game.shmath"], "Cannot save"),
        (["serve", "--port", "0", "--database", "mysql://x"], "sqlite:///FILE"),
        (["serve", "--public-url", "example"], "--public-url"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


@pytest.mark.parametrize("arguments", [["moves", POSITION], ["replay", str(RECORD)], ["play"]])
def test_light_commands_load_neither_the_server_nor_the_engine(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "shmath", *arguments]
    done = subprocess.run(command, input=b"", capture_output=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "shmath.core.game" in loaded
    assert not loaded & {"numba", "numpy", "fastapi", "sqlalchemy", "uvicorn", "shmath.server"}


def test_positions_with_any_line_ending():
    text = f"\ufeff\r{POSITION}\r{POSITION} drawn=Q♥\r\n{POSITION}\n{' ' * 10_001}"
    done = run("moves", "-", stdin=text)
    assert done.stdout.split() == ["draw", "pass", "Qh-2=10", "Qh-9=3", "draw"]
    assert done.stderr.startswith("line 5: A line may have at most 10,000")


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh and symbolic links")
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("moves - <&-", "Standard input is closed"),
        ("replay - <&-", "Standard input is closed"),
        ("play --save /", "it is not a file"),
        ("play --save loop", "it is not a file"),
        ("serve --port 0 --database sqlite://folder/x.db", "A database is sqlite:///FILE"),
        ("serve --port 0 --database 'sqlite:///x.db?timeout=x'", "Cannot open the database"),
    ],
)
def test_an_unusable_file_gets_one_message(words, message, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    command = ["sh", "-c", f'exec "$@" {words}', "sh", *SHMATH]
    done = subprocess.run(
        command, cwd=tmp_path, input="", capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


def test_resuming_from_standard_input(tmp_path):
    record, saved = "shmath 1\ndeal 5 2 9 K / 10 3 3 7\ndraw 5\n", tmp_path / "game.shmath"
    assert run("play", "--resume", "-", "--save", saved, stdin=record).returncode == 0
    assert saved.read_text().endswith("draw 5\n")


def test_playing_from_a_utf16_file(tmp_path):
    saved, typed = tmp_path / "game.shmath", "draw\r\npass\r\n".encode("utf-16")
    assert run("play", "--opponent", "human", "--save", saved, stdin=typed).returncode == 0
    assert saved.read_text().endswith("passed\n")
