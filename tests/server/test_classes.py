import csv
import io
from collections import Counter
from functools import partial
from random import Random

import pytest

from shmath import read_record
from shmath.core.cards import read_cards
from shmath.server import limits
from tests.servers import (
    at_once,
    everything_stored,
    listeners,
    options,
    serving,
    stop_the_clock,
    until,
)

OPERATIONS = {"+": "Addition", "-": "Subtraction", "*": "Multiplication", "/": "Division"}


class Lesson:
    def __init__(self, api, roster=None):
        self.api = api
        self.code, self.teacher = api.ok("POST", "/classes").values()
        self.path = f"/classes/{self.code}"
        if roster:
            self.teach("PUT", "/roster", content="\n".join(["Name", *roster]))

    def teach(self, method="GET", path="", **options):
        return self.api.ok(method, self.path + path, self.teacher, **options)

    def join(self, **fields):
        return self.api.ok("POST", f"{self.path.lower()}/join", json=fields)["token"]

    def me(self, token):
        return self.api.ok("GET", f"{self.path}/me", token)

    def pupil(self, n):
        return f"/pupils/{self.teach()['pupils'][n]['id']}"

    def report(self):
        data = self.api.ask("GET", f"{self.path}/report.csv", self.teacher).content
        assert data.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))

    def seats(self, game, tokens):
        return {self.api.view(game, t)["you"]: t for t in tokens if self.me(t)["game"] == game}


def counted_from(record, counts):
    """The report's figures, made from nothing but a record."""
    game = read_record(record)
    for turn in game.turns:
        found = turn.holding.captures()
        if found:
            capture = turn.capture or max(found, key=lambda each: each.high_cards)
            mine = counts.setdefault(game.tags.get(("first", "second")[turn.mover], ""), Counter())
            how = "spotted with a hint" if turn.hints else "spotted unaided"
            spotted = not turn.passed and bool(turn.hints or not turn.wrong)
            for kind in ("Captures", OPERATIONS[capture.equation.operator]):
                mine.update([f"{kind} available"] + [f"{kind} {how}"] * spotted)


def a_wrong_sum(view):
    """The mover's, with the true one; or None if these cards make no such slip."""
    other = "second" if view["mover"] == "first" else "first"
    cards = view["drawn"], view["layouts"][view["mover"]][0], view["layouts"][other][0]
    drawn, own, target = (card.rank for card in read_cards(" ".join(cards)))
    if drawn + own in range(14) and drawn + own != target:
        return f"{drawn}+{own}={target}", f"{min(drawn, own)} + {max(drawn, own)} = {drawn + own}"
    return None


@pytest.mark.slow
def test_31_pupils_and_a_report_that_matches_their_records(sqlite, monkeypatch):
    monkeypatch.setattr("shmath.classroom.pairing.PACE", 0)
    with serving(sqlite) as api:
        lesson, rng = Lesson(api, [f"Kid{n} Ruiz" for n in range(32)]), Random(1)
        tokens = at_once(*[partial(lesson.join, name=f"Kid{n} R.") for n in range(31)])
        lesson.teach("PATCH", json={"hints": True})
        games, counts = lesson.teach("POST", "/rounds")["games"], {}
        mine = {token: lesson.me(token)["game"] for token in tokens}
        assert sorted(Counter(mine.values()).values()) == [1] + [2] * 15
        slips, turns = Counter(), []
        for game in games:
            seats = lesson.seats(game, [token for token in tokens if mine[token] == game])

            def choose(actions, game=game, seats=seats):
                if rng.random() < 0.1:
                    view = api.view(game, lesson.teacher)
                    api.ok(
                        "POST",
                        f"/games/{game}/hint",
                        seats[view["actor"]],
                        json={"seq": view["seq"]},
                    )
                if actions[0] == "pass" and rng.random() < 0.2:
                    view = api.view(game, lesson.teacher)
                    if slip := a_wrong_sum(view):
                        said = api.act(game, seats[view["actor"]], view["seq"], slip[0])
                        assert said.json()["code"] == "wrong-sum"
                        slips[slip[1]] += 1
                return rng.choice(actions)

            api.finish(game, seats, choose)
            record = api.ask("GET", f"/games/{game}/record", lesson.teacher).text
            counted_from(record, counts)
            played = read_record(record)
            turns += [turn for turn in played.turns if ("first", "second")[turn.mover] in seats]
        rows, whole = lesson.report(), lesson.teach("GET", "/report")["class"]
    assert [row["Name"] for row in rows] == [f"Kid{n} Ruiz" for n in range(32)]
    for row in rows:
        figures = {key: int(n) for key, n in row.items() if "available" in key or "spotted" in key}
        assert +Counter(figures) == counts.get(row["Name"][:-3] + ".", Counter())
    assert whole["hinted"] > 0
    # An overlooked capture counts against her looking, and only a wrong result against a fact.
    overlooked = sum(turn.passed and bool(turn.holding.captures()) for turn in turns)
    guessed = sum(bool(turn.wrong and not (turn.passed or turn.hints)) for turn in turns)
    assert min(overlooked, guessed) > 0
    assert whole["available"] - whole["spotted"] - whole["hinted"] == overlooked + guessed
    assert {fact["equation"]: fact["missed"] for fact in whole["missed"]} == slips != {}


def test_who_may_see_what(api, engine):
    lesson, stranger = Lesson(api), Lesson(api)
    tokens = [lesson.join() for _ in range(4)]
    game = lesson.teach("POST", "/rounds")["games"][0]
    seats = lesson.seats(game, tokens)
    classmate = next(token for token in tokens if token not in seats.values())
    api.act(game, seats["first"], 0, "resign")
    for path in ("", "/record", "/review"):
        askers = [None, "unknown", classmate, stranger.teacher, seats["first"], lesson.teacher]
        answers = [api.ask("GET", f"/games/{game}{path}", token).status_code for token in askers]
        assert answers == [401, 401, 403, 403, 200, 200]
    assert api.post(f"/games/{game}/join").status_code == 401
    pupil = lesson.pupil(0)
    for route in (
        *(f"GET {path}" for path in ("", "/report", "/report.csv", "/facts.csv", "/projector")),
        *(f"POST /{path}" for path in ("lessons", "lessons/end", "pupils", "cards", "hand-ins")),
        *("GET /dates.csv", "PUT /pupils"),
        *(f"POST {pupil}/reassign", f"POST {pupil}/reassign?preview=1", f"DELETE {pupil}/card"),
        *("PUT /roster", "POST /rounds", "POST /stand-in", "PATCH ", "DELETE "),
        *(f"PATCH {pupil}", f"DELETE {pupil}", f"POST {pupil}/move", f"POST {pupil}/free"),
    ):
        method, path = route.split(" ")
        askers = [None, classmate, stranger.teacher]
        assert [api.ask(method, lesson.path + path, t).status_code for t in askers] == [
            401,
            403,
            403,
        ]


def test_names_are_short_free_and_shown_only_while_joining_is_open(api):
    lesson = Lesson(api, ["Ana Ruiz", "Ana Roy", "=1+1", "@Ben Ode"])
    token = lesson.join(name="Ana R. (2)")
    assert api.ok("GET", f"{lesson.path}/names")["names"] == ["=1+1", "@Ben O.", "Ana R. (1)"]
    assert api.post(f"{lesson.path}/join", json={"name": "Ana R. (2)"}).status_code == 409
    assert api.post(f"{lesson.path}/join").status_code == 422
    lesson.teach("POST", f"{lesson.pupil(1)}/free")
    assert api.ask("GET", f"{lesson.path}/me", token).status_code == 401
    lesson.join(name="Ana R. (2)")
    lesson.teach("PATCH", json={"open": False})
    assert api.get(f"{lesson.path}/names").status_code == 403
    assert api.post(f"{lesson.path}/join", json={"name": "=1+1"}).status_code == 403
    assert [row["Name"] for row in lesson.report()][2:] == ["'=1+1", "'@Ben Ode"]


def test_a_preview_or_a_refused_roster_leaves_the_old_one(api):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Ode"])
    token = lesson.join(name="Ana R.")
    assert lesson.teach("PUT", "/roster?preview=1", content="Cy Lee")["pupils"] == ["Cy Lee"]
    for body, status in (("Cy\n" * 501, 422), (" " * 1_000_001, 413)):
        assert (
            api.ask("PUT", f"{lesson.path}/roster", lesson.teacher, content=body).status_code
            == status
        )
    assert [row["Name"] for row in lesson.report()] == ["Ana Ruiz", "Ben Ode"]
    lesson.teach("PUT", "/roster", content="Cy Lee\nAna Ruiz")
    assert [row["Name"] for row in lesson.report()] == ["Cy Lee", "Ana Ruiz"]
    assert lesson.me(token)["name"] == "Ana R."


def test_pausing_hints_moving_and_removing(api, monkeypatch):
    monkeypatch.setattr("shmath.server.live.presence.GRACE", 1000)
    lesson = Lesson(api)
    tokens = [lesson.join(), lesson.join()]
    (game,) = lesson.teach("POST", "/rounds")["games"]
    seat, first = api.view(game, tokens[0])["you"], lesson.seats(game, tokens)["first"]
    lesson.teach("PATCH", json={"paused": True, "open": False})
    assert api.act(game, first, 0, "draw").status_code == 423
    lesson.teach("PATCH", json={"paused": False})
    assert api.act(game, first, 0, "draw").status_code == 200

    assert (
        api.ask(
            "PUT", f"/games/{game}/hints", tokens[0], json={"seat": seat, "on": True}
        ).status_code
        == 403
    )
    lesson.teach("PATCH", lesson.pupil(0), json={"hints": True})
    assert [s for s, player in api.view(game, first)["players"].items() if player["hints"]] == [
        seat
    ]

    ticket = lesson.teach("POST", f"{lesson.pupil(0)}/move")["ticket"]
    moved = lesson.join(ticket=ticket.lower())
    assert api.post(f"{lesson.path}/join", json={"ticket": ticket}).status_code == 404
    assert api.ask("GET", f"/games/{game}", tokens[0]).status_code == 401
    assert api.view(game, moved)["you"] == seat

    assert api.ask("POST", f"/games/{game}/stand-in", tokens[1]).status_code == 403  # they are here
    lesson.teach("DELETE", lesson.pupil(0))
    assert api.view(game, tokens[1])["players"][seat]["bot"] == "pip"
    assert len(lesson.report()) == 1


def test_a_waiting_page_follows_a_change_of_name_and_loses_a_seat_that_is_moved(api):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Cole"])
    ana, _ = lesson.join(name="Ana R."), lesson.join(name="Ben C.")
    (game,) = lesson.teach("POST", "/rounds")["games"]

    def seen_after(*change, **options):
        cursor = api.view(game, ana)["cursor"]
        return at_once(
            lambda: api.ask("GET", f"/games/{game}?cursor={cursor}", ana),
            lambda: (until(lambda: listeners(api, game)), lesson.teach(*change, **options)),
        )[0]

    renamed = seen_after("PUT", "/roster", content="Name\nAna Ruiz\nAna Rey\nBen Cole").json()
    assert renamed["players"][renamed["you"]]["name"] == "Ana R. (1)"
    assert seen_after("POST", f"{lesson.pupil(0)}/move").status_code == 401


def test_a_stand_ins_turns_are_not_the_pupils(sqlite, monkeypatch):
    monkeypatch.setattr("shmath.classroom.pairing.PACE", 0)
    with serving(sqlite) as api:
        lesson = Lesson(api)
        tokens = [lesson.join(), lesson.join()]
        (game,) = lesson.teach("POST", "/rounds")["games"]
        lesson.teach(
            "POST", "/stand-in", json={"game": game, "seat": api.view(game, tokens[0])["you"]}
        )
        api.finish(game, tokens[1])
        assert [row["Captures available"] == "0" for row in lesson.report()] == [True, False]


def test_latecomers_and_early_finishers_meet(api):
    lesson = Lesson(api)
    tokens = [lesson.join(), lesson.join()]
    games = lesson.teach("POST", "/rounds")["games"]

    def next_game(token, **wish):
        return api.ok("POST", f"{lesson.path}/me/next", token, json=wish)["game"]

    late = lesson.join()
    assert (next_game(late), next_game(tokens[0])) == (None, games[0])
    api.act(games[0], tokens[0], api.view(games[0], tokens[0])["seq"], "resign")
    assert next_game(tokens[0]) == lesson.me(late)["game"] != games[0]
    assert next_game(lesson.join(), computer=True)


def test_the_board_shows_who_is_stuck_and_the_projector_no_names(api, monkeypatch):
    lesson = Lesson(api, ["Ana Ruiz", "Ben Ode"])
    tokens = [lesson.join(name="Ana R."), lesson.join(name="Ben O.")]
    (game,) = lesson.teach("POST", "/rounds")["games"]
    seats, view = lesson.seats(game, tokens), api.view(game, lesson.teacher)
    while not lesson.teach()["misses"]:
        view = api.act(game, seats[view["actor"]], view["seq"], options(view)[0]).json()
    (miss,) = lesson.teach()["misses"]
    lesson.teach("PATCH", json={"spotlight": miss})
    shown = lesson.teach("GET", "/projector")
    assert miss["equation"] in shown["answers"]
    assert not any(name in str(shown) for name in ("Ana", "Ben"))

    for patience, stuck in ((1000, False), (-1, True)):
        monkeypatch.setattr("shmath.classroom.views.STUCK_SECONDS", patience)
        assert lesson.teach()["tables"][0]["players"][view["actor"]]["stuck"] is stuck


def test_mistyping_gets_in_and_guessing_is_slowed(sqlite, monkeypatch):
    clock = stop_the_clock(monkeypatch, limits)
    with serving(sqlite) as api:
        lesson = Lesson(api)
        for _ in range(35):
            assert [api.post("/classes/AAAAAA/join").status_code for _ in range(3)] == [404] * 3
            token = lesson.join()
        assert len({pupil["name"] for pupil in lesson.teach()["pupils"]}) == 35
        guesses = [api.get(f"/classes/A{n:05}/names").status_code for n in range(200)]
        assert guesses == [404] * 95 + [429] * 105
        assert lesson.me(token)["round"] == 0
        clock.now += 3
        assert [api.get("/classes/AAAAAA/names").status_code for _ in range(2)] == [404, 429]


def test_two_nodes_share_a_class_and_deleting_it_leaves_nothing(database, tmp_path):
    with serving(database) as one, serving(database) as two:
        lesson = Lesson(one, ["Quentin Zabriskie", "Ben Ode", "Cy Lee"])
        join = f"{lesson.path}/join"
        claims = at_once(
            *[partial(api.post, join, json={"name": "Cy L."}) for api in (one, two) * 3]
        )
        assert sorted(claim.status_code for claim in claims) == [200] + [409] * 5
        token = two.ok("POST", join, json={"name": "Quentin Z."})["token"]
        (game, *_) = lesson.teach("POST", "/rounds")["games"]
        assert two.ok("GET", f"{lesson.path}/me", token)["game"] == game
        assert len(lesson.teach()["tables"]) == 1
        lesson.teach("DELETE")
        for api in (one, two):
            assert api.ask("GET", f"/games/{game}", token).status_code == 404
        assert not any(trace in everything_stored(database) for trace in ("Zabriskie", game))
        assert not any(b"Zabriskie" in file.read_bytes() for file in tmp_path.glob("test.db*"))


def test_an_initial_is_the_surnames(api):
    lesson = Lesson(api, ["Ana Ruiz (Annie)", "Ben Ode, Jr.", "Cy"])
    assert api.ok("GET", f"{lesson.path}/names")["names"] == ["Ana R.", "Ben O.", "Cy"]


def test_a_device_that_redeems_a_ticket_becomes_that_pupil_only(api):
    lesson, key = Lesson(api, ["Ana Ruiz", "Ben Ode"]), "k" * 32
    lesson.join(name="Ana R.", key=key)
    ticket = lesson.teach("POST", f"{lesson.pupil(1)}/move")["ticket"]
    assert lesson.me(lesson.join(ticket=ticket, key=key))["name"] == "Ben O."
    assert [pupil["joined"] for pupil in lesson.teach()["pupils"]] == [False, True]
