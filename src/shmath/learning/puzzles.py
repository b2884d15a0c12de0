"""Puzzles on real tables: spot the capture, and the day's best move."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import Literal

from shmath.analysis import Analyst
from shmath.bots import BOTS
from shmath.core.captures import Capture
from shmath.core.cards import DECK, Card, rest_of_deck
from shmath.core.equations import Operator
from shmath.core.game import Game
from shmath.core.position import Phase, Position
from shmath.core.rules import Rules
from shmath.learning.facts import Fact, TimesTable, facts_of, facts_to_learn

EMPTY = 0.2  # the share of tables with no capture
REVIEW = 0.5  # the share of the others that bring a missed fact back
# A game seldom needs a real multiplication or division, so practice favours them.
_WEIGHTS = {Operator.ADD: 2, Operator.SUBTRACT: 2, Operator.MULTIPLY: 3, Operator.DIVIDE: 3}
_HIGHEST = {1: 10, 2: 13, 3: 13}
_TRIES, _EASY = 5, (1, 2, 5, 10)
DAILY_UNSEEN, DAILY_GAP = range(3, 8), 0.1


@dataclass(frozen=True)
class Topic:
    """What puzzles are to be about."""

    level: Literal[1, 2, 3] = 1
    operators: frozenset[Operator] = field(default=frozenset(Operator), metadata={"min_length": 1})
    # The facts to bring back.
    due: frozenset[str] = field(default=frozenset(), metadata={"max_length": 1_000})
    rules: Rules = Rules.STANDARD
    tables: frozenset[TimesTable] = frozenset()  # for times-tables; none is all
    after: str = field(default="", metadata={"max_length": 10})  # the fact that was just asked


def _pick_fact(rng: Random, topic: Topic) -> Fact:
    level, allowed, known = topic.level, topic.rules.rule_set.operators, facts_of(topic.rules)
    known = tuple(fact for fact in known if str(fact) != topic.after)
    tables = topic.tables if topic.rules.rule_set.says_product else frozenset()
    hers = facts_to_learn(topic.rules, tables) if tables else known
    known = tuple(fact for fact in known if fact in hers)
    chosen = sorted(topic.operators.intersection(allowed) or allowed)
    weak = [fact for fact in known if str(fact) in topic.due and fact.operator in chosen]
    if weak and rng.random() < REVIEW:
        return rng.choice(weak)
    (operator,) = rng.choices(chosen, [_WEIGHTS[each] for each in chosen])

    def weight(fact: Fact) -> float:
        numbers = fact.left, fact.right, fact.result
        if tables:  # her table is hers at any level, so the level is that of the other number
            other = fact.right if fact.left in tables else fact.left
            if other > _HIGHEST[level] or (level == 3 and other in _EASY):
                return 0
        elif max(numbers[: 2 if topic.rules.rule_set.says_product else 3]) > _HIGHEST[level]:
            return 0
        elif level == 3:  # no ones, and sums that pass ten
            return 1 not in numbers and (max(numbers) > 10 or _WEIGHTS[operator] > 2)
        return 0.1 if 1 in numbers else 1

    facts = [fact for fact in known if fact.operator is operator]
    return rng.choices(facts, [weight(fact) for fact in facts])[0]


def _table(rng: Random, fact: Fact | None, level: int, rules: Rules) -> Position:
    """Random cards around a fact. At level 1 they are small, and repeat: less to try."""
    deck = rng.sample(DECK, len(DECK))

    def pull(ranks: Collection[int]) -> Card | None:
        card = next((card for card in deck if card.rank in ranks), None)
        return deck.pop(deck.index(card)) if card else None

    def any_card() -> Card:
        return pull(range(1, _HIGHEST[level] + 1)) or deck.pop()

    def layout(first: Card) -> tuple[Card, ...]:
        cards = [first, any_card()]
        cards += [(level == 1 and pull([card.rank])) or any_card() for card in cards]
        return tuple(rng.sample(cards, len(cards)))

    ranks = [0, 0, 0]
    if fact:
        ranks = [fact.left, fact.right, rng.choice(sorted(rules.rule_set.wins(fact.result)))]
    if fact and fact.operator.commutes and rng.random() < 0.5:
        ranks[:2] = ranks[1::-1]
    drawn, own, target = (pull([rank]) or any_card() for rank in ranks)
    mine, theirs = layout(own), layout(target)
    unseen = tuple(card.rank for card in rest_of_deck([drawn, *mine, *theirs]))
    return Position((mine, theirs), unseen, rules=rules, phase=Phase.CAPTURE, drawn=drawn)


def spot_puzzle(rng: Random, topic: Topic) -> tuple[Position, Fact | None]:
    """A table whose only capture is the fact, so that it cannot be dodged; or one with none."""
    fact = None if rng.random() < EMPTY else _pick_fact(rng, topic)
    while True:
        position = _table(rng, fact, topic.level, topic.rules)
        if len(position.captures()) == bool(fact):
            return position, fact


def key_of(position: Position, fact: Fact) -> Capture:
    """Where two operations fit the cards, as 6 × 1 and 6 ÷ 1 do, the one that was asked for."""
    (capture,) = position.captures()
    ways = (replace(capture, said=way) for way in position.rules.rule_set.ways(*capture.ranks))
    return next(each for each in ways if Fact.of(each.equation) == fact)


def sheet(rng: Random, count: int, topic: Topic) -> list[tuple[Position, Fact | None]]:
    """Several puzzles. A fact comes twice only where there are too few to choose from."""
    made: list[tuple[Position, Fact | None]] = []
    for _ in range(count):
        used = {fact for _, fact in made if fact}
        puzzle = spot_puzzle(rng, topic)
        for _ in range(_TRIES):
            if puzzle[1] in used:
                puzzle = spot_puzzle(rng, topic)
        made.append(puzzle)
        topic = replace(topic, after=str(puzzle[1] or topic.after))
    return made


def daily_puzzle(day: date, analyst: Analyst, rules: Rules = Rules.STANDARD) -> Position:
    """An endgame with one clearly best move, which is not simply the one with the most stars."""
    rng = Random(day.toordinal())
    while True:
        game = Game(rules, seed=rng.getrandbits(32))
        while not game.is_over:
            position, captures = game.position, game.position.captures()
            if (
                position.phase is Phase.CAPTURE
                and position.mover == 0  # the seat at the bottom of the page
                and len(position.unseen) in DAILY_UNSEEN
                and len(captures) > 1
            ):
                (best, top), (_, second), *_ = analyst(position).values.items()
                rivals = [each.high_cards for each in captures if each != best]
                stars = next(each.high_cards for each in captures if each == best)
                if top - second >= DAILY_GAP and stars <= max(rivals):
                    return position
            game.play(BOTS["casual"](position, rng))
