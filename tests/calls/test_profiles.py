import json

import pytest

from shmath.learning.profile_files import MAX_FILE
from shmath.server.limits import Limits, Rate
from tests.servers import serving
from tests.support import ROOT

DATA = ROOT / "tests/data"
FAMILY = (DATA / "profile-3.json").read_bytes()


def frozen(name):
    return json.loads((DATA / f"{name}.json").read_bytes())


def read(site, file):
    sent = file if isinstance(file, bytes) else json.dumps(file).encode()
    return site.post("/profiles/read", content=sent).json()


def diary_of(site, version, diary):
    saved = {**frozen("profile-2"), "format": version, "diary": diary}
    return read(site, saved)["children"][0]["diary"]


def test_each_frozen_format_opens_whole(site):
    one, two, three = (frozen(f"profile-{n}") for n in (1, 2, 3))
    assert read(site, FAMILY) == three
    rows = [{**entry, "at": n, "unordered": True} for n, entry in enumerate(one["diary"])]
    for old, diary in ((one, rows), (two, two["diary"])):
        child = {"profile": old["profile"], "diary": diary, "games": old["games"]}
        assert read(site, old) == {**three, "children": [child]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_opens(site, encoding):
    assert read(site, FAMILY.decode().encode(encoding)) == frozen("profile-3")


def test_a_days_puzzle_that_format_1_left_open_can_still_be_closed(site):
    entry = {"id": "d", "day": "2026-12-01", "kind": "daily"}
    rows = diary_of(site, 1, [entry, {**entry, "id": "e", "done": True}])
    assert [(row["id"], row.get("of")) for row in rows] == [("d/0", "d"), ("e", None)]


def test_two_devices_that_went_on_with_one_sitting_join_with_each_answer_once(site):
    tablet = frozen("browser-store-2")["diary"]
    phone = [{**row, "at": row["at"] + 7} if row["id"] == "s1/001" else row for row in tablet]
    ids = [[row["id"] for row in diary_of(site, 2, rows)] for rows in (tablet, phone)]
    # tests/page/upgrade.js expects the same of the store's upgrade.
    assert ids[0] == ["old", "s1/000-1796904000000", "s1/001-1796904005000", "s1", "g1/000"]
    assert {*ids[0], *ids[1]} == {*ids[0], "s1/001-1796904005007"}


@pytest.mark.parametrize(
    ("old", "new", "cause", "facts"),
    [
        (b'"2+3"', b'"2+x"', "damaged-row", {"name": "Ben", "row": 1, "field": "known"}),
        (b":64", b':"64"', "damaged-row", {"name": "Zoë", "row": 3, "field": "points"}),
        (b'"id":"b1",', b"", "damaged-row", {"name": "Ben", "row": 1, "field": "id"}),
        (b":2100", b":NaN", "damaged-row", {"name": "Zoë", "row": 5, "field": "answer.ms"}),
        (b'"Ben"', b"7", "damaged-child", {"name": "#2", "field": "profile.name"}),
        (
            b'"dots":true',
            b'"level":"9"',
            "damaged-child",
            {"name": "Ben", "field": "profile.level"},
        ),
        (b'"dots"', b'"aliases"', "damaged-child", {"name": "Ben", "field": "profile.aliases"}),
        (b'"games":[]', b'"games":[1]', "damaged-child", {"name": "Ben", "field": "games.0"}),
        (b"89abcdef0123456789abcdef01234567", b"0123456789abcdef" * 2, "damaged-profile", {}),
        (b'"format":3', b'"format":4', "newer-profile", {}),
        (b'"format":3', b'"format":"3"', "damaged-profile", {}),
        (b"[]}]}", b"", "damaged-profile", {}),
        (b"shmath profile", b"shmath markbook", "not-a-profile", {}),
        (FAMILY, b"\x89PNG\x81\x8d\x00", "not-a-profile", {}),
        (FAMILY, b"", "not-a-profile", {}),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_fault_refuses_the_file_and_says_where(site, old, new, cause, facts):
    refusal = read(site, FAMILY.replace(old, new))
    assert (refusal["cause"], refusal["facts"]) == (cause, facts)


def test_any_value_in_any_place_is_read_or_refused(worker):
    def places(node):
        for key, each in node.items() if isinstance(node, dict) else enumerate(node):
            yield node, key
            if isinstance(each, dict | list):
                yield from places(each)

    for saved in (frozen(f"profile-{n}") for n in (1, 2, 3)):
        for node, key in list(places(saved)):
            was = node[key]
            for node[key] in (None, -1, "\ud83d", [[]], {}):
                answer = read(worker, saved)
                assert "children" in answer or answer["cause"].endswith(("profile", "child", "row"))
            node[key] = was


def test_a_game_brings_no_token(site):
    answer = read(site, FAMILY.replace(b'"title"', b'"token":"secret","title"'))
    assert answer == frozen("profile-3")


def test_a_file_may_have_40_megabytes(worker):
    assert read(worker, FAMILY.ljust(MAX_FILE)) == frozen("profile-3")
    assert read(worker, FAMILY.ljust(MAX_FILE + 1))["facts"] == {"limit": "40 MB"}


def test_a_server_counts_files_and_their_megabytes(sqlite):
    with serving(sqlite, Limits(profiles=Rate(4, 0))) as api:
        for file in (FAMILY.ljust(2_000_000), FAMILY):
            assert read(api, file) == frozen("profile-3")
        assert read(api, FAMILY)["code"] == "slow-down"
