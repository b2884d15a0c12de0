import pytest
from playwright.sync_api import expect

from tests.browser.player import LAN_NAME, LAPTOP, play, whose_move
from tests.browser.seated import sit
from tests.nginx import nginx
from tests.postgres import free_port
from tests.servers import serving, until


@pytest.mark.slow
def test_two_devices_play_on_plain_http_under_a_path_behind_a_password(sqlite, device, tmp_path):
    port = free_port()
    (tmp_path / "passwords").write_text("class:{PLAIN}otter\n")
    guard = f"auth_basic school; auth_basic_user_file {tmp_path}/passwords;"
    password = {"http_credentials": {"username": "class", "password": "otter"}}
    with serving(sqlite, port=port) as api, nginx(tmp_path, api.url, "/shmath/", guard) as front:
        url = f"http://{LAN_NAME}:{front}/shmath/"
        host = device(url, LAPTOP, **password)
        host.press("Play")
        host.press("Play a friend", exact=False)
        host.page.get_by_label("Your name").fill("Ana")
        host.press("Make the link")
        link = host.page.get_by_label("The link", exact=True).input_value()
        host.wait("() => document.querySelector('.qr path[d]')")
        host.press("Copy the link")
        host.sees("Copied")
        host.check("invite", fits=True)
        assert host.page.evaluate("isSecureContext") is False

        guest = device(link, **password)
        guest.sees("Ana invites you")
        guest.sees("All four sums")
        guest.check("join", fits=True)
        host.sees("Waiting for your friend")
        guest.press("Join")
        play([host, guest], moves=4)
        guest.check("friend", fits=True)
        device(link, **password).sees("You are watching")

        guest.page.context.set_offline(True)
        guest.sees("Reconnecting")
        if table := host.page.evaluate("look()"):
            host.tap_move(table)
        guest.page.context.set_offline(False)
        expect(guest.page.get_by_text("Reconnecting")).to_be_hidden()
        play([host, guest], moves=2)

        api.stop()
        host.sees("Reconnecting")
        with serving(sqlite, port=port):
            second_tab = guest.page.context.new_page()
            second_tab.goto(link)
            expect(second_tab.locator(".near .who b")).to_have_text("You")
            second_tab.close()
            play([host, guest])
            host.press("Play again")
            guest.sees("Ana wants to play again!")
            host.press("Review")
            expect(guest.page.get_by_text("wants to play again")).to_have_count(0)
            host.press("The result")
            host.press("Play again")
            guest.sees("Ana wants to play again!")
            guest.press("Play again")
            for player in (host, guest):
                expect(player.page.locator(".board")).to_be_visible()
            assert host.page.url == guest.page.url != link


def test_an_action_whose_answer_is_lost_is_shown_and_acts_once(api, device):
    player = device(api.url)
    player.press("Play")
    player.press("Play a friend", exact=False)
    player.press("Make the link")
    guest = device(player.page.get_by_label("The link", exact=True).input_value())
    guest.press("Join")
    mover, _ = whose_move([player, guest])
    mover.page.route("**/actions", lambda route: (route.fetch(), route.abort()), times=1)
    with mover.page.expect_response(lambda answer: answer.status == 409):
        mover.press("Draw a card")
    expect(mover.button("No capture")).to_be_enabled(timeout=5_000)


def test_on_loopback_the_page_says_what_to_run(api, device):
    host = device(f"{api.url}/#/new/friend")
    host.press("Make the link")
    host.sees("shmath serve --host 0.0.0.0")
    host.check("loopback")
    guest = device(host.page.url)
    guest.sees("invites you")
    host.press("Withdraw the invitation")
    guest.sees("That invitation was withdrawn")


@pytest.mark.slow
def test_an_offer_outlives_a_reload_and_a_spare_tab_and_its_game_is_found_again(api, device):
    host = device(api.url)
    game, token = sit(host, "friend")
    guest = api.ok("POST", f"/games/{game}/join")["token"]
    api.act(game, guest, 0, "resign")

    def offers():
        return api.view(game, token)["offers"]

    host.press("Play again")
    until(offers)
    host.press("Home")
    until(lambda: not offers())
    host.page.go_back()
    host.press("Play again")
    until(offers)
    with host.page.expect_response(lambda it: it.request.method == "POST" and "rematch" in it.url):
        host.reload()
    host.sees("Waiting for")
    assert offers()
    spare = host.page.context.new_page()
    spare.goto(host.page.url)
    expect(spare.get_by_text("Waiting for")).to_be_visible()
    spare.goto("about:blank")
    host.page.wait_for_timeout(300)  # for a withdrawal to arrive, if one was sent
    assert offers()

    host.hide()
    rematch = api.ok("POST", f"/games/{game}/rematch", guest)["rematch"]
    spare.goto(api.url)
    expect(spare.locator(f'a[href="#/game/{rematch}"]')).to_be_visible()
