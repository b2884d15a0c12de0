"""The application: routes, the page, security headers, and one shape for every error."""

import mimetypes
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shmath.core.errors import ShmathError
from shmath.server.node import Node
from shmath.server.refusals import RefusedError
from shmath.server.routes import coach, games, practice, pupils, site, teacher
from shmath.server.routes.common import bad_request

STATIC = Path(__file__).with_name("static")
_FILES = GZipMiddleware(StaticFiles(directory=STATIC, html=True))
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_EXTRA_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "2"},
    503: {"Retry-After": "2"},
}
_REFUSALS = (RefusedError, ShmathError, RequestValidationError, HTTPException, ClientDisconnect)


def create_app(node: Node) -> ASGIApp:
    framework = _framework(node)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        scope["node"], send = node, partial(_send_guarded, scope, send)
        if endpoint := _busy_endpoint(scope):
            request = Request(scope, receive)
            try:
                response = await endpoint(request)
            except _REFUSALS as error:
                response = await _refuse(request, error)
            await response(scope, receive, send)
        else:
            await framework(scope, receive, send)

    return app


def _busy_endpoint(scope: Scope) -> Callable[[Request], Awaitable[Response]] | None:
    """These skip FastAPI, whose dozen layers every waiting request would hold and wake."""
    for route in games.BUSIEST:
        if scope.get("method") in (route.methods or ()) and (
            found := route.path_regex.match(scope["path"])
        ):
            scope["path_params"] = found.groupdict()
            return route.endpoint
    return None


def _framework(node: Node) -> FastAPI:
    app = FastAPI(
        routes=list(games.BUSIEST),  # so that it can tell their wrong methods
        openapi_url=None,
        lifespan=lambda _: node.running(),
        # No setting in the environment may send out a record of children's requests.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
        exception_handlers=dict.fromkeys(_REFUSALS, _refuse),
    )
    for routes in (games, coach, practice, pupils, teacher, site):
        app.include_router(routes.router)
    # Windows' registry may call these plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # A mount at / would also catch a route's wrong method, and call it missing.
    app.router.default, app.router.redirect_slashes = _page, False
    return app


async def _page(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["path"].startswith("/api/"):
        raise HTTPException(404)
    await _FILES(scope, receive, send)


async def _refuse(_: Request, error: Exception) -> Response:
    error.__traceback__ = None  # or it and the request's body may hold each other in a cycle
    if isinstance(error, ShmathError):
        truth = f". {error.facts['truth']}" if "truth" in error.facts else ""
        body = {"code": error.code, "message": f"{error}{truth}", "facts": error.facts}
        return JSONResponse(body, 422)
    if isinstance(error, RequestValidationError):
        error = bad_request(error.errors()[0]["loc"], error.errors()[0]["msg"])
    elif isinstance(error, HTTPException):
        body = {"code": "no-route", "message": error.detail}
        return JSONResponse(body, error.status_code, error.headers)
    if not isinstance(error, RefusedError):
        error = RefusedError(400, "cut-short", "The request was cut short")
    headers = _EXTRA_HEADERS.get(error.status)
    return JSONResponse({"code": error.code, "message": str(error)}, error.status, headers)


def _send_guarded(scope: Scope, send: Send, message: Message) -> Awaitable[None]:
    if message["type"] == "http.response.start":
        caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
        message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
    return send(message)
