from random import Random

import pytest

from benchmarks.children import play
from shmath import BOTS, Call, Capture, Phase, Rules
from shmath.bots import CHARACTERS, FLAWLESS
from tests.support import wander


@pytest.mark.parametrize("name", CHARACTERS)
def test_no_character_hands_over_a_star_or_overlooks_one(name):
    rng, overlooked = Random(1), 0
    for seed in range(24):
        for game in wander(seed, list(Rules)[seed % len(Rules)]):
            position = game.position
            if not position.drawn:
                continue
            action = position.check(BOTS[name](position, rng))
            if position.phase is Phase.CHALLENGE:
                assert not (isinstance(action, Capture) and action.high_cards)
            elif action is Call.PASS:
                assert not any(capture.high_cards for capture in position.captures())
                overlooked += bool(position.captures())
    assert bool(overlooked) == (name in CHARACTERS[:3])


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_is_called_flawless_if_it_never_overlooks(name):
    rng = Random(1)
    looks = (game.position for seed in range(12) for game in wander(seed, Rules.STANDARD))
    chances = [each for each in looks if each.phase is Phase.CAPTURE and each.captures()]
    assert len(chances) > 50
    assert all(BOTS[name](each, rng) is not Call.PASS for each in chances) == (name in FLAWLESS)


@pytest.mark.parametrize("rules", Rules)
def test_only_calculating_wins_or_earns_points(rules):
    kinds = "none", "guesser", "follows hints", "half", "all"
    passer, guesser, follower, half, careful = (play(rules, "pip", kind, 60) for kind in kinds)
    assert max(passer[0], guesser[0]) < 0.1 < half[0] < careful[0]
    assert max(passer[1], guesser[1], follower[1]) < careful[1] / 5
