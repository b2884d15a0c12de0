"""A static site and its server, which are two origins."""

import pytest

from shmath.publish import site
from tests.browser.hosts import hosting
from tests.browser.test_site import KEPT
from tests.servers import until

pytestmark = pytest.mark.slow  # they build the site
ANSWER = """async (id) => {
  const { editProfile, playing } = await import("./store/children.js");
  const { addRows } = await import("./store/diary.js");
  await editProfile({ name: "Ana" });
  await addRows(playing().id, [{ id, kind: "facts", known: ["6*7"], done: true }]);
}"""
IN_STATE = """async (state) => {
  const { playing } = await import("./store/children.js");
  const { savedOf } = await import("./parts/family/sync.js");
  return savedOf(playing().id).state === state;
}"""


def test_a_static_site_syncs_with_its_server_and_still_works_offline(parts, api, device, tmp_path):
    site.write(site.assemble(parts, api.url), tmp_path)
    with hosting(tmp_path) as host:
        child = device(host.url)
        child.wait(KEPT)
        child.page.evaluate(ANSWER, "online")
        until(lambda: child.page.evaluate(IN_STATE, "saved"))
        key = child.kept("cards")[0]["token"]

        child.page.context.set_offline(True)
        child.reload()
        child.sees("Play")
        child.page.evaluate(ANSWER, "offline")
        until(lambda: child.page.evaluate(IN_STATE, "waiting"))
        elsewhere = {"id": "elsewhere", "day": "2026-12-14", "kind": "facts"}
        api.ok("POST", "/children/me/sync", key, json={"rows": [elsewhere]})
        child.page.context.set_offline(False)
        until(lambda: child.page.evaluate(IN_STATE, "saved"))

        there = api.ok("POST", "/children/me/sync", key, json={})
        for rows in there["rows"], child.kept("diary"):
            assert {row["id"] for row in rows} == {"online", "offline", "elsewhere"}
        assert there["settings"]["name"] == "Ana"

        # The page can read a refusal from that origin too.
        api.ok("DELETE", "/children/me", key)
        child.page.evaluate(ANSWER, "late")
        until(lambda: child.page.evaluate(IN_STATE, "deleted"))


def test_a_static_site_with_no_server_sends_nothing(host, device):
    child, asked = device(host.url), []
    child.page.on("request", lambda request: asked.append(request.url))
    child.sees("Play")
    child.page.evaluate(ANSWER, "here")
    child.hide()
    child.hide(False)
    assert child.page.evaluate(IN_STATE, "none")
    assert child.kept("cards") == []
    assert not [url for url in asked if "/api/" in url]
