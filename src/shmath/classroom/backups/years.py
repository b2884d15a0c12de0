"""Closing a year: the pupils stay, and their work goes."""

from dataclasses import replace
from datetime import date

from shmath.classroom.backups.refusals import IN_LESSON
from shmath.classroom.diaries import DiaryChange, EraseDiary
from shmath.classroom.senders import Sender
from shmath.classroom.state import Classroom, Past


def close_year(classroom: Classroom, today: date) -> list[DiaryChange]:
    """Nothing is marked as removed, so that the year's backup can bring it all back."""
    if classroom.lesson:
        raise IN_LESSON()
    diaries = [*classroom.pupils, *classroom.senders]
    classroom.senders = {
        key: Sender(each.names, pupil=each.pupil)
        for key, each in classroom.senders.items()
        if each.pupil
    }
    for pupil in classroom.pupils.values():
        pupil.left, pupil.swapped = [], {}
    classroom.tasks, classroom.closed = {}, str(today)
    classroom.past = Past(rounds=classroom.past.rounds)
    classroom.settings = replace(classroom.settings, holidays=[])
    return [*map(EraseDiary, diaries)]
