"""A class as the JSON that is stored."""

import json
from dataclasses import asdict, dataclass
from typing import Literal

from shmath.classroom.state import Classroom
from shmath.formats.shapes import read_shape


@dataclass
class Document:
    """A release fails to read a format that it does not know, and so keeps it whole."""

    classroom: Classroom
    format: Literal[2, 3]  # 3 only added fields


def document_of(classroom: Classroom) -> Document:
    return Document(classroom, 3)


def write_class(classroom: Classroom) -> str:
    return json.dumps(asdict(document_of(classroom)), separators=(",", ":"), default=sorted)


def read_class(text: str) -> Classroom:
    return read_shape(json.loads(text), Document, "class").classroom
