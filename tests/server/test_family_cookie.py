import httpx
import pytest

from tests.children import SYNC, new_child
from tests.servers import Api, serving

FAMILY = "/children/family"
FOREIGN = {"Origin": "https://elsewhere.example"}


@pytest.mark.parametrize("prefix", ["", "/shmath"])
def test_the_cookie_brings_back_the_keys_that_still_work(sqlite, prefix):
    with serving(sqlite, public_url=f"https://school.example{prefix}") as node:
        kept, deleted, replaced = tokens = [new_child(node) for _ in range(3)]
        with Api(node.url + prefix) as api:
            assert api.ok("GET", FAMILY) == {"tokens": []}
            told = api.put(FAMILY, json={"tokens": tokens}).headers["set-cookie"]
            assert told.split("; ")[1:] == ["HttpOnly", "Max-Age=34560000", "SameSite=strict"]
            assert [each.path for each in api.cookies.jar] == [f"{prefix}/api/children"]
            assert api.ok("GET", FAMILY) == {"tokens": tokens}
            assert api.post(SYNC).status_code == 401  # the cookie itself opens nobody
            api.ok("DELETE", "/children/me", deleted)
            api.ok("POST", "/children/me/replace", replaced, json={"token": "k" * 32})
            many = [f"{n:032}" for n in range(122)]
            assert api.put(FAMILY, json={"tokens": many}).status_code == 422
            assert api.ok("GET", FAMILY) == {"tokens": [kept]}
            api.ok("PUT", FAMILY, json={"tokens": []})
            assert not api.cookies


@pytest.mark.parametrize("told", [{"X-Forwarded-Proto": "https"}, {"Origin": "https://a.example"}])
def test_behind_tls_the_cookie_is_secure(api, told):
    assert "; Secure" in api.put(FAMILY, headers=told).headers["set-cookie"]


def test_a_damaged_cookie_is_no_family(api):
    for cookie in (
        b"shmath-family=..",
        b'shmath-family="\xff\\000',
        b"shmath-family=" + b"a." * 9_000,
    ):
        assert api.get(FAMILY, headers={b"cookie": cookie}).json() == {"tokens": []}


def allowed(response: httpx.Response):
    assert "access-control-allow-credentials" not in response.headers
    return response.headers.get("access-control-allow-origin")


def test_another_site_may_sync_but_neither_read_nor_set_the_cookie(api):
    def preflight(method, path):
        asks = {"Access-Control-Request-Method": method}
        headers = {
            **FOREIGN,
            **asks,
            "Access-Control-Request-Headers": "authorization,content-type",
        }
        response = api.options(path, headers=headers)
        return response.is_success and allowed(response)

    for path in ("/children", SYNC, "/children/me/replace"):
        assert preflight("POST", path) == "*"
    assert preflight("DELETE", "/children/me") == "*"
    assert not any([preflight("PUT", FAMILY), preflight("POST", "/games")])
    refused = api.post(SYNC, headers=FOREIGN)
    assert (refused.status_code, allowed(refused)) == (401, "*")
    assert "Shmath" in refused.headers["access-control-expose-headers"]
    assert allowed(api.get(FAMILY, headers=FOREIGN)) is None
    for method in ("GET", "PUT"):
        for site in ("cross-site", "same-site"):
            assert api.request(method, FAMILY, headers={"Sec-Fetch-Site": site}).status_code == 403
    assert "set-cookie" not in api.post(FAMILY, json={"tokens": ["k" * 32]}).headers
