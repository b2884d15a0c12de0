"""A class's document, and what it says of days that have passed."""

import json
from random import Random

from shmath.classroom.document import read_class, write_class
from shmath.classroom.pupils import Pupil
from shmath.classroom.set_tasks import SetTask
from shmath.classroom.state import Classroom
from shmath.learning.tasks import TaskWish, set_task
from shmath.server.storage import class_document
from shmath.table.deal import Dealer
from tests.support import DATA


def test_both_readers_keep_all_of_a_frozen_document():
    text = (DATA / "class-3.json").read_text(encoding="utf-8")
    classroom = read_class(text)
    assert classroom == class_document.read_class(text) == read_class(write_class(classroom))
    frozen, kept = (json.loads(each)["classroom"] for each in (text, write_class(classroom)))
    assert all(frozen[name] for name in ("tasks", "senders", "gone"))
    for name in ("pupils", "tasks", "senders"):
        for key, fields in frozen[name].items():
            assert {field: kept[name][key][field] for field in fields} == fields


def test_no_change_alters_who_was_asked_before_it():
    rng = Random(1)
    classroom, dealer = Classroom("CODE", "teacher"), Dealer(rng, float)
    days = [f"2027-01-{n:02}" for n in range(1, 29)]

    def asked(day):
        return {
            (name, key, task.due_on(day))
            for name, task in classroom.tasks.items()
            for key in classroom.pupils
            if classroom.asks(task, key, day)
        }

    history = {}
    for today in days:
        for _ in range(3):
            pupil = Pupil("Kid", True, group=rng.choice("AB"), since=today)
            classroom.add(pupil, dealer)
            rng.choice([*classroom.pupils.values()]).move_to(rng.choice("AB"), today)
            text = set_task(TaskWish(), rng)["task"]
            classroom.set_task(SetTask(text, today, rng.choice(["", "A", "B"]), made=today))
            rng.choice([*classroom.tasks.values()]).move_due(f"2027-02-1{rng.randrange(9)}", today)
        history[today] = asked(today)
    assert all(history.values())
    assert {day: asked(day) for day in days} == history
