"""A link as a picture."""

import io
from typing import Annotated

import segno
from fastapi import Query, Response

from shmath.server.routes.common import routes

router = routes("/api")


@router.get("/qr.svg", response_class=Response)
def qr_code(text: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    picture = io.BytesIO()
    segno.make_qr(text).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
