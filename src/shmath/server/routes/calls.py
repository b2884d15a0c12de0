"""Each of `shmath.calls` as a route, which FastAPI then finds, validates and describes."""

from functools import partial
from inspect import Parameter, Signature
from typing import Any

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from shmath.calls import CALLS, sites
from shmath.calls.declaring import Call
from shmath.server.routes.class_access import Taught
from shmath.server.routes.common import FILE_BODY, node_of, read_bytes, routes
from shmath.server.routes.site import ServerSite
from shmath.server.routes.visit import Seated

router = routes("/api")
_CHECKED: dict[object, object] = {sites.Seated: Seated, sites.Taught: Taught}


def _serve(call: Call) -> None:
    file = next((each.name for each in call.parameters if each.annotation is bytes), None)

    async def endpoint(_request: Request, **given: object) -> object:
        site: sites.Site = ServerSite(_request)
        if call.rate:
            site.spend(call.rate)
        if file:
            most = call.most_bytes or node_of(_request).limits.file
            given[file] = await read_bytes(_request, most)
        view = await call.answer(site, **given)
        return Response(view, call.status, media_type=call.media) if call.media else view

    request = Parameter("_request", Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    others = [
        each.replace(annotation=_CHECKED.get(each.annotation, each.annotation))
        for each in call.parameters
        if each.name != file
    ]
    vars(endpoint)["__signature__"] = Signature([request, *others])
    endpoint.__name__, endpoint.__doc__ = call.answer.__name__, call.answer.__doc__

    options: dict[str, Any] = {"response_model": call.view}
    if call.media:
        options = {"response_class": PlainTextResponse if call.view is str else Response}
    if file:
        options["openapi_extra"] = FILE_BODY
    add = partial(router.add_api_route, f"/{call.path}", endpoint, status_code=call.status)
    add(methods=[call.method], **options)
    if call.head:
        add(methods=["HEAD"], include_in_schema=False, **options)


for declared in CALLS:
    _serve(declared)
