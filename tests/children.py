"""A device's side of the routes for children."""

SYNC = "/children/me/sync"


def row(name, **more):
    answer = {"kind": "sitting", "rules": "times-tables", "tables": [7], "known": ["6*7"]}
    return {"id": name, "day": "2026-12-14", "at": 1797249600000, **answer, **more}


def rows(prefix, count, **more):
    return [row(f"{prefix}/{n:03}", of=prefix, **more) for n in range(count)]


def new_child(api, **sent):
    token = api.ok("POST", "/children")["token"]
    sync(api, token, **sent)
    return token


def sync(api, token, **sent):
    return api.ok("POST", SYNC, token, json=sent)


def pages(api, token, cursor=None):
    while True:
        yield (page := sync(api, token, cursor=cursor))
        cursor = page["cursor"]
        if not page["more"]:
            return


def diary(api, token):
    return [each for page in pages(api, token) for each in page["rows"]]


def refusal(response):
    told = response.json()
    return response.status_code, told.get("cause", told.get("code"))
