from dataclasses import replace
from statistics import mean

import pytest

import shmath
from benchmarks.accuracy import name
from shmath.analysis import weighing
from tests.support import analyze, cases

DEEP = [(shmath.read_position(each["position"]), each["values"]) for each in cases("deep.jsonl")]


@pytest.mark.slow
def test_analyze_gives_little_away_and_repeats():
    found = [shmath.analyze(position) for position, _ in DEEP]
    truths = (truth for _, truth in DEEP)
    pairs = zip(found, truths, strict=True)
    assert (
        mean(max(truth.values()) - truth[name(each.actions[0][0])] for each, truth in pairs) < 15e-5
    )
    deepened = [n for n, each in enumerate(found) if each != analyze(DEEP[n][0])]
    assert deepened
    assert all(shmath.analyze(DEEP[n][0]) == found[n] for n in deepened[:5])


def test_a_search_that_runs_out_of_work_changes_nothing(monkeypatch):
    monkeypatch.setattr(weighing, "WORK", 10)
    assert all(shmath.analyze(position) == analyze(position) for position, _ in DEEP[:40])


def test_what_a_notebook_gets():
    position = shmath.read_position("mine=5h,2,9,K theirs=10,3,3,7 drawn=8")
    assert position._repr_html_().count("<span") == 9
    assert shmath.analyze(replace(position, phase=shmath.Phase.OVER, drawn=None)).actions == []
    with pytest.raises(shmath.ShmathError, match="a Position"):
        shmath.analyze("mine=5")
