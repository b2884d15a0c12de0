import threading

import pytest

from shmath import read_record
from shmath.coach.review import review
from shmath.coach.views import review_view
from shmath.server.limits import Limits, Rate
from tests.servers import serving, stack_the_deck
from tests.support import DATA, analyze

# With the ace, A+J=Q wins and A*9=9 ties.
DECK = "9c 9d 9h Jc  6c 7c 9s Qc  Ac Ad"
POSITION = "mine=9,9,9,J theirs=6,7,9,Q stack=2 score=6-6 drawn=A"
pytestmark = pytest.mark.usefixtures("engine")


@pytest.fixture
def drawn(monkeypatch):
    """Starts a game and draws the ace."""
    stack_the_deck(monkeypatch, DECK)

    def start(api, opponent="greedy"):
        game, token = api.new_game(opponent, name="Ana")
        api.act(game, token, 0, "draw")
        return game, token

    return start


def ask_tutor(api, game, token, action, seq=1):
    return api.ask("POST", f"/games/{game}/tutor", token, json={"seq": seq, "action": action})


def test_a_game_is_reviewed_once_it_is_over(api, drawn):
    game, token = drawn(api)
    assert api.ask("GET", f"/games/{game}/review", token).status_code == 409
    api.act(game, token, 1, "A*9=9")
    assert api.ask("GET", f"/games/{game}/review", "stranger").status_code == 401
    view = api.ok("GET", f"/games/{game}/review", token)
    assert (view["you"], view["players"]["first"]["name"]) == ("first", "Ana")
    assert view["totals"]["first"]["strategy"] == {"choices": 1, "mistakes": 1, "given_away": 0.5}
    assert view["moments"] == [{"turn": 1, "choice": 0}]
    assert view["turns"][0]["choices"][0]["best"]["equation"] == "1 + 11 = 12"


def test_a_record_without_suits_gets_distinct_cards_and_the_same_review(api):
    lines = (DATA / "cases/records/game-1.shmath").read_text().splitlines()[:12]
    record = "\n".join([*lines[:-1], f"{lines[-1]} wrong=2", "first: <b>", "resign second"])
    view, game = api.ok("POST", "/review", content=record.encode("utf-16")), read_record(record)
    assert view["totals"] == review_view(game, review(game, analyze))["totals"]
    assert (view["winner"], view["players"]["first"]) == ("first", {"name": "<b>"})
    for table in (turn["table"] for turn in view["turns"]):
        cards = [*table["layouts"]["first"], *table["layouts"]["second"], table["drawn"]]
        assert len(set(cards)) == 9


@pytest.mark.parametrize(
    ("record", "status", "words"),
    [
        (b"", 422, "line 1"),
        (b"\x89PNG\x00", 422, "line 1"),
        (b"shmath 1\ndeal 5 2 9 K / 10 3 3 7\ndraw 5 5+5=7", 422, "line 3"),
        (b"#" * 1_000_001, 413, "1 MB"),
    ],
    ids=["empty", "picture", "illegal", "large"],
)
def test_a_bad_record_is_refused_with_its_line(api, record, status, words):
    response = api.post("/review", content=record)
    assert (response.status_code, words in response.json()["message"]) == (status, True)


@pytest.mark.parametrize(
    ("action", "passed", "verdict", "value"),
    [
        ("1 + 11 = 12", False, "best", 1),
        ("A*9=9", False, "mistake", 0.5),
        ("pass", False, "missed", 0),  # the opponent allows it, and draws the 2 for 2+9=J
        ("A+J=Q", True, "mistake", 0),
    ],
)
def test_trying_a_position_again(api, action, passed, verdict, value):
    tried = api.ok("POST", "/try", json={"position": POSITION, "action": action, "passed": passed})
    assert (tried["verdict"], tried["played"]["value"], tried["exact"]) == (verdict, value, True)


@pytest.mark.parametrize(
    "change",
    [
        {"action": "A+9=7"},
        {"action": "draw"},
        {"position": "mine=7"},
        {"position": "mine=9,9,9,J theirs=6,7,9,Q", "passed": True},
        {"position": "mine=9,9,9,J theirs=6,7,9,Q stack=-", "action": "draw"},
    ],
)
def test_a_bad_try_is_refused(api, change):
    attempt = {"position": POSITION, "action": "A+J=Q"} | change
    assert api.post("/try", json=attempt).status_code == 422


def test_the_tutor_questions_only_a_costly_choice_and_plays_nothing(api, drawn):
    game, token = drawn(api)
    assert ask_tutor(api, game, token, "A*9=9").json() == {
        "rethink": True,
        "loss": 0.5,
        "exact": True,
        "facts": [{"kind": "stars", "stars": 0}],
    }
    for action in ("A+J=Q", "pass", "A+9=7", "nonsense"):
        assert ask_tutor(api, game, token, action).json() == {"rethink": False}
    assert api.view(game)["seq"] == 1
    assert ask_tutor(api, game, token, "draw", seq=0).status_code == 409
    assert ask_tutor(api, game, None, "A*9=9").status_code == 401
    assert ask_tutor(api, *drawn(api, "local"), "A*9=9").status_code == 403


@pytest.mark.parametrize(("played", "hinted"), [("A*9=9", 0), ("A+J=Q", 1)])
def test_only_a_capture_that_the_tutor_led_to_counts_as_hinted(api, drawn, played, hinted):
    game, token = drawn(api)
    assert ask_tutor(api, game, token, "A*9=9").json()["rethink"]
    api.act(game, token, 1, played)
    sums = api.ok("GET", f"/games/{game}/review", token)["totals"]["first"]["arithmetic"]
    assert (sums["spotted"], sums["hinted"]) == (1, hinted)


def test_a_busy_coach_holds_up_no_game(sqlite, drawn, monkeypatch):
    free = threading.Event()
    monkeypatch.setattr("shmath.table.coaching.judge", lambda *_: free.wait(30))
    limits = Limits(questions=Rate(3, 0), thinking=1, tutor_seconds=0.2)
    attempt = {"position": POSITION, "action": "A+J=Q"}
    with serving(sqlite, limits) as api:
        game, token = drawn(api)
        assert ask_tutor(api, game, token, "A*9=9").json() == {"rethink": False}
        assert [api.post("/try", json=attempt).status_code for _ in range(3)] == [503, 503, 429]
        assert api.act(game, token, 1, "A*9=9").status_code == 200
        free.set()
