"""What the page asks about the server itself."""

import io
from typing import Annotated

import segno
from fastapi import Query, Request, Response

from shmath.formats.views import TypedDict
from shmath.server.addresses import LOOPBACK, is_loopback, url
from shmath.server.routes.common import address_of, node_of, routes
from shmath.table.views import SiteView, site_view

router = routes("/api")


class HealthView(TypedDict):
    app: str
    status: str


@router.get("/health")
@router.head("/health", include_in_schema=False)  # many monitors ask with HEAD
async def health(request: Request) -> HealthView:
    await node_of(request).store.ping()
    return {"app": "shmath", "status": "ok"}


@router.get("/site")
async def site(request: Request) -> SiteView:
    node = node_of(request)
    (here, port), local = request.scope["server"], None
    # A visitor on this very computer, by its network address: their own games are at the other.
    if (
        node.network_urls
        and address_of(request) == here
        and not (is_loopback(here) or node.public_url)
    ):
        local = url(LOOPBACK, port)
    return site_view(node.public_url, node.network_urls, local)


@router.get("/qr.svg", response_class=Response)
def qr_code(text: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    picture = io.BytesIO()
    segno.make_qr(text).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
