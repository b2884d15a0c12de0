"""From a Safari tab to the app on the Home Screen, and links within that app."""

import pytest
from playwright.sync_api import expect

from tests.browser.camera import film, with_camera
from tests.browser.player import LAPTOP, PHONE, Player
from tests.classroom.homework import task
from tests.support import ROOT

SAFARI = """Object.defineProperty(navigator, "vendor", {value: "Apple"});
navigator.standalone = %s"""
TASK = task(kind="today")


def apple(device, site, path="", *, installed=False, size=PHONE, **options):
    child = device("about:blank", size, **options)
    child.page.add_init_script(SAFARI % str(installed).lower())
    child.page.goto(f"{site}#/{path}")
    return child


@pytest.mark.slow
@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_with_no_server_safari_leads_to_the_home_screen_before_the_first_profile(
    host, device, size
):
    child = apple(device, host.url, size=size)
    child.sees("Put Shmath on the Home Screen first")
    child.check("home-in-safari")
    child.press("Put Shmath on the Home Screen first")
    child.sees("Tap Add to Home Screen")
    child.check("home-screen-first", fits=True)
    child.press("Go on in Safari")
    child.reload()
    expect(child.page.get_by_label("First name")).to_be_visible()


@pytest.mark.slow
def test_the_app_opens_a_whole_family_from_one_file_with_no_server(host, device):
    app = apple(device, host.url, "profile", installed=True)
    file = app.page.locator("[type=file]")
    family = (ROOT / "tests/data/profile-3.json").read_bytes().ljust(3_000_000)
    for data, words in (
        (family.replace(b'"2+3"', b'"2+x"'), "is missing or wrong"),
        (family, "Who is playing?"),
    ):
        assert app.kept("diary") == []
        file.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": data})
        app.sees(words)
    assert sorted(each["name"] for each in app.kept("children")) == ["Ben", "Zoë"]
    assert len(app.kept("diary")) == 6


@pytest.mark.slow
def test_a_task_in_an_empty_safari_tab_is_carried_to_the_app(api, device):
    tab = apple(device, f"{api.url}/", f"task/{TASK}")
    tab.sees("Do you use Shmath from the Home Screen?")
    tab.check("task-in-safari", fits=True)
    assert not tab.kept("children")[0].get("task")
    link = tab.page.get_by_role("textbox").input_value()

    app = apple(
        device, f"{api.url}/", installed=True, permissions=["clipboard-read", "clipboard-write"]
    )
    app.sees("Scan or paste a link")
    app.check("home-in-the-app")
    app.press("Scan or paste a link")
    for text, words in (
        (f"https://other.example/#/task/{TASK}", "for another Shmath"),
        ("javascript:alert(1)", "not a link to Shmath"),
        (f"{api.url}/#/game/01ab", "cut short"),
    ):
        app.page.get_by_label("Or put the link here").fill(text)
        app.press("Open")
        app.sees(words)
        assert app.page.url == f"{api.url}/#/link"
    app.press("Scan with the camera")
    expect(app.page.get_by_role("alert")).to_contain_text("aste the link")
    app.check("scan-or-paste", fits=True)
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", f"Homework: {link} Thanks")
    app.press("Paste the link that I copied")
    expect(app.page.get_by_label("Your name")).to_be_visible()

    tab.press("No, do it here")
    tab.reload()
    expect(tab.page.get_by_label("Your name")).to_be_visible()


@pytest.mark.slow
def test_the_camera_opens_a_task_and_not_another_sites(api, browser, tmp_path):
    codes = [[f"{site}/#/task/{TASK}"] for site in ("https://other.example", api.url)]
    with with_camera(browser.browser_type, film(tmp_path / "codes.y4m", codes, 3, 0)) as page:
        child = Player(page, f"{api.url}/#/link")
        child.press("Scan with the camera")
        child.sees("for another Shmath")
        child.shoot("scanning")
        expect(page.get_by_label("Your name")).to_be_visible()
        assert (page.url, child.errors) == (f"{api.url}/#/task/{TASK}", [])
