"""Who plays whom."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random

from shmath.bots import CHARACTERS
from shmath.classroom import refusals
from shmath.classroom.lessons import begin_lesson, pairs_so_far
from shmath.classroom.phases import Pair, Pairing
from shmath.classroom.state import Classroom
from shmath.core.cards import Card
from shmath.core.rules import Rules
from shmath.table.deal import Company, Deal, Dealer
from shmath.table.events import Opening, Player

MAX_GAMES = 2_000  # in a lesson
STAND_IN = CHARACTERS[0]
PACE = 1_300
_TRIES, _EFFORT = 30, 20_000  # fresh starts, fewer for a large class: pairs compared in all


def pair_up(pupils: Iterable[str], earlier: Iterable[Pair], rng: Random) -> list[Pair]:
    """Pairs with as few repeats as swapping partners can find. Playing the computer counts too."""
    met = Counter(map(frozenset, earlier))
    order: list[str | None] = list(pupils)
    order += [None] * (len(order) % 2)

    def repeats(*pairs: Pair) -> int:
        return sum(met[frozenset(pair)] ** 2 for pair in pairs)

    def attempt() -> list[Pair]:
        rng.shuffle(order)
        pairs = list(zip(order[::2], order[1::2], strict=True))
        for i, j in 2 * list(combinations(range(len(pairs)), 2)):
            (a, b), (c, d) = pairs[i], pairs[j]
            if repeats((a, b), (c, d)):
                ways = ((a, c), (b, d)), ((a, d), (c, b)), ((a, b), (c, d))
                pairs[i], pairs[j] = min(ways, key=lambda way: repeats(*way))
        return pairs

    best = attempt()
    for _ in range(min(_TRIES, _EFFORT // (1 + len(order) ** 2))):
        if repeats(*best):
            best = min(best, attempt(), key=lambda pairs: repeats(*pairs))
    return best


def _seat(
    classroom: Classroom, pair: Pair, rules: Rules, dealer: Dealer, same: tuple[Card, ...] = ()
) -> Opening:
    lesson = classroom.lesson_in_play()
    if sum(map(len, lesson.rounds)) >= MAX_GAMES:
        raise refusals.CLASS_OVER(most=MAX_GAMES)
    pair = pair if dealer.lot() else (pair[1], pair[0])
    deal = Deal(
        dealer.new_id(),
        rules,
        same or dealer.deck(),
        Company.CLASS,
        PACE,
        class_code=classroom.code,
    )
    lesson.rounds[-1].append(Pairing(deal.id, pair, bool(same)))
    for key in filter(None, pair):
        classroom.pupils[key].played = True
        lesson.waiting.discard(key)
    players = [
        Player(key, hints=classroom.hints_for(key), tries=classroom.settings.tries)
        if key
        else Player(bot=STAND_IN)
        for key in pair
    ]
    return Opening(deal, [player.sits(seat) for seat, player in enumerate(players)])


def start_round(
    classroom: Classroom, present: set[str], dealer: Dealer, *, same_deal: bool | None = None
) -> list[Opening]:
    """Pupils meet only those on the same rule set. `same_deal` overrules the class's choice."""
    ready = [key for key, pupil in classroom.pupils.items() if pupil.holder and key in present]
    if not ready:
        raise refusals.NOBODY()
    lesson = classroom.lesson or begin_lesson(classroom, date.fromtimestamp(dealer.clock()))
    lesson.rounds.append([])
    lesson.spotlight = None
    classroom.enter(replace(classroom.phase, paused=False, warm_up=False), dealer.clock())
    earlier = pairs_so_far(classroom)
    if same_deal is None:
        same_deal = classroom.settings.same_deal
    same = dealer.deck() if same_deal else ()
    return [
        _seat(classroom, pair, rules, dealer, same)
        for rules in Rules
        for pair in pair_up(
            [key for key in ready if classroom.rules_for(key) == rules], earlier, dealer.rng
        )
    ]


def next_game(
    classroom: Classroom, key: str, present: set[str], dealer: Dealer, *, computer: bool
) -> list[Opening]:
    """For a latecomer or an early finisher: a classmate who waits, the computer, or a wait."""
    lesson, rules = classroom.lesson_in_play(), classroom.rules_for(key)
    met = Counter(frozenset(each.pupils) for each in lesson.pairings)
    free = (lesson.waiting & present) - {key}
    waiting = [
        other for other in classroom.pupils if other in free and classroom.rules_for(other) == rules
    ]
    partner = min(waiting, key=lambda other: met[frozenset((key, other))], default=None)
    lesson.waiting.add(key)
    return [_seat(classroom, (key, partner), rules, dealer)] if partner or computer else []
