"""A pupil's work as text, and the teacher's reading of many."""

from shmath.classroom.hand_ins.finding import HandInsView, ProblemView, read_hand_in, read_hand_ins
from shmath.classroom.hand_ins.form import sender
from shmath.classroom.hand_ins.marking import HandInView
from shmath.classroom.hand_ins.rows import once
from shmath.classroom.hand_ins.writing import Finished, HandInTextView, hand_in

__all__ = [
    "Finished",
    "HandInTextView",
    "HandInView",
    "HandInsView",
    "ProblemView",
    "hand_in",
    "once",
    "read_hand_in",
    "read_hand_ins",
    "sender",
]
