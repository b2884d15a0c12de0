import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from shmath.server.limits import Limits, Rate
from shmath.server.storage import child_store
from shmath.server.storage.backups import backup, restore
from tests.children import SYNC, diary, new_child, pages, refusal, row, rows, sync
from tests.servers import at_once, connected, everything_stored, serving

KEY, OTHER = "k" * 32, "o" * 128


def test_two_devices_share_rows_and_settings_and_a_key_opens_one_child(database):
    with serving(database) as api:
        token, stranger = new_child(api), new_child(api, rows=[row("a", points=9)])
        odd = row("a", later={"release": ["ü\0", 1.5]})
        first = sync(api, token, rows=[odd, row("a")], settings={"name": "Zoë", "id": "one"})
        assert (first["rows"], first["again"], first["tasks"]) == ([odd], False, [])
        sync(api, token, rows=[row("a"), row("b")], settings={"picture": "fox", "id": "two"})
        second = sync(api, token, cursor=first["cursor"])
        assert (second["rows"], second["more"], second["again"]) == ([row("b")], False, False)
        assert second["settings"] == {"name": "Zoë", "id": "one", "picture": "fox"}
        assert sync(api, token, cursor=second["cursor"]) == {**second, "rows": []}
        theirs = sync(api, stranger, cursor=second["cursor"])
        assert (theirs["rows"], theirs["settings"]) == ([row("a", points=9)], {})
        assert theirs["again"]
        assert token not in everything_stored(database)
        for wrong in (None, KEY, api.new_game()[1]):
            assert refusal(api.ask("POST", SYNC, wrong)) == (401, "no-token")


def test_making_a_child_is_safe_to_repeat(database):
    with serving(database) as api:
        make = partial(api.post, "/children", json={"token": KEY})
        assert {each.status_code for each in at_once(*[make] * 6)} == {201}
        sync(api, KEY, rows=[row("a")])
        assert (make().json(), diary(api, KEY)) == ({"token": KEY}, [row("a")])
        with connected(database) as db:
            assert db.exec_driver_sql("SELECT children FROM child_totals").scalar() == 1
        for bad in ("short", "é" * 32, f"{KEY}.", f"{KEY}\n", f"{OTHER}o", 7):
            assert api.post("/children", json={"token": bad}).json()["facts"] == {"field": "token"}


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"rows": [row("a"), row("b", day="soon")]}, "rows.1.day"),
        ({"rows": [row("a"), 7]}, "rows.1"),
        ({"rows": [*rows("a", 60), row("b\0")]}, "rows.60.id"),
        ({"rows": [row("a", padding="x" * 100_000)]}, "rows.0"),
        ({"rows": rows("a", 1_001)}, "rows"),
        ({"rows": [row("a")], "settings": {"name": 7}}, "settings.name"),
        ({"rows": [row("a")], "settings": {"second": "x" * 5_000}}, "settings"),
        ({"rows": [row("a")], "games": [{"token": "t", "side": 2}]}, "games.0.side"),
        ({"games": [{"token": "t"}] * 101}, "games"),
    ],
)
def test_a_bad_request_names_its_field_and_stores_nothing(api, sent, field):
    token = new_child(api, settings={"first": "x" * 5_000})
    before, refused = sync(api, token), api.ask("POST", SYNC, token, json=sent)
    assert (refused.status_code, refused.json()["facts"]) == (422, {"field": field})
    assert sync(api, token) == before


def test_a_cursor_that_was_never_given_starts_again(api):
    token = new_child(api, rows=[row("a")])
    _, _, *stamps = sync(api, token)["cursor"].split(".")
    for cursor in ("x", "0.0.0.9.0", "9" * 999, ".".join(["2", "1", *stamps]), "1.1.٣.0.1"):
        page = sync(api, token, cursor=cursor)
        assert (page["again"], page["rows"]) == (True, [row("a")])


def test_replies_are_bounded_in_rows_and_in_bytes(database, monkeypatch):
    monkeypatch.setattr(child_store, "PAGE_ROWS", 30)
    sent = rows("small", 70) + rows("large", 25, padding="x" * 99_000)
    with serving(database) as api:
        found = [page["rows"] for page in pages(api, new_child(api, rows=sent))]
    assert [len(each) for each in found] == [30, 30, 21, 11, 3]
    assert [each for page in found for each in page] == sent


def test_no_cursor_passes_a_row_while_two_nodes_take_them(database):
    with serving(database) as one, serving(database) as two:
        token = new_child(one)

        def device(api, name):
            seen, cursor = [], None
            for n in range(15):
                sent = [*rows(f"{name}{n}", 2), row(f"shared{n}")]
                page = sync(api, token, rows=sent, settings={name: n}, cursor=cursor)
                assert not page["again"]
                seen, cursor = seen + page["rows"], page["cursor"]
            return seen, cursor

        devices = at_once(*map(partial, [device] * 4, [one, two] * 2, "abcd"))
        whole = diary(one, token)
        assert len(whole) == 4 * 15 * 2 + 15
        for seen, cursor in devices:
            last = sync(two, token, cursor=cursor)
            assert (seen + last["rows"], last["settings"]) == (whole, dict.fromkeys("abcd", 14))


@pytest.mark.parametrize("how", ["restore", "copy"])
def test_a_device_starts_again_exactly_when_something_of_its_own_was_lost(sqlite, tmp_path, how):
    file, copy = tmp_path / "test.db", tmp_path / "copy.db"
    losses = [{"rows": [row("b")]}, {"settings": {"name": "Bo"}}] * 2
    with serving(sqlite) as api:
        tokens = [new_child(api, rows=[row("a")]) for _ in losses]
        old = [sync(api, token)["cursor"] for token in tokens]
    if how == "copy":
        shutil.copy(file, copy)
    else:
        assert "0 games and 4 children" in backup(sqlite, copy)
    with serving(sqlite) as api:
        new = [sync(api, it, **lost)["cursor"] for it, lost in zip(tokens, losses, strict=True)]
        api.ok("POST", "/children", json={"token": KEY})
        unborn = sync(api, KEY)["cursor"]
    shutil.copy(copy, file) if how == "copy" else restore(sqlite, copy)
    with serving(sqlite) as api:
        for token in tokens[2:]:  # another device uses the numbers again
            sync(api, token, rows=rows("c", 2), settings={"name": "Cy"})
        for token, before, after in zip(tokens, old, new, strict=True):
            assert not sync(api, token, cursor=before)["again"]
            page = sync(api, token, cursor=after, rows=[row("d")])
            assert (page["again"], page["rows"]) == (True, diary(api, token))
            assert not sync(api, token, cursor=page["cursor"])["again"]
        api.ok("POST", "/children", json={"token": KEY})
        assert sync(api, KEY, cursor=unborn)["again"]


def test_rows_sent_by_a_device_that_is_pages_behind_are_asked_for_again(sqlite, monkeypatch):
    monkeypatch.setattr(child_store, "PAGE_ROWS", 2)
    with serving(sqlite) as api, closing(sqlite3.connect(":memory:")) as copy:
        token = new_child(api, rows=rows("a", 5))
        with closing(sqlite3.connect(sqlite.removeprefix("sqlite:///"))) as db:
            db.backup(copy)
            cursor = sync(api, token, rows=[row("b")])["cursor"]
            copy.backup(db)
        assert sync(api, token, cursor=cursor)["again"]


def test_only_the_latest_changes_are_remembered(sqlite, monkeypatch):
    monkeypatch.setattr(child_store, "KEPT_CHANGES", 3)
    with serving(sqlite) as api:
        token = new_child(api)
        cursors = [sync(api, token, settings={"n": n})["cursor"] for n in (1, 2, 3, 4, 4, 4)]
        assert [sync(api, token, cursor=it)["again"] for it in cursors] == [True] + [False] * 5


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        (Limits(child_rows=5), "diary-full"),
        (Limits(child_bytes=1_500), "diary-full"),
        (Limits(children_bytes=1_700), "server-full"),
    ],
)
def test_beyond_a_limit_nothing_is_stored_and_all_can_be_read(database, limits, cause):
    with serving(database, limits) as api:
        for _ in ("at first", "in the room that a deleted child has left"):
            token = new_child(api, rows=rows("a", 5))
            before, sent = sync(api, token), {"rows": rows("b", 2), "settings": {"name": "Bo"}}
            assert refusal(api.ask("POST", SYNC, token, json=sent)) == (507, cause)
            assert sync(api, token, rows=rows("a", 5)) == before
            assert sync(api, token, settings={"name": "Bo"})["settings"] == {"name": "Bo"}
            api.ok("DELETE", "/children/me", token)


def test_new_children_are_limited_for_a_server_and_for_an_address(database):
    with serving(database, Limits(children=2, new_children=Rate(7, 0))) as api:
        made = at_once(*[partial(api.post, "/children")] * 6)
        assert sorted(each.status_code for each in made) == [201] * 2 + [507] * 4
        first, second = (each.json() for each in made if each.is_success)
        api.ok("DELETE", "/children/me", first["token"])
        assert [api.post("/children").status_code for _ in range(2)] == [201, 429]
        assert api.post("/children", json=second).status_code == 201


def test_a_replaced_key_opens_nothing_and_the_new_one_goes_on(database):
    with serving(database) as api:
        old, sibling = new_child(api, rows=[row("a")]), new_child(api)
        cursor = sync(api, old)["cursor"]

        def replace(token, new):
            return api.ask("POST", "/children/me/replace", token, json={"token": new})

        assert [replace(old, used).status_code for used in (old, sibling)] == [422, 422]
        assert {each.status_code for each in at_once(*[partial(replace, old, KEY)] * 4)} == {200}
        assert not sync(api, KEY, cursor=cursor)["again"]
        for refused in (
            api.ask("POST", SYNC, old),
            api.ask("DELETE", "/children/me", old),
            api.post("/children", json={"token": old}),
            replace(old, OTHER),
            replace(old, sibling),
        ):
            assert refusal(refused) == (401, "child-replaced")
        assert diary(api, KEY) == [row("a")]
