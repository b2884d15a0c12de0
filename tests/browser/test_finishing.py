"""A finished table: the celebration, its certificate on paper, and the next step."""

import re

from playwright.sync_api import expect

from shmath import Rules
from shmath.learning.facts import facts_counted
from tests.browser.test_programme import PROGRAMME, mia

LEARNT = """async (known) => {
  const { playing } = await import("./store/children.js");
  const { DIARY, joinRows } = await import("./store/diary.js");
  const { write } = await import("./store/kept.js");
  const { daysAgo } = await import("./lib/days.js");
  const rows = [9, 5, 1].map((n) => ({ id: `r${n}`, day: daysAgo(n), kind: "tables", known }));
  const sat = { id: "s", day: daysAgo(0), kind: "sitting", topic: "times-tables-3", done: true };
  await write(DIARY, (shelves) => joinRows(shelves, playing().id, [...rows, sat]));
}"""


def test_a_table_is_celebrated_once_and_leads_to_the_next_step(api, device):
    child = mia(api, device)
    page = child.page
    page.evaluate(LEARNT, list(map(str, facts_counted(Rules.TIMES_TABLES, [3]))))
    page.goto(f"{api.url}/#/today/facts")
    child.press("Next")
    sheet = page.locator(".certificate")
    expect(sheet).to_contain_text(re.compile("Mia.*Quick at every fact.*The 3 times table"))
    child.check("certificate", fits=True)
    for paper in ({"format": "A4"}, {"format": "Letter", "landscape": True}):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(**paper))) == 1

    page.goto(f"{api.url}/#/today/facts")
    child.sees("Ready for more?")
    child.press("Next")
    expect(page).to_have_url(re.compile("#/today$"))

    page.goto(f"{api.url}/#/grown-up")
    child.press("The 3 times table", exact=False)
    expect(sheet).to_be_visible()
    child.press("Progress")
    child.press("Ready for more?", exact=False)
    child.sees("The 2, 5, and 10 times tables")
    child.check("next-step")
    assert page.evaluate(PROGRAMME)[0][2] == [3]
    child.press("Move on")
    expect(page.locator(".home")).to_be_visible()
    assert page.evaluate(PROGRAMME)[0][2] == [2, 3, 5, 10]
