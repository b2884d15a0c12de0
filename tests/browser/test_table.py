from random import Random

import pytest
from playwright.sync_api import expect

from shmath.core.cards import shuffled
from tests.browser.player import LANDSCAPE, LAPTOP, PHONE, TABLET, Player, play
from tests.browser.seated import sit
from tests.postgres import free_port
from tests.servers import captures, options, serving, stack_the_deck


def check_both(child, name, fits=False):
    """On a dark laptop, and then on the light phone that she goes on with."""
    for size, scheme in ((LAPTOP, "dark"), (PHONE, "light")):
        child.page.set_viewport_size(size)
        child.page.emulate_media(color_scheme=scheme)
        child.catch_up()
        child.check(name, fits)


@pytest.mark.slow
def test_the_guided_game_teaches_a_capture_the_discard_and_pointing_out(api, device):
    child = device(api.url)
    child.sees("How to play")
    check_both(child, "home")
    child.press("How to play", exact=False)
    child.sees("Draw a card!")
    check_both(child, "guide-draw", fits=True)
    child.press("Draw a card")
    child.tap_sum("2s", "-", "10h")
    child.sees("Not quite: 8 − 2 is not 10.")
    check_both(child, "guide-wrong", fits=True)
    child.press("plus")
    child.tap_card("10h")
    child.sees("You keep all three")
    child.press("Home")
    child.press("How to play", exact=False)
    for name in ("Next", "Next", "I see none"):
        child.press(name)
    child.sees("You may use the discard")
    expect(child.page.locator(".discard.pointed")).to_be_visible()
    child.tap_sum("7d", "+", "Qs")
    for _ in range(2):
        child.press("Next")
    child.sees("Guide missed one!")
    check_both(child, "guide-challenge", fits=True)
    child.tap_sum("3c", "*", "6c")
    for name in ("Draw a card", "No capture", "Next", "Next", "Next", "Draw a card"):
        child.press(name)
    for name, said in (("Hint", "Yes, there is"), ("More", "Use the 5."), ("More", "the 5 and +")):
        child.press(name)
        child.sees(said)
    check_both(child, "guide-hint", fits=True)
    child.tap_sum("5h", "+", "Jh")
    child.sees("You win!")
    check_both(child, "guide-result", fits=True)


@pytest.mark.slow
def test_a_game_by_taps_with_a_reload_in_every_phase(api, device):
    child = device(api.url, has_touch=True)
    child.press("Play")
    child.sees("Who will you play?")
    child.check("levels")
    child.press("Finn", exact=False)
    reloaded = set()
    while (table := child.table()) != "over":
        new_phase = table["phase"] not in reloaded
        if new_phase:
            reloaded.add(table["phase"])
            child.reload()
            assert child.table() == table
        child.tap_move(table, overlook=new_phase)
    child.reload()
    child.sees("Play again")
    child.check("result", fits=True)
    child.page.set_viewport_size(LANDSCAPE)
    child.check("result", fits=True)
    assert reloaded == {"choose", "capture"}  # Finn never overlooks, so she is not asked
    child.press("Play again")
    child.table()
    expect(child.page.locator(":focus")).to_have_count(1)
    child.check("rematch", fits=True)
    expect(child.page.locator(".near .layout")).to_have_attribute("data-seat", "second")
    child.press("Home")
    expect(child.page.locator(".list a")).to_have_count(1)  # the finished one is for grown-ups
    child.check("home-games")


@pytest.mark.slow
def test_two_players_by_keyboard_alone_challenge_each_other(api, device, monkeypatch):
    stack_the_deck(monkeypatch, " ".join(map(str, shuffled(Random(1))[:24])))
    pair = device(api.url, LAPTOP)
    pair.sees("My things")
    pair.tab_to('[href="#/new/computer"]')
    pair.sees("Two players")
    pair.tab_to('[href="#/new/local"]')
    pair.sees("Deal the cards")
    pair.tab_to(".primary")
    caught, reloaded = set(), set()
    while (table := pair.table()) != "over":
        found = captures(table)
        if table["phase"] not in reloaded:
            reloaded.add(table["phase"])
            pair.reload()
            assert pair.table() == table
            pair.check(f"local-{table['phase']}", fits=True)
        if table["phase"] == "capture" and found and table["actor"] not in caught:
            caught.add(table["actor"])
            pair.tab_to(".call")
        elif table["phase"] == "challenge" and found:
            pair.tab_to(f'button:has([data-card="{found[0].own}"])')
            pair.tab_to(f".operators :nth-child({'+-*/'.index(found[0].equation.operator) + 1})")
            pair.tab_to(f'button:has([data-card="{found[0].target}"])')
            expect(pair.page.get_by_role("log")).to_contain_text("A capture was pointed out")
        else:
            pair.type(options(table)[-1])
        pair.wait_past(table)
    assert (caught, len(reloaded)) == ({"first", "second"}, 3)
    pair.check("result")


@pytest.mark.slow
def test_names_stay_text_and_each_player_has_their_own_hints(api, device):
    pair = device(f"{api.url}/#/new/local", TABLET, reduced_motion="no-preference")
    pair.page.get_by_label("Your name").fill("<img src=x>")
    pair.page.get_by_label("Hints for you").check()
    pair.check("setup")
    pair.press("Deal the cards")
    pair.tap_move(pair.table())
    pair.sees("<img src=x>")
    assert pair.page.locator("img").count() == 0
    pair.type("table")
    expect(pair.page.get_by_role("log")).to_contain_text("15 left in the stack")
    pair.press("Sound")
    pair.reload()
    expect(pair.button("Sound")).to_have_attribute("aria-pressed", "false")
    pair.table()
    pair.wait("() => !document.getAnimations().length")
    pair.check("table", fits=True)
    pair.press("Menu")
    expect(pair.page.get_by_label("Hints for <img src=x>")).to_be_checked()
    expect(pair.page.get_by_label("Hints for Player")).not_to_be_checked()
    pair.check("menu")
    pair.press("Player 2 gives up")
    pair.sees("Player 2 gave up")
    pair.press("Play again")
    expect(pair.page.locator(".who b")).to_have_text(["Player 2", "<img src=x>"])
    pair.press("Menu")
    pair.page.go_back()
    expect(pair.page.locator("dialog")).to_have_count(0)
    pair.table()


def test_a_mistap_is_replaced_or_cleared(api, device):
    pair = device(api.url)
    sit(pair, "local", rules="either-order")
    pair.tap_move(pair.table())
    equation = pair.page.locator(".sum .part")
    pair.tap_card("5h")
    pair.press("minus")
    expect(equation).to_have_text(["8", "5", "?"])
    pair.tap_card("Kc")
    expect(equation).to_have_text(["13", "8", "?"])
    pair.check("larger-first", fits=True)
    pair.press("Clear")
    expect(equation).to_have_text(["8", "?", "?"])


@pytest.mark.slow
def test_a_double_tap_acts_once_and_sliding_cards_leave_nothing_behind(api, device):
    pair = device(f"{api.url}/#/new/local", reduced_motion="no-preference")
    pair.press("Deal the cards")
    pair.tap_move(pair.table())
    pair.page.locator(".near .layout button").nth(1).dblclick()
    expect(pair.page.locator(".sum .part")).to_have_text(["8", "2", "?"])
    pair.press("plus")
    pair.tap_card("10h")
    pair.press("Draw a card")
    pair.sees("Can the 5 capture?")
    expect(pair.page.locator(".board .card")).to_have_count(9)


@pytest.mark.parametrize(
    ("rules", "check"), [("Times tables", check_both), ("Adding and taking away", Player.check)]
)
@pytest.mark.slow
def test_a_rule_set_is_learnt_and_played_by_taps(api, device, monkeypatch, rules, check):
    stack_the_deck(monkeypatch, " ".join(map(str, shuffled(Random(3))[:16])))
    child, name = device(f"{api.url}/#/new/computer"), rules.split()[0].lower()
    child.press(rules)
    check(child, f"{name}-setup")
    child.press("How to play")
    child.tap_move(child.table())
    check(child, f"{name}-guide", fits=True)
    child.page.go_back()
    child.press("Pip", exact=False)
    play([child], moves=3)
    child.table()
    check(child, f"{name}-table", fits=True)
    play([child])
    child.sees("Found without help")
    check(child, f"{name}-result", fits=True)


@pytest.mark.slow
def test_a_product_is_typed_and_three_wrong_ones_end_the_go(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "8c 4c Ac Kc  Qc Qd Qh Qs  3c 7c 7d 7h 7s")
    child = device(f"{api.url}/#/new/computer")
    child.page.get_by_text("Hints and more").click()
    child.page.get_by_label("The computer's speed").select_option("Normal")
    child.press("Times tables")
    child.press("Pip", exact=False)
    expect(child.page.locator(".board .line")).to_be_visible()
    child.press("Draw a card")
    child.tap_card("8c")
    child.sees("What is 3 × 8?")
    child.page.keyboard.type("24\n")
    child.sees("Yes, 24!")
    child.tap_card("Qc")
    child.sees("24 cannot win the 12")
    child.reload()
    expect(child.page.locator(".product")).to_have_text("24")
    child.tap_card("Kc")
    for left, wrong in ((2, 33), (1, 36)):
        child.tap_number(wrong)
        expect(child.page.get_by_role("img", name=f"{left} tr")).to_be_visible()
    child.check("keypad", fits=True)
    child.tap_number(40)
    child.sees("No tries left")
    child.sees("3 × 4 = 12 wins the 12")


def test_starting_ones_turn_lets_the_computers_pass_go(api, device, monkeypatch):
    stack_the_deck(monkeypatch, "Ac Ad Ah As  5c 5d 5h 5s  9c Kc 4c 2c 2d 2h")
    child = device(f"{api.url}/#/new/computer")
    child.press("Pip", exact=False)
    for name in ("Draw a card", "No capture"):
        child.press(name)
    child.sees("Pip sees no capture")
    child.reload()
    child.sees("Pip sees no capture with the 13")
    child.check("catch", fits=True)
    child.press("Draw a card")
    child.sees("Can the 4 capture?")


@pytest.mark.slow
def test_the_set_up_recovers_when_the_server_is_back(sqlite, device):
    port = free_port()
    with serving(sqlite, port=port) as api:
        child = device(f"{api.url}/#/new/computer")
        child.sees("Momo")
    child.press("Momo", exact=False)
    child.sees("cannot be reached")
    with serving(sqlite, port=port):
        expect(child.page.get_by_text("cannot be reached")).to_have_count(0)
        child.press("Momo", exact=False)
        assert child.table()["phase"] == "choose"


def test_the_first_load_is_small_and_asks_nobody_else(api, device):
    visitor = device("about:blank")
    visitor.page.add_init_script(  # the table is fetched 300 ms after the first screen is drawn
        "const later = setTimeout; setTimeout = (then, ms) => (ms === 300 ? 0 : later(then, ms))"
    )
    visitor.page.goto(f"{api.url}/#/rules")
    visitor.sees("Set up")
    visitor.page.evaluate("document.fonts.ready")
    loads = visitor.page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    assert 50_000 < sum(load["decodedBodySize"] for load in loads) < 380_000
    assert all(load["name"].startswith(api.url) for load in loads)
    visitor.check("rules")
