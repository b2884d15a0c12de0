import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, mcts, minimax
from pettingzoo.test import api_test, render_test, seed_test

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
    game, rewards = table.unwrapped._game, {}
    for agent in table.agent_iter():
        before = [table.observe(each) for each in table.agents]
        rng.shuffle(game._stack)
        np.testing.assert_equal([table.observe(each) for each in table.agents], before)
        seen, rewards[agent], over, *_ = table.last()
        table.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
    assert rewards["player_0"] == -rewards["player_1"] == {0: 1, 1: -1, None: 0}[game.winner]


@pytest.mark.parametrize(
    ("extra", "library"), [("openspiel", "pyspiel"), ("pettingzoo", "pettingzoo")]
)
def test_without_the_extra_the_import_says_what_to_install(extra, library):
    code = f"import sys; sys.modules['{library}'] = None; import shmath.adapters.{extra}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install ".[{extra}]"' in done.stderr.splitlines()[-1]
