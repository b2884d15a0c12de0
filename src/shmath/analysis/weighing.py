"""What each action in a position is worth, by any build of the compiled search."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from shmath.analysis import Analysis
from shmath.analysis.packing import TO_THE_END, layout_of, pile_of, stack_of
from shmath.core import refusals
from shmath.core.captures import Capture
from shmath.core.cards import Card
from shmath.core.position import Action, Call, Phase, Position
from shmath.core.rules import Rules

EXACT = 9  # unseen cards, up to which an analysis is exact
MASTER_EXACT = 7
CONTENDERS = 0.015  # the master looks closer at actions this near the best

# `deepen` looks so many turns ahead at the actions so near the best, with one budget for all.
DEEPER = (2, 0.012), (2, 0.03), (TO_THE_END, 0.012)
WORK, MOST_DEEPENED = 8e6, 14  # about half a second; unseen cards, beyond which it never lasts

# engine.search.value, of mine, theirs, stack, size, pile, lead and turns; -1 once out of work.
Search = Callable[[int, int, int, int, int, int, int], float]


class _OutOfWorkError(Exception):
    pass


def _choices(position: Position) -> list[Action]:
    """Passing up a capture never helps, so it is no choice."""
    return (position.phase is Phase.CAPTURE and [*position.captures()]) or position.legal_actions()


@dataclass(frozen=True)
class Engine:
    # A search with an empty memo of so many slots, and so much work to spend.
    begin: Callable[[Rules, int, float], Search]

    def weigh(
        self,
        position: Position,
        turns: int,
        actions: list[Action] | None = None,
        search: Search | None = None,
    ) -> Analysis:
        """Look through the turn in progress, and `turns` more."""
        if position.their_rules:
            raise refusals.TWO_RULE_SETS()
        exact = turns == TO_THE_END
        slots = 1 << (min(22, 2 * len(position.unseen)) * exact)
        value = search or self.begin(position.rules, slots, math.inf)
        lead = position.score[position.mover] - position.score[1 - position.mover]

        def worth(at: Position, action: Action) -> float:
            """To the mover."""
            if action is Call.DRAW:
                drawn = [(at.after(action, [Card(r)]), n) for r, n in Counter(at.unseen).items()]
                total = sum(n * max(worth(each, a) for a in _choices(each)) for each, n in drawn)
                return total / len(at.unseen)
            mine, theirs = [card.rank for card in at.mine], [card.rank for card in at.theirs]
            discards, won = at.discards, 0
            if isinstance(action, Capture):
                mine.remove(action.own.rank)
                theirs.remove(action.target.rank)
                discards = discards[:-1] if action.from_discard else discards
                won = action.high_cards
            elif at.drawn:
                discards = (*discards, at.drawn)
            cards = layout_of(theirs), layout_of(mine), stack_of(at.unseen), len(at.unseen)
            if (found := value(*cards, pile_of(discards), -lead - won, turns)) < 0:
                raise _OutOfWorkError
            return 1 - found

        values = {action: worth(position, action) for action in actions or _choices(position)}
        if position.phase is Phase.CHALLENGE:
            values = {action: 1 - each for action, each in values.items()}
        return Analysis(exact, dict(sorted(values.items(), key=lambda item: -item[1])))

    def analyze(self, position: Position) -> Analysis:
        """Exact near the end; before that, one more turn with the evaluator under it."""
        return self.weigh(position, TO_THE_END if len(position.unseen) <= EXACT else 1)

    def deepen(self, position: Position) -> Analysis:
        """`analyze`, and then further where the choice is close and the budget lasts."""
        found = self.analyze(position)
        if found.exact or len(position.unseen) > MOST_DEEPENED:
            return found
        search = self.begin(position.rules, 1 << 19, WORK)
        with suppress(_OutOfWorkError):
            for turns, margin in DEEPER:
                close = [
                    each for each, worth in found.values.items() if worth > found.best - margin
                ]
                if len(close) < 2:
                    continue
                deep = self.weigh(position, turns, close, search)
                # The others keep their distance from what was the best.
                shift = deep.values[close[0]] - found.best
                rest = {a: max(0, v + shift) for a, v in found.values.items() if a not in close}
                values = sorted((deep.values | rest).items(), key=lambda item: -item[1])
                found = Analysis(deep.exact and not rest, dict(values))
        return found

    def best_action(self, position: Position, among: list[Action] | None = None) -> Action:
        """The master's choice: the same search, spent only where the choice is close."""
        choices = among or _choices(position)
        if len(choices) > 1 and len(position.unseen) > MASTER_EXACT:
            glance = self.weigh(position, 0, choices)
            near = glance.best - CONTENDERS
            choices = [each for each, worth in glance.values.items() if worth > near]
        if len(choices) == 1:
            return choices[0]
        turns = TO_THE_END if len(position.unseen) <= MASTER_EXACT + 1 else 1
        return next(iter(self.weigh(position, turns, choices).values))
