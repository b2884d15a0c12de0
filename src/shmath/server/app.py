"""The application: routes, the page, security headers, and one shape for every error."""

import mimetypes
import re
from collections.abc import Awaitable
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shmath.core.errors import ShmathError
from shmath.server import refusals
from shmath.server.node import Node
from shmath.server.routes import calls, children, family, friends, pupils, roster, teacher
from shmath.server.routes.common import bad_request
from shmath.table.refusals import NO_ROUTE
from shmath.table.views import RefusalView, refusal_view

WEB = Path(__file__).parents[1] / "web"
_FILES = GZipMiddleware(StaticFiles(directory=WEB, html=True))
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"shmath", b"1"),  # so that the page can tell our refusals from a proxy's
    (b"referrer-policy", b"no-referrer"),
]
_EXTRA_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "2"},
    503: {"Retry-After": "2"},
}
_ESCAPED_HASH = re.compile(r"%(?:25)*23")
_REFUSALS = (ShmathError, RequestValidationError, HTTPException, ClientDisconnect)


def languages() -> dict[str, str]:
    """Each catalogue's own name for its language, so that adding one is adding a file."""
    found = {
        path.stem: path.read_text(encoding="utf-8") for path in sorted(WEB.glob("words/*.ftl"))
    }
    return {
        code: text.split("language-name =")[1].splitlines()[0].strip()
        for code, text in found.items()
    }


def create_app(node: Node) -> ASGIApp:
    api = create_api()
    api.router.lifespan_context = lambda _: node.running()
    for_any_site = CORSMiddleware(
        api,
        allow_origins=["*"],
        allow_methods=["POST", "DELETE"],
        allow_headers=["Authorization", "Shmath-Token"],
        expose_headers=["Shmath", "Retry-After"],
        max_age=86_400,
    )

    prefix = unquote(urlsplit(node.public_url or "").path)
    # A proxy may take the public path off or leave it on, unless it is also one of ours.
    if prefix.split("/")[1:2] in (["api"], *([each.name] for each in WEB.iterdir())):
        prefix = ""

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        scope["node"] = node
        if prefix and scope.get("path") == prefix:
            return await RedirectResponse(f"{prefix}/")(scope, receive, send)
        if prefix and scope.get("path", "").startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix)
        answer = for_any_site if children.is_open_to_any_site(scope.get("path", "")) else api
        return await answer(scope, receive, partial(_send_guarded, scope, send))

    return app


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        described = super().openapi()
        described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        described["security"] = [{"token": []}, {}]
        return described


def create_api() -> FastAPI:
    app = _Api(
        title="Shmath",
        version=version("shmath"),
        docs_url=None,  # those two pages load scripts from elsewhere
        redoc_url=None,
        responses={"default": {"model": RefusalView, "description": "A refusal"}},
        separate_input_output_schemas=False,
        # No setting in the environment may send out a record of children's requests.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
        exception_handlers=dict.fromkeys(_REFUSALS, _refuse),
    )
    for routes in (calls, friends, children, family, pupils, teacher, roster):
        app.include_router(routes.router)
    app.get("/words/languages.json", include_in_schema=False)(cache(languages))
    # Windows' registry may call these plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("text/plain", ".ftl")
    # A mount at / would also catch a route's wrong method, and call it missing.
    app.router.default, app.router.redirect_slashes = _page, False
    return app


async def _page(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["path"].startswith("/api/"):
        raise HTTPException(404)
    # A messenger escaped the link's #. The way back is relative, to hold behind any proxy.
    _, *address = _ESCAPED_HASH.split(scope["raw_path"].decode("latin-1"), maxsplit=1)
    if address:
        page = "../" * address[0].count("/") or "./"
        return await RedirectResponse(f"{page}#{address[0]}")(scope, receive, send)
    return await _FILES(scope, receive, send)


async def _refuse(_: Request, error: Exception) -> Response:
    error.__traceback__ = None  # or it and the request's body may hold each other in a cycle
    if isinstance(error, HTTPException):  # 404 or 405, from the router
        refusal = NO_ROUTE(_detail=error.detail)
        return JSONResponse(refusal_view(refusal), error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = bad_request(first["loc"][1:], first["msg"])
    refusal = error if isinstance(error, ShmathError) else refusals.CUT_SHORT()
    status = refusals.STATUSES.get(refusal.code, refusals.OTHERWISE)
    return JSONResponse(refusal_view(refusal), status, _EXTRA_HEADERS.get(status))


def _send_guarded(scope: Scope, send: Send, message: Message) -> Awaitable[None]:
    if message["type"] == "http.response.start":
        caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
        message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
    return send(message)
