"""Secrets that stand in for accounts. Only their digests are kept."""

import hashlib
import secrets


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token(scope: str = "", key: str | None = None) -> str:
    """A fresh token. A client's own random `key` makes a retried request earn the same one."""
    return digest(f"{scope}/{key}") if key else secrets.token_urlsafe(32)
