"""The characters that the page offers. None of them ever hands a star to a player who passed."""

from dataclasses import dataclass
from random import Random

from shmath.analysis.weighing import Engine
from shmath.core.captures import Capture
from shmath.core.position import PHASE_CALL, Action, Call, Phase, Position


def _starless(position: Position) -> list[Capture]:
    return [capture for capture in position.captures() if not capture.high_cards]


def _is_worth_catching(position: Position) -> bool:
    """Whether a catch gives no star away, and loses the catcher no star from the discard."""
    left = position.after(Call.PASS).after(Call.ALLOW)
    return not any(capture.high_cards for capture in (*position.captures(), *left.captures()))


@dataclass(frozen=True, slots=True)
class Character:
    """Each trait is how often."""

    keen: float  # it goes for the most stars, and otherwise for the poorer of two captures
    takes: float  # it looks at the discard
    overlooks: float  # it misses a capture that is worth catching

    def __call__(self, position: Position, rng: Random) -> Action:
        captures, starless = position.captures(), _starless(position)
        if position.phase is Phase.CHALLENGE:
            captures = starless
        elif position.phase is Phase.CHOOSE:
            if captures == starless or rng.random() >= self.takes:
                return Call.DRAW
        elif rng.random() < self.overlooks and _is_worth_catching(position):
            return Call.PASS
        if not captures:
            return PHASE_CALL[position.phase]
        rng.shuffle(captures)
        if rng.random() < self.keen:
            return max(captures, key=lambda capture: capture.high_cards)
        return min(captures[:2], key=lambda capture: capture.high_cards)


EASIER = {
    "pip": Character(keen=0.1, takes=0, overlooks=0.7),
    "momo": Character(keen=0.4, takes=0.15, overlooks=0.5),
    "ziggy": Character(keen=0.75, takes=0.4, overlooks=0.3),
    "finn": Character(keen=1, takes=0.9, overlooks=0),
}


def luna(engine: Engine, position: Position) -> Action:
    """The master, but for what she points out."""
    if position.phase is not Phase.CHALLENGE:
        return engine.best_action(position)
    return engine.best_action(position, [Call.ALLOW, *_starless(position)])
