import pytest

from tests.classroom.test_roster import workbook

BOOK = workbook(
    [["Name"], ["Di Fox"]],
    [["Surname", "First name", "Set", "House"], ["Ruiz", "Ana", 1, "Oak"], ["Ode", "Ben", 2]],
)


def read(site, **query):
    view = site.ok("POST", "/rosters/read", params=query, content=BOOK)
    pupils = [(row["name"], row["group"]) for row in view["rows"] if row["pupil"]]
    return pupils, [doubt["cause"] for doubt in view["doubts"]]


def test_the_query_chooses_what_would_be_guessed(site):
    assert read(site) == ([("Di Fox", "")], ["two-sheets"])
    assert read(site, sheet=1) == ([("Ana Ruiz", "1"), ("Ben Ode", "2")], [])
    assert read(site, sheet=1, columns="0,1", group=3)[0] == [("Ruiz Ana", "Oak"), ("Ode Ben", "")]
    assert read(site, sheet=1, columns="0,1", lists=2, group=-1)[0] == [
        (name, "") for name in ("Ruiz", "Ode", "Ana", "Ben")
    ]


def test_a_choice_that_the_file_does_not_offer_is_guessed(site):
    assert read(site, sheet=7, columns="9", lists=0, group=-5) == read(site)


@pytest.mark.parametrize("field", ["sheet", "columns", "lists", "group"])
@pytest.mark.parametrize("value", ["first", "1.5", "1,"])
def test_a_bad_choice_is_named(site, field, value):
    response = site.post("/rosters/read", params={field: value}, content=BOOK)
    assert (response.status_code, response.json()["facts"]) == (422, {"field": field})
