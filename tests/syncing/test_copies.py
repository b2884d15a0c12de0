"""What the page does about each thing that can happen to a child's copy."""

import pytest

from shmath.server.limits import Limits
from tests.servers import everything_stored
from tests.syncing.devices import UNFINISHED, RefusedError


@pytest.fixture
def ana(home):
    """Two devices that have her, her id and her key."""
    one, two = home.tab(), home.tab()
    child = one.add_child("Ana")
    key = one.keysOf(child)
    two.takeCard(key)
    return one, two, child, key


def refused(cause):
    return pytest.raises(RefusedError, match=cause)


def test_work_travels_by_itself(home, ana):
    one, two, child, key = ana
    first = one.answer(child)
    assert one.state(child) == "saving"
    one.wait(3_000)
    assert (one.state(child), home.copy(key)[0]) == ("saved", {first})
    last = one.answer(child, done=True)
    two.wait(60_000)
    assert set(two.rows(child)) == {first, last}

    one.editProfile({"picture": "moon", "sound": False})
    one.emit("visibilitychange", True)
    two.emit("visibilitychange")
    assert [two.profileOf(child)[field] for field in ("picture", "sound")] == ["moon", True]
    one.takeAsked()
    one.wait(600_000)
    assert one.takeAsked() == []

    two.setDevice({"offline": True})
    late = two.answer(child, done=True)
    assert two.state(child) == "waiting"
    two.setDevice({"offline": False})
    two.wait(6_000)  # with no event, as when it was the server that was away
    assert late in home.copy(key)[0]


def test_only_changed_settings_are_sent_and_a_change_meanwhile_holds(home, ana):
    one, two, child, key = ana
    one.editProfile({"picture": "moon"})
    two.editProfile({"tables": [7]})
    one.syncNow(child)
    two.set({"fates": ["held"]})
    assert two.syncNow(child) is UNFINISHED
    two.editProfile({"tables": [8]})
    two.release()
    assert home.copy(key)[1] == {"id": child, "name": "Ana", "picture": "moon", "tables": [8]}

    one.editProfile({"name": "Typo"})
    one.set({"fates": ["lost"]})
    one.syncNow(child)
    one.editProfile({"name": "Ana"})
    one.syncNow(child)
    assert one.names() == [home.copy(key)[1]["name"]] == ["Ana"]


def test_settings_that_mean_nothing_here_are_left_alone(home, ana):
    one, _, child, key = ana
    before = one.settings(child)
    odd = {"level": "9", "hints": "no", "operators": [], "seconds": None, "keep": "device"}
    odd |= {"aliases": 7, "later": [1], "language": "toString"}
    home.api.ok("POST", "/children/me/sync", key, json={"settings": odd})
    new = home.tab()
    new.takeCard(key)
    one.syncNow(child)
    assert (one.settings(child), new.settings(child)) == (before, before)
    assert one.state(child) == "saved"
    assert odd.items() <= home.copy(key)[1].items()


def test_a_restore_gets_back_rows_and_settings_and_even_the_child(home):
    tab, empty = home.tab(), home.back_up()
    child = tab.add_child("Ana")
    key, early = tab.keysOf(child), home.back_up()
    tab.editProfile({"picture": "gem"})
    row = tab.answer(child, done=True)
    for backup in early, empty:
        home.restore(backup)
        tab.syncNow(child)
        assert home.copy(key) == ({row}, {"id": child, "name": "Ana", "picture": "gem"})


def test_what_is_refused_is_set_aside_and_said(home, ana):
    one, _, child, key = ana
    good, bad = one.answer(child), one.answer(child, known=["seven eights"])
    one.editProfile({"signs": "A" * 41, "picture": "gem"})
    later = one.answer(child, done=True)
    ids, settings = home.copy(key)
    assert (ids, settings["picture"]) == ({good, later}, "gem")
    one = one.again()
    assert "could not read 2 answers" in one.savedOf(child)["problem"]
    assert bad in one.rows(child)
    assert one.profileOf(child)["signs"] == "A" * 41
    with refused("unsent-work"):
        one.removeHere(child)
    one.editProfile({"signs": "Ana B"})
    one.syncNow(child)
    assert "could not read one answer" in one.savedOf(child)["problem"]


def test_a_full_server_is_said_and_loses_nothing(home, ana):
    one, two, child, key = ana
    home.serve(Limits(children=1, child_rows=1))
    first, second = one.answer(child, done=True), two.answer(child, done=True)
    ben = one.add_child("Ben")
    one.syncNow(ben)
    assert one.savedOf(ben)["problem"] == one.t("refusal-server-full")
    assert two.state(child) == "trouble"
    assert set(two.rows(child)) == {first, second}
    home.serve()
    for tab in one, two:
        tab.wait(60_000)
    assert (one.state(ben), home.copy(key)[0]) == ("saved", {first, second})


def test_deleted_everywhere_she_is_erased_and_no_device_brings_her_back(home, ana):
    one, two, child, _ = ana
    game, token = home.api.new_game("friend", name="Anastasia")
    one.takeSeat(game, {"token": token, "children": [child, ""]})
    one.setDevice({"offline": True})
    with refused("offline"):
        one.deleteEverywhere(child)
    one.setDevice({"offline": False})
    one.deleteEverywhere(child)
    row = two.answer(child, done=True)
    assert (one.names(), two.state(child)) == ([], "deleted")
    two = two.again()
    assert row in two.rows(child)
    assert not [path for path in two.takeAsked() if "family" not in path]
    assert "Ana" not in everything_stored(home.database)


def test_keeping_her_only_here_first_fetches_what_others_sent(home, ana):
    one, two, child, _ = ana
    row = two.answer(child, done=True)
    one.keepOnlyHere(child)
    assert (one.state(child), set(one.rows(child))) == ("device", {row})
    assert "Ana" not in everything_stored(home.database)
    one.keepOnServer(child)
    assert home.copy(one.keysOf(child))[0] == {row}


@pytest.mark.parametrize("fates", [[], ["fine", "lost"], ["fine", "twice"]])
def test_a_replaced_key_cuts_others_off_until_they_get_the_new_one(home, ana, fates):
    one, two, child, old = ana
    one.set({"fates": fates})
    if "lost" in fates:
        with refused("offline"):
            one.replaceKeys([child])
        one = one.again()
    else:
        one.replaceKeys([child])
    key, row = one.keysOf(child), two.answer(child, done=True)
    assert (key != old, two.state(child)) == (True, "replaced")
    with refused("child-replaced"):
        two.deleteEverywhere(child)
    assert two.takeCard(key) == child
    assert (two.state(child), home.copy(key)[0]) == ("saved", {row})


def test_the_cookie_brings_back_all_but_those_who_left(home, ana):
    one, _, child, _ = ana
    row, ben = one.answer(child, done=True), one.add_child("Ben")
    one.syncNow(ben)
    one.setDevice({"offline": True})
    one.removeHere(ben)
    one = one.again(offline=False)
    one.erase()
    one = one.again(offline=True)  # which must not pass for a family with no children
    one.setDevice({"offline": False})
    one.emit("online")
    assert (one.names(), set(one.rows(child))) == (["Ana"], {row})
    one.removeHere(child)
    one.erase()
    assert one.again().names() == []


def test_two_copies_that_were_joined_stay_one_child(home, ana):
    one, _, child, key = ana
    other = home.tab()
    twin = other.add_child("Annie")
    rows = {one.answer(child, done=True), other.answer(twin, done=True)}
    assert other.peek(key).get("child") is None
    assert other.takeCard(key, twin) == twin
    other.syncNow(twin)
    one.syncNow(child)
    assert set(one.rows(child)) == set(other.rows(twin)) == rows
    assert one.whoOf(one.profileOf(child)) == other.whoOf(other.profileOf(twin))
    other.erase()
    assert other.again().names() == ["Ana"]


def test_nothing_is_sent_from_memory_or_for_a_child_who_stays_here(home):
    tab = home.tab(blocked=True)
    for _ in range(2):
        tab.wait(250)
    child = tab.add_child("Ana")
    tab.answer(child, done=True)
    tab.wait(60_000)
    assert (tab.takeAsked(), tab.state(child)) == ([], "trouble")

    tab = home.tab()
    tab.welcome({"name": "Ben"})
    child = tab.playing()["id"]
    tab.keepOnlyHere(child)
    tab.admitNewcomer()
    tab.answer(child, done=True)
    tab.wait(60_000)
    assert (tab.takeAsked(), tab.state(child)) == (["GET api/children/family"], "device")


@pytest.mark.parametrize(
    "older",
    [
        {"shmath.profile.ana": '{"name": "Ana"}'},
        {"shmath.facts": '{"6*7": {"streak": 1}}'},
    ],
)
def test_a_child_of_an_earlier_release_is_sent_only_once_she_agrees(home, older):
    tab = home.tab(older=older)
    child = tab.playing()["id"]
    tab.answer(child, done=True)
    tab.wait(60_000)
    assert (tab.takeAsked(), tab.state(child)) == (["GET api/children/family"], "ask")
    tab.keepOnServer(child)
    assert (tab.state(child), home.copy(tab.keysOf(child))[0]) == ("saved", set(tab.rows(child)))


def test_a_copy_that_a_program_made_is_taken_whole(home):
    key = home.api.ok("POST", "/children", json={})["token"]
    for start in 0, 1000, 2000:
        rows = [
            {"id": f"r{n}", "day": "2026-12-14", "kind": "facts"} for n in range(start, start + 700)
        ]
        home.api.ok("POST", "/children/me/sync", key, json={"rows": rows, "settings": {"id": 7}})
    tab = home.tab()
    child = tab.takeCard(key)
    assert (tab.state(child), len(tab.rows(child))) == ("saved", 2100)
