"""Bytes to text."""

from math import inf

from shmath.formats import refusals

_CODE_PAGES = {"ar": "cp1256"}  # what Windows saves text in, where that is not cp1252


def decode(data: bytes, language: str = "") -> str:
    """Text as editors save it. With a threshold, the library drops the right encoding."""
    from charset_normalizer import from_bytes

    code_page = _CODE_PAGES.get(language.partition("-")[0], "cp1252")
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", code_page], threshold=inf)
    if not found:
        raise refusals.NOT_TEXT()
    # Not `found.best()`: that ranks by what looks like language, and takes some short UTF-8 lists
    # in several alphabets for cp1252. No option cures it. Text is seldom valid UTF-8 by chance.
    return str(max(found, key=lambda each: each.encoding == "utf_8"))
