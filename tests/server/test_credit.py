"""Whatever happens to names and devices, each child gets her own results, and is told why."""

import time
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from shmath import read_position
from shmath.classroom import state, warm_ups
from shmath.classroom.hand_ins import Finished, hand_in
from shmath.classroom.hand_ins.daily import Sent
from shmath.classroom.hand_ins.form import HandIn
from shmath.formats.links import pack, unpack
from shmath.learning.fluency import Timed
from shmath.table.deal import Dealer
from tests.classroom.homework import finished, task
from tests.server.test_classes import Lesson
from tests.server.test_lessons import figures, play_round
from tests.servers import at_once, listeners, options, serving, until

ANA, BEN, CY = range(3)


@pytest.fixture
def lesson(api):
    return Lesson(api, ["Ana", "Ben", "Cy"])


def move(lesson, one, to, /, **more):
    wish = {"to": lesson.teach()["pupils"][to]["id"], **more}
    return lesson.teach("POST", f"{lesson.pupil(one)}/reassign", json=wish)


def chances(lesson):
    return {name: available for name, (_, available, _) in figures(lesson).items()}


def take_turns(lesson, game, tokens, had=3):
    """Until each seat has had so many captures, and a turn is over. Gives the turns played."""
    api, seats, found = lesson.api, lesson.seats(game, tokens), Counter()
    view = api.view(game, lesson.teacher)
    while min(found[seat] for seat in seats) < had:
        action = options(view)[-1]
        found[view["actor"]] += "=" in action
        view = api.act(game, seats[view["actor"]], view["seq"], action).json()
    return found


@pytest.fixture
def fair(sqlite):
    """A class whose first deal lasts long enough to be interrupted."""
    with serving(sqlite, dealer=Dealer(Random(1), time.time)) as api:
        yield Lesson(api, ["Ana", "Ben", "Cy"])


def test_a_device_under_the_wrong_name_goes_with_its_results(fair):
    cy, ben = tokens = [fair.join(name="Ana"), fair.join(name="Ben")]
    (game,) = fair.teach("POST", "/rounds")["games"]
    seat, found = fair.api.view(game, cy)["you"], take_turns(fair, game, tokens)
    fair.teach("PATCH", fair.pupil(CY), json={"hints": True})
    assert move(fair, ANA, CY, lesson=1) == {"moved": True, "devices": True}
    player = fair.api.view(game, ben)["players"][seat]
    assert (fair.me(cy)["name"], player["name"], player["hints"]) == ("Cy", "Cy", True)
    assert fair.teach()["tables"][0]["players"][seat]["name"] == "Cy"
    ana = fair.join(name="Ana")
    assert fair.me(ana)["game"] is None
    assert fair.api.ask("GET", f"/games/{game}", ana).status_code == 403
    found += take_turns(fair, game, tokens, 1)
    for _ in ("open", "ended"):
        assert [figures(fair)[name][:2] for name in ("Ana", "Cy")] == [(0, 0), (1, found[seat])]
        fair.teach("POST", "/lessons/end")


def test_a_seat_that_changed_hands_is_credited_turn_by_turn(fair):
    cy, ben = fair.join(name="Ana"), fair.join(name="Ben")
    (game,) = fair.teach("POST", "/rounds")["games"]
    seat, before = fair.api.view(game, cy)["you"], take_turns(fair, game, [cy, ben])
    fair.api.ok("DELETE", f"{fair.path}/me", cy)
    ana = fair.join(name="Ana")
    assert move(fair, ANA, CY, lesson=1) == {"moved": True, "devices": False}
    assert (fair.me(ana)["name"], figures(fair)["Ana"]) == ("Ana", (0, 0, 0))
    after = take_turns(fair, game, [ana, ben], 1)
    bens = (before + after).total() - before[seat] - after[seat]
    for _ in ("open", "ended"):
        assert chances(fair) == {"Ana": after[seat], "Ben": bens, "Cy": before[seat]}
        assert figures(fair)["Ben"][0] == 1
        facts = [each["facts"].values() for each in fair.teach("GET", "/report")["pupils"]]
        assert [sum(met for _, met in each) for each in facts] == [*chances(fair).values()]
        fair.teach("POST", "/lessons/end")


@pytest.mark.parametrize("ended", [False, True])
def test_after_a_name_is_freed_only_what_came_before_moves_and_can_move_back(fair, ended):
    cy, ben = fair.join(name="Ana"), fair.join(name="Ben")
    (game,) = fair.teach("POST", "/rounds")["games"]
    seat, before = fair.api.view(game, cy)["you"], take_turns(fair, game, [cy, ben])
    warm_up(fair, cy, answers=ANSWERS)
    fair.teach("POST", f"{fair.pupil(ANA)}/free")
    ana = fair.join(name="Ana")
    after = take_turns(fair, game, [ana, ben], 1)
    warm_up(fair, ana, answers=ANSWERS[:1])
    if ended:
        fair.teach("POST", "/lessons/end")

    def report():
        return fair.teach("GET", "/report")["pupils"]

    wrong, wish = report(), {"to": fair.teach()["pupils"][CY]["id"], "lesson": 1}
    assert [each["games"] for each in wrong] == [1, 1, 0]
    seen = fair.teach("POST", f"{fair.pupil(ANA)}/reassign?preview=1", json=wish)["works"]
    assert sorted((each["chosen"], each["game"], each["of"]) for each in seen) == [
        *((False, False, 1), (False, True, after[seat])),
        *((True, False, 3), (True, True, before[seat])),
    ]
    assert report() == wrong
    chosen = [each["id"] for each in seen if each["chosen"]]
    for how in ({}, {"works": chosen}):
        assert move(fair, ANA, CY, lesson=1, **how) == {"moved": True, "devices": False}
        assert [chances(fair)[name] for name in ("Ana", "Cy")] == [after[seat], before[seat]]
        assert (report()[BEN], facts_of(fair, CY)["6*7"][1] > 0) == (wrong[BEN], True)
        move(fair, ANA, CY, lesson=1, works=chosen, undo=True)
        assert (report(), fair.me(ana)["name"]) == (wrong, "Ana")


def test_undoing_a_move_gives_the_device_its_name_back(fair):
    cy, ben = fair.join(name="Ana"), fair.join(name="Ben")
    (game,) = fair.teach("POST", "/rounds")["games"]
    take_turns(fair, game, [cy, ben])
    before, wish = figures(fair), {"to": fair.teach()["pupils"][CY]["id"]}
    seen = fair.teach("POST", f"{fair.pupil(ANA)}/reassign?preview=1", json=wish)
    works = [each["id"] for each in seen["works"]]
    assert seen["devices"] is move(fair, ANA, CY, works=works)["devices"] is True
    assert (fair.me(cy)["name"], figures(fair)["Cy"]) == ("Cy", before["Ana"])
    for _ in range(2):
        move(fair, ANA, CY, works=works, undo=True, devices=True)
        assert (fair.me(cy)["name"], fair.me(cy)["game"], figures(fair)) == ("Ana", game, before)


def test_a_swap_is_made_once_from_either_side_and_can_be_undone(fair):
    tokens = [fair.join(name="Ana"), fair.join(name="Ben")]
    play_round(fair, tokens, 1)
    fair.teach("POST", "/lessons")
    play_round(fair, tokens, 2)

    def by_lesson():
        return [[*figures(fair, f"?lesson={n}").values()][:2] for n in (1, 2)]

    first, second = by_lesson()
    assert first != first[::-1]
    assert second != second[::-1]
    for one, to, moved in ((ANA, BEN, True), (ANA, BEN, False), (BEN, ANA, False)):
        assert move(fair, one, to, lesson=2, swap=True)["moved"] is moved
        assert by_lesson() == [first, second[::-1]]
        assert [fair.me(token)["name"] for token in tokens] == ["Ben", "Ana"]
    fair.teach("POST", "/lessons/end")
    for _ in range(2):
        move(fair, ANA, BEN, swap=True)
        assert by_lesson() == [first[::-1], second[::-1]]
    for _ in range(2):
        move(fair, BEN, ANA, lesson=1, swap=True, undo=True)
        assert by_lesson() == [first, second[::-1]]


def test_a_lesson_left_open_takes_in_nothing_of_next_week(sqlite):
    later = [0]
    with serving(sqlite, dealer=Dealer(Random(1), lambda: time.time() + later[0])) as api:
        lesson = Lesson(api, ["Ana", "Ben"])
        tokens = [lesson.join(name="Ana"), lesson.join(name="Ben")]
        (game,) = lesson.teach("POST", "/rounds")["games"]
        seats = lesson.seats(game, tokens)
        take_turns(lesson, game, tokens, 1)
        before, later[0] = figures(lesson, "?lesson=1"), 7 * 24 * 3600
        api.finish(game, seats)
        assert lesson.me(tokens[0])["game"] is None
        play_round(lesson, tokens)
        assert (figures(lesson, "?lesson=1"), len(set(lesson.teach()["lessons"]))) == (before, 2)


def test_a_namesake_keeps_her_number_as_others_come_and_go(api):
    lesson = Lesson(api, ["Sam Bell", "Sam Bird", "Sam Boyd"])

    def shown():
        return {each["name"][4:]: each["shown"][6:] for each in lesson.teach()["pupils"]}

    lesson.teach("DELETE", lesson.pupil(0))
    assert shown() == {"Bird": " (2)", "Boyd": " (3)"}
    lesson.teach("PUT", "/roster", content="Sam Bach\nSam Boyd\nSam Bird")
    assert shown() == {"Bach": " (4)", "Boyd": " (3)", "Bird": " (2)"}
    lesson.teach("PUT", "/roster", content="Sam Bird")
    assert (shown(), lesson.teach()["pupils"][0]["clash"]) == ({"Bird": " (2)"}, False)


def warm_up(lesson, token, key="a" * 16, **work):
    return lesson.api.ask("PUT", f"{lesson.path}/me/warm-ups/{key}", token, json=work)


def facts_of(lesson, n, query=""):
    return lesson.teach("GET", f"/report{query}")["pupils"][n]["facts"]


ANSWERS = [{"fact": "8*7", "said": 56}, {"fact": "6*7", "said": 41}, {"fact": "2*7", "said": 14}]


def test_a_warm_up_counts_once_in_its_lesson_however_it_is_sent(database):
    with serving(database) as api:
        lesson = Lesson(api, ["Ana", "Ben", "Cy"])
        ana, ben = lesson.join(name="Ana"), lesson.join(name="Ben")
        assert warm_up(lesson, ana, answers=ANSWERS).json()["code"] == "no-round"
        lesson.teach("PATCH", json={"warm_up": True})
        sent = at_once(*[lambda n=n: warm_up(lesson, ana, answers=ANSWERS[:n]) for n in (1, 2, 2)])
        assert [each.status_code for each in sent] == [200] * 3
        warm_up(lesson, ana, answers=ANSWERS[:1])
        warm_up(lesson, ben, answers=ANSWERS[2:])
        assert facts_of(lesson, ANA, "?lesson=1") == {"7*8": [1, 1], "6*7": [0, 1]}
        assert (facts_of(lesson, BEN), figures(lesson)["Ana"]) == ({"2*7": [1, 1]}, (0, 0, 0))
        move(lesson, ANA, CY, lesson=1)
        warm_up(lesson, ana, answers=ANSWERS)
        lesson.teach("POST", "/lessons")
        warm_up(lesson, ana, answers=ANSWERS)
        whole = {"7*8": [1, 1], "6*7": [0, 1], "2*7": [1, 1]}
        assert (facts_of(lesson, ANA), facts_of(lesson, CY)) == ({}, whole)
        assert facts_of(lesson, CY, "?lesson=2") == {}


def test_a_warm_up_tells_working_out_from_recall(lesson):
    ana = lesson.join(name="Ana")
    lesson.teach("POST", "/lessons")
    timed = [{"fact": "2*7", "said": 14, "ms": 1500}, {"fact": "7*8", "said": 56, "ms": 20_000}]
    assert warm_ups.WarmUp([Timed(**each) for each in timed]).judged("key").slow == ["7*8"]
    assert warm_up(lesson, ana, answers=timed).status_code == 200
    assert facts_of(lesson, ANA) == {"2*7": [1, 1], "7*8": [1, 1]}


def test_warm_up_puzzles_are_judged_like_any_other(lesson, api):
    ana = lesson.join(name="Ana")
    lesson.teach("POST", "/lessons")
    wish = {"count": 24, "rules": "times-tables"}
    found = [
        each for each in api.ok("POST", "/practice/puzzles", json=wish)["puzzles"] if each["fact"]
    ]
    right, wrong, overlooked = found[:3]
    (said,), (true,) = (read_position(each["position"]).captures() for each in (right, wrong))
    slip = f"{true.equation.left}*{true.equation.right}=999"
    actions = [[str(said)], [slip, str(true)], ["pass"]]
    puzzles = [
        {"position": each["position"], "actions": tried}
        for each, tried in zip((right, wrong, overlooked), actions, strict=True)
    ]
    assert warm_up(lesson, ana, puzzles=puzzles).is_success
    assert facts_of(lesson, ANA) == {right["fact"]: [1, 1], wrong["fact"]: [0, 1]}


def test_a_warm_up_has_limits(lesson, monkeypatch):
    monkeypatch.setattr(warm_ups, "MAX_WARM_UPS", 2)
    ana = lesson.join(name="Ana")
    lesson.teach("POST", "/lessons")
    puzzle = {"position": "nonsense", "actions": ["pass"]}
    for bad in (
        {},
        {"answers": [{"fact": "99*99", "said": 1}]},
        {"answers": ANSWERS * 17},
        {"puzzles": [puzzle]},
        {"answers": ANSWERS, "puzzles": [puzzle]},
    ):
        assert warm_up(lesson, ana, **bad).status_code == 422
    assert warm_up(lesson, ana, "a" * 33, answers=ANSWERS).status_code == 422
    assert warm_up(lesson, lesson.teacher, answers=ANSWERS).status_code == 403
    sent = [warm_up(lesson, ana, key * 8, answers=ANSWERS) for key in "abcb"]
    assert [each.status_code for each in sent] == [200, 200, 409, 200]
    assert facts_of(lesson, ANA)["7*8"] == [2, 2]


def test_the_list_of_names_waits_for_news(lesson, api):
    path = f"{lesson.path}/names"
    cursor = api.ok("GET", path)["cursor"]
    seen, _ = at_once(
        lambda: api.ok("GET", f"{path}?cursor={cursor}"),
        lambda: (until(lambda: listeners(api, lesson.code)), lesson.join(name="Ben")),
    )
    assert seen["names"] == ["Ana", "Cy"]


def test_a_card_on_a_classmates_tablet_frees_the_classmates_name(lesson, api):
    tablet, (card, *_) = lesson.join(name="Ben"), lesson.teach("POST", "/cards")["cards"].values()
    join = f"{lesson.path}/join"
    assert api.ask("POST", join, tablet, json={"ticket": "XXXXXXXX"}).status_code == 404
    assert lesson.me(tablet)["name"] == "Ben"
    for _ in range(2):
        welcome = api.ok("POST", join, tablet, json={"ticket": card, "key": "k" * 32})
        assert lesson.me(welcome["token"])["name"] == "Ana"
    assert api.ok("GET", f"{lesson.path}/names")["names"] == ["Ben", "Cy"]


def test_a_pupil_is_told_why_her_device_or_card_stopped_working(lesson, api, monkeypatch):
    tokens = [lesson.join(name=name) for name in ("Ana", "Ben", "Cy")]
    games = [*lesson.teach("POST", "/rounds")["games"]]
    cards = [*lesson.teach("POST", "/cards")["cards"].values()]

    def told(response):
        return response.status_code, response.json()["code"], response.json().get("cause")

    def scan(card):
        return told(api.post(f"{lesson.path}/join", json={"ticket": card}))

    lesson.join(ticket=cards[ANA])
    lesson.teach("DELETE", f"{lesson.pupil(BEN)}/card")
    lesson.teach("DELETE", lesson.pupil(CY))
    for token, why in zip(tokens, ("elsewhere", "card-replaced", "removed"), strict=True):
        for path in (f"{lesson.path}/me", f"/games/{games[0]}"):
            assert told(api.ask("GET", path, token)) == (401, "no-token", f"device-{why}")
    assert [scan(card) for card in (cards[BEN], cards[CY], "XXXXXXXX")] == [
        (404, "no-class", cause) for cause in ("card-replaced", "card-removed", "no-ticket")
    ]
    monkeypatch.setattr(state, "MAX_ENDED", 1)
    lesson.teach("DELETE", lesson.pupil(ANA))
    assert scan(cards[BEN])[2] == "no-ticket"
    lesson.teach("DELETE")
    assert scan(cards[ANA]) == (404, "no-class", "card-no-class")


def text_of(name, seed, who=None):
    """Twelve questions, of which she gets one wrong."""
    done = finished(task(kind="tables", count=12), name, seed, date.today())[0]
    return hand_in(replace(done, who=who and who * 8))["text"]


def send(lesson, *texts):
    content = " ".join(f"#/hand-in/{text}" for text in texts)
    answer = lesson.teach("POST", "/hand-ins", content=content)
    assert answer["problems"] == []
    return answer["added"]


def answered(lesson):
    pupils = lesson.teach("GET", "/report")["pupils"]
    return [(each["name"], sum(met for _, met in each["facts"].values())) for each in pupils]


def match(lesson, *pupils):
    """Those who wait, in their order."""
    waiting = [it for it in lesson.teach("GET", "/markbook")["senders"] if not it["pupil"]]
    ids = [each["id"] for each in lesson.teach("GET", "")["pupils"]]
    for each, n in zip(waiting, pupils, strict=True):
        lesson.teach("PUT", f"/senders/{each['sender']}", json={"pupil": ids[n]})


def test_a_hand_in_finds_its_child_by_who_and_a_match_lasts(api):
    lesson = Lesson(api, ["Sam Tan", "Sam Tull", "Ana Ruiz"])
    first = [text_of("Sam", 1, "a"), text_of("Sam", 1, "b"), text_of("ana", 1, "c")]
    assert send(lesson, *first, *first) == 3
    assert answered(lesson) == [("Sam Tan", 0), ("Sam Tull", 0), ("Ana Ruiz", 12)]
    match(lesson, 0, 1)
    later = [text_of("Sam Tull", 2, "a"), text_of("Bo", 3, "c"), text_of("Ana", 4, "d")]
    assert send(lesson, *first, *later) == 3
    assert answered(lesson) == [("Sam Tan", 24), ("Sam Tull", 12), ("Ana Ruiz", 24)]
    match(lesson, 2)  # her second device
    send(lesson, text_of("Ana", 5, "d"), text_of("Sammy", 6))
    match(lesson, 1)
    send(lesson, text_of("sammy", 7))
    assert answered(lesson) == [("Sam Tan", 24), ("Sam Tull", 36), ("Ana Ruiz", 48)]


@pytest.mark.parametrize("first_format", [False, True])
def test_two_pupils_hand_ins_with_one_id_are_both_kept(lesson, first_format):
    texts = [text_of(name, 1) for name in ("Ana", "Ben", "Cy")]
    if first_format:
        texts = [pack(replace(unpack(text, HandIn), by="")) for text in texts]
    assert [send(lesson, *some) for some in (texts[:2], texts[::-1], texts)] == [2, 1, 0]
    assert answered(lesson) == [("Ana", 12), ("Ben", 12), ("Cy", 12)]


def test_a_later_today_hand_in_adds_only_its_new_days(lesson):
    text = task(kind="today", days=3, rules="times-tables", tables=[7])

    def handed_in(ago, days):
        sat = [Sent(ago=n, kind="sitting", known=["7*8"], done=True) for n in days]
        day = str(date.today() - timedelta(ago))
        return hand_in(Finished("Ana", "i" * 8, day, who="w" * 8, task=text, activities=sat))[
            "text"
        ]

    monday, friday = handed_in(4, [1, 0]), handed_in(0, [5, 4, 2])
    assert [send(lesson, *some) for some in ([monday], [friday, friday], [monday])] == [1, 1, 0]
    assert facts_of(lesson, ANA) == {"7*8": [3, 3]}


def test_a_second_pupil_of_one_name_can_be_refused(lesson, api):
    def add(**wish):
        return api.ask("POST", f"{lesson.path}/pupils", lesson.teacher, json=wish)

    assert add(name=" ANA ", namesake=False).json()["facts"] == {"name": "Ana"}
    assert [add(name="Dee", namesake=False).status_code for _ in range(2)] == [201, 409]
    assert (add(name="Ana").status_code, len(lesson.teach()["pupils"])) == (201, 5)
