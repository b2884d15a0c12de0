"""Secrets that stand in for accounts. Only their digests are kept."""

import secrets

from shmath.classroom.keys import holder_of

digest = holder_of


def new_token(scope: str = "", key: str | None = None) -> str:
    """A fresh token. A client's own random `key` makes a retried request earn the same one."""
    return digest(f"{scope}/{key}") if key else secrets.token_urlsafe(32)
