"""An invented class that does its daily practice, for tests, pictures and the benchmark."""

from datetime import date, timedelta
from functools import cache
from random import Random

from shmath.classroom.hand_ins import Finished, hand_in
from shmath.classroom.hand_ins.daily import Sent
from shmath.learning.facts import FACTS
from shmath.learning.routine import COVERED
from shmath.learning.tasks import read_task

GROUPS = {
    "Badgers": "Sam Adams, Amira Khan, Ben Ode, Chloé Martin, Dev Patel, Ella Novak, Finn Walsh, "
    "Grace Lim, Hugo Silva",
    "Foxes": "Sam Brown, Isla Reid, Jonah Weiss, Kemi Bello, Leo Rossi, Maya Cohen, Noor Haddad, "
    "Oscar Berg, Priya Nair",
    "Owls": "Quinn Doyle, Rosa Vega, Theo Marsh, Uma Shah, Victor Chen, Wren Ellis, Xavier Roy, "
    "Yara Aziz, Zoë Clarke",
}
PUPILS = {name: group for group, names in GROUPS.items() for name in names.split(", ")}
LIST = "\n".join(["Name\tGroup", *(f"{name}\t{group}" for name, group in PUPILS.items())])
ABSENT = "Oscar Berg"
_task = cache(read_task)


@cache
def _day(text, who, day):
    """The same each time that it is asked for, as a diary is."""
    task, luck, skill = _task(text), Random(f"{who} {day}"), 0.3 + Random(who).random()
    met = {"known": [], "slow": [], "missed": []}
    for key in luck.sample(task.facts, min(20, len(task.facts))):
        risk = 0.35 if {FACTS[key].left, FACTS[key].right} <= {6, 7, 8, 9, 12} else 0.1
        met[luck.choices([*met], [skill, risk, risk])[0]].append(key)
    game = {"known": met["known"][:6], "against": "pip"}
    return [
        {"kind": kind, "rules": task.rules, "done": True, **rest}
        for kind, rest in (("sitting", {**met, "tables": task.tables}), ("game", game))
    ]


def practised(text, name, who, day, days):
    """The link that she hands in on `day`, having practised on `days`."""
    activities = [
        Sent((day - each).days, **part)
        for each in sorted(days)
        if 0 <= (day - each).days < COVERED
        for part in _day(text, who, each)
    ]
    done = Finished(name, who[:12], str(day), who=who, task=text, activities=activities)
    return f"https://school.example/#/hand-in/{hand_in(done)['text']}"


def weeks_ago(n):
    """That week's Monday."""
    return date.today() - timedelta(7 * n + date.today().weekday())


def friday(links, first, week):
    """The 26 hand-ins of one of three weeks, from 0. `links` are by group, and `first` a Monday.

    Children type first names, and not the same way each time. Ben skips the second week's
    practice but for a day. Sam Brown has another device in the last week.
    """
    sent, day = [], first + timedelta(7 * week + 4)
    for name, group in PUPILS.items():
        who, typed = name.encode().hex()[:24], name.split()[0]
        days = [first + timedelta(7 * n + d) for n in range(3) for d in (0, 1, 3)]
        if name == "Ben Ode":
            del days[4:6]
        if name == "Sam Brown" and week == 2:
            who, typed, days = "another-device", "sam b", days[6:]
        if name != ABSENT:
            sent.append(
                practised(links[group], typed.lower() if week == 1 else typed, who, day, days)
            )
    return sent
