"""Bytes to text."""

from math import inf

from shmath.formats import refusals


def decode(data: bytes) -> str:
    """Text as editors save it. With a threshold, the library drops the right encoding."""
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf)
    if not found:
        raise refusals.NOT_TEXT()
    # Not `found.best()`: that ranks by what looks like language, and takes some short UTF-8 lists
    # in several alphabets for cp1252. No option cures it. Text is seldom valid UTF-8 by chance.
    return str(max(found, key=lambda each: each.encoding == "utf_8"))
