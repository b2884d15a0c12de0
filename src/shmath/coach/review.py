"""A whole game: each turn's verdict, and each player's arithmetic, strategy and luck."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from shmath.analysis import Analyst
from shmath.coach.arithmetic import Arithmetic, arithmetic
from shmath.coach.choices import Choice, Verdict, judge
from shmath.core.game import Game, Turn
from shmath.core.position import Action, Call, Position

MOMENTS = 3  # mistakes for each player, besides every capture that they missed
TRIFLE = 0.01  # a smaller mistake is no key moment


@dataclass(frozen=True, slots=True)
class Chances:
    """The first player's expected result: 1 for a win, ½ for a tie."""

    first: float
    exact: bool

    def of(self, seat: int) -> float:
        return 1 - self.first if seat else self.first


@dataclass(frozen=True, slots=True)
class TurnReview:
    number: int
    turn: Turn
    choices: list[Choice]  # those with something to decide or to spot, the challenger's included
    luck: float | None  # the mover's; a practice deal has none
    chances: Chances  # after the turn

    @property
    def verdict(self) -> Verdict:
        """The worst of the mover's."""
        own = [each.verdict for each in self.choices if each.position.actor == self.turn.mover]
        return max(own, key=list(Verdict).index, default=Verdict.FORCED)


@dataclass(frozen=True, slots=True)
class Strategy:
    choices: int
    mistakes: int
    given_away: float  # a sum, so it can pass 1
    worst: float


@dataclass(frozen=True, slots=True)
class Figures:
    arithmetic: Arithmetic
    strategy: Strategy
    luck: float | None  # in their own turns
    net_luck: float | None  # in the deal and in both players' turns


@dataclass(frozen=True, slots=True)
class Review:
    start: Chances
    turns: list[TurnReview]
    figures: list[Figures]  # by seat
    moments: list[tuple[int, Choice]]  # with their turns' numbers, in order


def review(game: Game, analyst: Analyst) -> Review:
    """Only finished turns count, so a game may be unfinished or resigned."""
    once = cache(analyst)
    starts = [turn.start for turn in (*game.turns, game.turn)]
    turns = [_turn(n, turn, starts[n], once) for n, turn in enumerate(game.turns, 1)]
    asked = [game.was_asked(seat) for seat in (0, 1)]
    for each in turns:
        each.choices[:] = [
            c for c in each.choices if c.action is not Call.ALLOW or asked[1 - each.turn.mover]
        ]
    start, figures, moments = _chances(starts[0], once), [], []
    for seat in (0, 1):
        own = [(t.number, c) for t in turns for c in t.choices if c.position.actor == seat]
        made = [choice for _, choice in own if choice.verdict is not Verdict.MISSED]
        losses = [choice.loss for choice in made if choice.verdict is Verdict.MISTAKE]
        strategy = Strategy(len(made), len(losses), sum(losses), max(losses, default=0))
        luck = sum(each.luck or 0 for each in turns if each.turn.mover == seat)
        net = start.of(seat) - 0.5 + 2 * luck - sum(each.luck or 0 for each in turns)
        figures.append(Figures(arithmetic(game.turns, seat), strategy, luck, net))
        moments += [each for each in own if each[1].action is Call.PASS]
        slips = [each for each in own if _is_key(each[1]) and each[1].action is not Call.PASS]
        moments += sorted(slips, key=lambda each: -each[1].loss)[:MOMENTS]
    moments.sort(key=lambda each: (each[0], each[1].position.actor != each[1].position.mover))
    if game.is_practice:
        turns = [replace(each, luck=None) for each in turns]
        figures = [replace(each, luck=None, net_luck=None) for each in figures]
    return Review(start, turns, figures, moments)


def _is_key(choice: Choice) -> bool:
    costly = choice.verdict is Verdict.MISTAKE and choice.loss >= TRIFLE
    return costly or choice.verdict is Verdict.MISSED


def _turn(number: int, turn: Turn, end: Position, analyst: Analyst) -> TurnReview:
    steps = list(_steps(turn))
    afters = [position for position, _ in steps[1:]] + [end]
    choices, luck = [], 0.0
    for (position, action), after in zip(steps, afters, strict=True):
        if not (position.captures() or position.reveals(action)):
            continue
        choice = judge(position, action, analyst)
        if choice.verdict is not Verdict.FORCED:
            choices.append(choice)
        if position.reveals(action):
            expected = choice.value if position.actor == turn.mover else 1 - choice.value
            luck += _chances(after, analyst).of(turn.mover) - expected
    return TurnReview(number, turn, choices, luck, _chances(end, analyst))


def _steps(turn: Turn) -> Iterator[tuple[Position, Action]]:
    position = turn.holding
    if turn.drawn:
        yield turn.start, Call.DRAW
    if turn.passed:
        yield position, Call.PASS
        position = position.after(Call.PASS)
    yield position, turn.capture or Call.ALLOW


def _chances(position: Position, analyst: Analyst) -> Chances:
    if position.actor is None:
        first, second = position.score
        return Chances(0.5 if first == second else float(first > second), exact=True)
    analysis = analyst(position)
    return Chances(1 - analysis.best if position.actor else analysis.best, analysis.exact)
