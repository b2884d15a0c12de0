"""What only the server does for homework. tests/calls has the answers of both sites."""

import pytest

from shmath.server.limits import Limits, Rate
from tests.classroom.homework import link, task
from tests.servers import everything_stored, serving

SENT = link(task(kind="check"), "Ana", 1)
BODIES = {
    "": {"json": {"name": "Ana", "id": "12345678", "day": "2027-01-05"}},
    "/read": {"content": SENT},
}


@pytest.mark.parametrize(
    ("rate", "limited"),
    [("puzzles", [""]), ("rosters", ["/read"])],
)
def test_each_route_spends_its_own_rate(sqlite, rate, limited):
    with serving(sqlite, Limits(**{rate: Rate(len(BODIES), 0)})) as api:

        def refused():
            answers = {path: api.post(f"/hand-ins{path}", **body) for path, body in BODIES.items()}
            return [path for path, answer in answers.items() if answer.status_code == 429]

        assert refused() == []
        refused()  # which uses up the rest
        refused()
        assert refused() == limited


def test_a_file_has_a_limit_and_nothing_of_it_is_stored(sqlite):
    with serving(sqlite, Limits(file=len(SENT))) as api:
        assert api.ok("POST", "/hand-ins/read", content=SENT)["hand_ins"][0]["name"] == "Ana"
        assert api.post("/hand-ins/read", content=f"{SENT} ").status_code == 413
        assert "Ana" not in everything_stored(sqlite)
