from collections import defaultdict

import pytest

from shmath.table.drama import series
from shmath.table.requests import HintWish, Move, Rematch
from shmath.table.state import Table
from tests.servers import stack_the_deck
from tests.table.sitting import Sitting

# She can make 8+2=10; after that the bot can make 6+3=9, or 6+7=K for a star.
DECK = "5h 2s 9d Kc  10h 3c 3d 7s  8c Ac Ad  6c" + " Ah As 4c 4d 4h 4s Qc Qd Qh Qs Jc Jd"
NOTHING = ["draw", "pass", "allow"]
HERS = ["draw", "8+2=10"]


def scripted(actions, sitting=None):
    """Both seats play these, whoever sits there."""
    sitting = sitting or Sitting("pip", hints=True)
    for action in actions:
        request = HintWish(sitting.table.seq) if action == "?" else Move(sitting.table.seq, action)
        sitting.ask(request, [0, 1])
    return sitting


@pytest.mark.parametrize(
    ("actions", "occasion", "mood"),
    [
        ([], "hello", "happy"),
        (NOTHING, None, "thinking"),
        (HERS, "praise", "surprised"),
        ([*HERS, "draw"], "praise", "thinking"),
        ([*HERS, "draw", "6+7=K"], "praise", "surprised"),  # it stays for her to read
        ([*HERS, *NOTHING, *NOTHING], None, "thinking"),
        ([*HERS, "draw", "pass", "6+3=9"], "slip", "oops"),
        (["draw", "?", "8+2=10"], None, "thinking"),
        (["draw", "8+2=3", "8+2=10", "draw", "6+7=K"], "stars", "happy"),
        (["draw", "pass", "8+2=10"], None, "thinking"),
        (["resign"], None, "calm"),
    ],
)
def test_each_occasion(monkeypatch, actions, occasion, mood):
    stack_the_deck(monkeypatch, DECK)
    reaction = scripted(actions).view["reaction"]
    assert (reaction["occasion"], reaction["mood"]) == (occasion, mood)


def views_of(sitting):
    while not sitting.table.game.is_over:
        yield sitting.view
        action = sitting.dealer.rng.choice(sitting.table.game.position.legal_actions())
        scripted([str(action)], sitting)
    yield sitting.view


def test_the_end_is_announced_to_both_and_the_character_speaks_of_it_truly():
    heard = set()
    for seed in range(40):
        warned, closes, turns = set(), set(), defaultdict(set)
        sitting = Sitting("pip", seed)
        game = sitting.table.game
        for view in views_of(sitting):
            occasion = view["reaction"]["occasion"]
            heard.add(occasion)
            turns[view["turns"]].add((occasion, view["ending"]))
            warned |= {view["mover"]} if view["ending"] else set()
            closes |= {view["reaction"]["since"]} if occasion == "close" else set()
            if view["ending"] == "last":
                assert view["stack"] <= 1
        assert all(len(each) == 1 for each in turns.values())  # so nothing in a turn is a hint
        assert len(warned) == 2
        assert len(closes) <= 1
        for since in closes:
            first, second = [*game.turns, game.turn][since].start.score
            assert abs(first - second) <= 2
        winner = view["result"]["winner"]
        assert occasion == ("tie" if not winner else "lost" if winner == view["you"] else "won")
    assert heard == {None, "hello", "praise", "slip", "stars", "close", "won", "lost", "tie"}


def test_two_people_have_no_character_between_them():
    assert Sitting().view["reaction"] is None


@pytest.mark.parametrize(
    ("losers", "stands"),
    [("aaa", ["open", "won", None]), ("abab", ["open", "decider", "won", None])],
)
def test_a_best_of_three_follows_the_players_as_they_swap_seats(losers, stands):
    sitting, found = Sitting(), []
    for loser in losers:
        seat = [sitting.table.side(each) for each in (0, 1)].index("ab".index(loser))
        sitting.play(f"resign {('first', 'second')[seat]}")
        found.append(series(sitting.table))
        sitting.table = Table(*sitting.ask(Rematch()).next_game)
    assert found == stands
