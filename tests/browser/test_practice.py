import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shmath import read_position
from shmath.learning.facts import FACTS
from tests.browser.player import LAPTOP
from tests.support import analyze


@pytest.mark.slow
def test_a_round_outlasts_the_connection_and_credits_what_was_entered(api, device, monkeypatch):
    position = read_position("mine=A,K,K,K theirs=6,9,9,9 drawn=6")
    puzzle = [(position, FACTS["1*6"])]
    monkeypatch.setattr("shmath.learning.practice.sheet", lambda *_: puzzle)
    child = device(f"{api.url}/#/practice")
    child.sees("Your facts")
    child.check("practice")
    child.press("Start")
    child.table()
    assert child.page.get_by_role("timer").count() == 0
    child.type("6/1=6")
    child.sees("Yes! 6 ÷ 1 = 6")
    child.check("puzzle", fits=True)
    child.page.context.set_offline(True)
    child.press("Next")
    child.sees("cannot be reached")
    child.page.context.set_offline(False)
    child.table()
    child.sees("Puzzle 2 of 10")
    child.press("Stop")
    child.sees("1 of 1 on the first try")
    child.press("Facts for divided by")
    child.press("6 divided by 1 equals 6: getting there")
    child.page.keyboard.press("ArrowDown")
    child.sees("12 ÷ 2 = 6: not asked")
    child.check("practice-grid")
    child.press("Facts for times")
    expect(child.button("1 times 6 equals 6: not asked").first).to_be_visible()


def test_a_miss_in_a_game_is_brought_to_practice(api, device):
    child = device(f"{api.url}/#/new/computer")
    child.press("Finn", exact=False)
    child.tap_move(child.table())
    child.type("8+5=10")
    child.sees("Not quite")
    child.type("resign")
    child.sees("gave up")
    child.page.goto(f"{api.url}/#/practice")
    with child.page.expect_request("**/puzzles") as asked:
        child.press("Start")
    assert asked.value.post_data_json["due"] == ["5+8"]


@pytest.mark.slow
def test_the_daily_puzzle(api, device):
    puzzle = api.ok("GET", "/practice/daily?day=2027-03-02")
    values = analyze(read_position(puzzle["position"])).values
    best, *_, worst = (action for action in values if action != "pass")
    child = device(api.url, timezone_id="Pacific/Auckland")
    child.page.clock.install(time="2027-03-01T20:00:00Z")
    child.page.goto(f"{api.url}/#/more")
    child.press("For keen players")
    child.press("Today's best move", exact=False)
    child.sees("Which is best?")
    child.check("daily", fits=True)
    child.press("No capture")
    child.sees("There is a capture here")
    child.type(str(worst))
    child.sees("there is a better one")
    child.tap_sum(best.own, best.equation.operator, best.target)
    child.sees("Solved!")
    child.reload()
    child.sees("Solved!")
    child.sees("It wins")
    child.check("daily-solved", fits=True)


@pytest.mark.parametrize(
    ("path", "ready", "pages"),
    [
        ("rules", ".rules", ["Abbi Pittman"]),
        ("worksheet", ".key li", ["spot the capture", "Answer key"]),
    ],
)
def test_the_printed_pages(api, device, path, ready, pages):
    teacher = device(f"{api.url}/#/{path}", LAPTOP, color_scheme="dark")
    expect(teacher.page.locator(ready).first).to_be_visible()
    teacher.check(path)
    for paper in ("A4", "Letter"):
        pdf = PdfReader(io.BytesIO(teacher.page.pdf(format=paper)))
        printed = [page.extract_text() for page in pdf.pages]
        assert len(printed) == len(pages), paper
        assert all(words in page for words, page in zip(pages, printed, strict=True))
        assert "Print" not in "".join(printed)
