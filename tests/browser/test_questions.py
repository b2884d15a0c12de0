"""What the one loop of typed questions stores, and how it helps a child who cannot read yet."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import LANDSCAPE, LAPTOP, PHONE
from tests.browser.test_languages import VOICES
from tests.servers import until

CHOOSE = """async (choices) => (await import("./store/children.js")).keepChoices(choices)"""


def test_every_answer_of_a_quiz_is_a_row_and_the_typing_after_a_way_is_none(api, device):
    child = device(f"{api.url}/#/facts/7*8,6*7")
    (missed, product), typed = child.asked(), []
    child.answer(wrong=True)
    child.sees("Here is a way")
    child.answer()
    for _ in range(2):
        typed.append(child.asked())
        child.answer()
    child.sees("1 of 2 on the first try")
    diary = child.kept("diary")
    (shown,) = (row for row in diary if "ways" in row)  # for her grown-up, and no answer
    assert ([key.split()[0] for key in shown["ways"]], "answer" in shown) == ([missed], False)
    closing, *rows = (row for row in diary if row is not shown)
    said = [(row["answer"]["fact"], row["answer"]["said"]) for row in rows]
    assert said == [(missed, product + 1), typed[0], (missed, product)]
    assert (closing["done"], {row["of"] for row in rows}) == (True, {closing["id"]})


@pytest.mark.slow
def test_a_beginner_has_dots_and_hears_the_sum_again_but_gains_no_time(api, device):
    child = device("about:blank")
    child.page.add_init_script(VOICES)
    child.page.clock.install()
    child.page.goto(api.url)
    child.page.locator("h1").wait_for()
    child.page.evaluate(CHOOSE, {"dots": True, "aloud": True})
    child.page.goto(f"{api.url}/#/facts/13-4")
    frames = child.page.locator(".in-dots svg")
    expect(frames).to_have_count(2)
    assert [each.locator("circle").count() for each in frames.all()] == [13, 4]
    for size in (LANDSCAPE, LAPTOP, PHONE):
        child.page.set_viewport_size(size)
        child.check("question-dots", fits=True)
    child.answer(wrong=True)
    child.press("Say it again")
    child.wait("() => spoken.at(-1)?.[0].length > 40")  # the whole way
    child.check("way-aloud", fits=True)

    child.page.goto(f"{api.url}/#/today")
    child.page.clock.pause_at(child.page.evaluate("Date.now() / 1000") + 60)
    child.page.goto(f"{api.url}/#/facts/7*8")
    until(lambda: child.page.clock.run_for(10) or child.button("Say it again").count())
    assert frames.count() == 0
    for _ in range(3):
        child.page.evaluate("spoken.length = 0")
        child.press("Say it again")
        child.page.clock.run_for(3000)
        assert child.page.evaluate("spoken.at(-1)[0]") == "What is 7 times 8? Type it."
    child.answer()
    (ms,) = (row["answer"]["ms"] for row in child.kept("diary") if "7*8" in row.get("slow", []))
    assert 7000 <= ms <= 7010
