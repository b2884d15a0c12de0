"""What a page may be shown. Each field is listed here; nothing is made by deleting secrets."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from shmath.coach.arithmetic import arithmetic, chances
from shmath.coach.hints import Hint, hint
from shmath.coach.number_facts import Fact
from shmath.core.captures import Capture
from shmath.core.cards import Card
from shmath.core.game import Turn
from shmath.core.position import SEATS, Position
from shmath.server import guide
from shmath.server.table import Table

View = dict[str, Any]


def card_text(card: Card | None) -> str | None:
    return str(card) if card else None


def seat_name(seat: int | None) -> str | None:
    return None if seat is None else SEATS[seat]


def position_view(position: Position) -> View:
    return {
        "phase": position.phase,
        "actor": seat_name(position.actor),
        "mover": SEATS[position.mover],
        "layouts": {name: list(map(str, position.layouts[i])) for i, name in enumerate(SEATS)},
        "drawn": card_text(position.drawn),
        "discard": card_text(position.discard),
        "stack": len(position.unseen),
        "score": position.score,
        "rules": position.rules,
    }


def capture_view(capture: Capture) -> View:
    return {
        "cards": list(map(str, capture.cards)),
        "equation": capture.equation.in_numbers(),
        "operator": capture.equation.operator,
        "stars": capture.high_cards,
    }


def turn_view(turn: Turn) -> View:
    """A discarded card is not named: it may be covered by now."""
    if turn.capture is None:
        return {"how": "discarded", "capture": None}
    how = "pointed" if turn.passed else "captured" if turn.drawn else "took"
    return {"how": how, "capture": capture_view(turn.capture)}


def last_turns(turns: Sequence[Turn]) -> View:
    return {SEATS[turn.mover]: turn_view(turn) for turn in turns[-2:]}


def hint_view(given: Hint, step: int) -> View:
    return {
        "step": step,
        "last": given.is_last,
        "exists": given.exists,
        "own": card_text(given.own),
        "operator": given.operator,
        "answer": given.answer and given.answer.in_numbers(),
        "target": given.answer and str(given.answer.result),
    }


def game_view(table: Table, seats: list[int], names: Sequence[str], here: Sequence[bool]) -> View:
    """The table as the holder of `seats` sees it; with no seats, as a watcher does."""
    game, position = table.game, table.game.position
    acting = position.actor in seats
    step = table.hint_step if acting else 0
    view = position_view(position) | {
        "id": table.deal.id,
        "seq": table.seq,
        "you": seat_name(position.actor if acting else seats[0] if seats else None),
        "seats": [SEATS[seat] for seat in seats],
        "opponent": table.deal.opponent,
        "players": {
            SEATS[seat]: player
            and {"name": names[seat], "bot": player.bot, "hints": player.hints, "here": here[seat]}
            for seat, player in enumerate(table.players)
        },
        "turns": len(game.turns),
        "last": last_turns(game.turns),
        "hint": hint_view(hint(position, step), step) if step else None,
        "tally": table.tally,
        "result": _result(table, seats) if game.is_over else None,
        "offers": [SEATS[seat] for seat in sorted(table.offers)],
        "rematch": table.rematch,
    }
    if table.deal.opponent == guide.GUIDE and acting:
        action = guide.scripted(table.seq, position)
        view["guide"] = capture_view(action) if isinstance(action, Capture) else None
    return view


def _result(table: Table, seats: list[int]) -> View:
    game = table.game
    met = chances(turn for seat in seats for turn in table.own_turns(seat))

    def pile(seat: int) -> list[str]:
        captures = [turn.capture for turn in game.turns if turn.mover == seat and turn.capture]
        won = [card for capture in captures for card in capture.cards if card.is_high]
        return list(map(str, sorted(won)))

    return {
        "winner": seat_name(game.winner),
        "resigned": seat_name(game.resigned),
        "facts": [(str(Fact.of(e.equation)), e.spotted and not e.hinted) for e in met],
        "piles": {name: pile(seat) for seat, name in enumerate(SEATS)},
        "arithmetic": {name: asdict(arithmetic(game.turns, i)) for i, name in enumerate(SEATS)},
    }
