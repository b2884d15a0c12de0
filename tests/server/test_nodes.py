"""Two nodes on one database."""

import sys
from functools import partial

import pytest

from shmath.server import node
from shmath.server.storage.nudges import Nudges
from tests.servers import at_once, connected, listeners, process, serving, until

WHOSE_BOTS_NEVER_ACT = """
import asyncio
from shmath.cli import main
from shmath.server.live.open_tables import OpenTables
OpenTables._bot_acts = lambda *_: asyncio.Event().wait()
main()
"""
LISTENING = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND state = 'idle' AND starts_with(query, 'LISTEN')"""


@pytest.fixture(autouse=True)
def _quick_sweeps(monkeypatch):
    monkeypatch.setattr(node, "SWEEP_SECONDS", 0.05)


@pytest.fixture
def nodes(database):
    with serving(database) as one, serving(database) as two:
        yield one, two


def test_racing_joins_and_racing_actions_have_one_winner(nodes):
    for _ in range(5):
        game, host = nodes[0].new_game("friend")
        joins = at_once(*[partial(api.post, f"/games/{game}/join") for api in nodes * 3])
        assert sorted(join.status_code for join in joins) == [200] + [409] * 5
        guest = next(join.json()["token"] for join in joins if join.is_success)
        mover = host if nodes[1].view(game, host)["you"] == "first" else guest
        draws = at_once(*[partial(api.act, game, mover, 0, "draw") for api in nodes * 3])
        assert sorted(draw.status_code for draw in draws) == [200] + [409] * 5
        assert [api.view(game)["stack"] for api in nodes] == [43, 43]


def test_any_node_serves_any_request(nodes):
    game, tokens = nodes[0].friends()
    turns = [("first", "draw"), ("first", "pass"), ("second", "allow"), ("second", "draw")]
    for seq, (seat, action) in enumerate(turns):
        assert nodes[seq % 2].act(game, tokens[seat], seq, action).status_code == 200
    game, tokens = nodes[0].friends()
    first = partial(nodes[0].view, game, tokens["first"])
    until(lambda: first() and nodes[1].view(game)["players"]["first"]["here"])


def nodes_listening(postgresql):
    with connected(postgresql) as db:
        return db.exec_driver_sql(LISTENING).scalar()


def seen_from_the_other_node(database):
    with serving(database) as one, serving(database) as two:
        until(lambda: database.startswith("sqlite") or nodes_listening(database) == 2)
        game, token = one.new_game()
        view, _ = at_once(
            lambda: two.view(game, after=0),
            lambda: (until(lambda: listeners(two, game)), one.act(game, token, 0, "draw")),
        )
        return view["seq"]


def test_a_notification_alone_wakes_the_other_node(postgresql, monkeypatch):
    monkeypatch.setattr(node, "SWEEP_SECONDS", 1000)
    assert seen_from_the_other_node(postgresql) == 1


def test_a_lost_notification_only_delays_a_move(database, monkeypatch):
    monkeypatch.setattr(Nudges, "send", lambda *_: None)
    assert seen_from_the_other_node(database) == 1


def test_a_bots_turn_is_finished_when_its_node_dies(postgresql):
    with serving(postgresql) as survivor:
        stalling = [sys.executable, "-c", WHOSE_BOTS_NEVER_ACT]
        with process("serve", "--port", 0, "--database", postgresql, command=stalling) as doomed:
            games = iter(lambda: doomed.new_game("greedy"), None)
            game, token = next(each for each in games if doomed.view(*each)["you"] == "second")
            assert doomed.view(game, token)["seq"] == 0
        until(lambda: survivor.view(game, token)["actor"] == "second")
