import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from shmath import read_position
from tests.browser.player import LAPTOP
from tests.servers import captures
from tests.support import analyze


def test_a_missed_fact_comes_back_until_it_is_mastered(api, device):
    child = device(f"{api.url}/#/practice")
    for operation in ("plus", "minus", "divided by"):
        child.press(operation)
    child.press("Facts for times")
    child.check("practice")
    child.press("Start")
    assert child.page.get_by_role("timer").count() == 0
    missed, spotted = None, 0
    for number in range(1, 201):
        found = captures(child.table())
        fact = found and sorted(found[0].ranks[:2])
        if found and missed:
            child.type(str(found[0]))
            child.sees("Yes!")
            spotted += fact == missed
        else:
            child.type("pass")
            child.sees("There was one" if found else "Right!")
            if fact and not missed:
                missed = fact
                child.check("puzzle", fits=True)
        child.page.keyboard.press("Enter")
        if spotted == 3:
            break
        if number % 10 == 0:
            child.sees("on the first try")
            child.press("Start")
    child.page.reload()
    child.press("Facts for times")
    left, right = missed
    cell = child.page.get_by_label(f"{left} × {right} = {left * right}: mastered", exact=True)
    expect(cell).to_be_visible()
    child.check("practice-grid")


def test_a_miss_in_a_game_is_brought_to_practice(api, device):
    child = device(f"{api.url}/#/new/computer")
    child.press("Finn", exact=False)
    for _ in ("draw", "pass"):
        child.tap_move(child.table(), overlook=True)
    child.table()
    child.type("resign")
    child.sees("gave up")
    child.page.goto(f"{api.url}/#/practice")
    with child.page.expect_request("**/puzzles") as asked:
        child.press("Start")
    assert len(asked.value.post_data_json["due"]) == 1


def test_the_daily_puzzle(api, device):
    values = analyze(read_position(api.ok("GET", "/practice/daily")["position"])).values
    best, *_, worst = (action for action in values if action != "pass")
    child = device(f"{api.url}/#/daily")
    child.sees("Which is best?")
    child.check("daily", fits=True)
    child.press("No capture")
    child.sees("There is a capture here")
    child.type(str(worst))
    child.sees("there is a better one")
    child.tap_sum(best.own, best.equation.operator, best.target)
    child.sees("That is the best move!")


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
