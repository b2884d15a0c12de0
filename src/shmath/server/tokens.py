"""Secrets that stand in for accounts. Only their digests are kept."""

import hashlib
import secrets
import time


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token(scope: str = "", key: str | None = None) -> str:
    """A fresh token. A client's own random `key` makes a retried request earn the same one."""
    return digest(f"{scope}/{key}") if key else secrets.token_urlsafe(32)


def new_id() -> str:
    """The minute, so that games in play are stored side by side, then 64 random bits."""
    return f"{int(time.time() / 60) % 0x10000:04x}{secrets.token_hex(8)}"
