"""A hand-in as rows: the teacher's figures are the parent's, and nothing counts twice."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import permutations
from random import Random
from textwrap import wrap
from urllib.parse import quote

import pytest

from shmath.classroom.hand_ins import hand_in, once, read_hand_ins
from shmath.classroom.hand_ins.form import HandIn
from shmath.classroom.hand_ins.writing import FOR_A_CAMERA
from shmath.formats.links import pack, unpack
from shmath.learning.activities import Activity
from shmath.learning.diary import Diary, diary_view
from shmath.learning.rows import read_row
from shmath.learning.tasks import read_task
from tests.classroom.homework import finished, handed, link, practised, task
from tests.support import DATA

TODAY = date(2027, 1, 5)
SEVENS = task(kind="today", rules="times-tables", tables=[6, 7, 8])
TWOS = task(kind="today", rules="times-tables", tables=[2, 5])
ALL = task(kind="today", rules="standard", title="Daily practice for the spring term")


def found(*texts):
    return read_hand_ins("\n".join(texts).encode(), TODAY)


def rows_of(*texts):
    read = found(*texts)
    assert not read["problems"]
    return [read_row(row, "row") for each in read["hand_ins"] for row in each["rows"]]


def synced(activities):
    """As her card sends them."""
    days = [{"id": f"{n}", "at": n, **it} for n, it in enumerate(activities, 10**12)]
    return [read_row({**it, "day": str(TODAY - timedelta(it["ago"]))}, "row") for it in days]


def progress(rows, text):
    set_ = read_task(text)
    dated = [{**vars(row), "ago": (TODAY - date.fromisoformat(row.day)).days} for row in once(rows)]
    own = [Activity(**{name: it[name] for name in Activity.__dataclass_fields__}) for it in dated]
    return diary_view(Diary(own, set_.rules, frozenset(set_.tables)))


def levels(view):
    met = (it for it in view["standings"]["facts"] if it["level"] not in ("fresh", "inferred"))
    return {it["key"]: it["level"] for it in met}


def closed(rows):
    return [(row.day, row.kind, row.tables) for row in once(rows) if row.done]


@pytest.mark.parametrize("text", [SEVENS, ALL])
@pytest.mark.parametrize("days", [range(28), range(0, 200, 9), range(50, 130, 3), [3, 90, 400]])
def test_the_teacher_sees_the_parents_levels_in_a_hand_in_that_a_camera_reads(text, days):
    hers = practised(text, days)
    sent = handed(text, hers, TODAY)
    assert len(sent.partition("hand-in/")[2]) <= FOR_A_CAMERA
    assert levels(progress(rows_of(sent), text)) == levels(progress(synced(hers), text))
    assert len(closed(rows_of(sent))) == 2 * sum(ago < 28 for ago in days)


def test_one_hand_in_shows_how_her_quick_facts_grew_and_how_each_day_went():
    hers = practised(SEVENS, range(0, 28, 2))
    teachers, parents = (
        progress(rows, SEVENS) for rows in (rows_of(handed(SEVENS, hers, TODAY)), synced(hers))
    )
    growth = [week["quick"] for week in parents["weeks"]]
    assert [week["quick"] for week in teachers["weeks"]] == growth != growth[:1] * 4
    for one, other in zip(teachers["days"], parents["days"], strict=True):
        assert (one["ago"], one["right"], one["of"]) == (other["ago"], other["right"], other["of"])


def test_a_child_who_plays_all_day_still_hands_in_every_day():
    sent = handed(ALL, practised(ALL, range(28), games=9), TODAY)
    assert len(sent.partition("hand-in/")[2]) <= FOR_A_CAMERA
    assert len({(day, kind) for day, kind, _ in closed(rows_of(sent))}) == 56


def test_sittings_on_other_tables_keep_their_own():
    hers = practised(TWOS, [9, 8]) + practised(SEVENS, [1], seed=2)
    sat = [it[2] for it in closed(rows_of(handed(SEVENS, hers, TODAY))) if it[1] == "sitting"]
    assert sat == [[2, 5], [2, 5], [6, 7, 8]]


def test_order_repeats_a_second_device_and_her_card_change_nothing():
    home, school = practised(SEVENS, [12, 9, 2]), practised(SEVENS, [8, 1], seed=2)
    earlier = [it | {"ago": it["ago"] - 7} for it in home if it["ago"] >= 7]
    both = sorted(home + school, key=lambda it: -it["ago"])
    sent = [handed(SEVENS, it, TODAY) for it in (home, school, both)]
    sent.append(handed(SEVENS, earlier, TODAY - timedelta(7)))
    whole = once(rows_of(*sent))
    assert len(closed(whole)) == 10
    assert levels(progress(whole, SEVENS)) == levels(progress(synced(both), SEVENS))
    for order in permutations(sent):
        assert once(rows_of(*order, order[0])) == whole
    assert closed(whole + synced(both)) == closed(synced(both))


def test_the_evenings_hand_in_overrules_the_mornings():
    def sitting(key, shows):
        row = {"ago": 0, "kind": "sitting", "of": key, "rules": "times-tables", "tables": [6, 7, 8]}
        return [row | {shows: ["7*8"]}, row | {"done": True}]

    for first, then, level in (("known", "slow", "slow"), ("slow", "known", "quick")):
        morning = sitting("a", first)
        sent = [handed(SEVENS, it, TODAY) for it in (morning + sitting("b", then), morning)]
        assert levels(progress(rows_of(*sent), SEVENS)) == {"7*8": level}


def test_activities_with_no_ids_count_once_when_they_come_again_with_them():
    hers = practised(SEVENS, [4, 2])
    bare = [{key: it[key] for key in it.keys() - {"id", "of"}} for it in hers]
    with_ids, without = (rows_of(handed(SEVENS, it, TODAY)) for it in (hers, bare))
    assert len(closed(without)) == len(closed(with_ids + without)) == 4


def test_the_last_releases_hand_in_counts_once_when_this_one_sends_it_again():
    old = [it for it in found((DATA / "hand-ins-2.txt").read_text())["hand_ins"] if it["days"]]
    assert old
    for each in old:
        rows = rows_of(f"hand-in/{each['text']}")
        set_, day = unpack(each["text"], HandIn).task, date.fromisoformat(each["day"])
        again = [
            {"id": f"{n}", "ago": (day - date.fromisoformat(row.day)).days, "kind": row.kind}
            | {"rules": row.rules, "tables": row.tables, "against": row.against, "done": True}
            for n, row in enumerate(rows)
            if row.done
        ]
        assert len(closed(rows + rows_of(handed(pack(set_), again, day)))) == len(each["works"]) > 0


@pytest.mark.parametrize("sample", sorted(DATA.glob("hand-ins-*.txt")), ids=lambda it: it.name)
def test_every_releases_hand_ins_become_rows(sample):
    for each in found(sample.read_text())["hand_ins"]:
        rows = [read_row(row, "row") for row in each["rows"]]
        assert sorted(closed(rows))[0][0] == each["works"][0]["day"]
        assert len(closed(rows)) == len(each["works"])
        assert all(row.task == each["task"] and row.score for row in rows) or each["days"]


def test_a_hand_in_with_ids_reads_as_it_did():
    (each,) = found((DATA / "hand-ins-3.txt").read_text())["hand_ins"]
    rows = rows_of(f"hand-in/{each['text']}")
    hers = synced(
        [
            {
                "id": "a1b2c3",
                "ago": 2,
                "kind": "sitting",
                "rules": "times-tables",
                "tables": [6, 7, 8],
            }
            | {"known": ["6*7"], "missed": ["7*8"], "done": True},
            {"id": "d4e5f6", "ago": 2, "kind": "game", "rules": "times-tables", "against": "pip"}
            | {"known": ["6*6"], "done": True},
        ]
    )
    assert levels(progress(rows, SEVENS)) == {"6*7": "quick", "7*8": "missed", "6*6": "known"}
    assert closed(rows + hers) == closed(hers)
    assert (each["name"], each["card"]) == ("Ana", "29b267ccb88daf67")


@pytest.mark.parametrize("kind", ["tables", "check", "games"])
def test_a_task_that_her_card_also_sent_counts_once(kind):
    done = finished(task(kind=kind, games=2), "Ana", 1)[0]
    rows = rows_of(f"hand-in/{hand_in(done)['text']}")
    own = [
        replace(row, id=f"game{n}" if kind == "games" else done.id) for n, row in enumerate(rows)
    ]
    assert once(rows + own) == own
    assert len(once(rows + own[:1])) == len(rows)
    if kind == "check":
        assert rows[0].score == [24, 25]
        assert "quick" not in levels(progress(rows, ALL)).values()  # it was not timed


@pytest.mark.parametrize(
    "damage", [{"ids": "!"}, {"done": []}, {"counts": "B"}, {"told": ["A"]}, {"sorts": []}]
)
def test_a_diary_that_was_tampered_with_is_named(damage):
    whole = unpack(handed(SEVENS, practised(SEVENS, [1]), TODAY).partition("hand-in/")[2], HandIn)
    text = pack(replace(whole, diary=replace(whole.diary, **damage)))
    assert [(it["cause"], it["name"]) for it in found(f"hand-in/{text}")["problems"]] == [
        ("not-the-task", "Ana")
    ]


def safe_links(text):
    return f"https://eur01.safelinks.example/?url={quote(text, safe='')}&data=05%7C02&reserved=0"


def proofpoint(text):
    coded = quote(text).replace("-", "%2D").replace("_", "%5F")
    return f"https://defence.example/v2/url?u={coded.replace('%', '-').replace('/', '_')}&d=Dw"


@pytest.mark.parametrize(
    "gateways", [[safe_links], [proofpoint], [safe_links, safe_links, proofpoint]]
)
@pytest.mark.parametrize("end", ["\n", "\r\n> > ", "=\r\n"])
def test_a_link_survives_a_gateway_and_wrapped_lines_together(gateways, end):
    for width in range(40, 80, 3):
        before = after = link(task(kind="check"), "Ana", Random(width).randrange(99))
        before = end.strip("=").join(wrap(before, width, break_on_hyphens=False))
        for gateway in gateways:
            before, after = gateway(before), gateway(after)
        for text in (before, after):
            text = end.join(text[n : n + width] for n in range(0, len(text), width))
            read = found("Dear Miss,", text, "Thanks")
            assert ([it["name"] for it in read["hand_ins"]], read["problems"]) == (["Ana"], []), (
                text
            )


def test_a_doubled_link_is_said_to_be_doubled():
    sent = link(task(kind="check"), "Ana", 1)
    assert [it["doubled"] for it in found(sent + sent)["hand_ins"]] == [False, True]
    assert [it["cause"] for it in found(sent[:200] + sent[130:])["problems"]] == ["doubled-link"]
    assert [it["cause"] for it in found(sent[:200])["problems"]] == ["damaged-link"]


def test_each_hand_in_has_its_line_and_the_words_beside_it():
    one, two, three = (link(task(kind="check"), "Sam", n) for n in range(3))
    text = f"Hi\nSam Brown's mum: {one}\n\nFrom: Jo Green\n\n{two[:70]}\n{two[70:]}\n<{three}> 4B"
    seen = [(it["line"], it["beside"]) for it in found(text)["hand_ins"]]
    assert seen == [(2, "Sam Brown's mum:"), (6, "From: Jo Green"), (8, "4B")]
