"""What is still her own find, once the tutor has questioned a move."""

import pytest

from shmath import Rules
from shmath.table.requests import Tutored
from tests.table.test_evidence import PRODUCTS, shown

TWO_TWOS = "2c 2d 9c Kc  4c 4d Jc Qc  2h 7c Qd  5d 6c Jd  3d 5c Ac"


@pytest.mark.parametrize(
    ("played", "unaided"), [("2+2d=4c", True), ("2*2c=4d", True), ("2+9=J", False)]
)
def test_the_questioned_capture_is_hers_in_any_suit_or_spelling(monkeypatch, played, unaided):
    sitting = shown(monkeypatch, TWO_TWOS, Tutored(1, "2+2c=4c"), played)
    assert sitting.table.game.turns[0].unaided is unaided


@pytest.mark.parametrize(
    ("actions", "met"),
    [
        (["7*A=7 wins ?"], []),
        (["7*4=28 wins ?"], []),
        (["7*4=27 wins ?"], [("4*7", "missed")]),
        (["7*8=56 wins ?", "7*8=56 wins 6"], [("7*8", "known")]),
    ],
)
def test_a_product_after_the_tutor_shows_what_one_after_a_hint_does(monkeypatch, actions, met):
    questioned = Tutored(1, "7*8=56 wins 6")
    sitting = shown(monkeypatch, PRODUCTS, questioned, *actions, rules=Rules.TIMES_TABLES)
    assert sitting.view["met"]["first"] == met
