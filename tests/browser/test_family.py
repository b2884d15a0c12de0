"""One child on several devices, through a server on a home network."""

import pytest
from playwright.sync_api import expect

from shmath.publish import site
from shmath.server.limits import Limits
from tests.browser.hosts import hosting
from tests.browser.player import LAN_NAME, LAPTOP
from tests.servers import everything_stored, serving, until

AS_BEFORE = """async () => {
  const { transact } = await import("./store/database.js");
  await transact(["children"], "readwrite", async ({ children }) => {
    const [{ keep, ...child }] = await children.getAll();
    await children.put({ ...child, name: "Ana" });
  });
}"""
BAD_ROW = """async () => {
  const { addRows } = await import("./store/diary.js");
  await addRows(window.name, [{ id: "bad", kind: "no such kind", done: true }]);
}"""
CROWD = """async () => {
  const { MOST_PROFILES, admitNewcomer, profiles, welcome } = await import("./store/children.js");
  while (profiles().length < MOST_PROFILES) {
    welcome({});
    await admitNewcomer();
  }
}"""


def on_lan(api):
    return api.url.replace("127.0.0.1", LAN_NAME)


def show(player, path):
    """With no request for the page, so also offline."""
    player.page.evaluate("(path) => { location.hash = `#/${path}` }", path)


def named(device, url, name, **options):
    player = device(f"{url}/#/profile", **options)
    player.page.get_by_label("First name").fill(name)
    until(lambda: player.kept("children")[0].get("name") == name)
    return player


def link_of(player):
    show(player, "family")
    return player.page.get_by_label("Your family's link").input_value()


def practise(player, fact):
    show(player, f"facts/{fact}")
    player.answer()
    until(lambda: fact in facts_of(player))


def facts_of(player):
    rows = player.kept("diary")
    return {fact for row in rows for kind in ("known", "slow") for fact in row.get(kind, [])}


def names_on(player):
    return sorted(child.get("name", "") for child in player.kept("children"))


def progress_of(player):
    show(player, "grown-up")
    player.sees("Last saved on the server")
    player.sees("1 day played")
    return player.page.locator("main .panel").all_inner_texts()


def erase_storage(player, url):
    """As Safari does after a week: all but the cookies."""
    player.catch_up()
    session = player.page.context.new_cdp_session(player.page)
    player.page.goto("about:blank")
    kinds = "indexeddb,local_storage,cache_storage,service_workers"
    session.send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": kinds})
    player.page.goto(url)


def has_cookie(player):
    return bool(player.page.context.cookies())


@pytest.mark.slow
def test_her_practice_follows_her_and_outlasts_the_browsers_storage(sqlite, device):
    with serving(sqlite) as api:
        url = on_lan(api)
        tablet = named(device, url, "Anastasia")
        tablet.sees("also kept on this server")
        tablet.check("family-profile")
        practise(tablet, "7*8")
        link = link_of(tablet)
        tablet.check("family-link")

        phone = device(link)
        phone.sees("Who is playing?")
        phone.press("Anastasia")
        assert facts_of(phone) == {"7*8"}
        history = phone.page.context.new_cdp_session(phone.page).send("Page.getNavigationHistory")
        assert not [entry for entry in history["entries"] if "family/" in entry["url"]]

        for player, fact in ((tablet, "6*7"), (phone, "4*9")):
            show(player, "more")
            player.sees("Last saved on the server")
            # A served site asks the server for each question, so only saving can be cut off.
            player.page.route("**/api/children/**", lambda route: route.abort())
            practise(player, fact)
            show(player, "more")
            player.sees("No connection. New practice is safe on this device")
            assert facts_of(player) == {"7*8", fact}
        phone.check("family-offline")
        show(phone, "profile")
        phone.press("Delete this profile")
        phone.press("From this device", exact=False)
        phone.sees("has not reached the server yet")
        phone.check("family-unsent")
        phone.press("Close")
        for player in (tablet, phone):
            player.page.unroute_all()
            player.hide(False)
            until(lambda: not player.kept("outbox"))  # noqa: B023
        tablet.hide(False)  # she picks it up again
        everything = {"7*8", "6*7", "4*9"}
        until(lambda: facts_of(tablet) == facts_of(phone) == everything)
        until(lambda: progress_of(tablet) == progress_of(phone))
        phone.check("family-progress")

        until(lambda: has_cookie(tablet))
        (old,) = tablet.kept("cards")
        erase_storage(tablet, url)
        tablet.sees("Anastasia")
        until(lambda: facts_of(tablet) == everything)
        assert tablet.kept("cards")[0]["id"] != old["id"]  # so the store had gone

        show(tablet, "profile")
        tablet.press("Delete this profile")
        tablet.check("family-delete")
        tablet.press("Everywhere", exact=False)
        tablet.sees("Add your name and picture")
        show(phone, "")
        phone.hide(False)
        phone.sees("deleted from the server, on another device")
        phone.check("family-deleted")
        practise(phone, "3*3")
        phone.reload()
        show(phone, "more")
        phone.sees("nothing more is sent")
        erase_storage(tablet, url)
        tablet.sees("Add your name and picture")
        tablet.page.goto(link)
        tablet.sees("A profile in this link was deleted")
        assert names_on(tablet) == [""]
        assert "Anastasia" not in everything_stored(sqlite)


@pytest.mark.slow
def test_a_link_asks_about_a_namesake_and_says_why_it_does_not_open(api, device):
    url = on_lan(api)
    tablet = named(device, url, "Ana", size=LAPTOP)
    tablet.add_child("Ben")
    link = link_of(tablet)
    tablet.sees("Ana and Ben")
    tablet.check("family-link")
    tablet.press("A card for each child")
    expect(tablet.page.locator(".qr path[d]")).to_have_count(2)
    tablet.check("family-cards")
    tablet.press("Back")

    phone = named(device, url, "ana")
    practise(phone, "7*8")
    phone.page.goto(link.rsplit(".", 2)[0])  # Ana's key is whole, and Ben's has gone
    phone.sees("That link is cut short")
    assert phone.page.url == f"{url}/#/family-link"
    phone.page.context.set_offline(True)
    show(phone, link.split("#/")[1])
    phone.sees("The server cannot be reached")
    phone.check("family-unreached")
    phone.page.context.set_offline(False)
    phone.press("Try again")
    phone.sees("Is this the same child?")
    phone.check("family-namesakes")
    phone.press("Close")
    phone.sees("Was not added")
    phone.check("family-skipped")
    phone.press("Try again")
    phone.press("Yes, join them")
    phone.press("Ben")
    assert sorted(map(str.title, names_on(phone))) == ["Ana", "Ben"]
    tablet.hide(False)
    until(lambda: facts_of(tablet) == {"7*8"})

    tablet.press("Cancel this link")
    tablet.check("family-replacing")
    tablet.press("Make a new link")
    tablet.sees("This is the new link")
    phone.hide(False)
    phone.sees("The family's link was replaced")
    phone.page.goto(link)
    phone.sees("This link was cancelled")
    phone.page.goto(link_of(tablet))
    phone.press("Ben")
    phone.press("Ben")
    phone.sees("also kept on this server")
    assert len(names_on(phone)) == 2

    phone.press("Delete this profile")
    phone.press("From this device", exact=False)
    until(lambda: "Ben" not in names_on(phone))
    phone.page.evaluate(CROWD)
    phone.page.goto(link_of(tablet))
    phone.sees("This device is full")
    phone.sees("Is on this device now")  # Ana needs no room
    phone.check("family-crowded")
    assert "Ben" not in names_on(phone)
    tablet.sees("Ana and Ben")  # the server has kept him


@pytest.mark.slow
def test_nothing_is_sent_unasked_and_a_full_server_loses_nothing(sqlite, device):
    with serving(sqlite, Limits(children=1)) as api:
        old = device(on_lan(api))
        old.sees("Add your name and picture")
        old.page.evaluate(AS_BEFORE)
        old.reload()
        old.sees("For a grown-up: keep Ana's name")
        old.check("family-ask")
        practise(old, "7*8")
        show(old, "family")
        old.sees("There is no link yet")
        old.check("family-nobody")
        assert old.kept("cards") == []
        show(old, "")
        old.press("Keep on the server")
        until(lambda: '"Ana"' in everything_stored(sqlite))
        expect(old.page.get_by_text("For a grown-up")).to_have_count(0)

        late = named(device, on_lan(api), "Ben")
        practise(late, "6*7")
        show(late, "more")
        late.sees("The server is full. Nothing is lost")
        late.check("family-full")

        show(old, "profile")
        old.page.get_by_label("Only on this device").click()
        old.check("family-only-here")
        old.press("Erase the server's copy")
        old.sees("Progress is kept on this device only")
        assert '"Ana"' not in everything_stored(sqlite)
        assert facts_of(old) == {"7*8"}

        late.hide(False)
        late.sees("Last saved on the server")
        assert "6*7" in everything_stored(sqlite)
        late.page.evaluate(BAD_ROW)
        late.sees("The server could not read one answer")

        show(late, "profile/new")
        late.sees("also kept on this server")
        late.page.get_by_label("Only on this device").check()
        late.page.get_by_label("First name").fill("Cleo")
        late.press("Done")
        late.press("For grown-ups")
        expect(late.page.locator(".family li").last).to_contain_text("on this device only")
        assert len(late.kept("cards")) == 1


@pytest.mark.slow
def test_a_static_site_with_a_server_practises_offline_and_then_agrees(
    api, parts, device, tmp_path
):
    site.write(site.assemble(parts, api.url), tmp_path)
    with hosting(tmp_path) as host:
        tablet = named(device, host.url.rstrip("/"), "Ana")
        phone = device(link_of(tablet))
        phone.press("Ana")
        for player, fact in ((tablet, "6*7"), (phone, "4*9")):
            player.wait("() => navigator.serviceWorker.controller")
            player.page.context.set_offline(True)
            practise(player, fact)
            assert facts_of(player) == {fact}
        for player in (tablet, phone):
            player.page.context.set_offline(False)
            until(lambda: not player.kept("outbox"))  # noqa: B023
        tablet.hide(False)
        until(lambda: facts_of(tablet) == facts_of(phone) == {"6*7", "4*9"})
