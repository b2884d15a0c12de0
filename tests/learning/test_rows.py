import json

import pytest

from shmath import ShmathError
from shmath.learning.rows import read_row, read_settings
from tests.support import ROOT

ROW = {"id": "a1/000", "of": "a1", "day": "2026-12-14", "kind": "sitting", "known": ["6*7"]}


def test_every_row_and_setting_of_a_stored_profile_is_good():
    saved = json.loads((ROOT / "tests/data/profile-2.json").read_text(encoding="utf-8"))
    assert [read_row(row, "row").id for row in saved["diary"]] == ["a1", "a2/000", "a2", "a3"]
    assert read_settings(saved["profile"], "settings").name == "Zoë"


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"id": ""}, "rows.3.id"),
        ({"id": "a b"}, "rows.3.id"),
        ({"of": "\0"}, "rows.3.of"),
        ({"day": "2026-02-30"}, "rows.3.day"),
        ({"at": "noon"}, "rows.3.at"),
        ({"at": True}, "rows.3.at"),
        ({"kind": "nap"}, "rows.3.kind"),
        ({"known": "6*7"}, "rows.3.known"),
        ({"missed": ["7*80"]}, "rows.3.missed"),
        ({"points": -1}, "rows.3.points"),
        ({"answer": {"fact": "six"}}, "rows.3.answer.fact"),
        ({"later": float("nan")}, "rows.3"),
        ({"later": "x" * 100_000}, "rows.3"),
    ],
)
def test_a_bad_row_names_its_field(change, field):
    with pytest.raises(ShmathError) as refusal:
        read_row(ROW | change, "rows.3")
    assert refusal.value.facts["field"] == field
