import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE


@pytest.mark.parametrize(("site", "size"), [("api", LAPTOP), ("host", PHONE)])
@pytest.mark.slow
def test_a_position_is_set_up_played_on_and_shared(request, engine, device, site, size):
    keen = device(f"{request.getfixturevalue(site).url.rstrip('/')}/#/study", size)
    keen.sees("estimates")
    for text, said in (
        ("mine=7,7,7,7 theirs=7,2,3,4", "only four"),
        ("mine=5,2,9,K theirs=10,3,3,7 drawn=8 stack=A,4,Q,Q,6", "These values are exact"),
    ):
        if not keen.page.get_by_label("as text").is_visible():
            keen.page.get_by_text("Set up a position").click()
        keen.page.get_by_label("as text").fill(text)
        keen.page.keyboard.press("Enter")
        keen.sees(said)
    best = keen.page.locator(".option").first
    expect(best).to_contain_text("It wins 1 star")
    best.get_by_role("button").click()
    keen.page.get_by_label("Card 1 that turns up").select_option("12")
    keen.page.get_by_label("Card 2 that turns up").select_option("12")
    keen.check("study")
    best.get_by_role("button").click()
    keen.sees("Player 2 is to act")
    link = keen.page.get_by_label("A link to this line").input_value()

    keen.page.get_by_text("Set up a position").click()
    keen.page.get_by_label("Stars of the player to move").select_option("16")
    keen.button("Show it").last.click()
    expect(keen.page.locator(".set-up .problem").last).to_contain_text("16")
    expect(keen.page.get_by_label("Cards in the stack")).to_have_value("1 4 6")
    keen.page.get_by_label("Stars of the player to move").select_option("3")
    keen.button("Show it").last.click()
    expect(keen.page.locator('[data-pile="second"]')).to_have_text("3")
    keen.sees("Player 2 is to act")
    keen.page.goto(link[: link.index("4,Q")])
    keen.sees("This link was cut short")

    if site == "api":
        friend = device(link)
    else:  # another device would start Python and the engine again
        friend = keen
        friend.page.goto(link.partition("#")[0] + "#/")
        friend.sees("How to play")
        friend.page.goto(link)
    expect(friend.page.get_by_role("img", name="queen")).to_have_count(2)
    friend.press("Step back")
    friend.sees("Player 1 is to act")
    friend.page.get_by_text("Set up a position").click()
    friend.page.get_by_label("Rules").select_option("Times tables")
    friend.check("study-setup")
    friend.button("Show it").last.click()
    friend.sees("= 72 wins 7")
