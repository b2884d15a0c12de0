"""A summary stands for the rows that it was made from, exactly."""

import json
from dataclasses import replace
from random import Random

import pytest

from shmath import Rules, ShmathError
from shmath.bots import CHARACTERS
from shmath.formats.shapes import read_body
from shmath.learning.activities import Activity
from shmath.learning.diary import Diary, Pages, diary_view, summary_view
from shmath.learning.facts import FACTS
from shmath.learning.fluency import Timed

KEYS = ["7*8", "6*7", "2*3", "9*9", "4*6"]


def some_years(rng):
    diary, ago = [], 900
    while (ago := ago - rng.choice([0, 1, 1, 2, 7, 60] if ago < 150 else [1, 70])) >= 0:
        of = f"s{len(diary)}"
        for key in rng.choices(KEYS, k=rng.randrange(5)):
            shows = rng.choice(["known", "known", "known", "slow", "missed"])
            answer = Timed(key, FACTS[key].result + (shows == "missed"), 900)
            kind = rng.choice(["sitting", "sitting", "game"])
            diary.append(Activity(ago, kind, answer=answer, of=of, **{shows: [key]}))
        won = rng.random() < 0.4
        game = {"against": rng.choice(CHARACTERS), "won": won, "earned": won and rng.random() < 0.3}
        game |= {"margin": rng.randint(-5, 3), "tried": rng.random() < 0.8}
        if rng.random() < 0.3:
            game |= {"against": "local", "rival": rng.choice(["dad", "zoe"])}
        diary += rng.sample(
            [
                Activity(ago, "sitting", done=True, points=3, of=of),
                Activity(ago, "check", done=True, score=[rng.randrange(25), 25]),
                Activity(ago, "game", done=True, rules=Rules.TIMES_TABLES, points=9, **game),
            ],
            rng.randrange(4),
        )
    return diary


def stored(pages):
    """As a device keeps it."""
    return read_body(json.dumps(summary_view(pages)).encode(), Pages).summary


@pytest.mark.parametrize("seed", range(20))
def test_wherever_and_whenever_a_diary_was_summed_up_it_says_the_same(seed):
    rng = Random(seed)
    diary = some_years(rng)
    older = sum(each.ago > 0 for each in diary)
    summary, made, start = None, 0, 0
    for cut in sorted(rng.sample(range(1, older + 1), 4)):
        then = min(made if summary else 900, rng.randint(0, diary[cut - 1].ago))
        rows = [replace(each, ago=each.ago - then) for each in diary[start:cut]]
        summary = stored(Pages(rows, summary=summary, summary_ago=made - then if summary else 0))
        made, start = then, cut
    whole = diary_view(Diary(diary, Rules.TIMES_TABLES))
    short = diary_view(Diary(diary[start:], Rules.TIMES_TABLES, summary=summary, summary_ago=made))
    for view in whole, short:
        view["history"] = {key: own["memory"] for key, own in view["history"].items()}
    assert short == whole


@pytest.mark.parametrize("seed", range(5))
def test_a_weeks_bar_is_what_she_was_shown_on_that_day(seed):
    diary = some_years(Random(seed))
    for week in diary_view(Diary(diary, Rules.TIMES_TABLES))["weeks"]:
        ago = week["ago"]
        then = [replace(each, ago=each.ago - ago) for each in diary if each.ago >= ago]
        assert diary_view(Diary(then, Rules.TIMES_TABLES))["weeks"][-1] == week | {"ago": 0}


@pytest.mark.parametrize(
    "summary",
    [
        {"format": 99},
        {"format": 1, "days": [{"ago": "x"}]},
        {"format": 1, "facts": {"7*8": {"now": {"stability": -1}}}},
    ],
)
def test_a_summary_of_another_release_is_refused_by_name(summary):
    with pytest.raises(ShmathError) as refusal:
        read_body(json.dumps({"summary": summary}).encode(), Diary)
    assert refusal.value.facts["field"].startswith("summary")
