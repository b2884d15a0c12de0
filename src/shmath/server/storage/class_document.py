"""A class as the JSON that is stored, in today's format and the one before it."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic_core import from_json

from shmath.classroom.state import Classroom


@dataclass
class _Document:
    """Nested, so that a release which knows only format 1 fails to read it, and so keeps it."""

    format: Literal[2]
    classroom: Classroom


_DOCUMENT = TypeAdapter(_Document)


def write_class(classroom: Classroom) -> str:
    return _DOCUMENT.dump_json(_Document(2, classroom)).decode()


def read_class(text: str) -> Classroom:
    stored = from_json(text)
    if "format" not in stored:
        stored = {"format": 2, "classroom": _regrouped(stored)}
    return _DOCUMENT.validate_python(stored).classroom


def _regrouped(flat: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had all its fields side by side. Each part takes those that it has a name for."""
    days, rounds, lesson = flat.get("lessons", []), flat["round"], None
    if flat.get("in_lesson"):
        *days, today = days
        rounds = flat.get("rounds_before", 0)
        lesson = flat | {
            "day": today,
            "rounds": [
                [each for each in flat["pairings"] if each["round"] == number]
                for number in range(rounds + 1, flat["round"] + 1)
            ],
            "waiting": [key for key, pupil in flat["pupils"].items() if pupil["waiting"]],
        }
    past = flat | {"days": days, "rounds": rounds}
    return flat | {"settings": flat, "phase": flat, "lesson": lesson, "past": past}
