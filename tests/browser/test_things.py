"""Points open things, which she wears on her picture and at her table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.servers import until

# The link that ends Today, alone.
NEXT_THING = """async (points) => {
  const [{ NextThing }, { h, render }] = await Promise.all(
    ["./parts/things.js", "./vendor/preact.js"].map((path) => import(path)));
  render(h(NextThing, { points }), document.body.appendChild(document.createElement("aside")));
}"""


def arrive(device, url, points, choices, **options):
    """From a profile's file, to Home."""
    saved = {
        "kind": "shmath profile",
        "format": 2,
        "profile": {"id": "ana", "name": "Ana", **choices},
        "diary": [{"id": "one", "day": "2026-01-05", "kind": "game", "points": points}],
        "games": [],
    }
    child = device(f"{url}/#/profile", **options)
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(saved).encode()}
    child.page.locator("[type=file]").set_input_files(file)
    expect(child.button("Ana")).to_be_visible()
    return child


@pytest.mark.slow
def test_she_wears_what_her_points_have_opened_and_keeps_them(api, device):
    odd = {"wears": "constructor", "back": '"><img src=x>', "cloth": "url(x)", "seenThing": "?"}
    child = arrive(device, api.url, 400, odd)
    find = child.page.locator
    expect(find(".wears")).to_have_count(0)
    expect(find(".hero")).to_have_css("background-image", re.compile("^radial-gradient"))
    child.page.evaluate(NEXT_THING, 400)
    child.press("New for you: Under the sea!")
    expect(find(".fresh")).to_have_count(3)

    until(lambda: child.kept("children")[0]["seenThing"] == "sea")
    child.reload()
    expect(child.button("Sunglasses 600 points")).to_be_disabled()
    expect(find(".fresh")).to_have_count(0)
    for name in ("Party hat 20 points", "Ladybird 150 points", "Under the sea 350 points"):
        child.press(name)
        expect(child.button(name)).to_have_attribute("aria-pressed", "true")
    expect(child.page.get_by_role("img", name="400 points")).to_be_visible()
    child.check("things")

    child.press("Home")
    expect(find(".playing-now .wears")).to_have_attribute("data-wears", "party")
    child.press("Play")
    child.press("Pip", exact=False)
    child.table()
    expect(find(".stack")).to_have_css("background-image", re.compile("backs/ladybird"))
    expect(find(".board")).to_have_css("background-image", re.compile("cloths/sea"))
    child.check("things-at-the-table", fits=True)

    child.press("Home")
    child.page.evaluate(NEXT_THING, 400)
    expect(child.button("Next: Sunglasses 200 more")).to_be_visible()
    child.press("Ana")
    child.add_child("Ben")
    expect(find(".hero")).to_have_css("background-image", re.compile("^radial-gradient"))
    child.press("My things")
    expect(child.button("Party hat 20 points")).to_be_disabled()
