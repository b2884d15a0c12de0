"""What Safari on an iPad is known to do, played by Chromium."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.test_site import start_local
from tests.browser.test_snapshot import CACHE, SNAPSHOT, run
from tests.servers import until

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
UNSAVED = "does not let Shmath save"
ASLEEP = """{
  const { open } = IDBFactory.prototype;
  self.wake = () => void (IDBFactory.prototype.open = open);
  if (%s) IDBFactory.prototype.open = () => { throw new DOMException("", "UnknownError"); };
}"""


def sleeping(device, built, where):
    """A device whose database does not open in the page or the worker, until `wake()` there."""
    child = device("about:blank", service_workers="block")
    body = ASLEEP % where + (built / "store/database.js").read_text(encoding="utf-8")
    child.page.context.route(
        "**/database.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    return child


@pytest.mark.slow
def test_a_worker_that_cannot_save_refuses_until_it_can(host, built, device):
    child = sleeping(device, built, "!self.document")
    child.page.goto(host.url)
    deal = {"opponent": "local"}
    assert child.call("POST", "games", body=deal)[1]["code"] == "storage-lost"
    child.page.workers[0].evaluate("wake()")
    game = child.call("POST", "games", body=deal)[1]
    assert [each["id"] for each in child.kept("games")] == [game["id"]]


@pytest.mark.slow
def test_a_game_from_before_the_database_opened_is_hers_and_is_kept(host, built, device):
    child = sleeping(device, built, "!self.document || sessionStorage.asleep")
    child.page.goto(f"{host.url}#/profile")
    child.page.get_by_label("First name").fill("Ana")
    child.press("Done")
    until(lambda: child.kept("children")[0].get("name") == "Ana")
    child.page.evaluate("sessionStorage.asleep = true; window.name = ''")
    child.page.reload()
    child.sees(UNSAVED)
    child.check("unsaved")
    child.tap_move(start_local(child))
    table, address = child.table(), child.page.url
    assert child.call("GET", "games/stored")[1]["code"] == "storage-lost"  # and not "erased"

    child.page.evaluate("wake(); delete sessionStorage.asleep")
    child.press("Home")
    child.sees("Ana")
    child.sees(UNSAVED)  # the worker still has the game
    child.page.workers[-1].evaluate("wake()")
    expect(child.page.get_by_text(UNSAVED)).to_have_count(0)
    child.page.context.unroute("**/database.js")
    child.page.goto(address)
    child.page.reload()
    assert child.table() == table
    (ana,) = child.kept("children")
    assert child.kept("seats")[0]["children"][0] == ana["id"]


@pytest.mark.slow
def test_a_snapshot_that_was_made_with_the_trampoline_is_not_restored_without_it(host, device):
    child = device(f"{host.url}icon.svg")
    run(child, f"await {SNAPSHOT}.keepSnapshot(new Uint8Array(8))")
    found = f"return Boolean(await {SNAPSHOT}.readSnapshot())"
    assert run(child, found)
    child.page.add_init_script(
        f"Object.defineProperty(navigator, 'userAgent', {{value: '{IPAD}'}})"
    )
    child.page.reload()
    assert not run(child, found)
    assert run(child, f"return (await ({CACHE}).keys()).length") == 1


def test_the_served_page_can_be_installed_and_then_does_not_warn_of_erasing(api, device):
    child = device(f"{api.url}/icon.svg")
    child.page.add_init_script(
        """Object.defineProperty(navigator, "vendor", {value: "Apple"});
        navigator.standalone = Boolean(sessionStorage.installed)"""
    )
    child.page.goto(f"{api.url}/")
    session = child.page.context.new_cdp_session(child.page)
    found = session.send("Page.getAppManifest")
    manifest = found["manifest"]
    assert (found["errors"], manifest["display"]) == ([], "kStandalone")
    assert manifest["startUrl"] == f"{api.url}/"
    apple = child.page.locator("[rel=apple-touch-icon]").get_attribute("href")
    for icon in (apple, *(each["url"] for each in manifest["icons"])):
        assert api.get(urljoin(f"{api.url}/", icon)).headers["content-type"] == "image/png"

    warns = "return Boolean((await import('./parts/keeping.js')).SafariNotice({}))"
    assert run(child, warns)
    child.page.evaluate("sessionStorage.installed = true")
    child.page.reload()
    assert not run(child, warns)
