"""Everything that both players know, and the rules that change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from shmath.core.captures import Capture, Rules, targets
from shmath.core.cards import Card
from shmath.core.errors import IllegalError

SEATS = ("first", "second")
LAYOUT = 4
Layout = tuple[Card, ...]


class Phase(StrEnum):
    CHOOSE = "choose"
    CAPTURE = "capture"
    CHALLENGE = "challenge"
    OVER = "over"


class Call(StrEnum):
    """An action that is one word."""

    DRAW = "draw"
    PASS = "pass"
    ALLOW = "allow"


Action = Call | Capture

PHASE_CALL = {Phase.CHOOSE: Call.DRAW, Phase.CAPTURE: Call.PASS, Phase.CHALLENGE: Call.ALLOW}
_WHAT_NOW = {
    Phase.CHOOSE: "Draw a card first, or take the discard with a capture",
    Phase.CAPTURE: "You have drawn a card: capture with it, or pass",
    Phase.CHALLENGE: "Point out a capture with the drawn card, or allow the discard",
    Phase.OVER: "The game is over",
}


def not_now(phase: Phase) -> IllegalError:
    return IllegalError(_WHAT_NOW[phase], "not-now", phase=phase)


@dataclass(frozen=True, slots=True)
class Position:
    """A moment of a game. Seats are 0 (who started) and 1, and index `layouts` and `score`."""

    layouts: tuple[Layout, Layout]
    unseen: tuple[int, ...]  # the stack's ranks, sorted, so that its order cannot leak
    discards: tuple[Card, ...] = ()
    score: tuple[int, int] = (0, 0)
    rules: Rules = Rules.STANDARD
    mover: int = 0
    phase: Phase = Phase.CHOOSE
    drawn: Card | None = None

    def __deepcopy__(self, memo: object) -> "Position":
        return self  # it cannot change, and tree searches copy their states constantly

    @property
    def actor(self) -> int | None:
        """The seat that acts now: in the challenge, not the mover."""
        if self.phase is Phase.OVER:
            return None
        return 1 - self.mover if self.phase is Phase.CHALLENGE else self.mover

    @property
    def mine(self) -> Layout:
        """The mover's layout."""
        return self.layouts[self.mover]

    @property
    def theirs(self) -> Layout:
        return self.layouts[1 - self.mover]

    @property
    def discard(self) -> Card | None:
        return self.discards[-1] if self.discards else None

    @property
    def in_play(self) -> Card | None:
        """The card that a capture would be made with: the drawn one, or else the top discard."""
        return self.discard if self.phase is Phase.CHOOSE else self.drawn

    def captures(self) -> list[Capture]:
        """Each rank-distinct capture that can be made or pointed out now."""
        played = self.in_play
        if played is None:
            return []
        found: dict[tuple[int, int], Capture] = {}
        theirs, taking = self.theirs, self.phase is Phase.CHOOSE
        for own in self.mine:
            reach = targets(played.rank, own.rank, self.rules)
            for target in theirs:
                if target.rank in reach and (own.rank, target.rank) not in found:
                    found[own.rank, target.rank] = Capture(played, own, target, taking)
        return list(found.values())

    def legal_actions(self) -> list[Action]:
        """The phase's call, then the rank-distinct captures."""
        return [] if self.phase is Phase.OVER else [PHASE_CALL[self.phase], *self.captures()]

    def reveals(self, action: Action) -> int:
        """How many cards of the stack an action turns up."""
        if isinstance(action, Capture):
            return min(2, len(self.unseen))
        return int(action is Call.DRAW)

    def check(self, action: Action) -> None:
        """Raise IllegalError unless the action may be played now."""
        if not isinstance(action, Capture):
            if action is not PHASE_CALL.get(self.phase):
                raise not_now(self.phase)
        elif self.phase is Phase.OVER or action.from_discard != (self.phase is Phase.CHOOSE):
            raise not_now(self.phase)
        elif not (
            action.played == self.in_play
            and action.own in self.mine
            and action.target in self.theirs
            and action.target.rank in targets(action.played.rank, action.own.rank, self.rules)
        ):
            raise IllegalError("Those three cards make no capture here", "no-capture")

    def after(self, action: Action, revealed: Sequence[Card] = ()) -> "Position":
        """The next position, given the cards that the action turns up, in their order."""
        self.check(action)
        unseen = self._without(revealed, self.reveals(action))
        layouts, discards, score, mover = self.layouts, self.discards, self.score, self.mover
        if action is Call.DRAW or action is Call.PASS:
            phase = Phase.CAPTURE if revealed else Phase.CHALLENGE
            drawn = revealed[0] if revealed else self.drawn
            return Position(layouts, unseen, discards, score, self.rules, mover, phase, drawn)
        if isinstance(action, Capture):
            mine = _refilled(self.mine, action.own, revealed[:1])
            theirs = _refilled(self.theirs, action.target, revealed[1:])
            layouts = (theirs, mine) if mover else (mine, theirs)
            won = action.high_cards
            score = (score[0], score[1] + won) if mover else (score[0] + won, score[1])
            discards = discards[:-1] if action.from_discard else discards
        elif self.drawn:
            discards = (*discards, self.drawn)
        phase = Phase.CHOOSE if unseen else Phase.OVER
        return Position(layouts, unseen, discards, score, self.rules, 1 - mover, phase)

    def _without(self, revealed: Sequence[Card], expected: int) -> tuple[int, ...]:
        if len(revealed) != expected:
            cards = "1 card" if expected == 1 else f"{expected} cards"
            raise IllegalError(f"This turns up {cards} from the stack, not {len(revealed)}")
        unseen = list(self.unseen)
        for card in revealed:
            if card.rank not in unseen:
                raise IllegalError(f"No {card.name} is left in the stack")
            unseen.remove(card.rank)
        return tuple(unseen)


def _refilled(layout: Layout, gone: Card, refill: Sequence[Card]) -> Layout:
    gap = layout.index(gone)
    return (*layout[:gap], *refill, *layout[gap + 1 :])
