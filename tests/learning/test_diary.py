import pytest

from shmath import Rules, ShmathError
from shmath.learning.activities import Activity
from shmath.learning.diary import Diary, diary_view
from shmath.learning.fluency import Answers, Timed, marked


def game(against, *, ago=1, rules=Rules.STANDARD, done=True, **outcome):
    return Activity(ago, "game", done=done, rules=rules, against=against, **outcome)


def tries(against, *margins):
    return [game(against, margin=n, tried=True, won=n > 0, earned=n > 0) for n in margins]


def test_a_days_first_evidence_stands_but_an_old_days_miss_still_does():
    def day(ago, **more):
        return [
            Activity(ago, "facts", known=["7*8"], missed=["6*7"], **more),
            Activity(ago, "game", known=["6*7"], missed=["7*8"], **more),
        ]

    history = diary_view(Diary(day(5, unordered=True) + day(0)))["history"]
    assert {key: (own["known"], own["missed"]) for key, own in history.items()} == {
        "7*8": ([0], [5]),
        "6*7": ([], [0, 5]),
    }


@pytest.mark.parametrize(
    ("games", "opened", "beaten", "reach", "following"),
    [
        ([], 0, 0, 1, "pip"),
        ([game("pip", won=True)], 0, 0, 1, "pip"),
        ([game("pip", won=True, earned=True)], 0, 1, 2, "momo"),
        ([game("pip", won=True, earned=True), *[game("momo")] * 3], 0, 1, 2, "momo"),
        ([game("pip", won=True, earned=True, rules=Rules.PLUS_MINUS)], 4, 0, 4, "pip"),
        ([game("luna", won=True, earned=True)], 0, 1, 5, "luna"),
    ],
)
def test_the_ladder(games, opened, beaten, reach, following):
    found = diary_view(Diary(games, opened={"standard": opened}))["ladders"]["standard"]
    counts = [sum(rung[how] for rung in found["rungs"]) for how in ("beaten", "open")]
    assert (*counts, found["next"]) == (beaten, reach, following)


PASSED = game("pip", margin=-8)


@pytest.mark.parametrize(
    ("games", "match"),
    [
        ([], ("pip", 0)),
        (tries("pip", -2, -3, -1), ("pip", 2)),
        (tries("pip", -3, -2, 1, -2), ("pip", 2)),  # one lucky win promotes nobody
        (tries("pip", 3, 2, 4), ("momo", 0)),  # the strongest that is open
        (tries("pip", 3) + tries("momo", -4, -3, -2), ("pip", 2)),
        (tries("pip", *[-9] * 12), ("pip", 4)),
        (tries("pip", *[-9] * 12, *[0] * 12), ("pip", 0)),
        (tries("pip", -6), ("pip", 2)),  # one game may be bad luck
        ([PASSED] * 12, ("pip", 0)),
        ([*tries("pip", -3, -3), PASSED], ("pip", 3)),
        ([*tries("pip", -3, -3), PASSED, PASSED], ("pip", 0)),
        # As earlier releases kept them:
        ([game("momo", won=True, earned=True)] * 2, ("ziggy", 0)),
        ([game("ziggy", won=True, earned=True), *[game("finn")] * 6], ("pip", 0)),
    ],
)
def test_todays_game_is_one_that_she_can_win_if_she_tries(games, match):
    today = diary_view(Diary(games))["today"]
    assert (today["opponent"], today["head_start"]) == match


def test_the_tally_with_a_person_counts_head_starts_and_her_margins_do_not():
    games = [
        game("friend", rival="zoe", margin=1, won=True),
        game("local", rival="dad", margin=-3),
        game("local", rival="dad", margin=-3, head_start=3),
        game("local", rival="dad", margin=-1, head_start=3, won=True),
        game("local", rival="dad", done=False),  # she gave up
        game("local", rival="dad", margin=-9, rules=Rules.TIMES_TABLES),
        game("local", margin=2, won=True, ago=0),
    ]
    seen = diary_view(Diary(games))
    assert seen["rivals"] == [
        {"id": "dad", "by_link": False, "won": 1, "lost": 3, "tied": 1, "margins": [-3, -3, -1]},
        {"id": "zoe", "by_link": True, "won": 1, "lost": 0, "tied": 0, "margins": [1]},
    ]
    assert (seen["today"]["game"], seen["today"]["opponent"]) == (True, "local")


@pytest.mark.parametrize("ago", [-365, 20_000])
def test_a_wrong_clock_keeps_her_points_and_dates_nothing(ago):
    wrong = Activity(ago, "sitting", known=["2+2"], done=True, points=10)
    seen = diary_view(Diary([Activity(9, "facts", known=["2+2"]), wrong]))
    assert (seen["points"], seen["days_played"], seen["today"]["sums"]) == (10, 1, False)
    assert seen["standings"]["due"] == ["2+2"]


def test_the_sums_of_days_weeks_and_checks():
    seen = diary_view(
        Diary(
            [
                Activity(30, "earlier", known=["2+2"] * 9),
                Activity(8, "check", known=["7*8", "6*6"], missed=["6*7"], seconds=6, done=True),
                Activity(
                    0, "sitting", known=["2+3"], slow=["5+8"], focus=["5+8", "7*8"], done=True
                ),
                Activity(0, "check", missed=["9*9"]),  # left half-way
                game("pip", ago=0, won=True, earned=True),
            ]
        )
    )
    assert seen["weeks"] == [
        {
            "ago": ago,
            "quick": 1 + (not ago),
            "slow": int(not ago),
            "known": 0,
            "faded": 0,
            "missed": 0,
            "unasked": 101 if not ago else 103,
        }
        for ago in (28, 21, 14, 7, 0)
    ]
    assert seen["checks"] == [{"ago": 8, "right": 2, "of": 3, "seconds": 6}]
    assert [(day["ago"], len(day["did"])) for day in seen["days"]] == [(0, 3), (8, 1)]
    done = {"sums": True, "game": True, "opponent": "pip", "head_start": 0}
    assert seen["today"] == done | {"focus": ["5+8"]}


def test_typed_answers_are_marked_and_the_first_counts():
    said = [("8*7", 54), ("6*7", 42), ("9*9", None), ("7*8", 56)]
    assert marked(Answers([Timed(*each) for each in said])) == {
        "marks": [False, True, False, True],
        "met": {"known": ["6*7"], "slow": [], "missed": ["7*8", "9*9"]},
        "last": {"known": ["7*8"], "slow": [], "missed": []},
    }
    with pytest.raises(ShmathError, match=r"answers\.0\.fact: .* is not a number fact"):
        marked(Answers([Timed("7*80", 1)]))


def test_today_is_done_only_on_the_work_that_she_has_now():
    sat = Activity(0, "sitting", rules=Rules.TIMES_TABLES, tables=[2], done=True)
    for tables, sums in (([2], True), ([6, 7], False)):
        today = diary_view(Diary([sat, game("pip", ago=0)], sat.rules, frozenset(tables)))["today"]
        assert (today["sums"], today["game"]) == (sums, False)
