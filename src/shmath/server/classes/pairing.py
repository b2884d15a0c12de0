"""Who plays whom."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from random import SystemRandom

from shmath.core.captures import Rules
from shmath.core.cards import shuffled
from shmath.server.classes.room import Pairing, Room
from shmath.server.refusals import RefusedError
from shmath.server.table import CLASS, Deal, NewGame, Player
from shmath.server.tokens import new_id

MAX_GAMES = 2_000
STAND_IN = "beginner"
PACE = 1_300
_DICE = SystemRandom()
_TRIES, _EFFORT = 30, 20_000  # fresh starts, fewer for a large class: pairs compared in all

Pair = tuple[str | None, str | None]  # None is the computer


def pair_up(pupils: Iterable[str], earlier: Iterable[Pair]) -> list[Pair]:
    """Pairs with as few repeats as swapping partners can find. Playing the computer counts too."""
    met = Counter(map(frozenset, earlier))
    order: list[str | None] = list(pupils)
    order += [None] * (len(order) % 2)

    def repeats(*pairs: Pair) -> int:
        return sum(met[frozenset(pair)] ** 2 for pair in pairs)

    def attempt() -> list[Pair]:
        _DICE.shuffle(order)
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


def _seat(room: Room, pair: Pair, rules: Rules) -> NewGame:
    if len(room.pairings) >= MAX_GAMES:
        message = f"A class holds at most {MAX_GAMES:,} games. Save its report, and make a new one"
        raise RefusedError(409, "class-over", message)
    pair = pair if _DICE.random() < 0.5 else (pair[1], pair[0])
    deal = Deal(new_id(), rules, tuple(shuffled()), CLASS, PACE, room=room.code)
    room.pairings.append(Pairing(game=deal.id, round=room.round, pupils=pair))
    for key in filter(None, pair):
        room.pupils[key].waiting = False
    players = [
        Player(key, hints=room.hints_for(key)) if key else Player(bot=STAND_IN) for key in pair
    ]
    return deal, [player.sits(seat) for seat, player in enumerate(players)]


def start_round(room: Room, present: set[str]) -> list[NewGame]:
    """Pupils meet only those on the same rule set."""
    ready = [key for key, pupil in room.pupils.items() if pupil.holder and key in present]
    if not ready:
        raise RefusedError(409, "nobody", "No pupil is here yet")
    room.round, room.paused, room.warm_up, room.spotlight = room.round + 1, False, False, None
    earlier = [each.pupils for each in room.pairings]
    return [
        _seat(room, pair, rules)
        for rules in Rules
        for pair in pair_up([key for key in ready if room.rules_for(key) == rules], earlier)
    ]


def next_game(room: Room, key: str, present: set[str], *, computer: bool) -> list[NewGame]:
    """For a latecomer or an early finisher: a classmate who waits, the computer, or a wait."""
    rules = room.rules_for(key)
    met = Counter(frozenset(each.pupils) for each in room.pairings)
    waiting = [
        other
        for other, pupil in room.pupils.items()
        if pupil.waiting and other != key and other in present and room.rules_for(other) == rules
    ]
    partner = min(waiting, key=lambda other: met[frozenset((key, other))], default=None)
    room.pupils[key].waiting = True
    return [_seat(room, (key, partner), rules)] if partner or computer else []
