"""How to play: a short game on a fixed deck. The page has its words, one line a step."""

from shmath.core.captures import Capture
from shmath.core.cards import read_cards
from shmath.core.position import Action, Position
from shmath.table import refusals

DECK = read_cards("5h 2s 9d Kc  10h 3c 3d 7s  8c 7d Qs  5d 6c Jh  2d 4h Ac  As  6d Qd 2h  6s 8h 9c")
# Both players' actions, by seq. The one after these is the learner's own: any capture will do.
SCRIPT = (
    *("draw", "8+2=10"),
    *("draw", "pass", "allow"),
    "take 5+7=Q",
    *("draw", "pass", "2*3=6"),
    *("draw", "pass", "allow"),
    *("draw", "6+3=9"),
    "draw",
)


def scripted(seq: int, position: Position) -> Action | None:
    return position.check(SCRIPT[seq]) if seq < len(SCRIPT) else None


def check(seq: int, position: Position, action: Action) -> None:
    wanted = scripted(seq, position)
    if isinstance(action, Capture) and not isinstance(wanted, str):
        if wanted is None or wanted.ranks == action.ranks:
            return
    elif action is wanted:
        return
    raise refusals.OFF_SCRIPT(_step=str(wanted or "a capture"))
