import csv
import io
import time
from collections import Counter
from functools import partial
from operator import itemgetter
from random import Random, SystemRandom

import pytest

from shmath.table.deal import Dealer
from tests.classroom.homework import link, task
from tests.server.test_classes import Lesson, counted_from
from tests.servers import at_once, connected, everything_stored, options, serving


def figures(lesson, query=""):
    pupils = lesson.teach("GET", f"/report{query}")["pupils"]
    return {each["name"]: (each["games"], each["available"], each["spotted"]) for each in pupils}


def play_round(lesson, tokens, seed=0):
    counts, rng = {}, Random(seed)
    for game in lesson.teach("POST", "/rounds")["games"]:
        lesson.api.finish(game, lesson.seats(game, tokens), rng.choice)
        counted_from(lesson.api.ask("GET", f"/games/{game}/record", lesson.teacher).text, counts)
    return counts


def test_lessons_keep_results_with_the_name_as_devices_change_hands(database):
    with serving(database) as api:
        lesson, total = Lesson(api, ["Ana", "Ben"]), Counter()
        lesson.teach("PATCH", json={"title": "4B", "shared_devices": True})
        for number in (1, 2, 3):
            begun = lesson.teach("POST", "/lessons", json={"day": f"2027-01-0{number}"})
            tokens = [lesson.join(name=name) for name in ("Ana", "Ben")]
            assert (begun["lesson"], lesson.me(tokens[0])["game"]) == (number, None)
            ana = play_round(lesson, tokens, number)["Ana"]
            wanted = (1, ana["Captures available"], ana["Captures spotted unaided"])
            assert figures(lesson, f"?lesson={number}")["Ana"] == wanted
            lesson.teach("POST", "/rounds")  # which nobody plays
            lesson.teach("POST", "/lessons/end")
            assert figures(lesson, f"?lesson={number}")["Ana"] == wanted
            assert api.ask("GET", f"{lesson.path}/me", tokens[0]).status_code == 401
            total += ana
        report = lesson.teach("GET", "/report")
        assert report["lessons"] == [{"lesson": n, "date": f"2027-01-0{n}"} for n in (1, 2, 3)]
        assert figures(lesson)["Ana"][:2] == (3, total["Captures available"])
        assert api.ask("GET", f"{lesson.path}/report?lesson=4", lesson.teacher).status_code == 404
        dated = api.ask("GET", f"{lesson.path}/dates.csv", lesson.teacher).text
        assert [row[:4] for row in csv.reader(io.StringIO(dated))][3] == [
            "Ana",
            "2027-01-03",
            "3",
            "1",
        ]

        before, (one, other) = figures(lesson, "?lesson=2"), lesson.teach()["pupils"]
        wrong = {"to": other["id"], "lesson": 2, "swap": True}
        lesson.teach("POST", f"/pupils/{one['id']}/reassign", json=wrong)
        assert figures(lesson, "?lesson=2") == {"Ana": before["Ben"], "Ben": before["Ana"]}
        play_round(lesson, [lesson.join(name=name) for name in ("Ana", "Ben")])
        lesson.teach("POST", f"/pupils/{one['id']}/reassign", json={"to": other["id"]})
        assert [games for games, *_ in figures(lesson).values()] == [0, 8]
        lesson.teach("DELETE")
        assert "overlooked" not in everything_stored(database)


@pytest.mark.parametrize("shared", [True, False])
def test_a_night_signs_shared_devices_out_and_a_card_signs_in(sqlite, shared):
    later = [0]
    with serving(sqlite, dealer=Dealer(SystemRandom(), lambda: time.time() + later[0])) as api:
        lesson = Lesson(api)
        lesson.teach("PATCH", json={"shared_devices": shared})
        tokens = [lesson.join(), lesson.join()]
        name = lesson.me(tokens[0])["name"]
        play_round(lesson, tokens)
        cards, later[0] = lesson.teach("POST", "/cards"), 16 * 3600
        assert api.ask("GET", f"{lesson.path}/me", tokens[0]).status_code == (
            401 if shared else 200
        )
        assert (name in api.ok("GET", f"{lesson.path}/names")["names"]) == shared
        assert (lesson.teach()["in_lesson"], figures(lesson)[name][0]) == (False, 1)
        assert lesson.teach("POST", "/cards") == cards
        card, other = cards["cards"].values()
        for _ in range(2):
            token = lesson.join(ticket=card)
            assert lesson.me(token)["name"] == name
        api.ok("DELETE", f"{lesson.path}/me", token)
        assert lesson.me(lesson.join(name=name))["name"] == name
        lesson.teach("DELETE", f"{lesson.pupil(0)}/card")
        new = [*lesson.teach("POST", "/cards")["cards"].values()]
        assert api.post(f"{lesson.path}/join", json={"ticket": card}).status_code == 404
        assert (new[1], lesson.me(lesson.join(ticket=new[0]))["name"]) == (other, name)


def test_one_deal_for_all_is_not_shown_to_slower_tables(api):
    lesson = Lesson(api)
    tokens = [lesson.join() for _ in range(4)]
    fast, slow = lesson.teach("POST", "/rounds", json={"same_deal": True})["games"]
    assert api.view(fast, lesson.teacher)["layouts"] == api.view(slow, lesson.teacher)["layouts"]
    api.finish(fast, lesson.seats(fast, tokens), lambda actions: actions[0])

    def shown(**spotlight):
        wish = {"spotlight": {"game": fast, **spotlight}}
        return api.ask("PATCH", lesson.path, lesson.teacher, json=wish).status_code

    assert (shown(), shown(turn=0), lesson.teach()["misses"]) == (409, 409, [])
    seats, view = lesson.seats(slow, tokens), api.view(slow, lesson.teacher)
    api.act(slow, seats["first"], 0, options(view)[0])
    assert (shown(), shown(turn=0), shown(turn=1)) == (409, 200, 409)
    api.finish(slow, seats)
    assert shown() == 200


def test_a_round_for_those_here_now(api, monkeypatch):
    monkeypatch.setattr("shmath.server.routes.teacher.GRACE", -1)
    lesson = Lesson(api)
    lesson.join()
    here = api.ask("POST", f"{lesson.path}/rounds", lesson.teacher, json={"here": True})
    assert (here.json()["code"], len(lesson.teach("POST", "/rounds")["games"])) == ("nobody", 1)


def test_one_pupil_at_a_time_and_a_new_list(api):
    lesson = Lesson(api, ["Sam Tan", "Sam Tull", "Katherine Lee", "Ben Ode"])
    token = lesson.join(name="Katherine L.")
    assert [each["clash"] for each in lesson.teach()["pupils"]] == [True, True, False, False]
    lesson.teach("PATCH", lesson.pupil(0), json={"shown": "Sammy", "times_tables": [7]})
    assert api.ok("GET", f"{lesson.path}/names")["names"] == ["Ben O.", "Sam T.", "Sammy"]
    wish = {"names": ["sam tan", "Katharine Lee", "Cy Wu"], "replace": True}
    changes = lesson.teach("PUT", "/pupils?preview=1", json=wish)
    assert changes["added"] == ["Katharine Lee", "Cy Wu"]
    assert changes["dropped"] == ["Sam Tull", "Ben Ode"]
    respelt = {each["id"]: each["new"] for each in changes["alike"]}
    lesson.teach("PUT", "/pupils", json={**wish, "replace": False, "respelt": respelt})
    assert lesson.me(token)["name"] == "Katharine L."
    added = lesson.teach("POST", "/pupils", json={"name": " Dee  Wu "})["id"]
    for body in ({"name": " "}, {"name": "x" * 81}, {"name": None}):
        path = f"{lesson.path}/pupils/{added}"
        assert api.ask("PATCH", path, lesson.teacher, json=body).status_code == 422
    assert [*figures(lesson)][2:] == ["Katharine Lee", "Ben Ode", "Cy Wu", "Dee Wu"]


def test_hand_ins_join_a_class_once(api):
    lesson, text = Lesson(api, ["Ana Ruiz", "Sam Tan", "Sam Tull"]), task(games=2)
    links = [link(text, name, n) for n, name in enumerate(["ana", "Sam", "Sam Tull", "Sam"])]
    for sent, added in ((links[:2] * 2, 2), (links, 2), (links, 0)):
        assert lesson.teach("POST", "/hand-ins", content=" ".join(sent))["added"] == added
    games = {name: games for name, (games, *_) in figures(lesson).items()}
    assert games == {"Ana Ruiz": 2, "Sam Tan": 0, "Sam Tull": 2}
    more = [link(text, name, 10 + n) for n, name in enumerate(["Ana Riuz", "Ana"])]
    lesson.teach("POST", "/hand-ins", content=" ".join(more))
    assert figures(lesson)["Ana Ruiz"][0] == 4
    senders = lesson.teach("GET", "/markbook")["senders"]
    assert [each["names"] for each in senders if not each["pupil"]] == [["Sam"], ["Ana Riuz"]]
    assert api.ok("GET", f"{lesson.path}/names")["names"] == ["Ana R.", "Sam T. (1)", "Sam T. (2)"]


def test_a_name_that_has_gone_is_gone_from_the_files_bytes(sqlite, tmp_path):
    with serving(sqlite) as api:
        gone = ["Quentin Zabriskie", "Ben Xylander", "Cy Quagmire"]
        lesson = Lesson(api, [*gone, *(f"Kid Number{n}" for n in range(40))])
        play_round(lesson, [lesson.join(name=name) for name in ("Quentin Z.", "Ben X.")])
        lesson.teach("POST", "/lessons/end")
        lesson.teach("DELETE", lesson.pupil(0))
        lesson.teach("PATCH", lesson.pupil(0), json={"name": "Ben Ode"})
        lesson.teach("PUT", "/roster", content="Ben Ode\nDee Wu")
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))
    assert b"Dee Wu" in stored
    assert [name for name in gone if name.split()[1].encode() in stored] == []


def press_next(lesson, leaving, /, **more):
    wish = {"leaving": leaving, **more}
    return lesson.api.ask("POST", f"{lesson.path}/lessons/next", lesson.teacher, json=wish)


def phase(lesson):
    return itemgetter("step", "warm_up", "paused", "lesson_round", "in_lesson")(lesson.teach())


def test_next_takes_each_step_once_however_often_it_is_sent(database):
    with serving(database) as api:
        lesson = Lesson(api)
        lesson.teach("POST", "/lessons")
        lesson.join()
        plan = [
            ("warm-up", True, False, 0, True),
            ("first round", False, False, 1, True),
            ("together", False, True, 1, True),
            ("second round", False, False, 2, True),
            ("summary", False, True, 2, True),
            (None, False, False, 0, False),
        ]
        steps = lesson.teach()["steps"]
        assert steps == [step for step, *_ in plan[:-1]]
        for leaving, wanted in zip([None, *steps], plan, strict=True):
            answers = at_once(*[partial(press_next, lesson, leaving)] * 3)
            assert sorted(each.status_code for each in answers) == [200, 409, 409]
            assert phase(lesson) == wanted
        with connected(database) as db:
            assert db.exec_driver_sql("SELECT count(*) FROM games").scalar() == 2


def test_a_refused_next_changes_nothing(api):
    lesson = Lesson(api)
    assert press_next(lesson, None).json()["code"] == "stale"
    lesson.teach("POST", "/lessons")
    lesson.teach("POST", "/lessons")
    assert press_next(lesson, None, lesson=1).json()["code"] == "stale"
    assert press_next(lesson, None, lesson=2).is_success
    before = lesson.teach()
    assert press_next(lesson, "warm-up").json()["code"] == "nobody"
    assert press_next(lesson, "lunch").json()["code"] == "bad-request"
    assert lesson.teach() == before
    pupil = lesson.join()
    path = f"{lesson.path}/lessons/next"
    assert api.ask("POST", path, pupil, json={"leaving": "warm-up"}).status_code == 403


def test_the_plan_shows_a_miss_and_keeps_the_results(api):
    lesson = Lesson(api)
    tokens = [lesson.join(), lesson.join()]
    lesson.teach("POST", "/lessons")
    for step in (None, "warm-up"):
        press_next(lesson, step)
    game = lesson.me(tokens[0])["game"]
    api.finish(game, lesson.seats(game, tokens), lambda actions: actions[0])
    press_next(lesson, "first round")
    board, played = lesson.teach(), figures(lesson)
    assert board["spotlight"] == {"game": game, "turn": board["misses"][-1]["turn"]}
    for step in ("together", "second round"):
        press_next(lesson, step)
    assert itemgetter("table", "summary")(lesson.teach("GET", "/projector")) == (None, 1)
    assert press_next(lesson, "summary").is_success
    assert figures(lesson) == played
    assert [games for games, *_ in played.values()] == [1, 1]


@pytest.mark.parametrize("route", ["lessons", "rounds"])
def test_a_retry_begins_no_second_lesson_or_round(api, route):
    lesson = Lesson(api)
    lesson.join()
    send = partial(api.ask, "POST", f"{lesson.path}/{route}", lesson.teacher, json={"after": 0})
    assert (send().is_success, send().json()["code"]) == (True, "stale")
    board = lesson.teach()
    assert (len(board["lessons"]), board["round"]) == (1, int(route == "rounds"))


def test_the_same_deal_is_the_classs_choice_until_the_lesson_ends(api):
    lesson = Lesson(api)
    tokens = [lesson.join() for _ in range(4)]

    def deals():
        games = {lesson.me(token)["game"] for token in tokens}
        return len({str(api.view(game, lesson.teacher)["layouts"]) for game in games})

    lesson.teach("POST", "/rounds")
    assert (lesson.teach()["same_deal"], deals()) == (False, 2)
    lesson.teach("POST", "/lessons")
    lesson.teach("PATCH", json={"same_deal": True})
    for step in (None, "warm-up"):
        press_next(lesson, step)
    assert deals() == 1
    for wish, wanted in (({"same_deal": False}, 2), ({}, 1)):
        lesson.teach("POST", "/rounds", json=wish)
        assert (lesson.teach()["same_deal"], deals()) == (True, wanted)
    lesson.teach("POST", "/lessons/end")
    lesson.teach("POST", "/rounds")
    assert (lesson.teach()["same_deal"], deals()) == (False, 2)


def test_screens_can_be_set_outside_a_lesson(api):
    lesson = Lesson(api)
    token = lesson.join()
    for wish in ({"paused": True}, {"warm_up": True}, {"step": "together", "spotlight": None}):
        lesson.teach("PATCH", json=wish)
    assert phase(lesson) == ("together", True, True, 0, False)
    assert itemgetter("paused", "warm_up")(lesson.me(token)) == (True, True)
    lesson.teach("POST", "/lessons")
    assert phase(lesson) == ("together", True, True, 0, True)
    lesson.teach("POST", "/lessons/end")
    assert phase(lesson) == (None, False, False, 0, False)
