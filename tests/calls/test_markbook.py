"""The meaning of each mark. Days are counted from a Monday."""

import json
from dataclasses import asdict
from datetime import UTC, date, datetime
from random import Random

import pytest

from shmath.classroom.document import read_class, write_class
from shmath.classroom.markbook import sheets
from shmath.classroom.results import Work
from shmath.learning.activities import Deed
from tests.calls.teaching import MONDAY, TIMES, Class, closing, days, on, practice
from tests.classroom.homework import link, task
from tests.classroom.school import practised
from tests.server.test_classes import Lesson
from tests.servers import everything_stored, serving, until


@pytest.fixture
def it(worker):
    return Class(worker, "Ana", "Ben")


def lessons(it, held, works):
    """As a server's backup brings them to the static site."""
    kept = it.site.tab.device.classes[it.code]
    classroom = read_class(kept["stored"]["document"])
    classroom.past.days = [on(n) for n in held]
    kept["stored"]["document"] = write_class(classroom)
    kept["diaries"][" lessons"] = {work.id: asdict(work) for work in works}


def test_days_by_week_and_quick_facts_with_no_share_right(site):
    it = Class(site, "Ana", "Ben")
    it.daily(0, tables=[7])
    it.sync("Ana", days(0, 1, 3, tables=[7], known=["6*7"]))
    it.sync("Ana", practice(8, [7], known=["7*9", "2*3"], slow=["7*7"], missed=["7*8"]))
    assert it.marks("Ana", 15) == {0: "done 3/3", 7: "short 1/3", 14: "awaited 0/3"}
    assert it.marks("Ben", 15) == {0: "missing 0/3", 7: "missing 0/3", 14: "awaited 0/3"}
    book = it.book(15)
    assert [(week["start"], week["handed"], week["asked"]) for week in book["weeks"]] == [
        (on(14), 0, 2),
        (on(7), 1, 2),
        (on(0), 1, 2),
    ]
    ana, ben = book["rows"]
    assert (ana["quick"], ana["facts"], ana["growth"], ana["gained"]) == (2, 11, [1, 2, 2], 1)
    assert (ben["quick"], ben["facts"], ben["missing"]) == (0, 11, 2)
    sevens = {"topic": "7", "quick": 2, "known": 0, "slow": 1, "missed": ["7 × 8 = 56"]}
    assert sevens in ana["topics"]
    assert [each["question"]["key"] for each in book["hardest"]] == ["7*8", "7*7"]


def test_a_day_needs_the_tasks_own_sitting_and_a_game_on_its_sums(it):
    it.daily(0)
    sitting, game = practice(2)
    it.sync("Ana", [*practice(0, [3]), practice(1)[0], sitting, game | {"rules": "standard"}])
    it.sync("Ben", [*practice(0, [3]), *closing("", 1)])
    assert (it.marks("Ana", 7)[0], it.marks("Ben", 7)[0]) == ("short 0/3", "missing 0/3")


def test_later_changes_leave_a_finished_week_alone(it):
    it.move("Ana", "Owls", -1)
    term, check = it.daily(0, group="Owls"), it.set(7, due=11)
    it.sync("Ana", days(0, 1, 2, 7, 8, 9) + closing(check, 12))
    before = {name: it.marks(name, 14) for name in it.ids}
    assert before["Ana"] == {0: "done 3/3", 7: "done late 3/3 20 of 25", 14: "awaited 0/3"}
    assert before["Ben"] == {7: "missing"}
    it.daily(14, [3, 4], days=5)
    it.sync("Ana", days(14, 15, tables=[3, 4]))
    it.move("Ana", "", 15)
    it.move("Ben", "Owls", 15)
    it.due(term, 1, 15)
    it.due(check, 30, 15)
    it.add("Cy", 15, "Owls")
    for name, marks in before.items():
        assert {k: v for k, v in it.marks(name, 28).items() if k < 14} == {
            k: v for k, v in marks.items() if k < 14
        }
    assert it.marks("Ana", 21)[14] == "short 2/5"
    assert it.marks("Cy", 21) == {14: "missing 0/5", 21: "awaited 0/5"}


def test_a_move_leaves_the_weeks_of_a_task_that_was_set_from_an_earlier_day_that_same_day(it):
    it.move("Ana", "Owls", 14)
    for group, tables in ("Owls", [2, 5]), ("Foxes", [7]):
        wish = {"kind": "today", "rules": TIMES, "tables": tables, "group": group, "day": on(0)}
        it.teach("POST", "/tasks", 14, json=wish)
    it.sync("Ana", days(0, 1, 2) + days(14, tables=[7]))
    it.move("Ana", "Foxes", 14)
    assert it.marks("Ana", 14) == {0: "done 3/3", 7: "missing 0/3", 14: "awaited 1/3"}


def test_a_removed_task_stays_in_finished_weeks_also_in_a_backup(it):
    tasks = [it.daily(0), it.set(7, 11), it.set(7, 18), it.set(14, 18)]
    it.sync("Ana", days(0, 1, 2) + closing(tasks[1], 12))

    def saved():
        return json.dumps(it.teach("GET", "/backup")).encode()

    def check():
        assert it.marks("Ana", 30) == {0: "done 3/3", 7: "missing late 0/3 20 of 25"}
        assert it.marks("Ben", 30) == {0: "missing 0/3", 7: "missing 0/3"}
        assert it.teach("GET")["tasks"] == []

    before = saved()
    for key in tasks:
        it.teach("DELETE", f"/tasks/{key}", 15)
    check()
    after = saved()
    for backups in [after], [after, before], [before, after]:
        it.teach("DELETE")
        for each in backups:
            it.site.ok("POST", "/backups", content=each)
        check()


def test_the_last_daily_task_that_a_card_brings_is_the_one_that_she_is_marked_on(worker):
    it = Class(worker, "Ana")
    it.move("Ana", "Owls", -1)
    it.daily(0, [7], group="Owls")
    it.daily(0, [3])
    it.daily(7, [9], due=13)
    it.teach("DELETE", f"/tasks/{it.daily(14, [4])}", 21)
    classroom = read_class(worker.tab.device.classes[it.code]["stored"]["document"])
    for day, tables in (0, [7]), (7, [9]), (21, [7]):
        last = classroom.tasks_for(it.ids["Ana"], date.fromisoformat(on(day)))
        assert [each for each in last if each.made <= on(day)][-1].brief.tables == tables
        assert it.book(day)["rows"][0]["tables"] == tables


@pytest.mark.parametrize("other", ["local", "friend", "class"])
def test_a_game_with_a_person_hides_no_game_against_a_character_in_a_hand_in(it, other):
    it.daily(0)
    done = [
        {"ago": ago, "rules": TIMES, "done": True, **each}
        for ago in range(7)
        for each in (
            {"kind": "sitting", "tables": [2, 5], "known": ["2*5"]},
            {"kind": "game", "against": other},
            {"kind": "game", "against": "pip"},
        )
    ]
    work = {"task": it.text, "name": "Ana", "id": "a" * 8, "day": on(6), "activities": done}
    text = it.site.ok("POST", "/hand-ins", json=work)["text"]
    it.teach("POST", "/hand-ins", content=f"hand-in/{text}".encode())
    assert it.marks("Ana", 7)[0] == "done 7/3"


def test_a_newer_daily_task_takes_the_place_of_the_older(it):
    it.daily(0)
    it.daily(9, [3], days=4)
    it.sync("Ana", days(7, 8, 14) + days(10, 15, tables=[3]))
    assert it.marks("Ana", 21).items() >= {7: "done 3/3", 14: "short 1/4"}.items()


def test_only_the_teacher_makes_a_holiday(it):
    for n in range(4):
        it.add(f"Pupil {'wxyz'[n]}", -1)
    it.daily(0)
    it.set(0, due=2)
    it.sync("Ana", days(0, 1))
    week = it.book(7)["weeks"][1]
    assert (week["asked"], week["quiet"], week["holiday"]) == (6, True, False)
    assert it.marks("Ben", 7)[0] == "missing 0/3"
    it.teach("PATCH", json={"holidays": [on(0)]})
    week = it.book(7)["weeks"][1]
    assert (week["quiet"], week["holiday"]) == (False, True)
    assert (it.marks("Ana", 7)[0], it.marks("Ben", 7)) == ("done 2/0", {7: "awaited 0/3"})


@pytest.mark.parametrize(
    ("day", "due", "last", "week"), [(0, 3, 3, 0), (6, 6, 6, 0), (1, None, 6, 0), (6, None, 13, 7)]
)
def test_a_task_is_missing_only_after_its_last_day(it, day, due, last, week):
    it.set(day, due)
    assert it.marks("Ana", day - 1) == {}
    assert it.marks("Ana", day) == it.marks("Ana", last) == {week: "awaited"}
    assert it.marks("Ana", last + 1) == {week: "missing"}


@pytest.mark.parametrize("against", ["local", "friend"])
def test_a_game_with_somebody_at_home_is_her_game_of_the_day(it, against):
    it.daily(0)
    sitting, game = practice(0)
    it.sync("Ana", [sitting, game | {"against": against}])
    assert it.marks("Ana", 7)[0] == "short 1/3"


def test_too_few_days_of_a_week_are_held_against_nobody(it):
    it.daily(6, due=15)
    it.sync("Ana", days(6, 14))
    assert (it.marks("Ana", 6), it.marks("Ben", 6)) == ({0: "done 1/1"}, {0: "awaited 0/1"})
    assert it.marks("Ana", 30) == {0: "done 1/1", 7: "missing 0/3", 14: "done 1/0"}
    assert it.marks("Ben", 30) == {7: "missing 0/3"}


def test_other_work_hides_no_task_and_the_week_says_which_is_wanting(it):
    it.daily(0, title="Daily")
    check = it.set(0, 4, title="Check")
    games = it.set(0, 4, title="Games", kind="games", games=2)
    it.set(0, 4, title="Sevens", kind="tables")
    it.sync("Ana", days(0, 1, 2) + closing(check, 1) + closing(games, 1, 2, 3, "game"))
    cell = it.cells("Ana", 7)[0]
    assert (cell["state"], cell["right"], cell["of"], cell["mark"]) == ("missing", 20, 25, 80)
    assert {part["title"]: part["state"] for part in cell["parts"]} == {
        "Daily": "done",
        "Check": "done",
        "Games": "short",
        "Sevens": "missing",
    }


def test_work_that_was_on_time_never_turns_late(it):
    check = it.set(0, 4)
    it.sync("Ana", closing(check, 3, 10))
    it.due(check, 1, 3)
    it.sync("Ana", closing(check, 9, 24) + closing(check, 9, 22, key="worse"))
    it.sync("Ben", closing(check, 4))
    assert it.marks("Ana", 20) == {0: "done 24 of 25"}
    assert it.marks("Ben", 20) == {0: "done late 20 of 25"}


def test_a_due_day_that_is_put_off_in_time_moves_the_task(it):
    check = it.set(0, 2)
    it.sync("Ana", closing(check, 3))
    it.due(check, 9, 4)
    assert (it.marks("Ana", 8), it.marks("Ben", 8)) == ({7: "done 20 of 25"}, {7: "awaited"})


def test_weeks_start_on_the_classes_day(worker):
    it = Class(worker, "Ana", week_starts=7)
    it.daily(-1)
    it.sync("Ana", days(-1, 0, 5, 6))
    assert it.marks("Ana", 6) == {-1: "done 3/3", 6: "awaited 1/3"}


@pytest.mark.parametrize("day", ["0001-01-01", "1970-01-01", "2098-01-01", "9999-12-31"])
def test_a_wrong_clock_is_in_no_week_and_never_late(it, day):
    it.daily(0)
    rows = practice(0) + closing(it.set(0, 4), 0) + closing("other", 0)
    it.sync("Ana", [row | {"day": day} for row in rows])
    assert it.marks("Ana", 5) == {0: "awaited 0/3 20 of 25"}
    assert [row["wrong_clock"] for row in it.book(5)["rows"]] == [True, False]
    assert it.teach("GET", f"/pupils/{it.ids['Ana']}/progress", 5)["days"] == []


def test_a_task_is_asked_of_the_group_that_she_was_in_at_the_time(it):
    it.move("Ana", "Owls", -1)
    it.move("Ben", "Foxes", -1)
    it.daily(0, group="Owls")
    it.daily(0, [7], group="Foxes", days=4)
    it.set(7, 11, group="Owls")
    it.move("Ana", "Foxes", 9)
    it.add("Cy", 11, "Owls")
    it.sync("Ana", days(0, 1, 2, 7, 8) + days(10, 14, tables=[7]))
    assert it.marks("Ana", 14) == {0: "done 3/3", 7: "done 3/3", 14: "awaited 1/4"}
    assert [part["kind"] for part in it.cells("Cy", 14)[7]["parts"]] == ["today"]
    assert [(row["tables"], row["facts"]) for row in it.book(14)["rows"]] == [
        ([7], 11),
        ([7], 11),
        ([2, 5], 21),
    ]


def test_a_lesson_marks_those_away_unless_nobody_played_and_counts_once(it):
    ana = it.ids["Ana"]
    game = Work("g/0", ana, on(8), 2, unaided="**", overlooked="*", missed=["7*8"])
    warm_up = Work("w", ana, on(8), 2, "tables", known=["2*5"], missed=["2*6"])
    lessons(it, [1, 8], [game, warm_up])
    it.add("Cy", 9)
    assert [it.marks(name, 9) for name in it.ids] == [{7: "done 2 of 3"}, {7: "missing"}, {}]
    assert it.marks("Ben", 8) == {7: "awaited"}

    def answers():
        (day,) = it.teach("GET", f"/pupils/{ana}/progress", 9)["days"]
        return day["right"], day["of"]

    assert answers() == (1, 3)
    row = {"day": on(8), "kind": "tables"}
    it.sync("Ana", [row | {"id": "g/000", "of": "g", "kind": "game", "missed": ["7*8"]}])
    it.sync("Ana", [row | {"id": "x/0", "of": "x", "known": ["2*5"]}])
    it.sync("Ana", [row | {"id": "x/1", "of": "x", "missed": ["2*6"]}])
    assert answers() == (1, 3)


def test_an_earlier_releases_hand_ins_still_count(it):
    ana = it.ids["Ana"]
    works = [
        Work("ana.1/sitting", ana, on(0), None, "sitting", known=["2*5"]),
        Work("ana.1/game", ana, on(0), known=["2*6"]),
        Work("c/0", ana, on(8), None, "check", known=["3*3"], missed=["7*8"]),
    ]
    lessons(it, [], works)
    assert it.marks("Ana", 9) == {0: "done 1/0", 7: "done 1 of 2"}
    assert it.book(9)["rows"][0]["quick"] == 2


def test_a_hand_in_that_an_earlier_release_kept_counts_once_when_it_comes_again(it):
    it.set(0, 4, kind="tables", count=15)
    paper = it.site.ok("POST", "/tasks/open", json={"task": it.text})["paper"]["questions"]
    answers = [{"fact": q["key"], "said": q["result"] + (n < 3)} for n, q in enumerate(paper)]
    done = {"task": it.text, "name": "Ana", "id": "a" * 8, "day": on(1), "answers": answers}
    text = f"hand-in/{it.site.ok('POST', '/hand-ins', json=done)['text']}".encode()
    (read,) = it.site.ok("POST", "/hand-ins/read", content=text)["hand_ins"]
    lessons(it, [], [Work(**work | {"pupil": it.ids["Ana"]}) for work in read["works"]])
    facts = it.teach("GET", "/report")["class"]["facts"]
    it.teach("POST", "/hand-ins", content=text)
    assert it.marks("Ana", 7) == {0: "done 12 of 15"}
    assert facts
    assert it.teach("GET", "/report")["class"]["facts"] == facts


def parents_view(site, rows, day):
    rows = sorted(rows, key=lambda row: (row["day"], row["at"], row["id"]))
    activities = [
        {key: row[key] for key in row.keys() & {"kind", *Deed.__dataclass_fields__}}
        | {"ago": day - (date.fromisoformat(row["day"]) - MONDAY).days}
        for row in rows
    ]
    diary = {"activities": activities, "rules": TIMES, "tables": [2, 5]}
    return site.ok("POST", "/diary", json=diary)


@pytest.mark.parametrize("seed", range(6))
def test_order_repeats_and_looking_meanwhile_never_matter(worker, seed):
    luck, today = Random(seed), [70, 130, 500][seed % 3]
    sent = [
        practice(n, device=device, answers=4)
        for device in "ab"
        for n in luck.sample(range(75), luck.randint(5, 25))
    ]
    rows = [row for each in sent for row in each]
    sent += luck.sample(sent, 4)
    # Half arrive nearly in order, so that the cache is built on and not begun again.
    sent.sort(key=lambda it: date.fromisoformat(it[0]["day"]).toordinal() + luck.random() * 9)
    if seed % 2:
        luck.shuffle(sent)
    it = Class(worker, "Ana", "Ben")
    it.daily(0, due=80)
    it.sync("Ben", rows)
    for each in sent:
        it.sync("Ana", luck.sample(each, len(each)))
        if luck.random() < 0.5:
            it.book(luck.choice([today, today, luck.randrange(90)]))
    ana, ben = (row | {"id": "", "name": ""} for row in it.book(today)["rows"])
    assert ana == ben
    assert sum(cell["days"] for cell in ana["cells"] if cell) == len(
        {row["day"] for row in rows if row["day"] <= on(today)}
    )
    parents = parents_view(worker, rows, today)
    assert ana["growth"] == [week["quick"] for week in parents["weeks"]]
    teachers = it.teach("GET", f"/pupils/{it.ids['Ana']}/progress", today)
    for part in "weeks", "standings", "days", "days_played", "points":
        assert teachers[part] == parents[part]


def test_hand_ins_from_two_devices_add_up_in_any_order(site):
    seen = []
    for order in (0, 1, 2), (2, 1, 0, 1):
        it = Class(site, "Ana Ruiz")
        it.daily(0)
        when = [date.fromisoformat(on(n)) for n in range(10)]
        links = [
            practised(it.text, "Ana Ruiz", "first-tablet", when[1], when[:2]),
            practised(it.text, "Ana Ruiz", "other-tablet", when[4], when[1:3]),
            practised(it.text, "Ana Ruiz", "first-tablet", when[9], [*when[:2], when[8]]),
        ]
        for n in order:
            it.teach("POST", "/hand-ins", content=links[n])
            for each in it.book(14)["senders"]:
                it.teach("PUT", f"/senders/{each['sender']}", json={"pupil": it.ids["Ana Ruiz"]})
        assert it.marks("Ana Ruiz", 14) == {0: "done 3/3", 7: "short 1/3", 14: "awaited 0/3"}
        seen.append([it.book(14)["rows"][0][part] for part in ("growth", "topics")])
    assert seen[0] == seen[1]
    assert seen[0][0][-1] > 0
    for each in it.book(14)["senders"]:
        it.teach("PUT", f"/senders/{each['sender']}", json={})
    assert (it.marks("Ana Ruiz", 14)[0], it.book(14)["rows"][0]["quick"]) == ("missing 0/3", 0)


def test_a_server_marks_a_cards_work_as_it_arrives(sqlite, monkeypatch):
    with serving(sqlite) as api:
        it = Class(api, "Ana")
        it.sync("Ana", days(0))
        until(lambda: sheets.SHEETS in everything_stored(sqlite))
        monkeypatch.delattr(sheets, "joined")
        assert it.marks("Ana", 1) == {0: "done 1/0"}


def test_old_rows_are_not_read_again(worker, monkeypatch):
    it = Class(worker, "Ana")
    it.sync("Ana", days(*range(60)))
    it.book(60)
    read, joined = [], sheets.joined
    monkeypatch.setattr(
        sheets, "joined", lambda rows, works: read.extend(rows) or joined(rows, works)
    )
    it.book(61)
    assert read == []
    it.sync("Ana", days(61))
    assert it.marks("Ana", 61)[56] == "done 5/0"
    assert min(row["day"] for row in read) == on(59 - sheets.OPEN_DAYS)


def test_the_report_has_a_handed_in_games_captures_by_operation(worker):
    it = Class(worker, "Ana Ruiz")
    it.set(0, kind="games")
    sent = link(it.text, "Ana Ruiz", 1, day=MONDAY)
    (work,) = worker.ok("POST", "/hand-ins/read", content=sent)["hand_ins"][0]["works"]
    it.teach("POST", "/hand-ins", content=sent)
    (ana,) = it.teach("GET", "/report")["pupils"]
    there = work["unaided"] + work["hinted"] + work["overlooked"]
    assert (ana["games"], ana["available"]) == (1, len(there))
    assert there
    for sign, counts in ana["operations"].items():
        assert counts["available"] == there.count(sign)


def test_bad_questions_are_refused(site):
    it = Class(site, "Ana")
    for path, token, status in [
        ("/markbook?today=9999-12-31", it.token, 422),
        ("/markbook?today=Monday", it.token, 422),
        ("/pupils/nobody/progress", it.token, 404),
        ("/markbook", Class(site).token, 403),
        (f"/pupils/{it.ids['Ana']}/progress", None, 401),
    ]:
        assert site.ask("GET", f"/classes/{it.code}{path}", token).status_code == status


def test_a_hand_in_of_a_task_from_elsewhere_is_marked_for_the_teacher_alone(api):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Ode"])
    today = str(datetime.now(UTC).date())
    lesson.teach("POST", "/hand-ins", content=link(task(kind="check"), "Ana Ruiz", 1, day=today))
    ana, ben = lesson.teach("GET", "/markbook")["rows"]
    assert ([cell["mark"] for cell in ana["cells"]], ben["cells"]) == ([96], [None])
    pupil = lesson.join(name="Ben O.")
    assert api.ask("GET", f"/classes/{lesson.code}/markbook", pupil).status_code == 403


def test_an_ended_lessons_report_leaves_the_open_lessons_tables_alone(api, monkeypatch):
    lesson = Lesson(api)
    for _ in range(2):
        lesson.teach("POST", "/lessons/end")
        lesson.teach("POST", "/lessons", json={"day": "2027-01-05"})
    asked = []
    monkeypatch.setattr(
        "shmath.server.routes.classes.lesson_so_far", lambda *it: asked.append(it) or []
    )
    for number in (1, 2):
        lesson.teach("GET", f"/report?lesson={number}")
        assert len(asked) == number - 1
