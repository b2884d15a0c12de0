"""Whoever sent hand-ins that no card signed."""

from dataclasses import dataclass, field


@dataclass
class Sender:
    names: list[str] = field(default_factory=list)  # the latest first
    hand_ins: int = 0
    day: str = ""  # of the latest
    title: str = ""
    wrong_clock: bool = False
    pupil: str | None = None  # the match
