"""Sums and records as people type them."""

import pytest

from shmath import ShmathError, read_position, read_record

HEAD = "shmath 1\nfirst: Ana\nsecond: Ben\ndeal 5 2 9 K / 10 3 3 7\n"
TURNS = "draw 5  5+5=10  refill 2 Q", "draw 8  discard"


@pytest.mark.parametrize(
    "text",
    [
        "8\u20115=3",
        "\uff18\uff0d\uff15\uff1d\uff13",
        "\u0668-\u0665=\u0663",
        "\u200f8\u20105=\u06f3",
    ],
)
def test_unicode_says_what_is_a_dash_or_a_digit(text):
    assert str(read_position("mine=5,2,9,K theirs=10,3,3,7 drawn=8").check(text)) == "8-5=3"


@pytest.mark.parametrize(
    "labels",
    [("Ana:", "BEN :"), ("1.", "2)"), ("Turn 1:", "2:"), ("1. Ana:", "second:"), ("Mum:", "Me:")],
)
def test_a_turn_may_begin_with_a_name_or_a_number(labels):
    lines = [f"{label} {turn}" for label, turn in zip(labels, TURNS, strict=True)]
    game = read_record(
        HEAD
        + "\n".join(
            [
                *lines,
                "note: draw 5 was lucky",
                "result: 12-8=4",
                "why: draw 5 was bad",
                "Ben: resigns",
            ]
        )
    )
    assert (len(game.turns), game.winner, game.tags["note"]) == (2, 0, "draw 5 was lucky")


@pytest.mark.parametrize(
    "line",
    [
        "Ben: draw 5  5+5=10  refill 2 Q", "Ana: drew 5", "Mum: drew 5 5+5=10 refil 2 Q",
        "Mum: 5+5=10", "Mum: resigns", "Mum: 5+5=10 refill 2 Q", "1. drew 5", "Ana - draw 5",
        "Ana: draw 9, discard", "Mum: draw 9 pass", "Mum: draw 9.", "10:31 Ana: draw 9 discard",
    ],
)  # fmt: skip
def test_no_turn_is_dropped_in_silence(line):
    with pytest.raises(ShmathError, match="line 5"):
        read_record(HEAD + line)
    with pytest.raises(ShmathError, match="line 2"):
        read_record(f"shmath 1\nAna: {TURNS[0]}")
