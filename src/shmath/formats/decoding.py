"""Bytes to text."""

from shmath.formats import refusals


def decode(data: bytes) -> str:
    """Text as editors save it. With its defaults the library misreads short Windows files."""
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
    if not found:
        raise refusals.NOT_TEXT()
    return str(max(found, key=lambda each: each.encoding == "utf_8"))  # seldom valid by chance
