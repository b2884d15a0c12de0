"""Which cards come next in a practice deal. Nothing here reads the score.

What it decides is stored, so it may be improved without changing a game that was played.
The shuffled order of the stack breaks every tie, and is its only luck.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from shmath.bots.characters import EASIER
from shmath.core.captures import Capture
from shmath.core.cards import LOWEST_HIGH, SUITS, Card
from shmath.core.game import Game
from shmath.core.position import LAYOUT, Action, Call, Position
from shmath.core.rules import Rules
from shmath.learning.facts import Fact
from shmath.table.deal import Company
from shmath.table.focus import Focus, Stacking
from shmath.table.sums import KING

USES = 4  # after so many captures with her facts, they are left to chance
TURN = 4  # about so many cards leave the stack between two of her draws
SHORTEST = 22  # cards in the stack. Fewer would bring up her facts less than twice
SLACK = 0.5  # stars that may stay owed
# A chosen draw counts for more than its stars, because the layouts were made ready for it and the
# stack is left without it. These are fitted with benchmarks/deals.py.
CHOSEN, STARRED_FACT = 1.15, 1.3

Ranks = tuple[int, int, int]  # played, own, target


def practice_deck(deck: Sequence[Card], rules: Rules) -> tuple[Card, ...]:
    """Wherever a king lay, she would have to multiply by it, if only to check a pass."""
    return tuple(card for card in deck if not (rules.rule_set.says_product and card.rank == KING))


def shared_deck(deck: Sequence[Card], focuses: Collection[Focus]) -> tuple[Card, ...]:
    """Between people, the cards of their tables are saved for the stack.

    Two tables have only eight, so other cards stay in the box until they last for most draws.
    """
    wanted = Counter(rank for focus in focuses for rank in focus.tables)
    others = [card for card in deck if card.rank not in wanted]
    if not wanted or len(others) < 2 * LAYOUT:
        return tuple(deck)
    draws = min(sum(len(SUITS) / wanted[rank] for rank in f.tables) for f in focuses if f.tables)
    boxed = len(deck) - 2 * LAYOUT - max(SHORTEST, round(draws * (TURN + 1)))
    dealt, spare = others[: 2 * LAYOUT], others[2 * LAYOUT :]
    gone = {*dealt, *spare[: max(0, boxed)]}
    return (*dealt, *(card for card in deck if card not in gone))


def arrange(
    game: Game, action: Action, focuses: Mapping[int, Focus], owed: float, opponent: str
) -> Stacking | None:
    """For an action about to be played. None leaves everything as it is."""
    if not focuses or len(game.stack) <= game.position.reveals(action):
        return None
    position, stack, first = game.position, game.stack, next(iter(focuses))
    seat = position.mover if action is Call.DRAW else 1 - position.mover
    focus = focuses.get(seat, focuses[first])
    uses = focus.uses(game.turns)
    wanted = {fact: uses[fact] for fact in focus.facts if uses.total() < USES}
    people = opponent in tuple(Company)
    kept = _kept(stack, focuses.values(), 2 if people else 1)
    if action is Call.DRAW:
        keenness = EASIER[opponent].keen if opponent in EASIER else 1
        sign = 1 if focus.seat == first else -1
        others = focuses.get(1 - focus.seat)
        spared = {card for card in kept if others and card.rank in others.tables - focus.tables}
        if focus.seat != position.mover:
            spared = kept
        cards, hers = _draw(position, stack, focus, wanted, spared, sign * owed, keenness)
        chosen = Stacking(cards, sign * hers)
    elif isinstance(action, Capture):
        cards = _refills(position, action, stack, focus, wanted, kept, thrifty=people)
        chosen = Stacking(cards, owed)
    else:
        return None
    return None if chosen == (stack[: len(chosen.cards)], owed) else chosen


@cache
def _recipes(fact: Fact, rules: Rules) -> list[Ranks]:
    """The captures that use a fact."""
    rule_set = rules.rule_set
    return [
        (played, own, target)
        for played, own in sorted({(fact.left, fact.right), (fact.right, fact.left)})
        for target, ways in sorted(rule_set.reach(played, own).items())
        for way in ways
        if Fact.of(rule_set.equation(Card(played), Card(own), Card(target), way)) == fact
    ]


def _stars(*ranks: int) -> int:
    return sum(rank >= LOWEST_HIGH for rank in ranks)


def _kept(stack: Sequence[Card], focuses: Iterable[Focus], drawers: int) -> set[Card]:
    """The cards of their tables, once so many players' draws would need them all."""
    tables = {rank for focus in focuses for rank in focus.tables}
    cards = {card for card in stack if card.rank in tables}
    return cards if len(cards) <= drawers * len(stack) / TURN + 1 else set()


def _draw(
    position: Position,
    stack: Sequence[Card],
    focus: Focus,
    wanted: dict[Fact, int],
    spared: set[Card],
    owed: float,
    keenness: float,
) -> Stacking:
    """6 × 7 seldom wins a star and 13 - 8 always does, which alone would decide the game.

    So `owed` adds up the stars that choosing has cost her, beside a card picked blind, and other
    draws on either side make that good. What luck gave, and what was captured, are not counted.
    `keenness` is how often the opponent goes for the most stars. `spared` are the waiting player's.
    """
    reach, hers = position.rules.rule_set.reach, position.mover == focus.seat
    pairs = {(own.rank, target.rank) for own in position.mine for target in position.theirs}
    keen = 1 if hers else keenness

    def worth_of(rank: int) -> float:
        stars = [_stars(rank, own, target) for own, target in pairs if target in reach(rank, own)]
        return keen * max(stars, default=0) + (1 - keen) * min(stars, default=0)

    worth = {rank: worth_of(rank) for rank in {card.rank for card in stack}}

    rate, allowed = CHOSEN, []
    if hers:
        # Best is a card whose richest capture is her fact, and then the fact that she used least.
        fits = [
            ((_stars(played, own, target) < worth[played], uses), played)
            for fact, uses in wanted.items()
            for played, own, target in _recipes(fact, position.rules)
            if played in worth and (own, target) in pairs
        ]
        best = min((fit for fit, _ in fits), default=None)
        ranks = {played for fit, played in fits if fit == best}
        rate = STARRED_FACT if any(worth[rank] for rank in ranks) else CHOSEN
        allowed = [card for card in stack if card.rank in (ranks or focus.tables)]
    allowed = allowed or [card for card in stack if spared and card not in spared]

    blind = sum(worth[card.rank] for card in stack) / len(stack)

    def owed_after(card: Card) -> float:
        lost = (
            rate * (blind - worth[card.rank])
            if allowed
            else worth[stack[0].rank] - worth[card.rank]
        )
        return round(owed + lost if hers else owed - lost, 2)

    def is_idle(card: Card) -> bool:
        return not any(target in reach(card.rank, own) for own, target in pairs)

    choices = sorted(allowed, key=is_idle) if hers else allowed
    card = min(choices or stack, key=lambda card: max(abs(owed_after(card)), SLACK))
    return Stacking((card,), owed_after(card))


def _refills(
    position: Position,
    capture: Capture,
    stack: Sequence[Card],
    focus: Focus,
    wanted: dict[Fact, int],
    kept: set[Card],
    *,
    thrifty: bool,
) -> tuple[Card, ...]:
    """Two cards that leave one of her facts a draw away, changing as little as they can.

    Where two may need the `kept` cards, a `thrifty` choice lays down few of them.
    """
    spare, scarce = sorted(stack, key=kept.__contains__), {card.rank for card in kept if thrifty}
    side = int(position.mover != focus.seat)  # 0 if her gap is filled first
    staying = [
        {card.rank for card in position.mine if card != capture.own},
        {card.rank for card in position.theirs if card != capture.target},
    ]
    usual = [card.rank for card in spare[:2]]
    left = Counter(card.rank for card in stack)
    plans = []
    for fact, uses in wanted.items():
        for played, own, target in _recipes(fact, position.rules_of(focus.seat)):
            needed = (target, own) if side else (own, target)
            ranks = [usual[gap] if needed[gap] in staying[gap] else needed[gap] for gap in (0, 1)]
            if Counter([played, *ranks]) <= left:
                changes = [(a, b) for a, b in zip(ranks, usual, strict=True) if a != b]
                stars = sum(_stars(a) != _stars(b) for a, b in changes)
                spent = sum(rank in scarce for rank in ranks)
                plans.append(((spent, uses, len(changes), stars), ranks))
    _, ranks = min(plans, key=lambda plan: plan[0], default=(None, usual))
    first = next(card for card in spare if card.rank == ranks[0])
    return first, next(card for card in spare if card.rank == ranks[1] and card != first)
