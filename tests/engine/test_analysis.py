import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random
from statistics import mean

import numpy as np
import pytest

from shmath import BOTS, Call, Capture, Card, Phase, Rules, read_position
from shmath.analysis import MARGIN
from shmath.analysis.packing import layout_of, stack_of
from shmath.engine import evaluator, train
from tests.support import analyze, cases, run, wander


def named(analysis):
    return {
        ",".join(card.name for card in a.cards) if isinstance(a, Capture) else str(a): value
        for a, value in analysis.values.items()
    }


def test_every_endgame_is_exact():
    for case in cases("endgames.jsonl"):
        analysis = analyze(read_position(case["position"]))
        assert analysis.exact
        assert named(analysis) == pytest.approx(case["values"], abs=1e-11), case["position"]


def test_the_evaluator_loses_little_and_knows_its_error():
    losses, overstated = [], []
    for case in cases("deep.jsonl"):
        truth, found = case["values"], named(analyze(read_position(case["position"])))
        top = next(iter(found))
        losses.append(max(truth.values()) - truth[top])
        overstated += [found[top] - found[a] for a in found if truth[a] >= truth[top]]
    assert mean(losses) <= 0.001
    assert max(overstated) < MARGIN


def naive_worth(position, action):
    """For the first seat, in fractions, with every pass and challenge played out."""
    deals = Counter(permutations(position.unseen, position.reveals(action)))
    return sum(
        Fraction(n, deals.total()) * naive(position.after(action, [Card(rank) for rank in ranks]))
        for ranks, n in deals.items()
    )


@cache
def naive(position):
    if position.phase is Phase.OVER:
        first, second = position.score
        return Fraction(1 + (first > second) - (first < second), 2)
    best = min if position.actor else max
    return best(naive_worth(position, action) for action in position.legal_actions())


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.slow
def test_the_solver_agrees_with_a_naive_expectimax_that_includes_the_challenge(rules):
    seen = Counter()
    for seed in range(40):
        for game in wander(seed, rules):
            position = game.position
            if len(position.unseen) <= 5:
                for action, value in analyze(position).values.items():
                    truth = naive_worth(position, action)
                    assert value == pytest.approx(1 - truth if position.actor else truth, abs=1e-12)
                    seen[position.phase] += 0 < truth < 1
    assert min(seen[phase] for phase in (Phase.CHOOSE, Phase.CAPTURE, Phase.CHALLENGE)) > 2


@pytest.mark.parametrize(
    ("rest", "answer"), [("5,Q score=4-5", "8+A=9"), ("Q,Q score=4-4", "allow")]
)
def test_the_master_challenges_as_suits_it(rest, answer):
    position = read_position(f"mine=A,2,2,2 theirs=9,10,K,K drawn=8 stack={rest}")
    assert str(BOTS["master"](position.after(Call.PASS), Random())) == answer


def test_training_and_play_use_the_same_network():
    weights, scratch = evaluator.weights_for(Rules.STANDARD), np.zeros(evaluator.SCRATCH, "f4")
    table = (
        layout_of([5, 5, 13]),
        layout_of([1, 7, 10]),
        stack_of([2, 2, 9, 11, 12, 13]),
        6,
        0x8A,
        -1,
    )
    evaluator.describe(0, *table, scratch)
    estimate = train.forward(weights, scratch[None])[-1][0]
    assert evaluator.evaluate(weights, scratch) == pytest.approx(estimate, abs=1e-5)
    assert evaluator.WEIGHTS.stat().st_size < 1_000_000


@pytest.mark.slow
def test_training_is_seeded():
    one, again, other = (train.train(0, seed, rounds=1) for seed in (1, 1, 2))
    assert np.array_equal(one, again)
    assert not np.array_equal(one, other)


@pytest.mark.slow
def test_analyze_with_nowhere_to_write(tmp_path):
    (tmp_path / "file").touch()
    table = "mine=9,9,9,J theirs=6,7,9,Q stack=2 score=6-6"
    asked = f"{table} drawn=A\n{table} drawn=5\nmine=5,2,9,K theirs=10,3,3,7 discards=8"
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(tmp_path / "file"))
    done = run("analyze", "-", "--json", stdin=asked, env=nowhere)
    capture, nothing, opening = map(json.loads, done.stdout.splitlines())
    assert capture["actions"][0] == {"action": "A+J=Q", "cards": ["A", "J", "Q"], "value": 1}
    assert (nothing["exact"], [each["action"] for each in nothing["actions"]]) == (True, ["pass"])
    assert (opening["exact"], opening["actions"][0]["action"]) == (False, "take 8+2=10")
