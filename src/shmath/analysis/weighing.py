"""What each action in a position is worth, by any build of the compiled search."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from shmath.analysis import Analysis
from shmath.analysis.packing import TO_THE_END, layout_of, pile_of, stack_of
from shmath.core.captures import Capture
from shmath.core.cards import Card
from shmath.core.position import Action, Call, Phase, Position
from shmath.core.rules import Rules

EXACT = 9  # unseen cards, up to which an analysis is exact
MASTER_EXACT = 7
CONTENDERS = 0.015  # the master looks closer at actions this near the best

# engine.search.value, of mine, theirs, stack, size, pile, lead and turns.
Search = Callable[[int, int, int, int, int, int, int], float]


def _choices(position: Position) -> list[Action]:
    """Passing up a capture never helps, so it is no choice."""
    return (position.phase is Phase.CAPTURE and [*position.captures()]) or position.legal_actions()


@dataclass(frozen=True)
class Engine:
    begin: Callable[[Rules, int], Search]  # a search with an empty memo of so many slots

    def weigh(
        self, position: Position, turns: int, actions: list[Action] | None = None
    ) -> Analysis:
        """Look through the turn in progress, and `turns` more."""
        exact = turns == TO_THE_END
        search = self.begin(position.rules, 1 << (min(22, 2 * len(position.unseen)) * exact))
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
            return 1 - search(*cards, pile_of(discards), -lead - won, turns)

        values = {action: worth(position, action) for action in actions or _choices(position)}
        if position.phase is Phase.CHALLENGE:
            values = {action: 1 - each for action, each in values.items()}
        return Analysis(exact, dict(sorted(values.items(), key=lambda item: -item[1])))

    def analyze(self, position: Position) -> Analysis:
        """Exact near the end; before that, one more turn with the evaluator under it."""
        return self.weigh(position, TO_THE_END if len(position.unseen) <= EXACT else 1)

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
