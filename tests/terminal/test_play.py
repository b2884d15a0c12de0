import signal
import subprocess
import sys

import pytest

from shmath import Game, Phase, ShmathError, read_record
from shmath.terminal import files
from tests.support import SHMATH, run

HALFWAY = "shmath 1\nfirst: [red]Ana\x1b[2J\ndeal 5 2 9 K / 10 3 3 7\ndraw 8\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.shmath"


def saved(path):
    return read_record(path.read_bytes())


def test_a_whole_game_from_a_pipe_is_repeatable(path):
    records = []
    for _ in range(2):
        script = "draw\npass\nallow\n" * 50
        done = run("play", "--opponent", "greedy", "--seed", 3, "--save", path, stdin=script)
        records.append(path.read_text())
    assert saved(path).is_over
    assert records[0] == records[1]
    assert "pointed out" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_refusal_is_explained_and_the_next_line_is_read(path):
    path.write_text(HALFWAY)
    done = run(
        "play", "--resume", path, stdin="help\n8-5=7\nwhat\nhint\nhint\n8+2=10\nquit\ndraw\n"
    )
    for said in ("8 - 5 is not 7. Try again.", "I cannot read", "Use the 2.", "[red]Ana\ufffd[2J"):
        assert said in done.stdout
    game = saved(path)
    assert (game.position.score, game.position.phase) == ((1, 0), Phase.CHOOSE)
    assert (game.turns[0].wrong, game.turns[0].hints) == (1, 2)


def test_a_sum_the_other_way_round_is_told_the_rule_and_is_no_slip(path):
    path.write_text(HALFWAY.replace("draw 8", "draw 6"))
    done = run("play", "--resume", path, stdin="6-9=3\n6/2=3\nquit\n")
    assert "the sum must start with the 6" in done.stdout
    assert saved(path).turns[0].wrong == 0


def test_hints_add_the_true_result(path):
    path.write_text(HALFWAY)
    assert "8 - 5 = 3" in run("play", "--resume", path, "--hints", stdin="8-5=7\n").stdout


def test_the_end_of_input_keeps_the_game_even_without_save(data_folder):
    done = run("play", "--opponent", "human", stdin="draw\n")
    (path,) = (data_folder / "games").iterdir()
    assert (done.returncode, saved(path).position.phase) == (0, Phase.CAPTURE)
    assert str(path) in done.stdout


def test_the_computer_keeps_its_seat(path):
    run("play", "--opponent", "casual", "--seed", 1, "--save", path)
    tags = saved(path).tags
    run("play", "--resume", path, stdin="draw\npass\nallow\n" * 50)
    assert (saved(path).is_over, saved(path).tags) == (True, tags)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_keeps_a_drawn_card(path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*SHMATH, "play", "--opponent", "human", "--save", path],
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as child:
        child.stdin.write("draw\n")
        child.stdin.flush()
        while "drew" not in child.stdout.readline():
            assert child.poll() is None
        child.send_signal(signal.SIGINT)
        assert (child.wait(20), child.stderr.read()) == (0, "")
    assert saved(path).position.drawn


def test_a_new_game_does_not_wipe_out_the_file_that_was_there(path):
    path.write_text(HALFWAY)
    run("play", "--save", path)
    assert path.with_name("game.shmath.bak").read_text() == HALFWAY


def test_a_failed_save_leaves_the_old_file_whole(path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path.write_text(HALFWAY)
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(ShmathError, match="No space left"):
        files.save(Game(), path)
    assert (path.read_text(), list(path.parent.iterdir())) == (HALFWAY, [path])
