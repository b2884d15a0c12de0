"""Backups of both formats on both sites, joining two copies, and closing a year."""

import base64
import json
import sqlite3
import zlib
from contextlib import closing
from random import Random

import pytest

from shmath.classroom.backups import files
from tests.servers import serving
from tests.support import DATA

EARLIER = json.loads((DATA / "markbook-1.json").read_text())
MONDAY = "2026-12-14"


class Class:
    def __init__(self, site, made):
        self.site, self.code, self.token = site, made["code"], made["token"]

    @classmethod
    def of(cls, site, *names):
        new = cls(site, site.ok("POST", "/classes", json={"title": "Year 4"}))
        for name in names:
            new.do("POST", "/pupils?today=2026-12-01", name=name)
        return new

    @classmethod
    def opened(cls, site, saved, **params):
        return cls(site, site.ok("POST", "/backups", json=saved, params=params))

    def do(self, method, path="", **body):
        return self.site.ok(method, f"/classes/{self.code}{path}", self.token, json=body or None)

    def backup(self):
        return json.loads(self.site.ask("GET", f"/classes/{self.code}/backup", self.token).text)

    def kept(self):
        """All that it stores, but for its count of changes."""
        saved = self.backup()
        rows = {}
        for piece in saved["work"]:
            rows.setdefault(piece["diary"], []).extend(unpacked(piece))
        rows = {diary: sorted(each, key=lambda row: row["id"]) for diary, each in rows.items()}
        return saved["document"]["classroom"] | {"version": 0, "active": 0, "rows": rows}

    def join(self, saved, **params):
        path = f"/classes/{self.code}/backup"
        return self.site.ok("POST", path, self.token, json=saved, params=params)

    def marks(self):
        return self.do("GET", "/markbook?today=2026-12-31")

    def groups(self):
        return sorted((each["name"], each["group"]) for each in self.kept()["pupils"].values())

    def id(self, name):
        return next(key for key, each in self.kept()["pupils"].items() if each["name"] == name)

    def edit(self, who, today=MONDAY, **news):
        self.do("PATCH", f"/pupils/{self.id(who)}?today={today}", **news)

    def remove(self, who):
        self.do("DELETE", f"/pupils/{self.id(who)}")

    def card(self, who):
        """Her key for syncing, on a server."""
        return self.use(self.do("POST", "/cards")["cards"][self.id(who)])

    def use(self, card):
        return self.site.ok("POST", f"/classes/{self.code}/join", json={"ticket": card})["child"]


def unpacked(piece):
    return json.loads(zlib.decompress(base64.b64decode(piece["rows"])))


def said(view):
    return sorted((each["kind"], each["name"], each["to"]) for each in view["changes"])


def row(n, day=MONDAY):
    return {"id": f"row{n:05}", "day": day, "kind": "sitting", "done": True, "known": ["7*8"]}


def with_rows(saved, diary, rows):
    return saved | {"work": [vars(each) for each in files.pieces(diary, rows)]}


def test_an_earlier_markbook_opens_whole(site):
    books = site.ok("POST", "/backups/read", json=EARLIER)["books"]
    assert books == [{"id": "a2e04195ae3c", "title": "Year 4", "pupils": 3}]
    it = Class.opened(site, EARLIER)
    kept = it.kept()
    assert it.groups() == [("=1+1", "Owls"), ("Sam Adams", "Foxes"), ("Sam Brown", "Owls")]
    assert kept["pupils"][it.id("=1+1")]["left"] == [{"group": "Foxes", "day": "2026-12-08"}]
    assert {key: (each["group"], each["due"]) for key, each in kept["tasks"].items()} == {
        "209bb0e0": ("Foxes", None),
        "b6e9225d": ("Owls", None),
        "b3292825": ("", "2026-12-11"),
    }
    assert kept["gone"] == ["0a1b2c3d"]
    sent = sorted(
        (kept["pupils"][s["pupil"]]["name"], s["hand_ins"]) for s in kept["senders"].values()
    )
    assert sent == [("Sam Adams", 1), ("Sam Brown", 1), ("Sam Brown", 1)]
    assert kept["rows"].keys() == kept["senders"].keys()


def test_an_earlier_markbook_in_parts_and_repeated_is_the_same_class(site):
    saved = EARLIER | {"key": "k" * 32}
    whole = Class.opened(site, saved)
    kept = whole.kept()
    whole.do("DELETE")
    for n in (2, 0, 2, 1, 0):
        in_parts = Class.opened(site, saved | {"handIns": saved["handIns"][n : n + 1]})
    assert in_parts.kept() == kept


def test_hand_ins_that_were_in_no_markbook_become_a_class(site):
    old = json.loads((DATA / "local-storage-2.json").read_text())
    text = old.get("localStorage", old)["shmath.hand-in.8201923b7726"]["text"]
    saved = EARLIER | {"handIns": [*EARLIER["handIns"], {"text": text}, {"text": "1.cut"}]}
    books = site.ok("POST", "/backups/read", json=saved)["books"]
    assert [each["id"] for each in books] == ["a2e04195ae3c", ""]
    assert site.ask("POST", "/backups", json=saved).json()["cause"] == "which-book"
    made = site.ok("POST", "/backups", json=saved, params={"book": ""})
    assert (made["work"], made["unread"]) == (1, 1)
    [sender] = Class(site, made).kept()["senders"].values()
    assert (sender["names"], sender["pupil"]) == (["Ben"], None)


def test_the_frozen_backup_of_format_2_opens_whole(site):
    saved = json.loads((DATA / "markbook-2.json").read_text())
    kept, was = Class.opened(site, saved).kept(), saved["document"]["classroom"]
    assert kept["code"] == was["code"]
    assert kept["settings"].items() >= was["settings"].items()
    for name in ("pupils", "tasks", "senders"):
        assert kept[name].keys() == was[name].keys()
        assert all(kept[name][key].items() >= each.items() for key, each in was[name].items())
    assert (kept["gone"], kept["past"]["days"]) == (was["gone"], was["past"]["days"])
    for piece in saved["work"]:
        now = {each["id"]: each for each in kept["rows"][piece["diary"]]}
        assert all(now[each["id"]].items() >= each.items() for each in unpacked(piece))
    assert {"", *was["senders"]} < kept["rows"].keys()


def test_a_class_moves_to_a_server_and_its_printed_cards_work_there(api, worker):
    here = Class.opened(worker, EARLIER)
    card = here.do("POST", "/cards")["cards"][here.id("Sam Brown")]
    preview = api.ok("POST", "/backups", json=here.backup(), params={"preview": 1})
    assert (preview["is_new"], preview["new_cards"]) == (True, False)
    assert api.ask("GET", f"/classes/{here.code}", here.token).status_code == 404
    there = Class.opened(api, here.backup())
    assert (there.token, there.kept(), there.marks()) == (here.token, here.kept(), here.marks())
    for _ in range(2):  # and again after she deleted it by mistake
        reply = api.ok("POST", "/children/me/sync", there.use(card), json={})
        assert reply["class"]["code"] == here.code
        there.do("DELETE")
        Class.opened(api, here.backup())


@pytest.mark.parametrize(
    "dump", sorted(DATA.glob("database-0003*.sql")), ids=lambda path: path.stem
)
def test_an_earlier_releases_live_class_keeps_its_marks_in_a_backup(dump, sqlite, worker):
    with closing(sqlite3.connect(sqlite.removeprefix("sqlite:///"))) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    with serving(sqlite) as api:
        live = Class(api, json.loads(dump.with_suffix(".json").read_text("utf-8"))["class"])
        live.do("POST", "/lessons/end")
        marks, saved = live.marks(), live.backup()
    assert marks["weeks"]
    assert Class.opened(worker, saved).marks() == marks


def test_a_backup_never_touches_another_class_with_its_code(site):
    other, mine = Class.of(site, "Zed"), Class.of(site, "Ann")
    mine.do("POST", "/cards")
    saved, before = mine.backup(), other.kept()
    mine.do("DELETE")
    saved["document"]["classroom"]["code"] = other.code
    made, again = (site.ok("POST", "/backups", json=saved) for _ in range(2))
    assert made["new_cards"]
    assert made["code"] == again["code"] != other.code
    assert other.kept() == before
    assert site.ask("GET", f"/classes/{other.code}/backup", mine.token).status_code == 403


def test_two_copies_join_as_the_preview_says(api, worker):
    mine = Class.of(worker, "Ann Lee", "Ben Od", "Cy Day", "Di Fox", "Ed Gray")
    task = mine.do("POST", f"/tasks?today={MONDAY}", title="Sevens", due="2026-12-18")["id"]
    hers = Class.opened(api, mine.backup())
    mine.do("POST", "/pupils", name="Orla O'Dowd")
    mine.remove("Cy Day")
    mine.edit("Ann Lee", group="Owls")
    hers.do("POST", "/pupils", name="Orla O\u2019Dowd")
    hers.do("POST", "/pupils", name="Fay New")
    hers.edit("Ben Od", name="Ben Ode")
    hers.edit("Ann Lee", "2026-12-16", group="Foxes")
    hers.remove("Di Fox")
    hers.do("PATCH", f"/tasks/{task}?today=2026-12-15", due="2026-12-21")
    hers.do("PATCH", holidays=["2026-12-21"])
    for who in ("Orla O\u2019Dowd", "Cy Day"):
        api.ok("POST", "/children/me/sync", hers.card(who), json={"rows": [row(1)]})

    before, saved = mine.kept(), hers.backup()
    preview = mine.join(saved, preview=1)
    assert mine.kept() == before
    assert preview["work"] == 1
    assert said(preview) == [
        ("added", "Fay New", ""),
        ("both", "Orla O'Dowd", "Orla O\u2019Dowd"),
        ("due", "Sevens", "2026-12-21"),
        ("holiday", "", "2026-12-21"),
        ("moved", "Ann Lee", "Foxes"),
        ("removed", "Di Fox", ""),
        ("renamed", "Ben Od", "Ben Ode"),
        ("stays-removed", "Cy Day", ""),
    ]
    assert mine.join(saved) == preview
    others = [(name, "") for name in ("Ben Ode", "Ed Gray", "Fay New", "Orla O'Dowd")]
    assert mine.groups() == [("Ann Lee", "Foxes"), *others]
    kept = mine.kept()
    assert [each["group"] for each in kept["pupils"][mine.id("Ann Lee")]["left"]] == ["", "Owls"]
    assert kept["rows"] == {mine.id("Orla O'Dowd"): [row(1)]}
    assert mine.join(saved)["work"] == 0
    assert mine.kept() == kept

    # She is one pupil from then on, also when one copy removes her.
    mine.remove("Orla O'Dowd")
    mine.join(saved)
    hers.join(mine.backup())
    assert hers.groups() == mine.groups() == [("Ann Lee", "Foxes"), *others[:3]]
    assert hers.kept()["rows"] == mine.kept()["rows"] == {}


@pytest.mark.parametrize("seed", range(4))
def test_two_copies_that_have_joined_each_other_agree(api, worker, seed):
    rng, mine = Random(seed), Class.of(worker, "Ann", "Ben", "Cy", "Di")
    hers = Class.opened(api, mine.backup())
    for step in range(16):
        it, other = rng.sample([mine, hers], 2)
        names = [name for name, _ in it.groups()]
        match rng.choice(["add", "remove", "move", "move", "join"]) if names else "add":
            case "add":
                for each in (it, other)[: rng.choice([1, 2])]:
                    each.do("POST", "/pupils", name=f"New {step}")
            case "remove":
                it.remove(rng.choice(names))
            case "move":
                it.edit(rng.choice(names), f"2026-12-{step + 10}", group=rng.choice("ABC"))
            case _:
                it.join(other.backup())
    mine.join(hers.backup())
    hers.join(mine.backup())
    assert mine.groups() == hers.groups()
    assert len(dict(mine.groups())) == len(mine.groups())
    assert mine.join(hers.backup())["changes"] == hers.join(mine.backup())["changes"] == []


def test_a_markbook_joins_her_live_class_of_the_same_pupils(site):
    live = Class.of(site, "Sam Adams", "sam brown", "Zed")
    adams = live.id("Sam Adams")
    live.join(EARLIER)
    names = [("=1+1", "Owls"), ("Sam Adams", "Foxes"), ("Zed", ""), ("sam brown", "Owls")]
    assert live.groups() == names
    assert [each["pupil"] for each in live.kept()["senders"].values()].count(adams) == 1
    assert adams in live.kept()["tasks"]["209bb0e0"]["pupils"]


def test_namesakes_are_one_pupil_only_if_their_groups_tell_them_apart(worker):
    mine, hers = Class.of(worker), Class.of(worker)
    for it, groups in ((mine, ("Owls", "Foxes", "Bats", "Bats")), (hers, ("Foxes", "Bats"))):
        for group in groups:
            it.do("POST", "/pupils", name="Sam", group=group)
    assert said(mine.join(hers.backup())) == [("added", "Sam", "Bats"), ("both", "Sam", "Sam")]


def test_any_pieces_of_a_large_backup_open_in_any_order(site):
    it, rows = Class.of(site, "Ann"), [row(n) for n in range(4_500)]
    saved = with_rows(it.backup(), it.id("Ann"), rows)
    assert len(saved["work"]) > 1
    assert len(json.dumps(saved)) < len(json.dumps(rows)) / 10
    added = [it.join(saved | {"work": [piece]})["work"] for piece in saved["work"][::-1]]
    assert sum(added) == len(rows)
    assert it.kept()["rows"] == {it.id("Ann"): rows}


def test_closing_a_year_keeps_the_pupils_and_its_backup_brings_the_work_back(site):
    it = Class.opened(site, json.loads((DATA / "markbook-2.json").read_text()))
    saved, before, groups = it.backup(), it.kept(), it.groups()
    it.do("POST", "/close-year")
    kept = it.kept()
    assert (kept["rows"], kept["tasks"], kept["past"]["days"]) == ({}, {}, [])
    assert it.groups() == groups
    it.join(saved)
    assert it.kept() == before


def test_after_a_year_is_closed_a_card_works_and_brings_only_new_work(api):
    it = Class.of(api, "Ann")
    key, old, new = it.card("Ann"), row(1), row(2, "2026-12-21")
    cursor = api.ok("POST", "/children/me/sync", key, json={"rows": [old]})["cursor"]
    it.do("POST", "/close-year?today=2026-12-21")
    api.ok("POST", "/children/me/sync", key, json={"rows": [old, new], "cursor": cursor})
    assert it.kept()["rows"] == {it.id("Ann"): [new]}


def _class_with(**news):
    return lambda saved: saved["document"]["classroom"].update(news)


def _pupil_with(**news):
    return lambda saved: next(iter(saved["document"]["classroom"]["pupils"].values())).update(news)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: saved.update(kind="shmath profile"), "not-a-backup"),
        (lambda saved: saved.update(format=3), "newer-backup"),
        (lambda saved: saved["document"].update(format=99), "newer-backup"),
        (lambda saved: saved.update(format="2"), "damaged-backup"),
        (lambda saved: saved.update(key="short"), "damaged-backup"),
        (lambda saved: saved["work"][0].update(rows="eJw="), "damaged-backup"),
        (lambda saved: saved.update(with_rows(saved, "x", [row(1, "soon")])), "damaged-backup"),
        (lambda saved: saved.update(with_rows(saved, "", [row(1)])), "damaged-backup"),
        (_class_with(code="../../"), "damaged-backup"),
        (_class_with(pupils={}), "damaged-backup"),
        (_pupil_with(name=" "), "damaged-backup"),
        (_pupil_with(since="never"), "damaged-backup"),
    ],
)
def test_a_bad_backup_is_named_and_stores_nothing(worker, spoil, cause):
    saved = json.loads((DATA / "markbook-2.json").read_text())
    spoil(saved)
    assert worker.ask("POST", "/backups", json=saved).json()["cause"] == cause
    assert not worker.tab.device.classes


def test_a_change_that_another_tab_overtook_is_made_again(worker, monkeypatch):
    it, device = Class.of(worker), worker.tab.device
    ask, overtaken = device.ask, []

    async def slowly(name, *parts):
        if name == "storeClass" and not overtaken:
            overtaken.append(name)
            question = json.dumps(["POST", f"classes/{it.code}/pupils", {}, it.token])
            await worker.tab.answer(question, b'{"name": "Ben"}')
        return await ask(name, *parts)

    monkeypatch.setattr(device, "ask", slowly)
    it.do("POST", "/pupils", name="Ann")
    assert it.groups() == [("Ann", ""), ("Ben", "")]
