import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from shmath import Rules, read_record
from shmath.coach.hints import suggestion
from shmath.core.cards import DECK, read_cards
from shmath.core.position import PHASE_CALL, SEATS, Phase
from shmath.learning.facts import Fact
from shmath.table.arranging import arrange
from shmath.table.coaching import review_record, review_table
from shmath.table.deal import Computer, Deal
from shmath.table.events import Event, Kind
from shmath.table.log import log, replay
from shmath.table.requests import HintWish, Move, Rematch, Sitter
from shmath.table.state import Table
from shmath.table.views import record, view
from tests.support import DATA, analyze, run
from tests.table.sitting import Sitting

SUMS, PRODUCTS = ["5+8", "13-8", "6+7", "12-7"], ["6*7", "6*8", "7*8", "8*9"]
TIMES = Rules.TIMES_TABLES


def practice(rules=Rules.STANDARD, seed=0, **wishes):
    focus = PRODUCTS if rules is TIMES else SUMS
    sitting = Sitting("pip", seed, rules=rules, **{"focus": focus} | wishes)
    sitting.let_bots_play()
    return sitting


def her_goes(sitting):
    """Yields before each of her actions. She always draws, and takes the richest capture."""
    while not sitting.table.game.is_over:
        yield (position := sitting.table.game.position)
        capture = position.drawn and suggestion(position)
        assert not sitting.play(str(capture or PHASE_CALL[position.phase]))


def finished(sitting):
    list(her_goes(sitting))
    return sitting.table


def with_her_fact(rules=Rules.STANDARD, **wishes):
    """A table at which her drawn card makes one of her facts, and that capture."""
    sitting = practice(rules, **wishes)
    for position in her_goes(sitting):
        for capture in position.captures() if position.phase is Phase.CAPTURE else ():
            if sitting.table.focuses[position.mover].used_in(capture):
                return sitting, capture
    raise AssertionError("her facts never came up")


def shining(seen):
    return [each["fact"] for each in seen["focus"] if each["shines"] or each["cards"]]


@pytest.mark.parametrize("rules", Rules)
def test_her_facts_come_up_far_more_often_than_in_a_shuffled_deal(rules):
    def uses(**wishes):
        tables = [finished(practice(rules, seed, **wishes)) for seed in range(20)]
        turns = [turn for each in tables for turn in each.own_turns(each.seats_of("me")[0])]
        facts = [str(Fact.of(turn.capture.equation)) for turn in turns if turn.capture]
        return sum(fact in SUMS + PRODUCTS for fact in facts) / len(tables)

    assert uses() >= max(2, 3 * uses(focus=[]))


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seed", range(5))
def test_the_events_the_record_and_the_log_each_give_the_same_game(rules, seed):
    table = finished(practice(rules, seed, tables=frozenset({7, 13})))
    seats = table.seats_of("me")
    assert view(Table(table.deal, table.events), seats) == view(table, seats)
    assert table.game.deck != table.deal.deck
    assert Counter(table.game.deck) == Counter(c for c in DECK if rules != TIMES or c.rank < 13)
    written = read_record(record(table))
    assert written.is_practice
    assert written.turns == table.game.turns
    assert replay(log(table, seats), rules, "pip").game.turns == table.game.turns


def test_the_arranging_is_the_same_whoever_is_ahead():
    sitting, chosen = practice(), 0
    table = sitting.table
    for position in her_goes(sitting):
        for action in position.legal_actions():
            found = set()
            for score in ((9, 0), (0, 9), position.score):
                table.game.position = replace(position, score=score)
                found.add(arrange(table.game, action, table.focuses, table.owed, "pip"))
            assert len(found) == 1
            chosen += None not in found
    assert chosen


def test_she_draws_from_her_tables_while_the_stack_has_any():
    for seed in range(10):
        table = finished(practice(TIMES, seed, focus=[], tables=frozenset({6, 7, 8})))
        turns = table.own_turns(*table.focuses)
        assert table.game.is_practice
        assert sum(turn.drawn.rank in {6, 7, 8} for turn in turns) >= 6
        assert all(t.drawn.rank in {6, 7, 8} or not {6, 7, 8} & {*t.start.unseen} for t in turns)


def test_facts_that_the_rules_cannot_ask_are_skipped():
    seen = practice(TIMES, focus=["8*7", "7*8", "8+5", "7*13", "56/7"]).view
    assert [each["fact"] for each in seen["focus"]] == ["7*8"]
    assert finished(practice(focus=["7*8"])).game.is_practice


def test_tables_alone_arrange_only_products_against_a_computer_or_at_a_fair_table():
    tables = frozenset({7})
    assert not Sitting("pip", tables=tables).view["practice"]
    assert not Sitting("local", rules=TIMES, tables=tables).view["practice"]
    assert Sitting("local", rules=TIMES, tables=tables, margins=[]).view["practice"]


def test_a_rematch_is_a_practice_deal_for_the_same_child():
    sitting = practice(TIMES)
    finished(sitting)
    again = Table(*sitting.ask(Rematch()).next_game)
    seen = view(again, again.seats_of("me"))
    assert ([each["fact"] for each in seen["focus"]], seen["stack"]) == (PRODUCTS, 40)


def test_a_draw_forced_by_the_last_try_is_arranged_too():
    sitting = practice(TIMES, focus=[], tables=frozenset({6, 7, 8}), tries=1)
    forced = 0
    while not sitting.table.game.is_over:
        position = sitting.table.game.position
        if position.phase is Phase.CHOOSE and position.discard and {6, 7, 8} & {*position.unseen}:
            sitting.play(f"take {position.discard}*{position.mine[0]}=999")
            assert sitting.table.game.position.drawn.rank in {6, 7, 8}
            forced += 1
        else:
            sitting.play(PHASE_CALL[position.phase].value)
    assert forced > 2


@pytest.mark.parametrize("ending", ["hint", "slip", "pass", "capture"])
def test_a_fact_shines_only_after_her_own_look(ending):
    sitting, capture = with_her_fact(TIMES, hints=True)
    table = sitting.table
    assert shining(sitting.view) == []
    sitting.play(f"{capture.played}*{capture.own}={capture.equation.product} wins ?")
    assert shining(sitting.view) == []
    actions = {"slip": f"{capture.played}*{capture.own}=1", "pass": "pass", "capture": str(capture)}
    sitting.ask(HintWish(table.seq) if ending == "hint" else Move(table.seq, actions[ending]))
    assert str(Fact.of(capture.equation)) in shining(sitting.view)
    assert view(table, [])["focus"] == []


@pytest.mark.parametrize("rules", [Rules.STANDARD, TIMES])
@pytest.mark.parametrize("hinted", [False, True])
def test_only_her_own_answer_earns_the_bonus(rules, hinted):
    sitting, capture = with_her_fact(rules, hints=True)
    if hinted:
        sitting.ask(HintWish(sitting.table.seq))
    sitting.play(str(capture))
    points = sitting.view["points"][SEATS[sitting.seats[0]]]
    assert points["focus"] == (0 if hinted else 5)
    assert points.pop("total") == sum(points.values())


def test_a_right_product_earns_the_bonus_once_and_only_when_the_turn_is_over():
    sitting, capture = with_her_fact(TIMES)
    seat = SEATS[sitting.seats[0]]
    sitting.play(*[f"{capture.played}*{capture.own}={capture.equation.product} wins ?"] * 2)
    assert sitting.view["points"][seat]["focus"] == 0
    sitting.play("pass")
    assert sitting.view["points"][seat]["focus"] == 5


def test_a_wrong_product_names_its_fact_until_she_has_it_right():
    sitting, capture = with_her_fact(TIMES)
    asked = f"{capture.played}*{capture.own}"
    sitting.play(f"{asked}=1")
    assert sitting.view["slip"] == str(Fact.of(capture.equation))
    assert view(sitting.table, [])["slip"] is None
    sitting.play(f"{asked}={capture.equation.product} wins ?")
    assert sitting.view["slip"] is None


@pytest.mark.parametrize("hints", [False, True])
def test_between_people_a_slip_gets_a_way_only_with_hints_on(hints):
    sitting = Sitting(rules=TIMES, hints=hints, partner=Sitter(hints=hints))
    sitting.play("draw")
    position = sitting.table.game.position
    sitting.play(f"{position.drawn}*{position.mine[0]}=999")
    assert bool(sitting.view["slip"]) == hints


@pytest.mark.parametrize("rules", [Rules.STANDARD, TIMES])
def test_a_hint_names_its_fact_from_the_third_step(rules):
    sitting, _ = with_her_fact(rules, hints=True)
    facts = []
    for _ in range(4):
        sitting.ask(HintWish(sitting.table.seq))
        facts.append(sitting.view["hint"]["fact"])
    key = str(Fact.of(suggestion(sitting.table.game.position).equation))
    assert facts == [None, None, key, key]


def test_no_review_of_a_practice_deal_gives_a_figure_for_luck():
    sitting = practice(TIMES)
    table = finished(sitting)
    text = record(table)
    suitless = re.sub(r"\b([2-9AJQ]|10)[cdhs]\b", r"\1", text)
    for found in (
        review_table(table, sitting.view, analyze),
        review_record(suitless.encode(), analyze),
    ):
        parts = [*found["turns"], *found["totals"].values(), *found["takeaways"].values()]
        assert {part["luck"] for part in parts} == {None}
        assert {totals["net_luck"] for totals in found["totals"].values()} == {None}


def test_the_terminal_reviews_the_frozen_record_without_luck():
    done = run("review", DATA / "practice-1.shmath")
    assert "practice deal" in done.stdout
    assert "Strategy" in done.stdout
    assert "luck" not in done.stdout.lower()


def test_the_frozen_events_give_the_frozen_record():
    kept = json.loads((DATA / "practice-1.json").read_text(encoding="utf-8"))
    deal = Deal("", Rules(kept["rules"]), read_cards(kept["deck"]), Computer(kept["opponent"]))
    table = Table(deal, [Event(Kind(kind), seat, text) for kind, seat, text in kept["events"]])
    assert record(table) == (DATA / "practice-1.shmath").read_text(encoding="utf-8")
    assert [str(fact) for each in table.focuses.values() for fact in each.facts] == PRODUCTS
