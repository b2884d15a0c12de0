from collections import defaultdict

import pytest

from benchmarks.waiting import CHILDREN, play
from shmath import Phase
from shmath.table.pacing import last_look, pause
from shmath.table.requests import Move
from tests.servers import stack_the_deck
from tests.table.sitting import Sitting


def pauses(seed, pace):
    """At each of the bot's actions in a game of random moves."""
    sitting = Sitting("pip", seed, pace=pace)
    table, rng = sitting.table, sitting.dealer.rng
    while (actor := table.game.position.actor) is not None:
        if table.acting_bot:
            yield table.game, pause(table)
        sitting.ask(Move(table.seq, str(rng.choice(table.game.position.legal_actions()))), [actor])


def test_no_pause_tells_whether_the_card_in_play_can_capture():
    found = defaultdict(lambda: defaultdict(set))
    for seed in range(40):
        for game, seconds in pauses(seed, 1_000):
            phase, past = game.position.phase, None
            if phase is Phase.CHOOSE and game.turns:
                past = game.turns[-1].passed, bool(game.turns[-1].holding.captures())
            found[phase, past][bool(game.position.captures())].add(seconds)
    for seen in found.values():
        assert len(seen[True] | seen[False]) == 1
    assert found[Phase.CHALLENGE, None] == {True: {0}, False: {0}}
    assert found[Phase.CAPTURE, None] == {True: {0.5}, False: {0.5}}
    assert found[Phase.CHOOSE, (True, False)][False] == {0}
    assert found[Phase.CHOOSE, (True, True)][False] == {1}


def test_her_last_try_leaves_time_to_read_that_it_was(monkeypatch):
    stack_the_deck(monkeypatch, "5h 2s 9d Kc  10h 3c 3d 7s  8c 4c")
    sitting = Sitting("pip", pace=1_000, tries=1)
    sitting.play("draw")
    sitting.ask(Move(1, "8+5=10"))
    assert (sitting.view["out_of_tries"], pause(sitting.table)) == (True, 1)


def test_a_pace_of_0_makes_no_pause():
    assert {seconds for _, seconds in pauses(1, 0)} == {0}


@pytest.mark.parametrize(
    ("actions", "look"), [(["8+2=10"], 900), (["pass", "allow"], 0), (["resign"], 0)]
)
def test_only_a_final_capture_holds_the_result_back(monkeypatch, actions, look):
    stack_the_deck(monkeypatch, "5h 2s 9d Kc  10h 3c 3d 7s  8c")
    sitting = Sitting()
    sitting.play("draw", *actions)
    assert last_look(sitting.table.game) == sitting.view["result"]["look"] == look


@pytest.mark.parametrize("character", ["pip", "finn"])
def test_even_the_quickest_child_waits_for_less_than_a_third_of_a_game(character):
    assert 0 < play(character, CHILDREN["knows at a glance"], 40).share < 1 / 3
