import pytest

from shmath.core.errors import ShmathError
from shmath.learning.fluency import Timed
from shmath.learning.quizzing import Paper, quiz_step

QUESTIONS, WARM_UP = ["8*7", "6*7", "56/8"], ["1*4", "1*9"]


def sit(wrong, **paper):
    """Every step, and the last view. `wrong` are the places at which she errs."""
    answers, steps = [], []
    while step := (view := quiz_step(Paper(answers, questions=QUESTIONS, **paper)))["step"]:
        assert view["progress"] < 1
        answers.append(Timed(step["key"], step["result"] + (len(answers) in wrong)))
        steps.append(step)
    assert view["progress"] == 1
    return steps, view


@pytest.mark.parametrize(
    ("wrong", "again", "right"),
    [
        ((), [], 3),
        ((0,), ["7*8"], 2),
        ((0, 3), ["7*8"], 2),  # never a third time
        ((2,), [], 2),  # nor twice running
        ((0, 1, 2), ["7*8", "6*7", "56/8"], 0),
    ],
)
def test_a_quiz_asks_the_missed_ones_again_and_scores_the_first_asking(wrong, again, right):
    steps, view = sit(wrong)
    assert [(each["key"], each["part"]) for each in steps[3:]] == [(key, "again") for key in again]
    assert view["score"] == [right, 3]
    assert view["marks"] == [n not in wrong for n in range(len(steps))]
    assert [each["wait"] for each in steps] == [None] * len(steps)


def test_a_fact_is_asked_the_way_round_that_the_paper_has_it():
    steps, view = sit([0])
    assert [(each["left"], each["right"]) for each in steps] == [(8, 7), (6, 7), (56, 8), (8, 7)]
    assert [(each["left"], each["key"]) for each in view["missed"]] == [(8, "7*8")]


def test_a_checks_warm_up_counts_for_nothing_and_no_question_comes_again():
    steps, view = sit([0, 2], check=True, warm_up=WARM_UP)
    assert [(each["part"], each["number"], each["of"], each["wait"]) for each in steps] == [
        ("warm-up", 1, 2, None),
        ("warm-up", 2, 2, "pause"),
        ("paper", 1, 3, "start"),
        ("paper", 2, 3, "pause"),
        ("paper", 3, 3, "pause"),
    ]
    assert (view["score"], view["marks"]) == ([2, 3], [False, True, True])
    assert view["met"]["missed"] == ["7*8"]


@pytest.mark.parametrize(
    ("paper", "field"),
    [
        (Paper(questions=["7*80"]), "questions.0"),
        (Paper(questions=["7*8"], warm_up=["one"]), "warm_up.0"),
        (Paper([Timed("6*7", 42)], questions=["7*8"]), "answers.0.fact"),
        (Paper([Timed("7*8", 56)] * 2, questions=["7*8"]), "answers.1.fact"),
        (Paper([Timed("1*4", 4), Timed("x", 1)], None, ["7*8"], ["1*4"]), "answers.1.fact"),
    ],
)
def test_bad_input_names_its_field(paper, field):
    with pytest.raises(ShmathError) as refused:
        quiz_step(paper)
    assert refused.value.facts["field"] == field
