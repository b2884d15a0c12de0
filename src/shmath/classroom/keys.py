"""A class keeps only the digests of its teacher's key and of its cards."""

from hashlib import sha256


def holder_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
