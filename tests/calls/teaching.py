"""A class on either site, whose pupils' rows arrive as a card's do."""

from datetime import date, timedelta
from random import Random

from shmath.core.rules import Rules
from shmath.learning.facts import facts_counted

MONDAY = date(2026, 1, 5)
TIMES = "times-tables"


def on(n):
    """So many days after the term's first Monday."""
    return str(MONDAY + timedelta(n))


def practice(n, tables=(2, 5), device="a", answers=0, **facts):
    """A day's sitting and game, with `answers` of chance."""
    key, luck = f"{device}{n}", Random(f"{device} {n}")
    when = {"day": on(n), "at": luck.randrange(10**6) * 1000, "rules": TIMES}
    sitting = {**when, "kind": "sitting", "tables": list(tables)}
    keys = [str(each) for each in facts_counted(Rules(TIMES), tables)]
    rows = [
        {
            **sitting,
            "id": f"{key}/{i:03}",
            "of": key,
            "at": when["at"] + i,
            luck.choices(["known", "slow", "missed"], [6, 1, 1])[0]: [luck.choice(keys)],
        }
        for i in range(answers)
    ]
    game = {**when, "id": f"{key}-game", "kind": "game", "against": "pip", "done": True}
    return [*rows, {**sitting, "id": key, "done": True, **facts}, game]


def days(*numbers, **how):
    return [row for n in numbers for row in practice(n, **how)]


def closing(task, n, right=20, of=25, kind="check", key="go"):
    row = {"id": f"{key}-{task}-{n}", "day": on(n), "kind": kind, "done": True}
    return [{**row, "task": task, "score": [right, of]}]


class Class:
    def __init__(self, site, *names, **settings):
        made = site.ok("POST", "/classes", json=settings)
        self.site, self.code, self.token = site, made["code"], made["token"]
        self.ids, self._cards = {}, {}
        for name in names:
            self.add(name, -30)

    def teach(self, method, path="", day=None, **options):
        params = {} if day is None else {"today": on(day)}
        path = f"/classes/{self.code}{path}"
        return self.site.ok(method, path, self.token, params=params, **options)

    def add(self, name, day, group=""):
        self.ids[name] = self.teach("POST", "/pupils", day, json={"name": name, "group": group})[
            "id"
        ]

    def move(self, name, group, day):
        self.teach("PATCH", f"/pupils/{self.ids[name]}", day, json={"group": group})

    def set(self, day, due=None, **wish):
        wish["due"] = None if due is None else on(due)
        made = self.teach("POST", "/tasks", day, json={"kind": "check", **wish})
        self.text = made["task"]
        return made["id"]

    def daily(self, day, tables=(2, 5), **wish):
        return self.set(day, kind="today", rules=TIMES, tables=list(tables), **wish)

    def due(self, task, due, day):
        self.teach("PATCH", f"/tasks/{task}", day, json={"due": on(due)})

    def sync(self, name, rows):
        key = self.ids[name]
        if tab := getattr(self.site, "tab", None):  # which has no syncing
            diary = tab.device.classes[self.code]["diaries"].setdefault(key, {})
            diary |= {row["id"]: row for row in rows if row["id"] not in diary}
            return
        if key not in self._cards:
            card = {"ticket": self.teach("POST", "/cards")["cards"][key]}
            joined = self.site.ok("POST", f"/classes/{self.code}/join", json=card)
            self._cards[key] = joined["child"]
        for n in range(0, len(rows), 1000):
            sent = {"rows": rows[n : n + 1000], "cursor": self._cards.get((key, "cursor"))}
            page = self.site.ok("POST", "/children/me/sync", self._cards[key], json=sent)
            self._cards[key, "cursor"] = page["cursor"]

    def book(self, day=None):
        return self.teach("GET", "/markbook", day)

    def cells(self, name, day):
        """Hers, by the number of each week's first day."""
        book = self.book(day)
        (row,) = (each for each in book["rows"] if each["id"] == self.ids[name])
        starts = ((date.fromisoformat(week["start"]) - MONDAY).days for week in book["weeks"])
        return {start: cell for start, cell in zip(starts, row["cells"], strict=True) if cell}

    def marks(self, name, day):
        return {
            start: " ".join(
                [cell["state"], *["late"] * cell["late"]]
                + [f"{cell['days']}/{cell['asked']}"] * bool(cell["days"] or cell["asked"])
                + [f"{cell['right']} of {cell['of']}"] * bool(cell["of"])
            )
            for start, cell in self.cells(name, day).items()
        }
