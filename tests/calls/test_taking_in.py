"""Hand-ins into a class, on both sites."""

import csv
import io
from datetime import UTC, datetime

import pytest

from shmath.classroom.hand_ins import taking
from tests.classroom.homework import handed, link, practised, task

TODAY = datetime.now(UTC).date()


class Teacher:
    def __init__(self, site, *names):
        self.site, self.made = site, site.post("/classes", json={"title": "4B"}).json()
        self.ok("PUT", "/pupils", json={"names": names})
        self.ids = {it["name"]: it["id"] for it in self.ok("GET", "")["pupils"]}
        wish = {"kind": "today", "rules": "times-tables", "tables": [7]}
        self.task = self.ok("POST", "/tasks", json=wish)["task"]

    def ask(self, method, path, **how):
        headers = {"Authorization": f"Bearer {self.made['token']}"}
        return self.site.request(
            method, f"/classes/{self.made['code']}{path}", headers=headers, **how
        )

    def ok(self, *request, **how):
        answer = self.ask(*request, **how)
        assert answer.is_success, answer.text
        return answer.json()

    def link(self, name, child=1, **more):
        hers = practised(self.task, [0], seed=child)
        return handed(self.task, hers, TODAY, name, who=f"{child:08}", **more)

    def take(self, *lines):
        return self.ok("POST", "/hand-ins", content="\n".join(lines))

    def whose(self, *lines):
        return [each["pupil"] for each in self.take(*lines)["hand_ins"]]

    def book(self):
        return self.ok("GET", f"/markbook?today={TODAY}")

    def days(self):
        cells = {row["name"]: row["cells"][0] for row in self.book()["rows"]}
        return {name: cell["days"] for name, cell in cells.items() if cell and cell["days"]}


def test_a_card_says_whose_it_is_whatever_the_name(site):
    miss = Teacher(site, "Sam Brown", "Sam Green")
    card = miss.ok("POST", "/cards")["cards"][miss.ids["Sam Green"]]
    sent = miss.link("Sam Brown", card=f"{miss.made['code']}-{card.lower()}")
    assert (miss.take(sent, sent)["added"], miss.take(sent)["added"]) == (1, 0)
    assert (miss.days(), miss.book()["senders"]) == ({"Sam Green": 1}, [])


def test_only_a_name_beyond_doubt_is_matched_and_none_makes_a_pupil(site):
    miss = Teacher(site, "Orla O'Dowd", "ليلى", "रीना", "Ben Ode")
    names = ["Orla O\u2019Dowd", "ليلي", "रानी", "Zed", "Ben", "Ben"]
    sure = [miss.ids["Orla O'Dowd"], miss.ids["ليلى"]]
    assert miss.whose(*(miss.link(name, n) for n, name in enumerate(names))) == sure + [None] * 4
    assert miss.whose(miss.link("Orly", 0), miss.link("Orla", 9)) == [sure[0], None]
    assert len(miss.ok("GET", "")["pupils"]) == 4


def test_two_sams_wait_until_the_teacher_matches_undoes_or_forgets(site):
    miss = Teacher(site, "Sam Brown", "Sam Green")
    miss.take(f"Mrs Brown: {miss.link('Sam', 1)}", "From Jo", miss.link("Sam", 2))
    one, two = senders = miss.book()["senders"]
    assert [(it["line"], it["beside"], len(it["likely"])) for it in senders] == [
        (1, "Mrs Brown:", 2),
        (3, "From Jo", 2),
    ]
    assert miss.days() == {}
    miss.ok("PUT", f"/senders/{one['sender']}", json={"pupil": miss.ids["Sam Brown"]})
    miss.ok("PUT", f"/senders/{two['sender']}", json={"name": "Sam White"})
    assert miss.days() == {"Sam Brown": 1, "Sam White": 1}
    miss.ok("PUT", f"/senders/{one['sender']}", json={})
    miss.ok("DELETE", f"/senders/{two['sender']}")
    assert (miss.days(), len(miss.book()["senders"])) == ({}, 1)
    assert miss.take(miss.link("Sam", 2))["added"] == 1
    for key, wish in (("nobody", {}), (one["sender"], {"pupil": "nobody"})):
        assert miss.ask("PUT", f"/senders/{key}", json=wish).json()["code"] == "no-pupil"


def test_a_match_that_she_undid_is_not_made_again(site):
    miss = Teacher(site, "Ana Ruiz")
    (taken,) = miss.take(miss.link("Ana"))["hand_ins"]
    assert taken["pupil"]
    miss.ok("PUT", f"/senders/{taken['sender']}", json={"pupil": None})
    assert miss.whose(miss.link("Ana")) == [None]


def test_a_sender_too_many_is_named_and_the_others_count(worker, monkeypatch):
    monkeypatch.setattr(taking, "MAX_SENDERS", 1)
    miss = Teacher(worker, "Ana")
    answer = miss.take(miss.link("Ana", 1), miss.link("Ben", 2))
    assert answer["added"] == 1
    assert [(it["cause"], it["name"]) for it in answer["problems"]] == [("many-senders", "Ben")]


@pytest.mark.parametrize("encoding", ["cp1256", "utf-8", "utf-16"])
def test_the_arabic_page_reads_a_list_as_arabic_windows_saves_it(site, encoding):
    names = ["ليلى حسن", "أحمد علي", "Chloé Roux"]
    file = "\r\n".join(["الاسم", *names]).encode(encoding)
    rows = site.ok("POST", "/rosters/read?language=ar", content=file)["rows"]
    assert [row["name"] for row in rows if row["pupil"]] == names


def test_the_spreadsheet_has_hand_ins_in_utf_8_and_holds_no_formula(site):
    miss = Teacher(site, "Zoë")
    miss.take(link(task(kind="check"), "Zoë", 1, TODAY), link(task(kind="check"), "=1+1", 2, TODAY))
    (waiting,) = (it["sender"] for it in miss.book()["senders"] if not it["pupil"])
    miss.ok("PUT", f"/senders/{waiting}", json={"name": "=1+1"})
    sheet = miss.ask("GET", "/dates.csv").content.decode()
    assert sheet.startswith("\ufeff")
    rows = csv.DictReader(io.StringIO(sheet[1:]))
    assert {row["Name"]: row["Best tables check"] for row in rows} == {"'=1+1": "24", "Zoë": "24"}
