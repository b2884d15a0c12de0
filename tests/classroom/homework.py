"""A pupil who does a task, with no I/O."""

import json
from collections import Counter
from datetime import date
from random import Random

from shmath.classroom.hand_ins import Finished, hand_in
from shmath.formats.shapes import read_body
from shmath.learning.facts import FACTS
from shmath.learning.fluency import Timed
from shmath.learning.tasks import TaskText, TaskWish, open_task, read_task, set_task
from shmath.table.deal import Dealer
from shmath.table.decisions import bot_move, decide, open_table
from shmath.table.log import log
from shmath.table.requests import GameWish, HintWish, Move
from shmath.table.state import Table


def task(**wishes):
    return set_task(TaskWish(**wishes), Random(1))["task"]


def played(text, part, seed, slips=0.2):
    luck = Dealer(Random(seed), lambda: 0)
    table = Table(*open_table(GameWish(hints=True, task=text, part=part), "child", luck))
    (seat,) = table.seats_of("child")
    while (position := table.game.position).actor is not None:
        request = Move(table.seq, str(luck.rng.choice(position.legal_actions())))
        if position.actor != seat:
            request = bot_move(table, luck.rng)()
        elif position.drawn and luck.rng.random() < slips:
            own, target = luck.rng.choice(position.mine), luck.rng.choice(position.theirs)
            guess = Move(
                table.seq, f"{position.drawn}{position.rules.rule_set.operators[0]}{own}={target}"
            )
            request = luck.rng.choice([guess, guess, HintWish(table.seq)])
        table.apply(table.length, decide(table, [position.actor], request, luck).events)
    return table


def finished(text, name, seed, day=date(2027, 1, 5), **how):
    """With the tables that were played. In a quiz, the first answer is wrong."""
    opened = open_task(TaskText(text), Random(seed))
    if opened["kind"] == "games":
        tables = [played(text, n, seed + 100 * n, **how) for n in range(opened["games"])]
        work = {"games": [log(table, table.seats_of("child")) for table in tables]}
    else:
        tables, asked = [], opened["paper"]["questions"]
        work = {"answers": [Timed(q["key"], q["result"] + (not n)) for n, q in enumerate(asked)]}
    return Finished(name, f"{seed:012}", str(day), task=text, **work), tables


def diary(text, days, seed=1, each=20):
    """A sitting and a game on each of these days ago, as the page sends them."""
    luck, set_ = Random(seed), read_task(text)
    activities = []
    for ago in sorted(days, reverse=True):
        met = luck.sample(set_.facts, min(each, len(set_.facts)))
        game = {"ago": ago, "kind": "game", "rules": str(set_.rules)}
        activities += [
            {"ago": ago, "kind": "sitting", "known": met[5:], "slow": met[2:5], "missed": met[:2]},
            {"ago": ago, "kind": "sitting", "done": True},
            {**game, "known": luck.sample(met, 6), "against": "pip", "done": True},
        ]
    return activities


def link(*arguments, **how):
    text = hand_in(finished(*arguments, **how)[0])["text"]
    return f"https://school.example/shmath/#/hand-in/{text}"


def practised(text, days, seed=1, games=1):
    """As the page sends it: a row for each answer, and ids. Facts get easier with practice."""
    luck, set_ = Random(seed), read_task(text)
    met, activities = Counter(), []
    for ago in sorted(days, reverse=True):
        for kind in ("sitting", *["game"] * games):
            key = luck.randbytes(16).hex()
            row = {"ago": ago, "kind": kind, "of": key, "rules": str(set_.rules)}
            for fact in luck.choices(set_.facts, k=20 if kind == "sitting" else 6):
                met[fact] += 1
                (shows,) = luck.choices(["known", "slow", "missed"], [2 * met[fact], 1, 1])
                said = FACTS[fact].result + (shows == "missed")
                answer = {"fact": fact, "said": said, "ms": 1500}
                activities.append(row | {"answer": answer, shows: [fact]})
            end = {"against": "pip"} if kind == "game" else {"tables": set_.tables}
            activities.append(row | end | {"id": key, "done": True})
    return activities


def handed(text, activities, day, name="Ana", **more):
    """The link of a hand-in for a `today` task."""
    done = {"task": text, "name": name, "id": "12345678", "who": f"{name:_<16}", "day": str(day)}
    sent = json.dumps(done | {"activities": activities} | more).encode()
    return f"https://school.example/shmath/#/hand-in/{hand_in(read_body(sent, Finished))['text']}"


def term_link(text, name, days, day=date(2027, 1, 5)):
    return handed(text, diary(text, days, seed=name), day, name)
