"""Everything that both players know, and the rules that change it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from shmath.core import notebook, refusals
from shmath.core.captures import Capture
from shmath.core.cards import Card, expect_cards
from shmath.core.errors import ShmathError, expect
from shmath.core.rules import Hand, Rules, read_rules
from shmath.core.text import plain, quoted

Seat = Literal["first", "second"]
SEATS: tuple[Seat, Seat] = ("first", "second")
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
_CALLED = {
    Phase.CHOOSE: "The discard",
    Phase.CAPTURE: "The card you drew",
    Phase.CHALLENGE: "The drawn card",
}


def not_now(phase: Phase) -> ShmathError:
    return refusals.NOT_NOW(phase=phase, _what=_WHAT_NOW[phase])


def expect_seat(seat: int) -> None:
    if seat not in (0, 1):
        raise ShmathError(f"A seat is 0 or 1, not {seat!r:.60}")


@dataclass(frozen=True, slots=True)
class Position:
    """A moment of a game. Seats are 0 (who started) and 1, and index `layouts` and `score`."""

    layouts: tuple[Layout, Layout]
    unseen: tuple[int, ...]  # the stack's ranks, sorted, so that its order cannot leak
    discards: tuple[Card, ...] = ()
    score: tuple[int, int] = (0, 0)
    rules: Rules = Rules.STANDARD  # the mover's
    mover: int = 0
    phase: Phase = Phase.CHOOSE
    drawn: Card | None = None
    their_rules: Rules | None = field(default=None, repr=False)  # only where they differ

    def __post_init__(self) -> None:
        expect_seat(self.mover)
        if type(self.rules) is not Rules:
            object.__setattr__(self, "rules", read_rules(self.rules))
        if self.their_rules is not None:
            theirs = self.their_rules
            theirs = theirs if type(theirs) is Rules else read_rules(theirs)
            object.__setattr__(self, "their_rules", None if theirs is self.rules else theirs)
        if type(self.phase) is not Phase:
            if self.phase not in tuple(Phase):
                raise ShmathError(f"A phase is one of {', '.join(Phase)}, not {self.phase!r:.60}")
            object.__setattr__(self, "phase", Phase(self.phase))

    def __deepcopy__(self, memo: object) -> "Position":
        return self  # it cannot change, and tree searches copy their states constantly

    @property
    def actor(self) -> int | None:
        """The seat that acts now: in the challenge, not the mover."""
        if self.phase is Phase.OVER:
            return None
        return 1 - self.mover if self.phase is Phase.CHALLENGE else self.mover

    def rules_of(self, seat: int) -> Rules:
        return self.rules if seat == self.mover else self.their_rules or self.rules

    def with_rules(self, seat: int, rules: Rules) -> "Position":
        if seat == self.mover:
            return replace(self, rules=rules, their_rules=self.rules_of(1 - seat))
        return replace(self, their_rules=rules)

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
        theirs, taking, rules = self.theirs, self.phase is Phase.CHOOSE, self.rules
        for own in self.mine:
            reach = rules.rule_set.reach(played.rank, own.rank)
            for target in theirs:
                if target.rank in reach and (own.rank, target.rank) not in found:
                    found[own.rank, target.rank] = Capture(played, own, target, taking, None, rules)
        return list(found.values())

    def legal_actions(self) -> list[Action]:
        """The phase's call, then the rank-distinct captures."""
        return [] if self.phase is Phase.OVER else [PHASE_CALL[self.phase], *self.captures()]

    def hand(self) -> Hand:
        if self.phase is Phase.OVER:
            raise not_now(self.phase)
        if self.in_play is None:
            raise refusals.NO_DISCARD()
        pointing = self.phase is Phase.CHALLENGE
        return Hand(self.in_play, self.mine, self.theirs, _CALLED[self.phase], pointing)

    def _read(self, text: str) -> Action:
        words, rule_set = plain(text), self.rules.rule_set
        if words in tuple(Call):
            return Call(words)
        taking = words.startswith("take")
        spelt = re.fullmatch(rule_set.spelling, words.removeprefix("take").lstrip())
        if not spelt:
            raise refusals.UNREADABLE(text=quoted(text), example=rule_set.example)
        if taking != (self.phase is Phase.CHOOSE):
            raise not_now(self.phase)
        hand = self.hand()
        own, target, way = rule_set.judge(spelt, hand)
        return Capture(hand.played, own, target, taking, way, self.rules)

    def _meant(self, action: Action | str) -> Action:
        expect(action, (Capture, str), "an action or its text")
        return action if isinstance(action, Call | Capture) else self._read(action)

    def reveals(self, action: Action | str) -> int:
        """How many cards of the stack an action turns up."""
        action = self._meant(action)
        if isinstance(action, Capture):
            return min(2, len(self.unseen))
        return int(action is Call.DRAW)

    def check(self, action: Action | str) -> Action:
        """The action, or the one that its text means. Refused unless it may be played now."""
        action = self._meant(action)
        if not isinstance(action, Capture):
            if action is not PHASE_CALL.get(self.phase):
                raise not_now(self.phase)
            return action
        if self.phase is Phase.OVER or action.from_discard != (self.phase is Phase.CHOOSE):
            raise not_now(self.phase)
        here = action.played == self.in_play and action.own in self.mine
        if not (here and action.target in self.theirs):
            raise refusals.NO_CAPTURE()
        expect_cards(action.cards)
        if not (ways := self.rules.rule_set.ways(*action.ranks)):
            raise refusals.NO_CAPTURE()
        if action.rules is self.rules and action.said in (None, *ways):
            return action
        said = action.said if action.said in ways else None
        return Capture(*action.cards, action.from_discard, said, self.rules)

    def after(self, action: Action | str, revealed: Sequence[Card] = ()) -> "Position":
        """The next position, given the cards that the action turns up, in their order."""
        action = self.check(action)
        expect_cards(revealed)
        unseen = self._without(revealed, self.reveals(action))
        layouts, discards, score, mover = self.layouts, self.discards, self.score, self.mover
        rules, others = self.rules, self.their_rules
        if action is Call.DRAW or action is Call.PASS:
            phase = Phase.CAPTURE if revealed else Phase.CHALLENGE
            drawn = revealed[0] if revealed else self.drawn
            return Position(layouts, unseen, discards, score, rules, mover, phase, drawn, others)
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
        if others:
            rules, others = others, rules
        return Position(layouts, unseen, discards, score, rules, 1 - mover, phase, None, others)

    def _repr_html_(self) -> str:
        """How a notebook shows it."""
        rows = [
            (f"theirs: ★ {self.score[1 - self.mover]}", self.theirs),
            *[("drawn", (card,)) for card in [self.drawn] if card],
            *[("discard", (card,)) for card in self.discards[-1:]],
            (f"the mover's: ★ {self.score[self.mover]}", self.mine),
        ]
        return notebook.table(rows, f"{self.rules}, {self.phase}, {len(self.unseen)} in the stack")

    def _without(self, revealed: Sequence[Card], expected: int) -> tuple[int, ...]:
        if len(revealed) != expected:
            cards = "1 card" if expected == 1 else f"{expected} cards"
            raise refusals.WRONG_REVEAL(wanted=expected, given=len(revealed), _cards=cards)
        unseen = list(self.unseen)
        for card in revealed:
            if card.rank not in unseen:
                raise refusals.NOT_IN_STACK(card=card.name)
            unseen.remove(card.rank)
        return tuple(unseen)


def _refilled(layout: Layout, gone: Card, refill: Sequence[Card]) -> Layout:
    gap = layout.index(gone)
    return (*layout[:gap], *refill, *layout[gap + 1 :])


def read_action(text: str, position: Position) -> Action:
    """The legal action that the text means here. A refusal names its cause."""
    expect(text, str, "an action's text")
    expect(position, Position, "a Position")
    return position.check(text)
