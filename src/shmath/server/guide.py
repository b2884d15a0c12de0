"""How to play: a short game on a fixed deck. Its words are in static/text.js, one line a step."""

from shmath.core.captures import Capture
from shmath.core.errors import IllegalError
from shmath.core.notation import read_action, read_cards
from shmath.core.position import Action, Position

GUIDE = "guide"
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
    return read_action(SCRIPT[seq], position) if seq < len(SCRIPT) else None


def check(seq: int, position: Position, action: Action) -> None:
    wanted = scripted(seq, position)
    if isinstance(action, Capture) and not isinstance(wanted, str):
        if wanted is None or wanted.ranks == action.ranks:
            return
    elif action is wanted:
        return
    raise IllegalError(f"In this lesson the next step is {wanted or 'a capture'}", "off-script")
