"""The cookie that finds a family's keys again, when a browser has erased what the page stored.

A foreign page can neither read these answers nor send a PUT, because they allow no other origin.
"""

from dataclasses import dataclass, field

from fastapi import Request, Response

from shmath.formats.refusals import BAD_REQUEST
from shmath.formats.views import Done, TypedDict
from shmath.server.routes.children import ChildToken
from shmath.server.routes.common import node_of, routes
from shmath.server.tokens import digest
from shmath.table.refusals import FORBIDDEN

router = routes("/api/children/family")
COOKIE = "shmath-family"
_MOST = 4_000  # characters; a browser drops a longer cookie without a word
_SECONDS = 400 * 86_400  # the longest that browsers allow


@dataclass(frozen=True)
class Family:
    tokens: list[ChildToken] = field(default_factory=list)


class FamilyView(TypedDict):
    tokens: list[str]


def _check_own_page(request: Request) -> None:
    """In case a proxy allows every origin."""
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise FORBIDDEN()


@router.put("")
async def remember_family(request: Request, response: Response, family: Family) -> Done:
    _check_own_page(request)
    value = ".".join(dict.fromkeys(family.tokens))
    if len(value) > _MOST:
        raise BAD_REQUEST(field="tokens", _why=f"are more than {_MOST:,} characters in all")
    response.set_cookie(
        COOKIE,
        value,
        max_age=_SECONDS if value else 0,
        path=None,  # so the browser takes this route's folder, under whatever prefix it sees
        secure=request.url.scheme == "https" or request.headers.get("origin", "")[:6] == "https:",
        httponly=True,
        samesite="strict",
    )
    return {}


@router.get("")
async def find_family(request: Request) -> FamilyView:
    _check_own_page(request)
    tokens = {digest(it): it for it in request.cookies.get(COOKIE, "")[:_MOST].split(".") if it}
    working = await node_of(request).children.working(list(tokens)) if tokens else set()
    return {"tokens": [token for key, token in tokens.items() if key in working]}
