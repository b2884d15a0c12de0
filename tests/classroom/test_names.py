import pytest

from shmath.classroom.matching import Fit, fit
from shmath.classroom.names import folded


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Orla O\u2019Dowd", "Orla O'Dowd"),
        ("Ben  ODE", "Ben Ode"),
        ("Zoë Ruiz-Gil", "Zoe Ruiz Gil"),
        ("Łukasz Strauß", "lukasz strauss"),
        ("IŞIK", "Iş\u0131k"),
        ("Σοφία", "ΣΟΦΙΑ"),
        ("ليلي", "ليلى"),
        ("أَحْمَد", "احمد"),
        ("فاطمة", "\u200f" + "فاطمه"),
    ],
)
def test_two_spellings_are_one_name(one, other):
    assert folded(one) == folded(other)
    assert fit(one, other) is Fit.WHOLE


@pytest.mark.parametrize(
    ("one", "other"),
    [("रानी", "रीना"), ("ปิติ", "ปีติ"), ("かな", "がな"), ("Sam 1", "Sam 2"), ("?", "!")],
)
def test_two_names_are_never_one_beyond_doubt(one, other):
    assert folded(one) != folded(other)
    assert fit(one, other) <= Fit.MISSPELT
