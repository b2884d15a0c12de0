"""The body of a PATCH, in which only the fields that are sent change."""

from dataclasses import field
from typing import Any

_UNSENT = object()


def unsent(**limits: object) -> Any:
    """A field's default, where null has a meaning of its own."""
    return field(default_factory=lambda: _UNSENT, metadata=limits)


def sent(patch: object, only_of: object = None) -> dict[str, Any]:
    """The fields that were sent, or those of them that `only_of` has too."""
    names = vars(only_of or patch)
    return {name: it for name, it in vars(patch).items() if it is not _UNSENT and name in names}
