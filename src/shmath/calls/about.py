"""What the page asks about the site itself."""

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site
from shmath.formats.views import TypedDict
from shmath.table.views import SiteView

calls = Calls()


class HealthView(TypedDict):
    app: str
    status: str


@calls("GET", "health", head=True)  # many monitors ask with HEAD
async def health(site: Site) -> HealthView:
    await site.ping()
    return {"app": "shmath", "status": "ok"}


@calls("GET", "site")
async def site(site: Site) -> SiteView:
    return site.view()
