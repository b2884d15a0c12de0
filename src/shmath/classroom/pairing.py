"""Who plays whom, and on what terms."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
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
from shmath.table.state import Table
from shmath.table.sums import Sums

MAX_GAMES = 2_000  # in a lesson
STAND_IN = CHARACTERS[0]
STAND_IN_SKILL = 0.75  # of the pupil who is his equal; benchmarks/lessons.py checks it
PACE = 1_300
_TRIES, _EFFORT = 30, 20_000  # fresh starts, fewer for a large class: pairs compared in all
# What speaks against a pair. Having met lately costs 1, as does so wide a gap in skill.
_WIDE, _TEAMMATES, _OTHER_RULES, _OTHER_TABLES = 0.3, 2, 0.4, 0.1
Forms = Mapping[str, Form]


def _both(forms: Forms, pair: Pair) -> list[Form]:
    if None not in pair:
        return [forms[key] for key in pair if key]
    # The computer plays her rule set, and points out no star: she makes only what she spots.
    hers = forms[pair[0] or pair[1] or ""]
    computer = Form(Sums(hers.sums.rules), STAND_IN_SKILL, STAND_IN_SKILL)
    return [hers._replace(makes=hers.skill) if key else computer for key in pair]


def _misfit(classroom: Classroom, forms: Forms, pair: Pair) -> float:
    (hers, theirs), (one, other) = _both(forms, pair), pair
    gap = ((hers.skill - theirs.skill) / _WIDE) ** 2
    if not (one and other):
        return gap
    team = classroom.team_of(one)
    return (
        gap
        + _TEAMMATES * (team is not None and team == classroom.team_of(other))
        + _OTHER_RULES * (hers.sums.rules is not theirs.sums.rules)
        + _OTHER_TABLES * (hers.sums.tables != theirs.sums.tables)
    )


def pair_up(
    pupils: Iterable[str], earlier: Iterable[Pair], misfit: Callable[[Pair], float], rng: Random
) -> list[Pair]:
    """The best that swapping partners can find. Playing the computer again is a repeat too."""
    met = Counter(map(frozenset, earlier))
    order: list[str | None] = list(pupils)
    order += [None] * (len(order) % 2)

    @cache
    def against(pair: Pair) -> float:
        return met[frozenset(pair)] ** 2 + misfit(pair)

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
    dealer: Dealer,
    same: tuple[Card, ...] = (),
) -> Opening:
    lesson = classroom.lesson_in_play()
    if sum(map(len, lesson.rounds)) >= MAX_GAMES:
        raise refusals.CLASS_OVER(most=MAX_GAMES)
    pair = pair if dealer.lot() else (pair[1], pair[0])
    pairing = Pairing(dealer.new_id(), pair, bool(same))
    lesson.rounds[-1].append(pairing)
    for key in filter(None, pair):
        classroom.pupils[key].played = True
        lesson.waiting.discard(key)
        if classroom.pupils[key].by_card:
            pairing.by_card.add(key)

    original = classroom.settings.sums == "original"
    arranged = not (original or lesson.rounds[-1][0].same_deal)
    both = _both(forms, pair)
    # Only an arranged deal can keep to her tables.
    sums = [form.sums if arranged else Sums(form.sums.rules) for form in both]
    head_start = HeadStart(0, 0 if original else head_start_over(*both))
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
    games = [_seat(classroom, pair, forms, dealer, same) for pair in pairs]
    teams.weigh(classroom.this_round, lesson.teams or {}, forms)
    return games


def next_game(
    classroom: Classroom,
    key: str,
    forms: Forms,
    present: Collection[str],
    tables: Sequence[Table],
    dealer: Dealer,
    *,
    computer: bool,
) -> list[Opening]:
    """For a latecomer or an early finisher: a classmate who waits, the computer, or a wait.

    `forms` are hers, and those of whoever waits. `tables`, the lesson's, are for its teams.
    """
    lesson = classroom.lesson_in_play()
    if lesson.teams is not None:
        teams.place(lesson.teams, forms, present, dealer.rng)
    met = Counter(frozenset(each.pupils) for each in lesson.pairings)
    partner = min(
        (other for other in forms if other != key),
        key=lambda other: met[frozenset((key, other))] + _misfit(classroom, forms, (key, other)),
        default=None,
    )
    lesson.waiting.add(key)
    games = [_seat(classroom, (key, partner), forms, dealer)] if partner or computer else []
    teams.weigh(classroom.this_round, lesson.teams or {}, {*present, *forms}, tables)
    return games
