"""What a child's points have opened. Nothing is kept."""

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site
from shmath.learning.things import Purse, ThingsView, things_view

calls = Calls()


@calls("POST", "things")
async def things(_: Site, purse: Purse) -> ThingsView:
    return things_view(purse.points)
