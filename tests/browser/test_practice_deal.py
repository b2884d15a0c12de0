import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE, play
from tests.servers import stack_the_deck

PRODUCTS = ["7*8", "6*7", "6*8", "8*9", "6*9", "7*9", "7*7", "8*8", "9*9", "6*6", "11*12", "12*12"]
SIT = """async (wish) => {
  const { dealGame } = await import("./parts/game/start.js");
  location.hash = `#/game/${await dealGame("pip", undefined, wish)}`;
}"""


def sit(api, device, size, **wish):
    child = device(api.url, size)
    child.sees("How to play")
    child.page.evaluate(SIT, wish)
    child.sees("Arranged deal")
    child.press("Draw a card")
    expect(child.page.locator(".drawn [data-card]")).to_be_visible()
    expect(child.page.locator(".shines")).to_have_count(0)
    return child


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_wrong_product_gets_a_way_and_she_answers_again(api, device, monkeypatch, size):
    stack_the_deck(monkeypatch, "8c 2d 3s Jh  5c Qd Ah Qs  2c 7d 4c 4d")
    child = sit(api, device, size, rules="times-tables", focus=PRODUCTS, hints=True)
    child.check("deal-looking", fits=True)
    child.tap_card("8c")
    child.tap_number(54)
    expect(child.page.locator(".way .way-blank")).to_be_visible()
    child.sees("7 × 8 is not 54. Have another go!")
    expect(child.page.locator(".slot.shines")).to_have_count(2)
    child.check("deal-way", fits=True)
    child.tap_number(56)
    expect(child.page.locator(".way")).to_have_count(0)
    expect(child.page.locator(".focus .shines")).to_contain_text("7×8")
    child.check("deal-shining", fits=True)


def test_the_largest_way_leaves_the_cards_readable(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "Qc 2d 3s Jh  4c 5d Ah 5s  2c Qd 6c 6d")
    child = sit(api, device, PHONE, rules="times-tables", focus=["12*12"])
    child.tap_card("Qc")
    child.tap_number(124)
    expect(child.page.locator(".way")).to_be_visible()
    child.check("deal-largest", fits=True)
    assert child.page.locator(".slot.drawn").bounding_box()["height"] >= 40


def test_a_way_is_a_rung_of_the_hint_and_leaves_with_her_slip(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "5c 2d 2s 2h  Kc Qd Ah Qs  2c 8d 4c 4d")
    child = sit(api, device, PHONE, focus=["8+5"])
    way = child.page.locator(".way")
    child.tap_sum("5c", "+", "Qd")
    expect(way).to_be_visible()
    child.tap_card("2d")
    expect(way).to_have_count(0)
    for name, said in (("Hint", "Tap"), ("More", "Use the 5."), ("More", "the 5 and +")):
        with child.page.expect_response("**/hint"):
            child.press(name)
        child.sees(said)
    expect(way.locator(".way-blank")).to_be_visible()
    child.check("deal-hint", fits=True)
    child.press("More")
    expect(way.locator(".way-answer")).to_have_text("13")


def test_the_result_names_the_bonus_and_the_review_has_no_luck(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "5c 2d 2s 2h  Kc Qd Ah Qs  2c 8d 4c 4d")
    child = sit(api, device, PHONE, focus=["8+5", "13-8"])
    child.tap_sum("5c", "+", "Kc")
    expect(child.page.locator(".gain")).to_have_text("+15")
    child.shoot("deal-made")
    play([child])
    child.sees("Bonus for today’s facts")
    child.check("deal-result", fits=True)
    child.press("Review")
    child.sees("More")
    for how in ("kind", "even", "unkind"):
        expect(child.page.get_by_text(child.word(f"review-luck-{how}"))).to_have_count(0)
