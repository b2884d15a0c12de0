"""What the page asks about the server itself."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response

from shmath.bots import BOTS
from shmath.server.routes.common import node_of
from shmath.server.views import View

router = APIRouter(prefix="/api")


@router.api_route("/health", methods=["GET", "HEAD"])  # many monitors ask with HEAD
async def health(request: Request) -> View:
    await node_of(request).store.ping()
    return {"app": "shmath", "status": "ok"}


@router.get("/site")
async def site(request: Request) -> View:
    node = node_of(request)
    return {
        "app": "shmath",
        "bots": list(BOTS),
        "public_url": node.public_url,
        "network_url": node.network_url,
    }


@router.get("/qr.svg")
def qr_code(text: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    picture = io.BytesIO()
    segno.make_qr(text).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
