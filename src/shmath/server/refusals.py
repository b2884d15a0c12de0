"""The server's own refusals, and the status of every code."""

from shmath.core.errors import Cause, ShmathError

CUT_SHORT = Cause("cut-short", "The request was cut short")
TOO_SLOW = Cause("too-slow", "The request took too long to arrive")
SLOW_DOWN = Cause("slow-down", "Too many {_what}. Try again in a moment")
COACH_BUSY = Cause("coach-busy", "The coach is busy. Try again in a moment")
CHILD_DELETED = Cause("child-deleted", "This child was deleted from the server")
CHILD_REPLACED = Cause("child-replaced", "This key was cancelled and replaced", code="no-token")
DIARY_FULL = Cause("diary-full", "This child's diary is as large as the server allows")
SERVER_FULL = Cause("server-full", "This server has no room for more children or rows")


class UnavailableError(ShmathError):
    """Nothing was wrong with the request, so whoever made it tries again later."""


UNAVAILABLE = Cause(
    "unavailable",
    "The database is busy or out of reach. Nothing is lost: try again in a moment",
    UnavailableError,
)

_CODES = {
    400: "cut-short",
    401: "no-token",
    403: "forbidden not-your-turn hints-off closed no-tutor",
    404: "no-game no-class no-pupil no-task no-turn no-lesson no-route",
    408: "too-slow",
    409: "stale taken not-over no-rematch name-taken nobody no-round class-full class-over"
    " same-deal",
    410: "child-deleted",
    413: "too-large",
    423: "paused",
    429: "slow-down",
    503: "unavailable coach-busy",
    507: "server-full diary-full",
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}
OTHERWISE = 422
