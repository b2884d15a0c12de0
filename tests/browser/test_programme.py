"""Her programme and name change only on her profile page, or by her teacher's task."""

from playwright.sync_api import expect

from tests.browser.test_handing_in import TERM

PROGRAMME = """async () => {
  const { profiles } = await import("./store/children.js");
  return profiles().map(({ name, rules, tables, dots, task }) => [name, rules, tables, dots, task]);
}"""
MIA = ["Mia", "times-tables", [3], False, ""]


def mia(api, device):
    child = device(f"{api.url}/#/profile")
    child.page.get_by_label("First name").fill("Mia")
    for name in ("Times tables", "3", "Done"):
        child.press(name)
    return child


def test_a_one_off_choice_stays_on_its_own_screen(api, device):
    child = mia(api, device)
    page, dotted = child.page, child.page.locator(".card.dotted")
    page.goto(f"{api.url}/#/new/local")
    page.get_by_label("Other player's name").fill("Dad")
    page.locator(".own-sums summary").first.click()
    child.press("Adding and taking away")
    child.check("just-once")
    child.press("Deal the cards")
    assert child.table()["rules"] == "plus-minus"
    child.sees("Dad")
    expect(dotted.first).to_be_visible()
    child.press(child.word("menu-open"))
    page.get_by_label("Numbers with dots").uncheck()
    expect(dotted).to_have_count(0)

    page.goto(f"{api.url}/#/worksheet")
    expect(child.button("Times tables")).to_have_attribute("aria-pressed", "true")
    child.press("Adding and taking away")
    expect(dotted.first).to_be_visible()

    page.goto(f"{api.url}/#/practice")
    child.press("All four sums")
    child.press("Start")
    child.reload()
    assert child.table()["rules"] == "standard"
    expect(dotted).to_have_count(0)

    page.goto(f"{api.url}/#/tables")
    for name in ("3", "11", "Start"):
        child.press(name)
    assert "11" in child.asked()[0].split("*")
    assert page.evaluate(PROGRAMME) == [MIA]


def test_somebody_else_gets_the_task_and_hints_of_his_own(api, device):
    child = mia(api, device)
    page = child.page
    page.goto(f"{api.url}/#/task/{TERM}")
    child.press("Somebody else?", exact=False)
    page.get_by_label("First name").fill("Tom")
    child.press("Adding and taking away")
    child.sees("Still learning to read?")
    child.check("beginner")
    child.press("Done")
    child.sees("Your teacher has set: Times tables (7 and 8)")
    child.sees("Days this week")
    assert page.evaluate(PROGRAMME) == [MIA, ["Tom", "times-tables", [7, 8], True, TERM]]

    page.goto(f"{api.url}/#/new/local")
    page.get_by_label("Hints for the other player").uncheck()
    child.press("Deal the cards")
    child.press(child.word("menu-open"))
    expect(page.get_by_label("Hints for Tom")).to_be_checked()
    expect(page.get_by_label("Hints for Mia")).not_to_be_checked()
