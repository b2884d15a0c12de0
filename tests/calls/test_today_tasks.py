"""A task for the whole term, who hands in, and works that are not to be believed."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.calls.test_homework import answered, link, marks, opened, read, refusal
from tests.classroom.homework import diary

TODAY = datetime.now(UTC).date()
SEVENS = {"kind": "today", "days": 4, "rules": "times-tables", "tables": [7, 8]}


def handed_in(site, text, activities, day=TODAY, who="ana-ana-ana"):
    done = {"task": text, "name": "Ana", "id": "12345678", "day": str(day), "who": who}
    return read(site, link(site, done | {"activities": activities}))["hand_ins"][0]


def test_a_task_for_the_term_opens_as_it_was_set(site):
    wish = SEVENS | {"due": "2027-03-26"}
    assert opened(site, **wish)[1].items() >= wish.items()
    for field, value in [
        *(("due", due) for due in ("2027-02-30", "20270105", "9999-12-31", 0)),
        *(("days", days) for days in (0, 8)),
    ]:
        assert refusal(site.post("/tasks", json=SEVENS | {field: value})) == (422, field)


def test_a_hand_in_reports_her_days_and_her_facts_within_the_tables(site):
    text = opened(site, **SEVENS)[0]
    game = {"kind": "game", "rules": "times-tables", "against": "pip", "done": True}
    activities = [
        {"ago": 40, "kind": "sitting", "known": ["2*7", "7*8"], "done": True},  # too long ago
        {"ago": 3, "kind": "sitting", "known": ["2*3"], "done": True},  # other tables
        {"ago": 2, "kind": "sitting", "known": ["3*7", "2*3"], "slow": ["6*8"], "missed": ["7*8"]},
        {"ago": 2, "kind": "sitting", "done": True},
        {"ago": 2, **game, "known": ["4*8"]},
        {"ago": 1, **game, "rules": "standard"},
        {"ago": 1, **game, "against": "guide"},
        {"ago": 0, **game, "against": "local"},
        {"ago": 0, "kind": "sitting", "known": ["5*7"]},  # not finished
        {"ago": -3, "kind": "sitting", "known": ["7*8"], "done": True},
    ]
    back = handed_in(site, text, activities)
    assert back.items() >= {"who": "ana-ana-ana", "kind": "today", "days": 4, "due": ""}.items()
    day = str(TODAY - timedelta(2))
    assert [[w[k] for k in ("kind", "day", "known", "slow", "missed")] for w in back["works"]] == [
        ["sitting", day, ["3*7"], ["6*8"], ["7*8"]],
        ["game", day, ["4*8"], [], []],
        ["game", str(TODAY), [], [], []],
    ]
    quick = ["2*7", "3*7", "5*7"]  # 4 × 8 came up only in a game, which times nothing
    assert back["levels"] == {"quick": quick, "slow": ["6*8"], "missed": ["7*8"]}
    assert handed_in(site, text, [])["works"] == []


def test_a_work_is_the_same_in_every_later_hand_in(site):
    text = opened(site, **SEVENS)[0]
    early = diary(text, [0, 2])
    first = handed_in(site, text, early, TODAY - timedelta(7))
    more = [each | {"ago": each["ago"] + 7} for each in early + diary(text, [0], seed=2)]
    later = handed_in(site, text, more + diary(text, [1]))
    assert (later["works"][:4], len(later["works"])) == (first["works"], 6)
    assert later["key"] != first["key"]
    other = handed_in(site, text, early, TODAY - timedelta(7), who="another-ana")
    assert len({each["id"] for each in first["works"] + other["works"]}) == 8


def test_a_week_begins_on_monday_and_a_day_needs_both_parts(site):
    text = opened(site, **SEVENS)[0]
    week = {"task": text, "day": "2027-01-07", "activities": diary(text, [0, 1, 3, 4])[:-1]}
    assert site.ok("POST", "/tasks/week", json=week) == {
        "asked": 4,
        "done": 2,
        "days": [True, False, True, False],
    }


def test_two_children_with_one_id_are_both_kept(site):
    done = answered(site, "Sam")
    sent = [done, done | {"name": "Ben"}, done | {"who": "a" * 8}, done | {"who": "b" * 32}]
    found = read(site, " ".join(link(site, each) for each in sent))["hand_ins"]
    assert [each["who"] for each in found] == ["", "", "a" * 8, "b" * 32]
    assert len({each["key"] for each in found}) == 4
    assert len({each["works"][0]["id"] for each in found}) == 4
    for who in "short", "x" * 33:
        assert refusal(site.post("/hand-ins", json=done | {"who": who})) == (422, "who")


@pytest.mark.parametrize("day", ["9999-12-31", "1970-01-01", "0001-01-01"])
def test_a_wrong_clock_hands_in_but_is_not_believed(site, day):
    text = opened(site, **SEVENS)[0]
    back = handed_in(site, text, diary(text, [5]), day)
    assert (back["wrong_clock"], len(back["works"])) == (True, 2)
    assert day not in str(back | marks(site, answered(site) | {"day": day}))


def test_a_day_to_come_is_doubted_and_what_is_no_day_is_refused(site):
    text = opened(site, **SEVENS)[0]
    doubted = [handed_in(site, text, [], TODAY + timedelta(n))["wrong_clock"] for n in (-9, 1, 3)]
    assert doubted == [False, False, True]
    for day in 0, "0", "2027-W01-1":
        assert refusal(site.post("/hand-ins", json=answered(site) | {"day": day})) == (422, "day")


@pytest.mark.parametrize("rules", ["standard", "times-tables"])
def test_four_full_weeks_fit_in_a_link(worker, rules):
    text = opened(worker, kind="today", rules=rules, title="x" * 60)[0]
    back = handed_in(worker, text, diary(text, range(60), each=25))
    assert len(back["works"]) == 56
    assert len(back["text"]) < 1_900
