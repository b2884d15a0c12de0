"""A record is told from the side of whoever played the computer, or sat near."""

import pytest

from shmath import read_record
from shmath.bots import BOTS, THINKERS
from shmath.table.coaching import review_record
from shmath.table.computer_seat import computer_seat
from shmath.table.requests import Rematch, Sitter
from shmath.table.state import Table
from shmath.table.views import record
from tests.support import DATA, analyze
from tests.table.sitting import Sitting

DEAL = "deal 5 2 9 K / 10 3 3 7"


@pytest.mark.parametrize("bot", [bot for bot in BOTS if bot not in THINKERS])
@pytest.mark.parametrize("name", ["", "Ana"])
def test_a_record_tells_where_the_computer_sat(bot, name):
    sat = set()
    for seed in range(6):
        sitting = Sitting(bot, seed, name=name)
        sitting.let_bots_play()
        while not (game := sitting.table.game).is_over:
            calls = {"choose": "draw", "capture": "pass", "challenge": "allow"}
            sitting.play(calls[game.position.phase])
        seat = 1 - sitting.seats[0]
        assert computer_seat(read_record(record(sitting.table))) == (seat, bot)
        sat.add(seat)
    assert sat == {0, 1}


@pytest.mark.parametrize(
    ("tags", "turns", "found"),
    [
        ("first: Luna", "", (0, "luna")),
        ("first: Guide", "", (0, "guide")),
        ("computer: first|first: Master|second: You|opponent: master", "", (0, "master")),
        ("computer: second|first: Finn|second: Mine|opponent: a.py:mine", "", (1, "Mine")),
        ("computer: first|first: Pip|second: You|opponent: human", "", None),
        ("computer: nobody|first: Ana|second: Ben", "", None),
        ("first: Greedy|second: Master", "", None),
        ("first: Finn|second: Ana", "draw 5 discard", None),
        ("first: Luna|second: Pip", "draw 5 5+5=10 refill A Q wrong=1", (1, "pip")),
        ("first: Pip|second: Ana", "draw 5 5+5=10 refill A Q hints=1", None),
    ],
)
def test_tags_and_play_tell_a_computer_from_a_child(tags, turns, found):
    text = "\n".join(["shmath 1", *tags.split("|"), DEAL, turns])
    assert computer_seat(read_record(text)) == found


@pytest.mark.parametrize("names", [("", ""), ("Ana", ""), ("Ana", "Ben"), ("Ana", "Luna")])
def test_two_players_record_reopens_as_they_sat_also_after_a_rematch(names):
    def people(shown):
        players = enumerate(shown["players"].values())
        return [(each["name"], each.get("side", seat), each.get("bot")) for seat, each in players]

    sitting, near = Sitting(name=names[0], partner=Sitter(names[1])), set()
    for _ in range(2):
        sitting.play("resign")
        reopened = review_record(record(sitting.table).encode(), analyze)
        assert people(reopened) == people(sitting.view)
        assert reopened["you"] is None
        near.add(sitting.table.side(0))
        sitting.table = Table(*sitting.ask(Rematch()).next_game)
    assert near == {0, 1}


def test_the_frozen_records_have_their_computers():
    assert computer_seat(read_record((DATA / "practice-1.shmath").read_bytes())) == (0, "pip")
    assert computer_seat(read_record((DATA / "format-1.shmath").read_bytes())) is None
