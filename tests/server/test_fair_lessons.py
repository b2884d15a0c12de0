"""Each pupil on her own sums, head starts, and teams."""

import time
from datetime import date
from random import SystemRandom

import pytest

from shmath import read_record
from shmath.table.deal import Dealer
from tests.children import diary, sync
from tests.server.test_classes import Lesson
from tests.servers import options, serving, until

TODAY = str(date.today())
NAMES = ["Ana", "Ben", "Cy", "Dee"]


@pytest.fixture(autouse=True)
def _brisk_computer(monkeypatch):
    monkeypatch.setattr("shmath.classroom.pairing.PACE", 0)


def seat_of(lesson, token):
    """Her game's view, and her player in it."""
    view = lesson.api.view(lesson.me(token)["game"], token)
    return view, view["players"][view["you"]]


def sums_of(lesson, tokens):
    return [(it["rules"], it["tables"]) for _, it in (seat_of(lesson, each) for each in tokens)]


def play_some(lesson, tokens, actions):
    """Until each has taken so many, or won points if that takes longer. They miss nothing."""
    games, taken = {token: lesson.me(token)["game"] for token in tokens}, dict.fromkeys(tokens, 0)

    def all_done():
        done = True
        for token, game in games.items():
            view = lesson.api.view(game, token)
            done &= not view["actor"] or (
                taken[token] >= actions and view["points"][view["you"]]["total"] > 0
            )
            if view["actor"] == view["you"]:
                lesson.api.act(game, token, view["seq"], options(view)[-1])
                taken[token] += 1
        return done

    until(all_done)


def carded(lesson, n):
    """Her token in lessons, and her diary's."""
    card = [*lesson.teach("POST", "/cards")["cards"].values()][n]
    joined = lesson.api.ok("POST", f"{lesson.path}/join", json={"ticket": card})
    return joined["token"], joined["child"]


def points_of(lesson, token):
    view, _ = seat_of(lesson, token)
    return view["points"][view["you"]]["total"]


def totals(lesson):
    return {it["team"]: it["points"] for it in lesson.teach("GET", "/projector")["teams"]["teams"]}


def test_her_sums_come_from_the_teacher_her_task_her_diary_or_the_class(api):
    lesson = Lesson(api, NAMES)
    lesson.teach("PATCH", json={"rules": "times-tables", "times_tables": [2, 10]})
    for n in (0, 1):
        lesson.teach("PATCH", lesson.pupil(n), json={"group": "Owls"})
    lesson.teach("POST", "/tasks", json={"kind": "today", "rules": "plus-minus", "group": "Owls"})
    lesson.teach("PATCH", lesson.pupil(0), json={"rules": "either-order"})
    tokens, children = zip(*(carded(lesson, n) for n in range(4)), strict=True)
    sitting = {"id": "sat", "day": TODAY, "kind": "sitting", "done": True, "missed": ["7*8"]}
    for child in children[:3]:
        sync(api, child, rows=[{**sitting, "rules": "times-tables", "tables": [7, 8]}])
    lesson.teach("POST", "/rounds")
    own = [
        ("either-order", []),
        ("plus-minus", []),
        ("times-tables", [7, 8]),
        ("times-tables", [2, 10]),
    ]
    assert sums_of(lesson, tokens) == own
    assert lesson.me(tokens[1])["rules"] == "plus-minus"  # for her warm-up
    assert [each["fact"] for each in seat_of(lesson, tokens[2])[0]["focus"]] == ["7*8"]
    view, _ = seat_of(lesson, tokens[2])
    lesson.teach("PATCH", json={"spotlight": {"game": view["id"]}})
    shown = lesson.teach("GET", "/projector")["terms"]["players"][view["you"]]
    assert shown == {"bot": None, "rules": "times-tables", "tables": [7, 8]}
    play_some(lesson, tokens, 99)
    game = read_record(
        api.ask("GET", f"/games/{lesson.me(tokens[3])['game']}/record", tokens[3]).text
    )
    assert all(card.rank != 13 for card in game.deck)
    lesson.teach("POST", "/lessons/end")
    did = lesson.teach("GET", f"{lesson.pupil(1)}/progress")["days"][0]["did"]
    assert [each["rules"] for each in did if each["kind"] == "game"] == ["plus-minus"]

    lesson.teach("POST", "/rounds", json={"same_deal": True})
    assert sums_of(lesson, tokens) == [(rules, []) for rules, _ in own]
    views = [seat_of(lesson, token)[0] for token in tokens]
    assert {(it["practice"], it["stack"], str(it["layouts"])) for it in views} == {
        (False, 44, str(views[0]["layouts"]))
    }
    lesson.teach("PATCH", json={"sums": "same"})
    lesson.teach("POST", "/rounds")
    assert sums_of(lesson, tokens) == [("times-tables", [2, 10])] * 4
    refused = api.ask("PATCH", lesson.path, lesson.teacher, json={"sums": "hard"})
    assert (refused.status_code, refused.json()["facts"]["field"]) == (422, "sums")


def test_who_misses_her_captures_gets_a_head_start_but_not_in_the_original_game(api):
    lesson = Lesson(api, NAMES[:2])
    ana, ben = tokens = [lesson.join(name=name) for name in NAMES[:2]]

    def head_starts():
        lesson.teach("POST", "/rounds")
        return [
            it["head_start"][it["you"] == "second"]
            for it, _ in (seat_of(lesson, t) for t in tokens)
        ]

    assert head_starts() == [0, 0]
    for _ in range(3):
        view, _ = seat_of(lesson, ana)
        hers = view["you"]
        while view["actor"]:
            looks = view["actor"] == view["mover"] != hers
            token, action = ana if view["actor"] == hers else ben, options(view)[-looks]
            view = api.act(view["id"], token, view["seq"], action).json()
        lesson.teach("POST", "/lessons/end")
        given = head_starts()
    assert given[0] >= 2
    assert given[1] == 0
    assert lesson.teach("GET", "/report")["pupils"][0]["points"] == 0
    assert (
        sorted(it["head_start"] for it in lesson.teach()["tables"][0]["players"].values())
        == given[::-1]
    )

    view, _ = seat_of(lesson, ana)
    lesson.teach("PATCH", json={"spotlight": {"game": view["id"]}})
    assert lesson.teach("GET", "/projector")["terms"]["head_start"] == view["head_start"]

    lesson.teach("PATCH", json={"sums": "original", "rules": "times-tables", "times_tables": [7]})
    assert (head_starts(), sums_of(lesson, tokens)) == ([0, 0], [("standard", [])] * 2)
    assert not seat_of(lesson, ana)[0]["practice"]


def test_teams_grow_whoever_comes_or_goes_and_the_lesson_ends_on_their_result(database):
    later = [0]
    with serving(database, dealer=Dealer(SystemRandom(), lambda: time.time() + later[0])) as api:
        lesson = Lesson(api, NAMES)
        tokens = [lesson.join(name=name) for name in NAMES[:3]]
        assert api.ask("POST", f"{lesson.path}/teams", tokens[0]).status_code == 403
        lesson.teach("POST", "/teams")
        teams = [lesson.me(token)["team"] for token in tokens]
        lesson.teach("POST", "/teams")
        assert [each["team"] for each in lesson.teach()["pupils"]] == [*teams, None]
        assert lesson.teach("GET", "/projector")["teams"] is None  # the code stays up until a round
        lesson.teach("POST", "/rounds")
        play_some(lesson, tokens, 8)
        small, large = sorted({*teams}, key=teams.count)
        own = [points_of(lesson, token) for token in tokens]
        won = {small: 2 * own[teams.index(small)], large: sum(own) - own[teams.index(small)]}
        assert totals(lesson) == won
        assert not any(name in str(lesson.teach("GET", "/projector")) for name in NAMES)

        late = lesson.join(name="Dee")
        assert (
            api.ok("POST", f"{lesson.path}/me/next", late, json={"computer": True})["team"] == small
        )
        play_some(lesson, [late], 4)
        won[small] += points_of(lesson, late)
        play_some(lesson, tokens, 99)  # at two against two, so that no point has any extra
        before, own = own, [points_of(lesson, token) for token in tokens]
        for team, then, now in zip(teams, before, own, strict=True):
            won[team] += now - then
        lesson.teach("DELETE", lesson.pupil(3))
        assert (totals(lesson), lesson.me(tokens[0])["result"]) == (won, None)

        lesson.teach("PATCH", json={"step": "summary", "paused": True})
        for _ in ("at the summary", "after the end"):
            results = [lesson.me(token)["result"] for token in tokens]
            assert [(it["team"], it["points"]) for it in results] == [*zip(teams, own, strict=True)]
            winner = max(won, key=won.get) if won[small] != won[large] else None
            assert (results[0]["winner"], totals(lesson)) == (winner, won)
            assert [each["points"] for each in lesson.teach("GET", "/report")["pupils"]] == own
            lesson.teach("POST", "/lessons/end")
        assert api.ok(
            "POST",
            "/backups?preview=1",
            lesson.teacher,
            content=api.ask("GET", f"{lesson.path}/backup", lesson.teacher).content,
        )
        later[0] = 3700
        assert lesson.teach("GET", "/projector")["teams"] is lesson.me(tokens[0])["result"] is None


def test_teams_made_in_a_round_count_its_games_and_can_be_hidden(api):
    lesson = Lesson(api, NAMES[:2])
    tokens = [lesson.join(name=name) for name in NAMES[:2]]
    lesson.teach("POST", "/rounds")
    play_some(lesson, tokens, 4)
    lesson.teach("POST", "/teams")
    before = {lesson.me(token)["team"]: points_of(lesson, token) for token in tokens}
    assert totals(lesson) == before
    swap = {"to": lesson.teach()["pupils"][1]["id"], "swap": True}
    lesson.teach("POST", f"{lesson.pupil(0)}/reassign", json=swap)
    assert {lesson.me(token)["team"]: points_of(lesson, token) for token in tokens} == before
    for _ in range(8):
        lesson.teach("DELETE", "/teams")
        assert lesson.me(tokens[0])["team"] is lesson.teach("GET", "/projector")["teams"] is None
        lesson.teach("POST", "/teams")
        assert {lesson.me(token)["team"]: points_of(lesson, token) for token in tokens} == before
        assert totals(lesson) == before
    lesson.teach("DELETE", "/teams")
    lesson.teach("POST", "/lessons/end")
    assert lesson.me(tokens[0])["result"] is None


@pytest.mark.parametrize(
    ("method", "path", "wish"), [("PATCH", "", {"paused": False}), ("POST", "/rounds", {})]
)
def test_playing_on_after_the_result_leaves_the_summary(api, method, path, wish):
    lesson = Lesson(api)
    token, _ = lesson.join(), lesson.join()
    lesson.teach("POST", "/teams")
    lesson.teach("POST", "/rounds")
    lesson.teach("PATCH", json={"step": "summary", "paused": True})
    lesson.teach(method, path, json=wish)
    for paused in (False, True):
        lesson.teach("PATCH", json={"paused": paused})
        wall = lesson.teach("GET", "/projector")
        assert (wall["summary"], wall["teams"]["final"]) == (None, False)
        assert lesson.me(token)["result"] is None
    lesson.teach("POST", "/lessons/next", json={"leaving": lesson.teach()["step"]})
    assert lesson.teach("GET", "/projector")["summary"] == 1


@pytest.mark.parametrize("late", [False, True], ids=["in time", "late"])
def test_points_of_an_unfinished_game_reach_her_record_once(database, late):
    with serving(database) as api:
        lesson = Lesson(api, NAMES[:2])
        (ana, hers), (_, his) = carded(lesson, 0), carded(lesson, 1)
        lesson.teach("POST", f"{lesson.pupil(1)}/free")
        tokens = [ana, lesson.join(name="Ben")]  # which anyone might have picked
        lesson.teach("PATCH", lesson.pupil(0), json={"rules": "plus-minus"})
        (game,) = lesson.teach("POST", "/rounds")["games"]
        play_some(lesson, tokens, 4)
        own, (view, _) = [points_of(lesson, token) for token in tokens], seat_of(lesson, ana)
        rows = [
            {"id": f"{game}/{n:03}", "of": game, "day": TODAY, "kind": "game", shows: [fact]}
            for n, (fact, shows) in enumerate(view["met"][view["you"]])
        ]
        sync(api, hers, rows=[] if late else rows)
        lesson.teach("POST", "/lessons/end")
        for _ in ("before her answers", "after them"):
            seen = [lesson.teach("GET", f"{lesson.pupil(n)}/progress") for n in (0, 1)]
            assert [each["points"] for each in seen] == own
            assert seen[0]["days"][0]["of"] == len(rows) > 0
            sync(api, hers, rows=rows)
        (closing,) = (row for row in diary(api, hers) if row["id"] == game)
        assert (closing["rules"], closing["points"]) == ("plus-minus", own[0])
        assert "done" not in closing
        assert diary(api, his) == []


def test_a_card_that_comes_after_the_deal_has_her_game_closed_too(api):
    lesson = Lesson(api, NAMES[:1])
    lesson.join(name="Ana")
    (game,) = lesson.teach("POST", "/rounds")["games"]
    ana, hers = carded(lesson, 0)
    play_some(lesson, [ana], 4)
    points = points_of(lesson, ana)
    sync(api, hers, rows=[{"id": f"{game}/000", "of": game, "day": TODAY, "kind": "game"}])
    lesson.teach("POST", "/lessons/end")
    assert diary(api, hers)[-1]["points"] == points


def test_a_finished_game_keeps_its_result_if_her_own_row_comes_late(api):
    lesson = Lesson(api, NAMES[:2])
    tokens, children = zip(carded(lesson, 0), carded(lesson, 1), strict=True)
    lesson.teach("POST", "/rounds")
    play_some(lesson, tokens, 99)
    views = [seat_of(lesson, token)[0] for token in tokens]
    lesson.teach("POST", "/lessons/end")
    for view, child in zip(views, children, strict=True):
        hers, theirs = view["score"][:: 1 if view["you"] == "first" else -1]
        (row,) = diary(api, child)
        assert row == row | {"done": True, "won": hers > theirs, "margin": hers - theirs}
        assert (row["tried"], row["points"]) == (True, view["points"][view["you"]]["total"])
