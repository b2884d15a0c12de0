"""The limits of England's multiplication tables check, on every paper."""

from collections import Counter
from random import Random

from shmath.learning.questions import Quiz, questions

LIMITS = (
    dict.fromkeys((2, 10), (0, 2))
    | dict.fromkeys((3, 4, 5, 11), (1, 3))
    | dict.fromkeys((6, 7, 8, 9, 12), (2, 4))
)


def test_every_paper_keeps_the_limits_for_both_numbers():
    met = set()
    for seed in range(300):
        asked = questions(Quiz(check=True), Random(seed))["questions"]
        first, second = (Counter(each[side] for each in asked) for side in ("left", "right"))
        for table, (fewest, most) in LIMITS.items():
            assert fewest <= first[table] <= most
            assert fewest - 1 <= second[table] <= most + 1
        assert 3 <= first[2] + first[5] + first[10] <= 7
        assert len({frozenset((each["left"], each["right"])) for each in asked}) == len(asked) == 25
        met |= {(each["left"], each["right"]) for each in asked}
    assert met == {(first, second) for first in LIMITS for second in LIMITS}
