"""Who plays whom, and on what terms."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import cache, partial
from itertools import combinations
from random import Random

from shmath.bots import CHARACTERS
from shmath.classroom import refusals, teams
from shmath.classroom.form import Form, head_start_over
from shmath.classroom.lessons import begin_lesson, pairs_so_far
from shmath.classroom.phases import Pair, Pairing
from shmath.classroom.state import Classroom
from shmath.core.cards import Card
from shmath.table.deal import Company, Deal, Dealer
from shmath.table.events import Opening, Player
from shmath.table.head_start import HeadStart
from shmath.table.seating import lay_table
from shmath.table.sums import Sums

MAX_GAMES = 2_000  # in a lesson
STAND_IN = CHARACTERS[0]
PACE = 1_300
_TRIES, _EFFORT = 30, 20_000  # fresh starts, fewer for a large class: pairs compared in all
# What speaks against a pair. Having met lately costs 1, as does so wide a gap in skill.
_WIDE, _TEAMMATES, _OTHER_RULES, _OTHER_TABLES = 0.3, 2, 0.4, 0.1
Forms = Mapping[str, Form]


def _misfit(classroom: Classroom, forms: Forms, one: str, other: str) -> float:
    hers, theirs, team = forms[one], forms[other], classroom.team_of(one)
    return (
        ((hers.skill - theirs.skill) / _WIDE) ** 2
        + _TEAMMATES * (team is not None and team == classroom.team_of(other))
        + _OTHER_RULES * (hers.sums.rules is not theirs.sums.rules)
        + _OTHER_TABLES * (hers.sums.tables != theirs.sums.tables)
    )


def pair_up(
    pupils: Iterable[str], earlier: Iterable[Pair], misfit: Callable[[str, str], float], rng: Random
) -> list[Pair]:
    """The best that swapping partners can find. Playing the computer again is a repeat too."""
    met = Counter(map(frozenset, earlier))
    order: list[str | None] = list(pupils)
    order += [None] * (len(order) % 2)

    @cache
    def against(pair: Pair) -> float:
        one, other = pair
        return met[frozenset(pair)] ** 2 + (misfit(one, other) if one and other else 0)

    def cost(pairs: Iterable[Pair]) -> float:
        return sum(map(against, pairs))

    def attempt() -> list[Pair]:
        rng.shuffle(order)
        pairs = list(zip(order[::2], order[1::2], strict=True))
        for i, j in 2 * list(combinations(range(len(pairs)), 2)):
            (a, b), (c, d) = pairs[i], pairs[j]
            if cost(now := ((a, b), (c, d))):
                pairs[i], pairs[j] = min(((a, c), (b, d)), ((a, d), (c, b)), now, key=cost)
        return pairs

    best = attempt()
    for _ in range(min(_TRIES, _EFFORT // (1 + len(order) ** 2))):
        if cost(best):
            best = min(best, attempt(), key=cost)
    return best


def _seat(
    classroom: Classroom,
    pair: Pair,
    forms: Forms,
    present: Collection[str],
    dealer: Dealer,
    same: tuple[Card, ...] = (),
) -> Opening:
    lesson = classroom.lesson_in_play()
    if sum(map(len, lesson.rounds)) >= MAX_GAMES:
        raise refusals.CLASS_OVER(most=MAX_GAMES)
    pair = pair if dealer.lot() else (pair[1], pair[0])
    pairing = Pairing(dealer.new_id(), pair, bool(same))
    lesson.rounds[-1].append(pairing)
    teams.enter(pairing, lesson.teams or {}, present)
    for key in filter(None, pair):
        classroom.pupils[key].played = True
        lesson.waiting.discard(key)

    original = classroom.settings.sums == "original"
    arranged = not (original or lesson.rounds[-1][0].same_deal)
    computer = Form(Sums(forms[pair[0] or pair[1] or ""].sums.rules))
    both = [forms[key] if key else computer for key in pair]
    # Only an arranged deal can keep to her tables.
    sums = [form.sums if arranged else Sums(form.sums.rules) for form in both]
    head_start = HeadStart(0, 0 if original or None in pair else head_start_over(*both))
    deck = same or dealer.deck()
    deal = Deal(pairing.game, sums[0].rules, deck, Company.CLASS, PACE, class_code=classroom.code)
    players = [
        Player(key, hints=classroom.hints_for(key), tries=classroom.settings.tries)
        if key
        else Player(bot=STAND_IN)
        for key in pair
    ]
    opening = Opening(deal, [player.sits(seat) for seat, player in enumerate(players)])
    return lay_table(opening, sums, head_start, arranged=arranged)


def start_round(
    classroom: Classroom, forms: Forms, dealer: Dealer, *, same_deal: bool | None = None
) -> list[Opening]:
    """`forms` are of those who are here. `same_deal` overrules the class's choice."""
    if not forms:
        raise refusals.NOBODY()
    lesson = classroom.lesson or begin_lesson(classroom, date.fromtimestamp(dealer.clock()))
    lesson.rounds.append([])
    lesson.spotlight = None
    classroom.enter(replace(classroom.phase, paused=False, warm_up=False), dealer.clock())
    if lesson.teams is not None:
        teams.place(lesson.teams, forms, forms, dealer.rng)
    if same_deal is None:
        same_deal = classroom.settings.same_deal
    same = dealer.deck() if same_deal else ()
    pairs = pair_up(forms, pairs_so_far(classroom), partial(_misfit, classroom, forms), dealer.rng)
    return [_seat(classroom, pair, forms, forms, dealer, same) for pair in pairs]


def next_game(
    classroom: Classroom,
    key: str,
    forms: Forms,
    present: Collection[str],
    dealer: Dealer,
    *,
    computer: bool,
) -> list[Opening]:
    """For a latecomer or an early finisher: a classmate who waits, the computer, or a wait.

    `forms` are hers, and those of whoever waits.
    """
    lesson = classroom.lesson_in_play()
    if lesson.teams is not None:
        teams.place(lesson.teams, forms, present, dealer.rng)
    met = Counter(frozenset(each.pupils) for each in lesson.pairings)
    partner = min(
        (other for other in forms if other != key),
        key=lambda other: met[frozenset((key, other))] + _misfit(classroom, forms, key, other),
        default=None,
    )
    lesson.waiting.add(key)
    return [_seat(classroom, (key, partner), forms, present, dealer)] if partner or computer else []
