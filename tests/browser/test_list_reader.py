import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE
from tests.browser.test_site import KEPT
from tests.classroom.test_roster import CASES, workbook

READER = """async () => {
  const [{ ListReader }, { h, render }, { wordsLoaded }] = await Promise.all(
    ["./parts/roster/reader.js", "./vendor/preact.js", "./lib/words.js"].map((it) => import(it)),
  );
  await wordsLoaded;
  const place = document.querySelector("main").appendChild(document.createElement("div"));
  render(h(ListReader, { onRead: (pupils) => (window.read = pupils) }), place);
}"""
BOOK = workbook(
    [["Name"], ["Di Fox"]],
    [
        ["Boys", "Set", None, "Girls", "Set"],
        ["Ben Ode", "Red", None, "Ana Ruiz", "Blue"],
        ["Cy Lee", "Blue", None, "Zoe Ng", "Red"],
        ["Ed Park", "Red"],
    ],
)


def test_her_corrections_outlast_her_choices_and_escape(api, device):
    teacher = device(f"{api.url}/#/rules", PHONE)
    page = teacher.page
    teacher.sees("capture")
    page.evaluate(READER)
    file = {"name": "4B.xlsx", "mimeType": "application/octet-stream", "buffer": BOOK}
    page.locator("[type=file]").set_input_files(file)
    page.get_by_label("Sheet").select_option("Sheet2")
    teacher.sees("read as 2 lists side by side")
    page.get_by_label("Name on line 3").last.fill("Zoë Ng")
    page.get_by_role("checkbox", name="4").uncheck()
    teacher.check("list-reader")
    page.set_viewport_size(LAPTOP)
    teacher.shoot("list-reader")
    teacher.press("? Girls")
    teacher.sees("Use these 2 names")
    teacher.press("Girls")
    page.get_by_label("The chosen columns hold").select_option("2")
    teacher.sees("Use these 4 names")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    teacher.press("Go back to the list you were checking")
    teacher.press("Use these 4 names")
    assert [(pupil["name"], pupil["group"]) for pupil in teacher.wait("() => window.read")] == [
        ("Ben Ode", "Red"),
        ("Cy Lee", "Blue"),
        ("Ana Ruiz", "Blue"),
        ("Zoë Ng", "Red"),
    ]


@pytest.mark.slow
def test_the_static_site_reads_every_list_as_the_server_does_with_no_network(api, host, device):
    teacher = device(host.url)
    teacher.wait(KEPT)
    host.down = True
    teacher.page.reload()
    for file in [BOOK, b"PK\x03\x04 torn", *(path.read_bytes() for path in CASES.iterdir())]:
        served = api.post("/rosters/read", content=file)
        status, answer = teacher.call("POST", "rosters/read", file=file)
        if served.is_success:
            assert (status, answer) == ("ok", served.json())
        else:
            assert (status, answer["code"]) == (served.status_code, served.json()["code"])
