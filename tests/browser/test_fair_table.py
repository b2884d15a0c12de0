"""Two people at one table, each on her own sums, with a head start that follows them."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from shmath.core.cards import shuffled
from shmath.table.deal import Dealer
from shmath.table.head_start import head_start
from tests.browser.player import LAPTOP
from tests.browser.test_family import link_of, named, names_on, show
from tests.browser.test_languages import VOICES
from tests.servers import captures, until

FOR_HER = """() => ({
  who: document.querySelector(".acting .who b").textContent,
  dots: Boolean(document.querySelector(".card.dotted")),
  signs: [...document.querySelectorAll(".operators button")].map((each) => each.innerText).join(""),
  facts: [...document.querySelectorAll(".focus bdi")].map((each) => each.innerText).join(" "),
})"""


def sisters(api, device):
    phone = device("about:blank")
    phone.page.add_init_script(VOICES)
    phone.page.goto(f"{api.url}/#/profile")
    phone.page.get_by_label("First name").fill("Zoe")
    for name in ("Times tables", "6", "7", "8", "Add another child"):
        phone.press(name)
    expect(phone.page.get_by_role("heading", name="Add another child")).to_be_visible()
    phone.page.get_by_label("First name").fill("Mia")
    phone.press("Adding and taking away")
    phone.page.get_by_label("Read aloud").first.check()
    phone.press("Done")
    until(lambda: names_on(phone) == ["Mia", "Zoe"])
    return phone


def play_out(phone, sums):
    """Mia overlooks two captures in three, and Zoe lets them go. Counts each one's sums."""
    chances = 0
    while (table := phone.table()) != "over":
        hers = phone.page.evaluate(FOR_HER)
        who, own_turn = hers["who"], table["phase"] != "challenge"
        assert hers["dots"] == (who == "Mia")
        assert table["rules"] == ("times-tables" if who == "Zoe" and own_turn else "plus-minus")
        assert who == "Zoe" or (own_turn and "×" not in hers["signs"] + hers["facts"])
        assert not any("K" in card for cards in table["layouts"].values() for card in cards)
        can = table["phase"] == "capture" and bool(captures(table))
        chances += can and who == "Mia"
        takes = can and (who == "Zoe" or chances % 3 == 0)
        sums[who] += takes
        phone.tap_move(table, overlook=not takes)


@pytest.mark.slow
def test_two_sisters_play_best_of_three_and_go_on_elsewhere(api, device, monkeypatch):
    luck = Random(3)
    monkeypatch.setattr(Dealer, "deck", lambda _: tuple(shuffled(luck)))
    phone = sisters(api, device)
    page, sums, margins, wins = phone.page, Counter(), [], Counter()
    for name in ("Play", "Two players"):
        phone.press(name)
    phone.sees("No head start")
    phone.check("two-faces")
    expect(phone.button("Deal the cards")).to_be_in_viewport()
    phone.press("Deal the cards")
    while max(wins["Mia"], wins["Zoe"]) < 2:
        phone.press("Play again") if margins else None
        phone.table()
        given = head_start(margins)
        expect(page.locator(".near .given .icon")).to_have_count(given)
        phone.sees("Arranged deal")
        phone.check(f"fair-table-{len(margins)}", fits=True)
        play_out(phone, sums)
        mia, zoe = map(int, page.locator(".standing .stars").all_inner_texts())
        margins.append(mia - given - zoe)
        wins["Mia" if mia > zoe else "Zoe" if zoe > mia else "tie"] += 1
        phone.check(f"fair-result-{len(margins)}")
        expect(phone.button("Play again")).to_be_in_viewport(ratio=1)
    said = [text for text, _ in page.evaluate("spoken")]
    assert any("Mia" in text and "Draw a card" in text for text in said)
    assert not any("Zoe" in text and "Draw a card" in text for text in said)

    phone.catch_up()
    ids = {child["id"]: child["name"] for child in phone.kept("children")}
    rows = sorted(phone.kept("diary"), key=lambda row: row["at"])
    assert Counter(ids[row["child"]] for row in rows if "answer" in row) == sums
    for name, rules, sign in (("Mia", "plus-minus", 1), ("Zoe", "times-tables", -1)):
        hers = [row for row in rows if ids[row["child"]] == name]
        assert {row["rules"] for row in hers} == {rules}
        assert [sign * row["margin"] for row in hers if row.get("done")] == margins
    show(phone, "today")
    expect(page.locator(".steps .done")).to_have_text("Two players")

    laptop = device("about:blank", LAPTOP)
    laptop.page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 24 * 3600)
    laptop.page.goto(link_of(phone))
    until(lambda: len(laptop.kept("diary")) == len(rows))
    show(laptop, "who")
    laptop.press("Zoe")
    expect(laptop.page.locator(".rivals li")).to_contain_text(f"You: {wins['Zoe']} win")
    laptop.check("tally")
    laptop.page.locator(".rivals a").click()
    given = head_start(margins)
    assert given > 0
    expect(laptop.page.locator(".head-start summary")).to_contain_text(f"{given} stars")
    laptop.page.locator(".head-start summary").click()
    laptop.check("two-faces")
    laptop.press("Deal the cards")
    expect(laptop.page.locator(".side:not(.near) .given .icon")).to_have_count(given)
    laptop.check("fair-table", fits=True)


def test_two_grown_ups_get_the_original_game_and_a_child_is_one_press_from_it(api, device):
    phone = device(f"{api.url}/#/new/local")
    original = phone.page.get_by_label("Abbi Pittman's game")
    expect(original).to_be_checked()
    phone.page.get_by_label("Other player's name").fill("Dad")
    phone.check("two-grown-ups")
    phone.press("Deal the cards")
    phone.table()

    def dealt():
        seen = api.view(phone.page.url.rpartition("/")[2])
        rules = {player["rules"] for player in seen["players"].values()}
        return rules, seen["practice"], seen["head_start_from"]

    assert dealt() == ({"standard"}, False, "nowhere")
    show(phone, "profile")
    for name in ("Times tables", "7", "Done", "Play", "Two players"):
        phone.press(name)
    expect(phone.button("Dad").last).to_have_attribute("aria-pressed", "true")
    expect(original).not_to_be_checked()
    original.check()
    phone.press("Deal the cards")
    phone.table()
    assert dealt() == ({"standard"}, False, "nowhere")


@pytest.mark.slow
def test_a_friend_brings_her_sums_and_their_head_start_and_home_says_whose_turn(api, device):
    dad = device(f"{api.url}/#/new/friend")
    dad.page.get_by_label("Your name").fill("Dad")
    dad.check("invite-faces")
    dad.press("Make the link")
    link = dad.page.get_by_label("The link", exact=True).input_value()
    game = link.rpartition("/")[2]
    rival = api.view(game)["players"]["first"]["rival"]

    mia = named(device, api.url, "Mia")
    mia.press("Adding and taking away")
    lost = {"kind": "game", "rules": "plus-minus", "against": "friend", "done": True, "margin": -3}
    mia.page.evaluate(
        "async (rows) => (await import('./store/diary.js')).addRows(window.name, rows)",
        [{**lost, "id": f"old{n}", "rival": rival} for n in range(3)],
    )
    show(mia, f"game/{game}")
    mia.sees("You start with 3 stars")
    mia.check("join-fair")
    mia.press("Join")
    expect(mia.page.locator(".near .given .icon")).to_have_count(3)
    assert api.view(game)["players"]["second"]["rules"] == "plus-minus"
    mia.press("Home")
    mia.sees("Waiting")
    dad.tap_move(dad.table())
    dad.tap_move(dad.table())
    mia.hide(False)
    mia.sees("Your turn")
    expect(mia.page.locator(".rivals li")).to_contain_text("3 wins")
    mia.check("your-turn")

    show(mia, "new/friend")
    mia.press("Make the link")
    dad.page.goto(mia.page.get_by_label("The link", exact=True).input_value())
    expect(dad.page.get_by_label("Your name")).to_have_value("Dad")
    dad.sees("comes from your earlier games")
    dad.press("Join")
    expect(dad.page.locator(".side:not(.near) .given .icon")).to_have_count(3)
