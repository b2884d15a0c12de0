from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shmath import Game, Phase, Rules, ShmathError, read_record, write_record
from shmath.core.cards import DECK, Card
from tests.support import DATA, cases, played

START = "shmath 1\nrules: standard\n\ndeal 5 2 9 K / 10 3 3 7\n"
SAMPLE = (DATA / "format-1.shmath").read_text(encoding="utf-8")


@pytest.mark.parametrize("case", cases("records.jsonl"), ids=lambda case: case["file"].name)
def test_the_conformance_records(case):
    text = case["file"].read_text()
    game = read_record(text)
    assert (game.is_over, len(game.turns)) == (True, case["turns"])
    assert list(game.position.score) == case["score"]
    assert write_record(game).split() == text.split()


def test_the_frozen_sample_of_format_1():
    game = read_record(SAMPLE)
    assert game.tags == {"first": "Zoë #1", "second": "Ben", "place": "the kitchen: at tea"}
    assert (game.position.phase, game.position.score) == (Phase.CHALLENGE, (2, 0))
    assert [(turn.wrong, turn.hints) for turn in game.turns] == [(1, 2), (0, 0), (0, 0), (0, 0)]
    assert game.turn.wrong == 3


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r").encode("utf-16"),
        SAMPLE.replace("  ", "\u00a0\t").replace("*", " × ").encode("cp1252"),
        SAMPLE.replace("draw", "DRAW").replace("=", " = ").replace("10h", "T♥").encode(),
    ],
)
def test_records_as_editors_save_them(saved):
    assert write_record(read_record(saved)) == write_record(read_record(SAMPLE))


@given(st.integers(0, 10**9), st.sampled_from(Rules), st.integers(0, 90), st.booleans())
def test_round_trip(seed, rules, actions, resign):
    game = played(seed, rules, actions)
    game.tags["first"] = r"<b>#1\# a: b"
    if resign and not game.is_over:
        game.resign(seed % 2)
    again = read_record(write_record(game))
    assert (again.turns, again.winner, again.tags) == (game.turns, game.winner, game.tags)
    assert resign or again.position == game.position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: .*deal"),
        ("hello", "line 1: A record begins"),
        ("shmath 3", "line 1: .*formats 1 and 2, not format 3"),
        ("shmath 1\nrules: mine", "line 2: There is no rule set"),
        ("shmath 1\ndraw 5", "line 2: The deal line must come"),
        ("shmath 1\ndeal 5 2 9 / 10 3 3 7", "line 2: A deal is four"),
        ("shmath 1\ndeal 5 5 5 5 / 5 3 3 7", "line 2: .*four 5s"),
        ("shmath 1\ndeal 5h 5h 9c Kc / 10c 3c 3d 7c", "line 2: .*one 5h"),
        ("shmath 1\ndeal 5h 2 9 K / 10 3 3 7", "line 2: Give a suit"),
        (START + "draw 5h discard", "line 5: Give a suit"),
        (START + "draw 8  8-5=7  refill A A", "line 5: 8 - 5 is not 7"),
        (START + "draw 8  8-5=3  refill A", "line 5: .*refill of 2, not 1"),
        (START + "draw 8  8-5=3", "line 5: .*refill of 2, not 0"),
        (START + "draw 3 discard\n" * 3, "line 7: No 3 is left"),
        (START + "take 8  8-5=3  refill A A", "line 5: There is no discard"),
        (START + "draw 4 discard\ntake 8  8+3=J refill A A", "line 6: The top discard is 4"),
        (START + "draw 4 discard\ntake 4 discard", "line 6: .*only be taken with a capture"),
        (START + "draw 4\ndraw 5", "line 6: The turn before"),
        (START + "resign first\ndraw 5", "line 6: The game is over"),
        (START + "resign Ana", "line 5: Write"),
        (START + "rules: either-order", "line 5: The rules must"),
        (START + "deal 5 2 9 K / 10 3 3 7", "line 5: .*already dealt"),
        (START + "draw 4 sideways", "line 5: I cannot read"),
        pytest.param(START + "#" * 1_000_000, "at most 1 MB", id="huge"),
    ],
)
def test_an_illegal_record_is_refused_with_its_line(text, message):
    with pytest.raises(ShmathError, match=message):
        read_record(text)


@pytest.mark.parametrize("line", ["drew 8  8:2=4  refill 2 2", "draw: 8 discard", "resign: first"])
def test_a_mistyped_turn_is_not_taken_for_a_tag(line):
    start = "shmath 1\ndeal 5 2 9 K / 10 3 3 4\nnote: 8:2=4 is there\n"
    assert read_record(start).tags == {"note": "8:2=4 is there"}
    with pytest.raises(ShmathError, match="line 4: I cannot read"):
        read_record(start + line)


@pytest.mark.parametrize("seed", range(30))
def test_a_game_from_a_short_deck_comes_back_whole(seed):
    rng = Random(seed)
    deck = [
        rng.choice([card, Card(card.rank)][: 1 + seed % 2]) for card in rng.sample(DECK, 9 + seed)
    ]
    game = Game(deck=deck)
    while not game.is_over:
        game.play(rng.choice(game.position.legal_actions()))
        assert read_record(write_record(game)).position == game.position
