"""Whoever sent hand-ins that no card signed."""

from dataclasses import dataclass, field

MAX_SENDERS = 1_000  # in one class


@dataclass
class Sender:
    names: list[str] = field(default_factory=list)  # the latest first
    hand_ins: int = 0
    day: str = ""  # of the latest
    title: str = ""
    wrong_clock: bool = False
    pupil: str | None = None  # the match
    task: str = ""  # the latest one's id
    line: int = 0  # where the latest was in the teacher's text, and the words next to it
    beside: str = ""
    undone: bool = False  # the teacher undid a match, so only she makes the next
