import pytest

from shmath import (
    Card,
    Game,
    ShmathError,
    match,
    read_action,
    read_position,
    read_record,
    write_position,
    write_record,
)


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.resign(5),
        lambda game: game.resign("first"),
        lambda game: game.play(None),
        lambda game: game.note(wrong=-1),
        lambda game: game.position.after("draw", ["5"]),
        lambda game: read_action(5, game.position),
        lambda game: read_action("draw", game),
        lambda game: write_position(game),
        lambda game: write_record(game.position),
        lambda _: read_position(None),
        lambda _: read_record(5),
        lambda _: Game(deck="AKQ234567"),
        lambda _: Game(rules=5),
        lambda _: Game(seed=[1]),
        lambda _: Card(14),
        lambda _: Card(5, "x"),
        lambda _: match("random", 5, 2),
        lambda _: match("random", "random", 2.5),
    ],
)
def test_a_bad_argument_is_refused_and_changes_nothing(call):
    game = Game(seed=1)
    before = write_record(game)
    with pytest.raises(ShmathError):
        call(game)
    assert write_record(game) == before


def test_a_position_takes_an_actions_text_as_a_game_does():
    game = Game(seed=1)
    game.play("draw")
    passed = game.position.after("pass")
    game.play("pass")
    assert passed == game.position
