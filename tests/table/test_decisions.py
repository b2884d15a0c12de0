from shmath.table.decisions import decide
from shmath.table.events import Kind, Player
from shmath.table.requests import HandOver, HintSwitch, HintWish, Join, Move, Rematch
from shmath.table.state import Table
from tests.table.sitting import Sitting


def test_the_same_dealer_gives_the_same_table():
    assert Sitting(seed=1).table.deal == Sitting(seed=1).table.deal != Sitting(seed=2).table.deal


def test_deciding_changes_nothing():
    sitting = Sitting()
    before = sitting.view
    assert decide(sitting.table, [0, 1], Move(0, "draw"), sitting.dealer).events
    assert sitting.view == before


def test_a_late_request_is_stale_before_it_is_out_of_turn_or_wrong():
    sitting = Sitting()
    refusals = [sitting.ask(Move(seq, "nonsense"), [1]).refusal for seq in (3, 0)]
    assert [(r.code, r.facts) for r in refusals] == [("stale", {"seq": 0}), ("not-your-turn", {})]


def test_a_wrong_equation_is_refused_and_counted_once_for_a_double_tap():
    sitting = Sitting("guide")
    sitting.play("draw")
    first, second = (sitting.ask(Move(1, "8-5=7")) for _ in range(2))
    assert (first.refusal.code, second.refusal.code) == ("wrong-sum", "wrong-sum")
    assert ([event.kind for event in first.events], second.events) == ([Kind.WRONG], ())
    assert "truth" not in first.refusal.facts


def test_hints_need_their_switch_which_is_ones_own():
    sitting = Sitting("guide")
    sitting.play("draw")
    assert sitting.ask(HintWish(1)).refusal.code == "hints-off"
    assert sitting.ask(HintSwitch("second", True)).refusal.code == "forbidden"
    sitting.ask(HintSwitch("first", True))
    assert [len(sitting.ask(HintWish(1)).events) for _ in range(5)] == [1, 1, 1, 1, 0]


def test_friends_join_once_and_both_agree_to_a_rematch():
    sitting = Sitting("friend")
    joins = [sitting.ask(Join(Player(holder)), []) for holder in ("guest", "guest", "third")]
    assert [len(each.events) for each in joins] == [1, 0, 0]
    assert joins[2].refusal.code == "taken"
    assert sitting.ask(Rematch()).refusal.code == "no-rematch"
    sitting.play("resign")
    assert sitting.ask(Rematch()).next_game is None
    again = Table(*sitting.ask(Rematch(), sitting.table.seats_of("guest")).next_game)
    assert again.deal.id == sitting.view["rematch"]
    assert again.seats_of("guest") == sitting.seats
    assert again.tally[sitting.seats[0]] == 1


def test_a_bot_that_takes_over_earns_the_person_nothing():
    sitting = Sitting()
    sitting.play("draw", "pass", "allow")
    for seat in (0, 1):
        sitting.ask(HandOver(seat, "greedy"))
    sitting.let_bots_play()
    assert sitting.table.game.is_over
    assert [len(sitting.table.own_turns(seat)) for seat in (0, 1)] == [1, 0]
