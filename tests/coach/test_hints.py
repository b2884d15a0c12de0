from shmath import Call, read_position, read_record
from shmath.coach.arithmetic import Arithmetic, arithmetic
from shmath.coach.hints import Hint, hint

POSITION = read_position("mine=5,2,9,K theirs=10,3,3,7 drawn=8")


def test_each_step_gives_one_more_thing_away():
    steps = [hint(POSITION, step) for step in (1, 2, 3, 4)]
    assert steps[0] == Hint(exists=True)
    assert (str(steps[1].own), steps[1].operator) == ("2", None)
    assert (steps[2].operator, steps[2].answer) == ("+", None)
    assert str(steps[3].answer) == "8+2=10"
    assert [step.is_last for step in steps] == [False, False, False, True]


def test_a_challenger_is_led_to_the_capture_that_gives_least():
    assert str(hint(POSITION.after(Call.PASS), 4).answer) == "8-5=3"


def test_spotted_out_of_available():
    game = read_record("""shmath 1
        deal 5 2 9 K / 10 3 3 7
        draw 8  8+2=10  refill 7 Q  hints=1 wrong=2
        draw 5  discard                           # there was none
        take 5  5+7=Q  refill 6 J
        draw 2  pointed 2*3=6  refill 4 A
        draw 6  discard                           # both overlooked 6+5=J
    """)
    assert arithmetic(game.turns, 0) == Arithmetic(3, found=2, hinted=1, wrong=2, caught=1)
    assert arithmetic(game.turns, 1) == Arithmetic(1, found=0, hinted=0, wrong=0, caught=0)
