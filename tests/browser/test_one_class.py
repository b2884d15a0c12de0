"""Three weeks of one class, with a server and without. The marks are worked out here."""

import io
import time
from datetime import date, datetime, timedelta
from random import Random, SystemRandom

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shmath.table.deal import Dealer
from tests.browser.player import LAPTOP, PHONE
from tests.server.test_classes import counted_from
from tests.servers import serving, until

SUNDAY = date(2027, 1, 3)  # on which an American teacher's weeks start; days count from it
SAM_A, SAM_B, ANA, BEN = "Sam Adams", "Sam Brown", "Ana Ruiz", "Ben Ode"
GROUPS = {SAM_A: "Foxes", SAM_B: "Owls", ANA: "Foxes", BEN: "Owls"}
TABLES = {"Foxes": 3, "Owls": 8}
ASKED, HOLIDAY, MOVED, QUIZ, LESSON = 3, 1, 15, 17, 16  # days a week; a week; and three days
# Who practises where. The tablet is wiped after day 2.
PRACTICE = {
    1: [(SAM_A, "tablet"), (SAM_B, "tablet"), (ANA, "tablet"), (ANA, "home")],
    2: [(SAM_A, "tablet")],
    3: [(ANA, "home")],
    4: [(SAM_B, "wiped"), (SAM_A, "wiped"), (ANA, "wiped")],
    9: [(ANA, "home")],
    16: [(ANA, "home"), (SAM_B, "wiped")],
    17: [(SAM_A, "wiped"), (SAM_B, "wiped")],
    19: [(SAM_A, "wiped"), (SAM_B, "wiped"), (BEN, "wiped"), (ANA, "home")],
}
LEARNT = [2, 4, 5, 6, 7, 9]  # times her table: one more is quick on each of her days. 11 never is

PRESSES = """addEventListener("click", ({ target }) => {
  if (!target.closest("a, button, summary, input")) return; // a label's goes on to its control
  sessionStorage.presses = +(sessionStorage.presses ?? 0) + 1;
}, true);
window.print = () => (window.printed = true);"""
GRID = """() => Object.fromEntries([...document.querySelectorAll(".weeks tbody tr")].map((row) => [
  row.cells[0].innerText,
  [row.querySelector(".quick-facts b"), ...[...row.cells].slice(3)].map((it) => it.innerText),
]))"""
# On whatever her page has been told to work on.
PRACTISE = """async (learnt) => {
  const [{ playing }, { note, within }, { randomKey }] = await Promise.all(
    ["store/children", "parts/diary", "lib/ids"].map((name) => import(`./${name}.js`)));
  const { id: child, rules, tables } = playing();
  const [id, sitting] = [randomKey(), { kind: "sitting", rules, tables }];
  const fact = (n) => [n, tables[0]].sort((a, b) => a - b).join("*");
  await note(
    child,
    ...learnt.map((n, at) => ({ ...within(id, at), ...sitting, known: [fact(n)] })),
    { ...within(id, 20), ...sitting, missed: [fact(11)] },
    { id, ...sitting, done: true },
    { id: randomKey(), kind: "game", rules, against: "pip", done: true },
  );
}"""
IS_ASKED = """() =>
  location.hash === "#/" || (document.body.innerText.includes("Whose device") && "asked")"""
HER_TABLES = """async () => (await import("./store/children.js")).playing().tables"""


def group_on(name, day):
    return "Owls" if name == ANA and day >= MOVED else GROUPS[name]


def days_of(name, first, last, place=None):
    return [
        day
        for day, visits in PRACTICE.items()
        if first <= day <= last and any(who == name and place in (None, at) for who, at in visits)
    ]


def learnt_by(name, day):
    return LEARNT[: len(days_of(name, 0, day))]


def in_week(name, week):
    n = len(days_of(name, 7 * week, 7 * week + 6))
    if week == HOLIDAY:
        return f"{n} day" if n else "–"
    return f"{n}/{ASKED} days" if n else "Missing"


def pages(player):
    return [page.extract_text() for page in PdfReader(io.BytesIO(player.page.pdf())).pages]


class School:
    """Its devices, which share one calendar. With no `api` it is the static site."""

    def __init__(self, device, url, api=None):
        self.device, self.url, self.api = device, url, api
        self.day, self.places, self.post = 1, {}, []
        self.teacher = self.open(LAPTOP)

    def now(self):
        return (
            datetime.combine(SUNDAY + timedelta(self.day), datetime.min.time()).timestamp() + 43e3
        )

    def open(self, size):
        player = self.device("about:blank", size)
        player.page.add_init_script(PRESSES)
        player.page.clock.set_system_time(self.now())
        player.page.goto(f"{self.url}#/rules")
        self.set_clock(player)
        return player

    def set_clock(self, player):
        player.page.clock.set_system_time(self.now())
        if not self.api:  # Python's is the worker's, which Playwright leaves alone
            player.call("GET", "practice/facts")
            for worker in player.page.workers:
                worker.evaluate("(now) => void (Date.now = () => now)", self.now() * 1000)
        player.hide(False)

    def turn_to(self, day):
        self.day = day
        self.set_clock(self.teacher)

    def presses(self):
        """The teacher's, since this was last asked."""
        take = "() => [+(sessionStorage.presses ?? 0), delete sessionStorage.presses][0]"
        return self.teacher.page.evaluate(take)

    def teach(self, method, path="", body=None):
        path = f"classes/{self.code}{path}?today={SUNDAY + timedelta(self.day)}"
        status, answer = self.teacher.call(method, path, self.token, body)
        assert status == "ok", answer
        return answer

    def set_up(self):
        teacher, page = self.teacher, self.teacher.page
        page.goto(f"{self.url}#/teach")
        page.get_by_role("textbox").first.fill("Year 4")
        listed = ["Name\tGroup", *map("\t".join, GROUPS.items())]
        page.get_by_label("Paste names").fill("\n".join(listed))
        teacher.press("Create the class")
        teacher.press("Use these 4 names")
        page.get_by_label(teacher.word("markbook-by-group")).check()
        for group, table in TABLES.items():
            page.get_by_role("group", name=group).get_by_text(str(table), exact=True).click()
        teacher.press("Set the task")
        teacher.press("Print the cards")
        expect(page.locator(".pupil-cards li")).to_have_count(4)
        teacher.press("Print")
        assert 0 < self.presses() <= 8
        ((self.code, self.token),) = [(it["code"], it["token"]) for it in teacher.kept("classes")]
        codes = page.locator(".pupil-cards code").all_inner_texts()
        self.cards = dict(zip(sorted(GROUPS), (it.replace("-", "") for it in codes), strict=True))
        self.links = {each["group"]: each["task"] for each in self.teach("GET")["tasks"]}
        page.goto(f"{self.url}#/teach/{self.code}")
        expect(page.locator(".weeks tbody tr")).to_have_count(4)

    def arrive(self, name, place):
        is_new = place not in self.places
        pupil = self.places[place] = self.places.get(place) or self.open(PHONE)
        self.set_clock(pupil)
        if is_new or place != "home":
            named = "" if self.api else f"/{name.split()[0]}"  # both Sams' cards say "Sam"
            pupil.page.goto(f"{self.url}#/join/{self.cards[name]}{named}")
        if is_new and place == "home":
            pupil.press("my family's", exact=False)
            pupil.press("Use the card here")
        elif pupil.wait(IS_ASKED) == "asked":  # unless her work is still here
            pupil.press("or borrowed", exact=False)
        pupil.wait("() => location.hash === '#/'")
        return pupil

    def practise(self, name, place):
        pupil, group = self.arrive(name, place), group_on(name, self.day)
        if not self.api:
            pupil.page.goto(f"{self.url}#/task/{self.links[group]}")
        until_equal(lambda: pupil.page.evaluate(HER_TABLES), [TABLES[group]])
        pupil.page.evaluate(PRACTISE, learnt_by(name, self.day))
        if not self.api and not days_of(name, self.day + 1, self.day // 7 * 7 + 6, place):
            pupil.press("Hand in")
            self.post.append(pupil.page.get_by_label("Your hand-in").input_value())
        self.leave(pupil, place)

    def leave(self, pupil, place):
        pupil.page.goto(f"{self.url}#/")
        if place != "home":
            pupil.press("Done")
        if self.api:
            until_equal(lambda: pupil.kept("diary" if place != "home" else "outbox"), [])

    def live(self, *days):
        for day in days:
            self.turn_to(day)
            for visit in PRACTICE.get(day, ()):
                self.practise(*visit)

    def wipe(self):
        self.places.pop("tablet").page.context.close()

    def take_in(self):
        """The latest first, and some twice."""
        if self.api:
            return
        teacher, box = self.teacher, self.teacher.page.get_by_label("Paste hand-ins")
        if not box.is_visible():
            teacher.page.get_by_text("Add hand-ins").click()
        box.fill("\n\n".join(self.post[::-1]))
        teacher.press("Read them")
        expect(box).to_have_value("")

    def do_quiz(self, name):
        wish = {"kind": "tables", "tables": [11], "count": 1, "title": "Quiz"}
        task = self.teach("POST", "/tasks", wish)["task"]
        pupil = self.arrive(name, "wiped")
        if self.api:
            pupil.press("Quiz")
        else:
            pupil.page.goto(f"{self.url}#/task/{task}")
        pupil.press("Start")
        pupil.answer()
        pupil.press("Next")
        if not self.api:
            self.post.append(pupil.page.get_by_label("Your hand-in").input_value())
        self.leave(pupil, "wiped")

    def hold_lesson(self):
        """The two Sams play. Gives what each pupil's week then says of it."""
        api, path = self.api, f"/classes/{self.code}"
        self.teach("POST", "/lessons", {"day": str(SUNDAY + timedelta(self.day))})
        tokens = [
            api.ok("POST", f"{path}/join", json={"ticket": self.cards[name][len(self.code) :]})
            for name in (SAM_A, SAM_B)
        ]
        (game,) = self.teach("POST", "/rounds", {})["games"]
        seats = {api.view(game, it["token"])["you"]: it["token"] for it in tokens}
        api.finish(game, seats, Random(1).choice)
        counted_from(api.ask("GET", f"/games/{game}/record", self.token).text, counts := {})
        self.teach("POST", "/lessons/end", {})
        said = dict.fromkeys(GROUPS, "Lesson: Missing")
        for name in (SAM_A, SAM_B):
            hers = counts[f"{name[:5]}."]
            n, of = hers["Captures spotted unaided"], hers["Captures available"]
            said[name] = f"Lesson: {n}/{of} captures"
        return said

    def weeks(self):
        """Each pupil's finished weeks, the oldest first."""
        return {name: cells[:1:-1] for name, cells in self.teacher.page.evaluate(GRID).items()}


def until_equal(look, wanted):
    try:
        until(lambda: look() == wanted)
    except AssertionError:
        assert look() == wanted


def three_weeks(school):
    teacher = school.teacher
    school.set_up()

    school.live(1, 2)
    school.wipe()
    school.live(3, 4, 7)
    school.take_in()
    until_equal(school.weeks, {name: [in_week(name, 0)] for name in GROUPS})
    assert school.presses() == (0 if school.api else 2)

    school.live(9, 14)
    school.take_in()
    teacher.sees("Was it a holiday?")
    assert school.weeks()[SAM_A] == ["3/3 days", "Missing"]
    teacher.check("marks-quiet")
    school.presses()
    teacher.press("Yes, a holiday")
    until_equal(school.weeks, {name: [in_week(name, n) for n in (0, 1)] for name in GROUPS})
    assert school.presses() == 1

    school.live(MOVED)
    teacher.press("Pupils")
    teacher.press(ANA, exact=False)
    teacher.press("Owls")
    expect(teacher.button("Owls")).to_have_attribute("aria-pressed", "true")
    teacher.press("Close")
    teacher.press("Marks")
    school.live(LESSON)
    lesson = school.hold_lesson() if school.api else {}
    school.live(QUIZ)
    school.do_quiz(SAM_A)
    school.live(19, 21)
    school.take_in()

    marks = {}
    for name in GROUPS:
        quiz = "Quiz: 100%" if name == SAM_A else "Quiz: Missing"
        last = "\n".join(filter(None, [in_week(name, 2), quiz, lesson.get(name)]))
        quick = f"{len(learnt_by(name, 21))} of 11"  # 2 to 12 times her table
        marks[name] = [quick, "Not in yet", last, in_week(name, 1), in_week(name, 0)]
    until_equal(lambda: teacher.page.evaluate(GRID), marks)
    assert not teacher.page.get_by_text("Whose are these?").count()
    return marks


@pytest.mark.slow
def test_with_a_server_work_arrives_by_itself(sqlite, device, monkeypatch):
    monkeypatch.setattr("shmath.classroom.pairing.PACE", 0)
    schools = []
    dealer = Dealer(SystemRandom(), lambda: schools[0].now() if schools else time.time())
    with serving(sqlite, dealer=dealer) as api:
        schools.append(School(device, f"{api.url}/", api))
        marks, teacher = three_weeks(schools[0]), schools[0].teacher
        teacher.check("marks")
        (printed,) = pages(teacher)
        assert all(words in printed for words in (BEN, "Missing", "Holiday", "hardest facts"))

        with teacher.page.expect_download() as download:
            teacher.press("Save as a workbook")
        book = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
        rows = {row[0]: row for row in book.active.iter_rows(min_row=2, values_only=True)}
        assert rows[SAM_A][1:4] == ("Foxes", len(learnt_by(SAM_A, 21)), 11)
        assert rows[SAM_A][10:13] == (2, 100, marks[SAM_A][2].replace("\n", "; "))
        assert [row[0] for row in book["Pupils"].iter_rows(min_row=2, values_only=True)] == [
            *sorted(GROUPS)
        ]

        teacher.press("Print a page for each pupil")
        teacher.wait("() => window.printed && document.querySelector('.evening')")
        for name, text in zip(sorted(GROUPS), pages(teacher), strict=True):
            assert [each for each in GROUPS if each in text] == [name]
            assert f"{TABLES[group_on(name, 21)]} times table" in text
        teacher.press("Back to the marks")
        teacher.press("Lessons in detail")
        teacher.sees("Heat map")
        teacher.check("marks-lessons")
        teacher.press("Back to the marks")

        teacher.page.set_viewport_size(PHONE)
        teacher.check("marks")
        teacher.press("Holiday in the week of Jan 10")
        until_equal(lambda: schools[0].weeks()[ANA][HOLIDAY], "1/3 days")
        teacher.press(ANA)
        teacher.sees("What is known?")
        teacher.check("marks-pupil")


@pytest.mark.slow
def test_with_no_server_hand_ins_give_the_same_marks(host, device):
    school = School(device, host.url)
    three_weeks(school)
    school.teacher.check("marks-static")
