"""How to play: a short game on a fixed deck. The page words each step by what is on the table."""

from typing import NamedTuple

from shmath.core.captures import Capture
from shmath.core.cards import Card, read_cards
from shmath.core.position import Action, Position
from shmath.core.rules import Rules
from shmath.table import refusals


class Lesson(NamedTuple):
    deck: tuple[Card, ...]
    script: list[str]  # both players' actions, by seq; after them any capture will do


def _lesson(deck: str, *turns: str) -> Lesson:
    return Lesson(read_cards(deck), ", ".join(turns).split(", "))


_NONE = "draw, pass, allow"
LESSONS = {
    Rules.STANDARD: _lesson(
        "5h 2s 9d Kc  10h 3c 3d 7s  8c 7d Qs  5d 6c Jh  2d 4h Ac  As  6d Qd 2h  6s 8h 9c",
        *("draw, 8+2=10", _NONE, "take 5+7=Q", "draw, pass, 2*3=6", _NONE, "draw, 6+3=9", "draw"),
    ),
    Rules.PLUS_MINUS: _lesson(
        "Jd 2s 3s 7c  Ah 5d 10s 4d  7d As 4s  9s  Kh  5s 6c 10c  Jh 6s  Ac Js 4h  7h 5h 4c",
        *("draw, 7+3=10", _NONE, _NONE, "draw, pass, 5-4=A", "take K-7=6", "draw, A+A=2", "draw"),
    ),
    Rules.TIMES_TABLES: _lesson(
        "4d 5s 9d Ac  10h Jd 5c Kd  4c 3h 10c  5h 7s Qd  6d 2s Jc  10d  6c Jh 3d  4s 2c 2d",
        *("draw, 4*5=20 wins 10", _NONE, "take 5*4=20 wins 10", "draw, pass, 6*5=30 wins 3"),
        *(_NONE, "draw, 6*2=12 wins A", "draw"),
    ),
}


def scripted(seq: int, position: Position) -> Action | None:
    script = LESSONS[position.rules].script
    return position.check(script[seq]) if seq < len(script) else None


def check(seq: int, position: Position, action: Action) -> None:
    wanted = scripted(seq, position)
    if isinstance(action, Capture) and not isinstance(wanted, str):
        if wanted is None or wanted.ranks == action.ranks:
            return
    elif action is wanted:
        return
    raise refusals.OFF_SCRIPT(_step=str(wanted or "a capture"))
