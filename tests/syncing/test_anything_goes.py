"""Three devices and a server agree in the end, whatever happens on the way."""

from contextlib import suppress
from random import Random

import pytest

from tests.syncing.devices import RefusedError

DAY = 86_400_000
STEPS = 120
CHANGES = {
    "name": ["Ana", "Anna", "آنا"],
    "picture": ["star", "moon", "gem"],
    "tables": [[], [7], [6, 8]],
    "opened": [{}, {"standard": 2}, {"times-tables": 1, "standard": 3}],
    "hints": [True, False],
}


class Family:
    def __init__(self, home, seed):
        self.home, self.luck = home, Random(seed)
        self.backups = [home.back_up()]  # from before she was there
        self.tabs = [home.tab() for _ in range(3)]
        self.child = self.tabs[0].add_child("Ana")
        self.key = self.tabs[0].keysOf(self.child)
        for tab in self.tabs[1:]:
            assert tab.takeCard(self.key) == self.child
        self.tabs.append(home.tab(self.tabs[0].device))
        self.stored = set()
        self.lately = [set() for _ in self.tabs]  # by each tab, since the last restore
        self.times_saved = 0

    def answer(self, n):
        fact = f"{self.luck.randint(2, 6)}*{self.luck.randint(6, 9)}"
        shown = {"known": [], self.luck.choice(["known", "slow", "missed"]): [fact]}
        row = self.tabs[n].answer(self.child, **shown)
        self.stored.add(row)
        self.lately[n].add(row)

    def finish(self, n):
        """Several devices may close one activity, each in its own way."""
        name, points = f"round{self.luck.randrange(6)}", self.luck.randrange(50)
        self.stored.add(self.tabs[n].answer(self.child, id=name, done=True, points=points))

    def change(self, n):
        field = self.luck.choice(list(CHANGES))
        self.tabs[n].choose(self.child)
        self.tabs[n].editProfile({field: self.luck.choice(CHANGES[field])})

    def wait(self, n):
        self.tabs[n].release()
        self.tabs[n].wait(self.luck.choice([3_000, 60_000]))

    def look(self, n):
        self.tabs[n].emit("visibilitychange")
        with suppress(RefusedError):
            self.tabs[n].figures(self.child)  # which keeps a summary, for later rows to outdate

    def go_offline(self, n):
        self.tabs[n].setDevice({"offline": True})

    def come_back(self, n):
        self.tabs[n].setDevice({"offline": False})
        self.tabs[n].emit("online")

    def spoil_the_line(self, n):
        self.tabs[n].set({"fates": self.luck.choices(["lost", "twice", "held", "fine"], k=3)})

    def set_the_clock(self, n):
        self.tabs[n].setDevice({"skew": self.luck.choice([0, -3, -40, 2, 900, -9000]) * DAY})

    def kill(self, n):
        self.answer(n)
        self.change(n)
        self.tabs[n].set({"steps": self.luck.randrange(16)})
        self.tabs[n].syncNow(self.child)
        self.tabs[n] = self.tabs[n].again()

    def back_up(self, _):
        self.backups.append(self.home.back_up())

    def restore(self, _):
        self.home.restore(self.luck.choice(self.backups))
        self.lately = [set() for _ in self.tabs]

    def live(self):
        often = [self.answer] * 4 + [self.wait] * 3 + [self.come_back, self.change] * 2
        often += [self.finish, self.look, self.go_offline, self.spoil_the_line, self.set_the_clock]
        steps = [*self.luck.choices(often, k=STEPS), *[self.kill] * 8]
        steps += [self.back_up, self.restore] * 2
        self.luck.shuffle(steps)
        for step in steps:
            step(n := self.luck.randrange(len(self.tabs)))
            if self.lately[n] and self.tabs[n].state(self.child) == "saved":
                assert self.lately[n] <= self.home.copy(self.key)[0]
                self.times_saved += 1

    def calm_down(self):
        for tab in self.tabs:
            tab.setDevice({"offline": False, "skew": 0})
            tab.set({"fates": []})
            tab.release()
        for tab in self.tabs * 2:
            tab.syncNow(self.child)
        for tab in self.tabs:
            tab.refresh()


@pytest.mark.parametrize("seed", range(3))
def test_after_a_last_sync_all_hold_the_same_and_nothing_is_missing(home, seed):
    family = Family(home, seed)
    family.live()
    family.calm_down()
    assert family.times_saved > 5

    child, new = family.child, home.tab()
    new.takeCard(family.key)
    assert set(new.rows(child)) == family.stored == home.copy(family.key)[0]
    for tab in family.tabs:
        assert tab.state(child) == "saved"
        assert tab.rows(child) == new.rows(child)
        assert tab.settings(child) == new.settings(child)
        assert tab.figures(child) == new.figures(child)
