import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from shmath.classroom.hand_ins import read_hand_ins
from shmath.classroom.markbook import Book, class_markbook, markbook
from shmath.classroom.markbook_entries import KeptHandIns, entries
from shmath.classroom.markbook_matches import best_fits
from shmath.classroom.markbook_weeks import Assignment, LeftGroup, Link, Listed
from shmath.classroom.results import Work
from shmath.formats.shapes import read_body
from shmath.learning.tasks import read_task
from tests.classroom.homework import link, task
from tests.classroom.school import practised

MONDAY = date(2027, 1, 4)
DAILY = task(kind="today", rules="times-tables", tables=[7], days=3)
CHECK = task(kind="check", due="2027-01-08")
ANA, BEN = Listed("ana", "Ana Ruiz", "Owls"), Listed("ben", "Ben Ode", "Foxes")


def day(n):
    return MONDAY + timedelta(n)


def entries_of(*links, today=date(2027, 6, 1), **more):
    read = read_hand_ins("\n\n".join(links).encode(), today)
    assert read["problems"] == []
    kept = [{**each, "id": each["key"], **more} for each in read["hand_ins"]]
    return entries(read_body(json.dumps({"hand_ins": kept}).encode(), KeptHandIns))["entries"]


def daily(on, days, who="a" * 12, name="Ana"):
    return practised(DAILY, name, who, day(on), [*map(day, days)])


def assigned(text, on=0, group=None, **more):
    return Assignment(day(on), [Link(read_task(text).id, group)], **more)


def opened(today, tasks, sent, pupils=(ANA, BEN)):
    """Each sender is matched by her first letter."""
    matches = {each.sender: {"A": "ana", "B": "ben"}[each.name[0]] for each in sent}
    return markbook(Book(day(today), list(pupils), matches, tasks, sent))


def told(view, *fields):
    """For each row, these fields of each week, the first week first."""
    return [
        [cell and tuple(cell[name] for name in fields) for cell in reversed(row["cells"])]
        for row in view["rows"]
    ]


@pytest.mark.parametrize(("today", "state"), [(3, "awaited"), (4, "missing"), (90, "missing")])
def test_a_task_is_missing_from_the_day_that_it_is_due(today, state):
    sent = entries_of(link(CHECK, "Ana", 1, day(1)))
    view = opened(today, [assigned(CHECK, due=day(4))], sent)
    assert told(view, "state", "mark") == [[("done", 96)], [(state, None)]]
    assert view["weeks"] == [{"monday": "2027-01-04", "asked": 2, "handed": 1}]


def test_late_work_goes_in_the_week_that_it_was_due_also_when_the_task_is_not_kept():
    sent = entries_of(link(CHECK, "Ana", 1, day(4)), link(CHECK, "Ben", 2, day(8)))
    for tasks in ([assigned(CHECK, due=day(4))], []):
        view = opened(9, tasks, sent)
        assert told(view, "state", "late") == [[("done", False)], [("done", True)]]
        assert [row["late"] for row in view["rows"]] == [0, 1]


def test_a_second_go_gives_the_mark_and_does_not_make_her_late():
    first, second = entries_of(link(CHECK, "Ana", 1, day(1)), link(CHECK, "Ana", 2, day(9)))
    second = replace(second, marks=[day(9).toordinal(), 0, 25, 25])
    view = opened(9, [assigned(CHECK, due=day(4))], [second, first], [ANA])
    assert told(view, "right", "of", "late") == [[(25, 25, False)]]


def test_of_two_goes_on_one_day_the_better_counts():
    (first,) = entries_of(link(CHECK, "Ana", 1, day(1)))
    worse = replace(first, marks=[day(1).toordinal(), 0, 5, 25])
    for sent in ([first, worse], [worse, first]):
        assert told(opened(2, [], sent, [ANA]), "right") == [[(24,)]]


def test_a_task_is_asked_only_of_its_group_and_of_those_who_were_there():
    tasks = [assigned(CHECK, group="Owls", due=day(4))]
    newcomer = Listed("new", "Cy", "Owls", since=day(5))
    assert told(opened(9, tasks, [], [ANA, BEN, newcomer]), "state") == [
        [("missing",)],
        [None],
        [None],
    ]


def test_daily_practice_counts_each_day_once_however_often_it_is_handed_in():
    days, tasks = [0, 1, 3, 7, 14], [assigned(DAILY, days=3)]
    every_week = opened(15, tasks, entries_of(daily(4, days), daily(11, days), daily(14, days)))
    assert told(every_week, "state", "days") == [
        [("done", 3), ("short", 1), ("done", 1)],
        [("missing", 0), ("missing", 0), ("awaited", 0)],
    ]
    assert every_week["rows"] == opened(15, tasks, entries_of(daily(14, days)))["rows"]


def test_two_devices_days_add_up_and_a_shared_day_counts_once():
    sent = entries_of(daily(4, [0, 1]), daily(4, [1, 2], who="b" * 12))
    assert told(opened(7, [assigned(DAILY, days=3, due=day(6))], sent, [ANA]), "days") == [[(3,)]]


def test_a_holiday_is_no_week_and_a_short_first_week_asks_for_less():
    sent = entries_of(daily(16, [5, 6, 14, 15, 16]))
    view = opened(16, [assigned(DAILY, on=5, days=3)], sent, [ANA])
    assert [week["monday"] for week in view["weeks"]] == ["2027-01-18", "2027-01-04"]
    assert told(view, "state", "days", "asked") == [[("done", 2, 2), ("done", 3, 3)]]


@pytest.mark.parametrize(
    ("groups", "weeks"),
    [(["Foxes"], [14]), (["Owls"], [0, 7]), (["Owls", "Foxes"], [0, 7, 14]), ([None], [0, 7, 14])],
)
def test_a_task_is_asked_of_the_group_that_she_was_in_at_the_time(groups, weeks):
    moved = replace(BEN, left=[LeftGroup("Owls", day(11))])
    links = [Link(str(group), group) for group in groups]
    view = opened(30, [Assignment(day(n), links, day(n + 4)) for n in (0, 7, 14)], [], [moved])
    assert [week["monday"] for week in reversed(view["weeks"])] == [str(day(n)) for n in weeks]
    assert view["rows"][0]["missing"] == len(weeks)


def test_her_new_groups_daily_practice_is_asked_from_the_day_of_the_move():
    moved = replace(BEN, group="Owls", left=[LeftGroup("Foxes", day(12))])
    sent = entries_of(daily(13, [0, 1, 2, 7, 8, 9]))
    view = opened(13, [assigned(DAILY, group="Owls", days=3)], sent, [ANA, moved])
    assert told(view, "state", "asked")[1] == [None, ("missing", 2)]


@pytest.mark.parametrize(("group", "missing"), [(None, [0, 0, 0]), ("Owls", [0, 0, 1])])
def test_a_week_is_a_holiday_unless_enough_of_the_tasks_pupils_practise(group, missing):
    pupils = [ANA, BEN, Listed("cy", "Cy", "Owls")]
    view = opened(8, [assigned(DAILY, group=group, days=3)], entries_of(daily(4, [0, 1])), pupils)
    assert [row["missing"] for row in view["rows"]] == missing


@pytest.mark.parametrize(("end", "asked", "bens"), [(0, 0, None), (1, 0, None), (2, 3, (3,))])
def test_a_last_week_with_too_few_days_asks_for_nothing(end, asked, bens):
    tasks, sent = [assigned(DAILY, on=-7, days=3, due=day(end))], entries_of(daily(0, [0]))
    for today in (end, 30):
        assert told(opened(today, tasks, sent), "asked") == [[(asked,)], [bens]]


@pytest.mark.parametrize("there", [0, 2])
def test_a_later_hand_in_that_only_adds_a_game_with_nothing_right_still_counts(there):
    (entry,) = entries_of(daily(0, [0]))
    before = replace(entry, marks=[day(0).toordinal(), 0, 5, 6])
    after = replace(entry, marks=[day(0).toordinal(), 1, 5, 6 + there])
    for sent in ([before, after], [after, before]):
        assert told(opened(1, [], sent, [ANA]), "days", "of") == [[(1, 6 + there)]]


def test_a_wrong_clock_makes_nobody_late_and_gives_no_days():
    sent = entries_of(
        link(CHECK, "Ana", 1, day(200)),
        daily(200, [199, 200], name="Ben"),
        today=day(3),
        taken="2027-01-07",
    )
    tasks = [
        assigned(CHECK, group="Owls", due=day(4)),
        Assignment(day(0), [Link("x", "Foxes")], day(6), 3),
    ]
    view = opened(300, tasks, sent)
    assert told(view, "state", "late")[0] == [("done", False)]
    assert not any(cell and cell["days"] for cell in view["rows"][1]["cells"])
    assert [each["wrong_clock"] for each in view["senders"]] == [True, True]


def test_each_fact_stands_as_she_last_met_it():
    works = [
        Work("1", "ana", "2027-01-04", 1, missed=["7*8", "6*7"], known=["3+4"]),
        Work("2", "ana", "2027-01-11", 2, known=["6*7"], slow=["7*7"]),
        Work("3", "ben", "2027-01-04", 1, missed=["7*8"], known=["7*7"]),
    ]
    view = class_markbook({"ana": "Ana", "ben": "Ben"}, works, ["2027-01-04", "2027-01-11"], day(0))
    assert [tuple(each.values()) for each in view["rows"][0]["topics"]] == [
        ("6", 1, 0, []),
        ("7", 1, 1, ["7 × 8 = 56"]),
        ("8", 0, 0, ["7 × 8 = 56"]),
        ("+", 1, 0, []),
    ]
    hardest = [
        (it["question"]["key"], it["missed"], it["slow"], it["met"]) for it in view["hardest"]
    ]
    assert hardest == [("7*8", 2, 0, 2), ("7*7", 0, 1, 2)]
    assert view["hardest"][0]["way"]["steps"][-1]["result"] == 56
    assert told(view, "state", "mark") == [
        [("done", 33), ("done", 100)],
        [("done", 50), ("missing", None)],
    ]


NAMES = [
    "Sam Adams",
    "Samuel Brown",
    "Zoë O'Neill",
    "Isabella Cruz",
    "Al Green",
    "Alice Wu",
    "Mo",
    "Mo Ali",
]


@pytest.mark.parametrize(
    ("typed", "likely"),
    [
        ("Sam", ["Sam Adams", "Samuel Brown"]),
        ("sam b", ["Samuel Brown"]),
        ("ADAMS, Sam", ["Sam Adams"]),
        ("zoe oneill", ["Zoë O'Neill"]),
        ("Isabela", ["Isabella Cruz"]),
        ("Al", ["Al Green"]),
        ("Mo", ["Mo", "Mo Ali"]),
        ("Sam Carter", []),
        ("S", []),
        ("🦊", []),
    ],
)
def test_a_name_suggests_those_that_it_fits(typed, likely):
    assert best_fits([typed], {name: name for name in NAMES})[1] == likely


def test_a_suggestion_is_sure_only_when_nobody_else_has_a_claim():
    sams = [Listed("a", "Sam Adams", "Owls"), Listed("b", "Sam Brown", "Foxes"), ANA, BEN]
    names = ["Sam", "Ana", "Ben", "ben o"]
    sent = entries_of(*(daily(4, [0], str(n) * 12, name) for n, name in enumerate(names)))

    def suggested(tasks, matches):
        view = markbook(Book(day(4), sams, matches, tasks, sent))
        return [(each["likely"], each["sure"]) for each in view["senders"] if not each["pupil"]]

    assert suggested([], {}) == [
        (["a", "b"], False),
        (["ana"], True),
        (["ben"], False),
        (["ben"], False),
    ]
    foxes = [assigned(DAILY, group="Foxes", days=3)]
    assert suggested(foxes, {sent[2].sender: "ben"}) == [
        (["b"], True),
        (["ana"], True),
        (["ben"], False),
    ]


def test_with_no_list_two_sams_are_two_rows_and_those_with_no_who_go_by_name():
    sent = entries_of(
        daily(4, [0], "a" * 12, "Sam"),
        daily(4, [0], "b" * 12, "Sam"),
        link(CHECK, "Mia", 1),
        link(CHECK, "MIA ", 2),
    )
    view = markbook(Book(day(4), entries=sent, unmatched=True))
    assert sorted(row["name"].lower() for row in view["rows"]) == ["mia", "sam", "sam"]
