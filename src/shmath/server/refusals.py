"""Requests that the server turns down."""


class RefusedError(Exception):
    """An HTTP status, with a code for the page and a message for everyone else."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code


def unavailable() -> RefusedError:
    message = "The database is busy or out of reach. Nothing is lost: try again in a moment"
    return RefusedError(503, "unavailable", message)


def no_token() -> RefusedError:
    return RefusedError(401, "no-token", "This needs a token that this server gave out")


def forbidden() -> RefusedError:
    return RefusedError(403, "forbidden", "Your token does not allow that")
