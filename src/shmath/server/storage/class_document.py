"""A class's document in every format that a server has stored. Pydantic is for speed."""

from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json

from shmath.classroom.document import Document, document_of
from shmath.classroom.state import Classroom

_DOCUMENT = TypeAdapter(Document)


def write_class(classroom: Classroom) -> str:
    return _DOCUMENT.dump_json(document_of(classroom)).decode()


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
