"""Closing a year: the pupils stay, and their work goes."""

from dataclasses import replace

from shmath.classroom.backups.refusals import IN_LESSON
from shmath.classroom.diaries import DiaryChange, EmptyDiary, EraseDiary
from shmath.classroom.senders import Sender
from shmath.classroom.state import Classroom, Past


def close_year(classroom: Classroom, today: str) -> list[DiaryChange]:
    """Nothing is marked as removed, so that the year's backup can bring it all back."""
    if classroom.lesson:
        raise IN_LESSON()
    erased = [*map(EraseDiary, classroom.senders)]
    classroom.senders = {
        key: Sender(each.names, pupil=each.pupil, undone=each.undone)
        for key, each in classroom.senders.items()
        if each.pupil
    }
    for pupil in classroom.pupils.values():
        pupil.swapped = {}
    classroom.tasks = {}
    classroom.past = Past(rounds=classroom.past.rounds)
    classroom.settings = replace(classroom.settings, holidays=[])
    return [*erased, *(EmptyDiary(key, today) for key in classroom.pupils)]
