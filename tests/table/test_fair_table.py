import json
import re
from dataclasses import replace
from itertools import product

import pytest

from shmath import Game, Rules, ShmathError, analyze, read_position, read_record, write_position
from shmath.coach.hints import suggestion
from shmath.core.cards import DECK, read_cards
from shmath.core.position import PHASE_CALL, SEATS, Phase
from shmath.table.arranging import arrange
from shmath.table.coaching import review_record, review_table, tutor_question
from shmath.table.deal import Company, Deal
from shmath.table.events import Event, Kind, Opening, Player
from shmath.table.head_start import HeadStart, head_start
from shmath.table.requests import Earlier, Join, Move, Rematch, Sitter, Withdraw
from shmath.table.seating import lay_table
from shmath.table.state import Table
from shmath.table.sums import Sums
from shmath.table.views import record, view
from tests import support
from tests.support import DATA
from tests.table.sitting import Sitting

ADDING, TIMES, STANDARD = Rules.PLUS_MINUS, Rules.TIMES_TABLES, Rules.STANDARD
SIXES = Sitter(rules=TIMES, tables=frozenset({6, 7, 8}), focus=["6*7", "6*8", "7*8", "8*9"])
SUMS = ["5+8", "13-8", "6+7", "12-7", "4+7"]


def sisters(seed=0, **wishes):
    return Sitting(seed=seed, rules=ADDING, focus=SUMS, partner=SIXES, **wishes)


def finish(sitting, blind=()):
    """Both always draw and take the richest capture. The `blind` sides see none."""
    table = sitting.table
    while (position := table.game.position).actor is not None:
        looks = position.phase is Phase.CAPTURE and table.side(position.actor) not in blind
        action = (looks and suggestion(position)) or PHASE_CALL[position.phase]
        assert not sitting.ask(Move(table.seq, str(action)), [position.actor]).refusal
    return table


def by_side(table, pair):
    return [pair[table.side(side)] for side in (0, 1)]


@pytest.mark.parametrize(("mine", "theirs"), list(product(Rules, Rules)))
def test_each_moves_under_her_own_rules_and_the_record_replays(mine, theirs):
    sitting = Sitting(rules=mine, partner=Sitter(rules=theirs), head_start=-2)
    table = finish(sitting)
    for turn in table.game.turns:
        assert turn.holding.rules is (mine, theirs)[table.side(turn.mover)]
        assert read_position(write_position(turn.start)).their_rules is turn.start.their_rules
    again = read_record(record(table))
    assert (again.turns, again.stars) == (table.game.turns, table.game.stars)
    assert by_side(table, again.head_start) == [0, 2]
    assert view(Table(table.deal, table.events), [0, 1]) == sitting.view


def test_abbi_pittmans_game_is_dealt_and_stored_as_ever():
    plain = Sitting().table
    spelt_out = Sitting(partner=Sitter(rules=STANDARD), tables=frozenset({7})).table
    assert (spelt_out.deal, spelt_out.events) == (plain.deal, plain.events)
    assert {event.kind for event in plain.events} == {Kind.SIT}
    for level in ({"margins": []}, {"head_start": 0}):
        played = finish(Sitting(**level))
        assert played.game.deck == plain.deal.deck
        assert record(played).startswith("shmath 1\nrules: standard\n")


@pytest.mark.parametrize(
    ("hosts", "guests", "stars"),
    [
        ({"margins": []}, {"margins": [-3] * 4}, [0, 3]),
        ({"margins": [-2] * 6}, {"margins": [-3] * 4}, [2, 0]),
        ({"head_start": 1}, {"margins": [-3] * 4}, [1, 0]),
        ({"margins": [-2] * 6}, {"head_start": 0}, [0, 0]),
        ({}, {"margins": [-3] * 4, "head_start": 8}, [0, 0]),
    ],
)
def test_a_friend_brings_their_games_or_changes_a_head_start_that_was_asked_for(
    hosts, guests, stars
):
    sitting = Sitting("friend", **hosts)
    assert not sitting.ask(Join(Player("guest"), **guests), []).refusal
    assert by_side(sitting.table, sitting.view["head_start"]) == stars


@pytest.mark.parametrize(
    ("wish", "played", "stars"),
    [
        ({"margins": []}, False, [3, 0]),
        ({"margins": []}, True, [0, 0]),
        ({"margins": [1]}, False, [0, 0]),
        ({"head_start": 0}, False, [0, 0]),
        ({}, False, [0, 0]),
    ],
)
def test_the_creator_brings_their_games_if_nobody_has_and_she_has_not_played(wish, played, stars):
    sitting = Sitting("friend", **wish)
    table = sitting.table
    sitting.ask(Join(Player("guest"), margins=[]), [])
    while played and len(table.game.turns) < 2:
        position = table.game.position
        sitting.ask(Move(table.seq, PHASE_CALL[position.phase]), [position.actor])
    assert not sitting.ask(Earlier([-3] * 4)).refusal
    assert by_side(table, sitting.view["head_start"]) == stars


@pytest.mark.parametrize(
    ("wish", "news"),
    [({"margins": [-6]}, True), ({"head_start": 6}, False), ({"margins": []}, False)],
)
def test_a_head_start_that_shrinks_by_itself_is_news(wish, news):
    table = finish(Sitting(**wish), blind=[1])
    result = view(table, [0, 1])["result"]
    hers = SEATS[table.side(0)]
    tried = [seat for seat, ended in result["outcomes"].items() if ended["tried"]]
    assert (result["catching_up"], tried) == (hers if news else None, [hers])


def test_a_table_that_may_not_be_arranged_keeps_its_deck():
    deal = Deal("", TIMES, tuple(DECK), Company.CLASS)
    opening = Opening(deal, [Player(key).sits(seat) for seat, key in enumerate("ab")])
    sums = [Sums.wished(ADDING), SIXES.sums(TIMES)]
    seen = view(table := Table(*lay_table(opening, sums, HeadStart(0, 3), arranged=False)), [1])
    assert (table.game.deck, seen["practice"], seen["head_start"]) == (tuple(DECK), False, (3, 0))
    assert (seen["rules"], seen["players"]["second"]["tables"]) == (ADDING, [6, 7, 8])


@pytest.mark.parametrize(
    ("mover", "other", "asked"),
    [
        (Sitter(rules=ADDING), SIXES, True),
        (SIXES, Sitter(rules=ADDING), False),
        (Sitter(rules=STANDARD), Sitter(rules=ADDING), False),
        (Sitter(rules=STANDARD), SIXES, False),
        (SIXES, Sitter(rules=STANDARD), True),
        (SIXES, SIXES, True),
        (SIXES, Sitter(rules=TIMES, tables=frozenset({2, 6})), False),
    ],
)
def test_who_is_asked_depends_on_the_sums_and_never_on_the_cards(mover, other, asked):
    there = set()
    for seed in range(4):
        table = (sitting := Sitting(seed=seed, **vars(mover), partner=other)).table
        while (position := table.game.position).actor is not None:
            sitting.play(PHASE_CALL[position.phase].value)
            if position.phase is Phase.CAPTURE and table.side(position.mover) == 0:
                assert (table.game.position.phase is Phase.CHALLENGE) == asked
                there.add(bool(position.captures()))
    assert there == {False, True}


def test_a_miss_is_pointed_out_under_the_movers_sums_and_is_the_catchers_fact():
    sitting = Sitting(rules=TIMES, partner=Sitter(rules=STANDARD))
    table = sitting.table
    while True:
        position = table.game.position
        if position.phase is Phase.CHALLENGE and position.rules is TIMES and position.captures():
            break
        sitting.play(PHASE_CALL[position.phase].value)
    assert sitting.play(f"{position.drawn}+{position.mine[0]}=5").code == "no-operator"
    assert not sitting.play(str(capture := position.captures()[0]))
    [(_, said, _)] = sitting.view["sums"][SEATS[position.actor]]
    assert (said, sitting.view["sums"][SEATS[position.mover]]) == (capture.equation.product, [])


def test_the_last_try_passes_without_asking_and_she_is_told():
    sitting = Sitting(rules=TIMES, partner=Sitter(rules=ADDING), tries=1)
    if sitting.view["rules"] is ADDING:
        sitting.play("draw", "pass", "allow")
    sitting.play("draw")
    position = sitting.table.game.position
    sitting.play(f"{position.drawn}*{position.mine[0]}=999")
    assert (sitting.view["rules"], sitting.table.out_of_tries) == (ADDING, position.mover)


def test_both_childrens_facts_come_up_and_her_products_are_from_her_tables():
    tables = [finish(sisters(seed)) for seed in range(20)]
    for side in (0, 1):
        counts = [
            sum(any(map(table.focuses[seat].used_in, t.holding.captures())) for t in turns)
            for table in tables
            for seat in [table.side(side)]
            for turns in [table.own_turns(seat)]
        ]
        assert sum(count >= 2 for count in counts) >= 18
    draws = [turn.drawn.rank for table in tables for turn in table.own_turns(table.side(1))]
    assert sum(rank in SIXES.tables for rank in draws) > 0.85 * len(draws)
    assert all(card.rank < 13 for table in tables for card in table.game.deck)


def test_the_arranging_for_two_is_the_same_whoever_is_ahead():
    sitting = sisters()
    table = sitting.table
    while (position := table.game.position).actor is not None:
        action = (position.drawn and suggestion(position)) or PHASE_CALL[position.phase]
        found = set()
        for score in ((9, 0), (0, 9), position.score):
            table.game.position = replace(position, score=score)
            found.add(arrange(table.game, action, table.focuses, table.owed, "local"))
        assert len(found) == 1
        sitting.play(str(action))


def test_a_head_start_changes_who_wins_and_nothing_else():
    level, given = finish(sisters(1)), finish(sitting := sisters(1, head_start=-8))
    assert (level.game.turns, level.side(level.game.winner)) == (given.game.turns, 0)
    seen = sitting.view
    assert (given.side(given.game.winner), by_side(given, seen["tally"])) == (1, [0, 1])
    assert (seen["points"], seen["score"]) == (view(level, [])["points"], level.game.position.score)
    assert (view(level, [])["result"]["earned"], seen["result"]["earned"]) == (True, False)


@pytest.mark.parametrize(
    ("margins", "stars"),
    [([], 0), ([-3], 0), ([-3] * 3, 3), ([16] * 3, -8), ([5, -5], 0), ([-9] * 8 + [0] * 12, 0)],
)
def test_the_head_start_is_the_recent_mean_once_luck_cannot_explain_it(margins, stars):
    assert head_start(margins) == stars


def test_each_rematch_adjusts_it_and_keeps_everybodys_sums():
    sitting, margins = sisters(margins=[-2]), [-2]
    for _ in range(3):
        table = finish(sitting, blind=[0])
        mine, theirs = by_side(table, table.game.position.score)
        margins.append(mine - theirs)
        promised = by_side(table, sitting.view["result"]["next_head_start"])
        table = sitting.table = Table(*sitting.ask(Rematch()).next_game)
        assert by_side(table, table.game.head_start) == promised == [head_start(margins), 0]
        assert [own.rules for own in by_side(table, table.own_sums)] == [ADDING, TIMES]
        assert len(table.focuses) == 2
    assert promised[0] > 2


def test_a_game_given_up_does_not_move_it_and_a_chosen_one_stays():
    sitting = Sitting(margins=[-4])
    for wish, stars in ((None, 4), (0, 0), (None, 0), (-1, -1), (None, -1)):
        sitting.play("resign")
        table = sitting.table = Table(*sitting.ask(Rematch(wish)).next_game)
        assert by_side(table, table.game.head_start) == [max(stars, 0), max(-stars, 0)]


def test_a_friend_must_agree_to_another_head_start():
    sitting = Sitting("friend", margins=[-4])
    sitting.ask(Join(Player("guest")), [])
    guest = sitting.table.seats_of("guest")
    sitting.play("resign")
    for request, seats in ((Rematch(), None), (Rematch(-8), guest), (Withdraw(), guest)):
        assert not sitting.ask(request, seats).next_game
    assert by_side(sitting.table, sitting.view["result"]["next_head_start"]) == [4, 0]
    assert not sitting.ask(Rematch(1), guest).next_game
    again = Table(*sitting.ask(Rematch()).next_game)
    assert by_side(again, again.game.head_start) == [1, 0]


@pytest.mark.parametrize("guest", [SIXES, Sitter(rules=ADDING)])
@pytest.mark.parametrize("seed", range(4))
def test_a_friend_brings_her_sums_even_after_the_first_pass(guest, seed):
    sitting = Sitting("friend", seed, head_start=2)
    sitting.play("draw", "pass")  # refused where the friend starts
    sitting.ask(Join(guest.player("guest"), guest.sums(STANDARD)), [])
    assert sitting.view["phase"] is Phase.CHOOSE
    table = finish(sitting)
    assert {turn.start.rules for turn in table.own_turns(table.side(1))} == {guest.rules}
    assert any(card.rank == 13 for card in table.game.deck) == (guest is not SIXES)
    assert read_record(record(table)).stars == table.game.stars != table.game.position.score


@pytest.mark.parametrize("wishes", [{"head_start": 1}, {"partner": Sitter(rules=TIMES)}])
def test_a_review_without_chances_gives_the_arithmetic_and_asks_no_engine(wishes):
    sitting = Sitting(**wishes)
    table = finish(sitting, blind=[0])
    suitless = record(table).split("deal ")
    suitless[1] = re.sub(r"\b([2-9AJQK]|10)[cdhs]\b", r"\1", suitless[1])
    for found in (
        review_table(table, sitting.view, None),
        review_record("deal ".join(suitless).encode(), None),
    ):
        totals = found["totals"][SEATS[table.side(0)]]
        assert len(found["moments"]) == totals["arithmetic"]["available"] > 0
        assert (found["weighed"], totals["strategy"], totals["luck"]) == (False, None, None)
        assert {turn["chances"] for turn in found["turns"]} == {None}
        assert found["winner"] == sitting.view["result"]["winner"]


def test_a_review_does_not_blame_a_child_who_was_not_asked():
    sitting = Sitting(**vars(SIXES), partner=Sitter(tables=frozenset({2})))
    found = review_record(record(finish(sitting, blind=[0, 1])).encode(), support.analyze)
    played = {choice["played"]["action"] for turn in found["turns"] for choice in turn["choices"]}
    assert found["weighed"]
    assert ("pass" in played, "allow" in played) == (True, False)


def test_the_engine_refuses_two_rule_sets_and_the_tutor_is_silent_with_a_head_start():
    with pytest.raises(ShmathError, match="same rule set"):
        analyze(Game(ADDING, second_rules=TIMES).position)
    spoke = set()
    for stars in (0, 2):
        sitting = Sitting("pip", rules=TIMES, head_start=stars)
        sitting.let_bots_play()
        while (position := sitting.table.game.position).actor is not None:
            move = Move(sitting.table.seq, str(position.legal_actions()[-1]))
            spoke |= {stars} if tutor_question(sitting.table, sitting.seats, move) else set()
            sitting.play(move.action)
    assert spoke == {0}


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("shmath 2\nhead start: 9-0", "up to 8 stars"),
        ("shmath 2\nhead start: 1-1", "for one player"),
        ("shmath 2\nhead start: two", "like 7-5"),
        ("shmath 2\nrules: standard/chess", "no rule set"),
        ("shmath 1\nrules: standard/plus-minus", "no rule set"),
        ("shmath 2\ndeal 5 2 9 K / 10 3 3 7\nhead start: 1-0", "before the deal"),
    ],
)
def test_a_bad_record_is_refused(lines, said):
    with pytest.raises(ShmathError, match=said):
        read_record(lines)


def test_in_format_1_a_head_start_is_only_a_tag():
    game = read_record("shmath 1\nhead start: 2-0\ndeal 5 2 9 K / 10 3 3 7")
    assert (game.head_start, game.tags) == ((0, 0), {"head start": "2-0"})


def test_the_frozen_events_give_the_frozen_record():
    kept = json.loads((DATA / "fair-table-1.json").read_text(encoding="utf-8"))
    deal = Deal("", Rules(kept["rules"]), read_cards(kept["deck"]), Company(kept["opponent"]))
    table = Table(deal, [Event(Kind(kind), seat, text) for kind, seat, text in kept["events"]])
    frozen = (DATA / "format-2.shmath").read_text(encoding="utf-8")
    assert record(table) == frozen
    assert read_record(frozen).stars == table.game.stars != table.game.position.score
