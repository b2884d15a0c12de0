"""A way to one fact, for a game, a hint or a grown-up's page. It keeps nothing."""

from dataclasses import dataclass, field

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site
from shmath.learning.facts import FACTS, read_fact
from shmath.learning.ways import TaughtView, taught_view

calls = Calls()
MAX_KNOWN = 2 * len(FACTS)  # 7*8 may also come as 8*7


@dataclass(frozen=True)
class WayWish:
    fact: str
    known: list[str] = field(default_factory=list, metadata={"max_length": MAX_KNOWN})
    missed: list[str] = field(default_factory=list, metadata={"max_length": MAX_KNOWN})


@calls("POST", "practice/way")
async def way_to(_: Site, wish: WayWish) -> TaughtView:
    fact = read_fact(wish.fact, "fact")
    known = {read_fact(key, f"known.{n}") for n, key in enumerate(wish.known)}
    missed = {read_fact(key, f"missed.{n}") for n, key in enumerate(wish.missed)}
    return taught_view(fact, known - missed, missed)
