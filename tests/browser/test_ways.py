"""Every way as the page draws it, in every language."""

import re
from typing import get_args

import pytest

from shmath.learning.facts import FACTS
from shmath.learning.practice import fact_view
from shmath.learning.strategies import WayName
from shmath.learning.ways import way, ways_to
from shmath.server.app import languages

# Draws each way as wide as a phone leaves it, and measures it.
DRAW = """async ([cases, language, options]) => {
  const { h, render } = await import("./vendor/preact.js");
  const { Way, sayWay } = await import("./parts/way.js");
  const words = await import("./lib/words.js");
  await words.wordsLoaded;
  await words.speak(language);
  await Promise.all([...document.fonts].map((font) => font.load()));
  const box = document.body.appendChild(document.createElement("div"));
  box.style.width = `${options.width ?? 340}px`;
  render(cases.map((each) => h(Way, { ...each, ...options })), box);
  const found = [...box.children].map((way, n) => {
    const picture = way.querySelector("svg");
    const count = (role) => way.querySelectorAll(`svg .way-${role} > :is(circle, rect)`).length;
    const leftOf = (node, place) => {
      const range = new Range();
      range.setStart(node, place);
      range.setEnd(node, place + 1);
      return range.getBoundingClientRect().left;
    };
    const sentences = [...way.querySelectorAll("p span")].map((each) => each.firstChild);
    const sums = sentences.flatMap((node) =>
      [...node.data.matchAll(/\\d\\s[+−×·]\\s\\d/g)].map(({ index }) => [node, index]));
    sums.push(...[...way.querySelectorAll("li")].map((step) => [step, 0]));
    return {
      height: way.offsetHeight,
      spills: way.scrollWidth > way.clientWidth,
      label: parseFloat(getComputedStyle(way.querySelector("text")).fontSize)
        * picture.getScreenCTM().a,
      leftToRight: sums.every(([node, at]) => leftOf(node, at) < leftOf(node, at + 4)),
      counters: ["start", "added", "taken"].map(count),
      text: [...way.querySelectorAll("p, text, li")].map((each) => each.textContent).join(" "),
      said: sayWay(cases[n].question, cases[n].way, options.open)
        + picture.getAttribute("aria-label"),
    };
  });
  render(null, box);
  box.remove();
  return found;
}"""


def cases():
    """Each strategy that some facts can get."""
    for fact in map(FACTS.get, SOME.split()):
        starts = [{each.steps[0].fact} for each in ways_to(fact) if each.steps]
        ways = [way(fact, known) for known in ((), *starts)]
        if str(fact) in COUNTED:
            ways.append(way(fact, missed=set(FACTS.values())))
        views = {str(view): view for view in ways}
        yield from ({"question": fact_view(fact), "way": view} for view in views.values())


SOME = (
    "1+2 3+3 3+7 3+10 5+8 6+7 9-2 9-6 12-5 13-8 13-10 1*13 2*13 5*12 7*8 8*8 7*9 7*10 8*12 8*13 "
    "11*12 12*12 13*13 8/8 13/1 56/8 96/12 108/12 144/12 169/13"
)
COUNTED = ("5+8", "13-8", "7*8", "13*13", "56/8")  # by one who has missed all that could help
SIZES = ({}, 260), ({"open": True, "width": 304}, 280), ({"compact": True}, 135)


def drawn(player, shown, language="en", **options):
    return zip(shown, player.page.evaluate(DRAW, [shown, language, options]), strict=True)


@pytest.mark.parametrize(
    "language",
    [each if each == "ar" else pytest.param(each, marks=pytest.mark.slow) for each in languages()],
)
def test_a_way_fits_a_phone_and_its_sums_run_left_to_right(device, api, language):
    player, shown = device(api.url), list(cases())
    for options, tallest in SIZES:
        for case, found in drawn(player, shown, language, **options):
            about = options, case
            assert found["height"] <= tallest, about
            assert found["label"] >= 13.95, about
            assert found["leftToRight"], about
            assert not found["spills"], about


def test_the_counters_are_the_numbers_and_only_her_own_facts_are_called_known(device, api):
    for case, found in drawn(device(api.url), list(cases())):
        picture = case["way"]["picture"]
        assert ("You know" in found["text"]) == case["way"]["known"], case
        if picture["kind"] != "line":
            change = sum(picture["changes"])
            parts = picture["start"], max(change, 0), max(-change, 0)
            assert found["counters"] == [n * picture["each"] for n in parts], case


@pytest.mark.slow
def test_an_open_way_neither_shows_nor_says_the_answer(device, api):
    """Where the answer is also a number that the way is made of, as in 4 - 2, it cannot be told."""
    player, checked = device(api.url), set()
    shown = list(cases())
    both = zip(drawn(player, shown, open=True), drawn(player, shown), strict=True)
    for (case, hidden), (_, whole) in both:
        answer, view = str(case["question"]["result"]), case["way"]
        assert answer in re.findall(r"\d+", whole["text"]), case
        assert answer in re.findall(r"\d+", whole["said"]), case
        *before, last = view["steps"]
        given = [last["left"], last["right"]]
        given += [n for step in before for place, n in step.items() if place != view["missing"]]
        if int(answer) not in given:
            checked.add(view["name"])
            assert answer not in re.findall(r"\d+", f"{hidden['text']} {hidden['said']}"), case
    assert checked == set(get_args(WayName)) - {"one-group"}
