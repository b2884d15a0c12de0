"""A review as the page needs it: with the table of every turn and every choice."""

from collections import defaultdict
from collections.abc import Iterator

from shmath.coach.review import review
from shmath.coach.summary import review_data
from shmath.core.cards import SUITS, Card
from shmath.core.game import Game
from shmath.core.position import Call
from shmath.server.views import View, position_view, turn_view


def review_view(game: Game) -> View:
    game = _with_suits(game)
    found = review(game)
    view = review_data(game, found)
    for shown, each in zip(view["turns"], found.turns, strict=True):
        shown |= turn_view(each.turn) | {"table": position_view(each.turn.holding)}
        for entry, choice in zip(shown["choices"], each.choices, strict=True):
            entry["table"] = position_view(choice.position)
    view["start"]["table"] = position_view([*game.turns, game.turn][0].start)
    return view | {"end": position_view(game.turn.start)}


def _with_suits(game: Game) -> Game:
    """The page tells cards apart by their text, so a record without suits is given some."""
    start = [*game.turns, game.turn][0].start
    if start.mine[0].suit:
        return game
    seen = [*start.layouts[0], *start.layouts[1]]
    seen += [card for turn in game.turns for card in (turn.drawn, *turn.refills) if card]
    suits: dict[int, Iterator[str]] = defaultdict(lambda: iter(SUITS))
    ranks = [*(card.rank for card in seen), *game.turn.start.unseen]
    suited = Game(start.rules, deck=[Card(rank, next(suits[rank])) for rank in ranks])
    for turn in game.turns:
        suited.note(wrong=turn.wrong, hints=turn.hints)
        if turn.drawn:
            suited.play(Call.DRAW)
        if turn.passed:
            suited.play(Call.PASS)
        suited.play(str(turn.capture or Call.ALLOW))
    if game.resigned is not None:
        suited.resign(game.resigned)
    return suited
