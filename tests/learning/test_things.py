import re
from itertools import pairwise

import pytest

from shmath.learning.things import things, things_view
from tests.support import ROOT

WEB = ROOT / "src/shmath/web"
A_SITTING, A_DAY = 30, 120  # in points
BOUGHT = [thing for thing in things(0) if thing["price"]]


def opened(points):
    return [thing["name"] for thing in things(points) if thing["open"]]


def test_everybody_has_the_plain_one_of_each_kind():
    assert [(thing["kind"], thing["name"]) for thing in things(0) if thing["open"]] == [
        ("wears", "plain"),
        ("back", "plain"),
        ("cloth", "plain"),
    ]
    assert len({thing["name"] for thing in BOUGHT}) == len(BOUGHT) == 18


def test_one_opens_on_the_first_day_then_every_few_days_for_a_term():
    assert opened(A_SITTING)[3:] == ["party"]
    prices = [thing["price"] for thing in BOUGHT]
    assert all(A_DAY <= dearer - price <= 6 * A_DAY for price, dearer in pairwise(prices))
    assert 50 <= prices[-1] / A_DAY <= 70


@pytest.mark.parametrize("thing", BOUGHT, ids=lambda thing: thing["name"])
def test_a_thing_is_next_until_its_price_and_then_hers_with_all_before_it(thing):
    price = thing["price"]
    assert things_view(price - 1)["next"] == thing
    assert things_view(price)["newest"] == thing | {"open": True}
    assert opened(price) == [*opened(price - 1), thing["name"]]


def test_after_the_last_there_is_no_next():
    assert things_view(10**9)["next"] is None


@pytest.mark.parametrize("thing", BOUGHT, ids=lambda thing: thing["name"])
def test_every_thing_is_drawn_and_named(thing):
    name, kind = thing["name"], thing["kind"]
    assert f"\nthing-{name} =" in (WEB / "words/en.ftl").read_text("utf-8")
    if kind == "wears":
        assert f"\n  {name}: () =>" in (WEB / "parts/wears.js").read_text("utf-8")
    else:
        assert f'url("{kind}s/{name}.svg")' in (WEB / "style/things.css").read_text("utf-8")
        assert (WEB / f"style/{kind}s/{name}.svg").exists()


def contrast_with_white(colour):
    """As WCAG 2 defines it."""
    parts = [part / 255 for part in bytes.fromhex(colour)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


@pytest.mark.parametrize("name", [thing["name"] for thing in BOUGHT if thing["kind"] == "cloth"])
def test_white_text_can_be_read_on_every_colour_of_a_cloth(name):
    drawing = (WEB / f"style/cloths/{name}.svg").read_text("utf-8")
    colours = re.findall(r'(?:fill|stroke)="#(\w+)"', drawing)
    assert colours
    assert {colour for colour in colours if contrast_with_white(colour) < 4.5} == set()
