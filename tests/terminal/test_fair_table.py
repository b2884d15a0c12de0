import json

import pytest

from tests.support import DATA, run


def test_two_rule_sets_and_a_head_start_last_through_saving(tmp_path):
    path = tmp_path / "game.shmath"
    options = [
        "--rules",
        "times-tables",
        "--second-rules",
        "plus-minus",
        "--head-start",
        "-3",
        "--seed",
        "1",
    ]
    begun = run("play", *options, "--save", path, stdin="draw\npass\n")
    assert "Player 1 saw no capture, so the card is discarded" in begun.stdout
    resumed = run(
        "play", "--resume", path, stdin="draw\npass\nallow\n" + "draw\npass\nallow\n" * 43
    )
    assert "Player 2 won! Player 1 0, Player 2 3" in resumed.stdout
    result = json.loads(run("replay", path, "--json").stdout)
    assert (result["score"], result["head_start"], result["winner"]) == ([0, 0], [0, 3], "second")


@pytest.mark.parametrize(
    ("options", "said"),
    [("--head-start 9", "8"), ("--second-rules plus-minus --opponent master", "two people")],
)
def test_what_cannot_be_played_is_refused(tmp_path, options, said):
    done = run("play", *options.split(), "--save", tmp_path / "game.shmath")
    assert (done.returncode, said in done.stderr) == (2, True)


def test_the_review_claims_nothing_about_strategy():
    told = run("review", DATA / "format-2.shmath").stdout
    assert ("Arithmetic" in told, "Strategy" in told, "%" in told) == (True, False, False)
