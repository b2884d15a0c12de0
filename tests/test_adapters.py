import subprocess
import sys
from random import Random

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import evaluate_bots, mcts, minimax
from pettingzoo.test import api_test, render_test, seed_test

import shmath.adapters.gymnasium  # noqa: F401 (it registers the environment)
from shmath import IllegalError, Rules, match, read_position
from shmath.adapters.openspiel import as_openspiel_bot, as_shmath_bot, state_of
from shmath.adapters.pettingzoo import env
from tests.support import analyze, cases, wander

# PettingZoo advises against the dictionary observations that its own card games use.
pytestmark = pytest.mark.filterwarnings("ignore:Observation:UserWarning")


@pytest.mark.parametrize("rules", Rules)
def test_openspiels_own_checks(rules):
    game = pyspiel.load_game(f"shmath(rules={rules})")
    pyspiel.random_sim_test(game, num_sims=5, serialize=True, verbose=False)
    state = game.new_initial_state()
    assert state.position.rules is rules
    for _ in range(4):
        state.apply_action(0)
    assert dict(state.chance_outcomes()) == dict.fromkeys(range(1, 13), 1 / 12)
    with pytest.raises(IllegalError):
        state.apply_action(0)


def test_openspiels_expectiminimax_agrees_with_the_solver():
    positions = [read_position(case["position"]) for case in cases("endgames.jsonl")]
    positions += [game.position for seed in range(10) for game in wander(seed) if not game.is_over]
    small = [position for position in positions if len(position.unseen) <= 4]
    assert len(small) > 50
    for position in small:
        value, _ = minimax.expectiminimax(state_of(position), 100, None, position.actor)
        assert (value + 1) / 2 == pytest.approx(analyze(position).best)


def test_mcts_plays_against_ours_on_either_side():
    game, dice = pyspiel.load_game("shmath"), np.random.RandomState(1)
    search = mcts.MCTSBot(
        game, 2, 5, mcts.RandomRolloutEvaluator(1, dice), solve=False, random_state=dice
    )
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [search, as_openspiel_bot("master")], dice)
    first, second = state.position.score
    assert returns == [np.sign(first - second), np.sign(second - first)]
    assert match("greedy", as_shmath_bot(search), 2, seed=1).turns > 14


@pytest.mark.parametrize("options", [{}, {"rules": "either-order"}, {"opponent": "casual"}])
def test_pettingzoos_own_checks(options):
    api_test(env(**options), num_cycles=200)
    seed_test(lambda: env(**options))
    render_test(lambda render_mode: env(render_mode=render_mode, **options))
    table = env(render_mode="ansi", **options)
    table.reset(seed=1)
    assert "mine=" in table.render()
    assert table.last()[0]["action_mask"].dtype == np.int8
    with pytest.raises(IllegalError):
        table.step(171)


def test_no_observation_depends_on_the_stacks_order():
    table, rng = env(), Random(1)
    table.reset(seed=1)
    game, rewards = table.unwrapped._episodes.game, {}
    for agent in table.agent_iter():
        before = [table.observe(each) for each in table.agents]
        rng.shuffle(game._stack)
        np.testing.assert_equal([table.observe(each) for each in table.agents], before)
        seen, rewards[agent], over, *_ = table.last()
        table.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
    assert rewards["player_0"] == -rewards["player_1"] == {0: 1, 1: -1, None: 0}[game.winner]


@pytest.mark.parametrize(
    ("extra", "library"),
    [("openspiel", "pyspiel"), ("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium")],
)
def test_without_the_extra_the_import_says_what_to_install(extra, library):
    code = f"import sys; sys.modules['{library}'] = None; import shmath.adapters.{extra}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install ".[{extra}]"' in done.stderr.splitlines()[-1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"rules": "times-tables", "opponent": "pip"}])
def test_gymnasiums_own_check_and_an_action_outside_the_mask(options):
    game = gymnasium.make("Shmath-v0", **options)
    check_env(game.unwrapped)
    game.reset(seed=1)
    assert game.unwrapped.action_masks()[:3].tolist() != [False] * 3
    _, reward, over, _, info = game.step(1)
    assert (reward, over, info["illegal"]) == (-1, True, True)


def test_an_openspiel_bot_that_is_bound_to_one_seat_plays_both():
    code = """if True:
        import numpy, pyspiel, shmath
        from open_spiel.python.bots.uniform_random import UniformRandomBot
        from shmath.adapters.openspiel import as_shmath_bot
        game, rollouts = pyspiel.load_game("shmath"), pyspiel.RandomRolloutEvaluator(1, 1)
        for bot in (
            *(pyspiel.make_uniform_random_bot(seat, 1) for seat in (0, 1, 2)),
            UniformRandomBot(1, numpy.random.RandomState(1)),
            pyspiel.MCTSBot(game, rollouts, 2.0, 3, 100, False, 1, False),
            pyspiel.make_stateful_random_bot(game, 0, 1),
        ):
            try:
                print(shmath.match(as_shmath_bot(bot), "greedy", 2, seed=1).games)
            except shmath.ShmathError:
                print("refused")
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.split() == ["2", "2", "refused", "2", "2", "refused"], done.stderr
