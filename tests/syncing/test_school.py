"""A class's card, on the page's own modules and a real server."""

import pytest

from tests.children import diary
from tests.server.test_classes import Lesson
from tests.syncing.devices import at_home


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with at_home(tmp_path_factory.mktemp("school")) as home:
        yield home


class School(Lesson):
    def __init__(self, api):
        super().__init__(api, ["Ana Ruiz"])

    def key(self):
        (ticket,) = self.teach("POST", "/cards")["cards"].values()
        self.card = self.code + ticket
        return self.api.ok("POST", f"{self.path}/join", json={"ticket": ticket})["child"]

    def give(self, tab, child):
        key = self.key()
        tab.keepClass("pupil", {"code": self.code, "card": self.card, "synced": True})
        tab.setClassCard(child, self.code, key)
        tab.syncNow(child)
        return key

    def daily(self, tables):
        wish = {"kind": "today", "rules": "times-tables", "tables": tables}
        return self.teach("POST", "/tasks", json=wish)["task"]


def test_her_class_gets_her_rows_and_her_programme_and_nothing_else(home):
    school, tab = School(home.api), home.tab()
    ana = tab.add_child("Annie")
    tab.editProfile({"picture": "moon", "partner": "Dad", "timed": False})
    early = tab.answer(ana)
    key = school.give(tab, ana)
    late = tab.answer(ana)
    tab.syncNow(ana)
    assert home.copy(key) == ({early, late}, {"timed": False})
    assert key not in tab.familyKeys()["tokens"]
    tab.keepOnlyHere(ana)
    last = tab.answer(ana)
    tab.syncNow(ana)
    assert home.copy(key)[0] == {early, late, last}


def test_her_class_is_not_told_whom_she_played(home):
    school, tab = School(home.api), home.tab()
    ana = tab.add_child("Ana")
    key = school.give(tab, ana)
    game = {"id": "g1", "kind": "game", "against": "local", "done": True, "rival": "gdad"}
    tab.addRows(ana, [game])
    tab.syncNow(ana)
    copies = key, *tab.familyKeys()["tokens"]
    assert [[row.get("rival") for row in diary(home.api, it)] for it in copies] == [
        [None],
        ["gdad"],
    ]


def test_daily_practice_sets_her_programme_once_and_says_whether_that_is_a_change(home):
    school, tab = School(home.api), home.tab()
    ana, first = tab.add_child("Ana"), school.daily([5, 2])
    school.give(tab, ana)

    def now():
        tab.syncNow(ana)
        her = tab.profileOf(ana)
        return her["task"], her["tables"], tab.classesOf(ana)[0]["news"]["changed"]

    assert now() == (first, [2, 5], False)
    tab.editProfile({"tables": [9]})
    assert now() == (first, [9], False)
    second = school.daily([7])
    assert now() == (second, [7], True)


@pytest.mark.parametrize(("path", "stopped"), [("", "deleted"), ("/card", "replaced")])
def test_a_card_that_stops_leaves_her_familys_copy(home, path, stopped):
    school, tab = School(home.api), home.tab()
    ana = tab.add_child("Ana")
    school.daily([3])
    school.give(tab, ana)
    before = tab.answer(ana)
    school.teach("DELETE", school.pupil(0) + path)
    after = tab.answer(ana)
    tab.syncNow(ana)
    assert (tab.classesOf(ana)[0]["stopped"], tab.profileOf(ana)["task"]) == (stopped, "")
    assert (tab.state(ana), home.copy(tab.keysOf(ana))[0]) == ("saved", {before, after})


def test_a_visitors_work_waits_out_of_sight_until_it_is_sent_and_then_leaves(home):
    school, tab = School(home.api), home.tab()
    owner = tab.add_child("Owner")
    ana = tab.beginVisit("Ana R.")
    key = school.give(tab, ana)
    tab.keepOnServer(ana)
    assert (tab.names(), tab.cardsOf(ana)) == (["Ana R."], [])
    tab.setDevice({"offline": True})
    row = tab.answer(ana)
    tab.remember("visit", None)
    tab.syncNow(ana)
    assert (tab.names(), set(tab.rows(ana)), home.copy(key)[0]) == (["Owner"], {row}, set())
    tab.setDevice({"offline": False})
    tab = tab.again()
    assert home.copy(key)[0] == {row}
    assert ana not in [each["id"] for each in tab.everybody()]
    assert (tab.rows(ana), tab.rows(owner), tab.keptClasses("pupil")) == ({}, {}, [])


def test_work_behind_a_cancelled_card_goes_with_her_new_one(home):
    school, tab = School(home.api), home.tab()
    ana = tab.beginVisit("Ana R.")
    school.give(tab, ana)
    school.teach("DELETE", f"{school.pupil(0)}/card")
    row = tab.answer(ana)
    tab.remember("visit", None)
    tab.syncNow(ana)
    assert tab.beginVisit("Ana R.", ana) == ana
    assert home.copy(school.give(tab, ana))[0] == {row}


def test_what_a_visitor_chose_is_there_at_her_next_visit(home):
    school, tab = School(home.api), home.tab()
    ana = tab.beginVisit("Ana R.")
    school.give(tab, ana)
    tab.editProfile(
        {"aloud": True, "wears": "hat", "language": "de", "partner": "Ben", "level": "2"}
    )
    tab.syncNow(ana)
    assert tab.sentOf(ana) == "sent"
    other = home.tab()
    again = other.beginVisit("Ana R.")
    school.give(other, again)
    assert [other.settings(again)[key] for key in ("wears", "partner")] == ["hat", ""]


def test_a_server_from_before_her_card_was_used_gets_her_work_again(home):
    school, tab = School(home.api), home.tab()
    school.teach("POST", "/cards")
    ana, backup = tab.add_child("Ana"), home.back_up()
    key, row = school.give(tab, ana), tab.answer(ana)
    tab.syncNow(ana)
    home.restore(backup)
    tab.syncNow(ana)
    assert home.copy(key)[0] == {row}
