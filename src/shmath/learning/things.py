"""What points buy. They are never spent: a thing is hers once she has as many as its price."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from shmath.formats.views import TypedDict

Kind = Literal["wears", "back", "cloth"]
# Each kind's things, the cheapest first.
Wears = Literal["plain", "party", "glasses", "bow", "ears", "wings", "crown"]
Back = Literal["plain", "ladybird", "melon", "tiger", "rainbow", "space", "dragon"]
Cloth = Literal["plain", "sea", "sweets", "jungle", "snow", "night", "palace"]

# The kinds take turns. At 120 points a day, the gaps grow from one day to six, over sixty days.
PRICES = (
    (0, 0, 0),
    (20, 150, 350),
    (600, 900, 1200),
    (1550, 1900, 2300),
    (2700, 3150, 3600),
    (4100, 4600, 5150),
    (5700, 6300, 7000),
)


@dataclass(frozen=True)
class Purse:
    points: int = field(metadata={"ge": 0})


class ThingView(TypedDict):
    name: Wears | Back | Cloth
    kind: Kind
    price: int
    open: bool


class ThingsView(TypedDict):
    things: list[ThingView]
    newest: ThingView  # the dearest that is open
    next: ThingView | None


def things(points: int) -> list[ThingView]:
    """The cheapest first."""
    rounds = zip(get_args(Wears), get_args(Back), get_args(Cloth), strict=True)
    return [
        {"name": name, "kind": kind, "price": price, "open": price <= points}
        for names, prices in zip(rounds, PRICES, strict=True)
        for kind, name, price in zip(get_args(Kind), names, prices, strict=True)
    ]


def things_view(points: int) -> ThingsView:
    every = things(points)
    return {
        "things": every,
        "newest": [thing for thing in every if thing["open"]][-1],
        "next": next((thing for thing in every if not thing["open"]), None),
    }
