"""What each action in a position is worth."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from shmath.core.captures import Capture
from shmath.core.cards import Card
from shmath.core.position import Action, Call, Phase, Position
from shmath.engine.network import SCRATCH, weights_for
from shmath.engine.search import TO_THE_END, value
from shmath.engine.tables import RULES, layout_of, pile_of, stack_of

EXACT = 9  # unseen cards, up to which an analysis is exact
MARGIN = 0.04  # the evaluator's own error in a gap is under this 95 times in 100
MASTER_EXACT = 7
CONTENDERS = 0.015  # the master looks closer at actions this near the best


@dataclass(frozen=True)
class Analysis:
    """Expected results for the player who acts (1 a win, ½ a tie), the best first."""

    exact: bool
    values: dict[Action, float]

    @property
    def best(self) -> float:
        return next(iter(self.values.values()))

    def value_of(self, action: Action) -> float:
        """A capture is matched by its ranks, whatever its suits."""
        return next(worth for each, worth in self.values.items() if _key(each) == _key(action))


def _key(action: Action) -> object:
    return action.ranks if isinstance(action, Capture) else action


def _choices(position: Position) -> list[Action]:
    """Passing up a capture never helps, so it is no choice."""
    return (position.phase is Phase.CAPTURE and [*position.captures()]) or position.legal_actions()


def weigh(position: Position, turns: int, actions: list[Action] | None = None) -> Analysis:
    """Look through the turn in progress, and `turns` more."""
    exact = turns == TO_THE_END
    slots = 1 << (min(22, 2 * len(position.unseen)) if exact else 0)
    rules, weights = RULES.index(position.rules), weights_for(position.rules)
    memory = weights, np.zeros(SCRATCH, "f4"), np.zeros((slots, 2), np.int64), np.zeros(slots)
    lead = position.score[position.mover] - position.score[1 - position.mover]

    def worth(at: Position, action: Action) -> float:
        """To the mover."""
        if action is Call.DRAW:
            drawn = [(at.after(action, [Card(rank)]), n) for rank, n in Counter(at.unseen).items()]
            total = sum(n * max(worth(each, a) for a in _choices(each)) for each, n in drawn)
            return total / len(at.unseen)
        mine, theirs = [card.rank for card in at.mine], [card.rank for card in at.theirs]
        discards, won = at.discards, 0
        if isinstance(action, Capture):
            mine.remove(action.own.rank)
            theirs.remove(action.target.rank)
            discards, won = discards[:-1] if action.from_discard else discards, action.high_cards
        elif at.drawn:
            discards = (*discards, at.drawn)
        table = layout_of(theirs), layout_of(mine), stack_of(at.unseen), len(at.unseen)
        return 1 - value(rules, *table, pile_of(discards), -lead - won, turns, *memory)

    values = {action: worth(position, action) for action in actions or _choices(position)}
    if position.phase is Phase.CHALLENGE:
        values = {action: 1 - each for action, each in values.items()}
    return Analysis(exact, dict(sorted(values.items(), key=lambda item: -item[1])))


def analyze(position: Position) -> Analysis:
    """Exact near the end; before that, a search of one more turn with the evaluator under it."""
    return weigh(position, TO_THE_END if len(position.unseen) <= EXACT else 1)


def best_action(position: Position) -> Action:
    """The master's choice: the same search, spent only where the choice is close."""
    choices = _choices(position)
    if len(choices) > 1 and len(position.unseen) > MASTER_EXACT:
        glance = weigh(position, 0)
        choices = [
            each for each, worth in glance.values.items() if worth > glance.best - CONTENDERS
        ]
    if len(choices) == 1:
        return choices[0]
    turns = TO_THE_END if len(position.unseen) <= MASTER_EXACT + 1 else 1
    return next(iter(weigh(position, turns, choices).values))
