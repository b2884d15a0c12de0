import textwrap
from dataclasses import replace
from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shmath import Rules, ShmathError
from shmath.classroom.hand_ins import hand_in, read_hand_ins
from shmath.classroom.hand_ins.form import HandIn
from shmath.classroom.results import Work, game_work
from shmath.formats.links import pack
from shmath.learning.tasks import read_task
from tests.classroom.homework import finished, link, played, task
from tests.support import DATA

GAMES = task(title="Week 1")
TODAY = date(2027, 1, 8)


def read(text):
    found = read_hand_ins(text.encode(), TODAY)
    problems = [(each["name"], each.get("cause", each["code"])) for each in found["problems"]]
    return [each["name"] for each in found["hand_ins"]], problems


@pytest.mark.parametrize("rules", Rules)
def test_three_games_full_of_slips_fit_a_link_and_replay_the_same(rules):
    text = task(rules=rules, games=3, same_deal=True, title="x" * 60)
    _, tables = finished(text, "Zoë Brandt-Lindqvist", 1, slips=0.5)
    sent = link(text, "Zoë Brandt-Lindqvist", 1, slips=0.5)
    assert len(sent) < 2_000
    (back,) = read_hand_ins(sent.encode("utf-16"), TODAY)["hand_ins"]
    assert [Work(**each) for each in back["works"]] == [
        game_work(table, n % 2, f"{back['key']}/{n}", "", "2027-01-05")
        for n, table in enumerate(tables)
    ]
    assert sum(each["wrong"] for each in back["works"]) > 5
    assert played(text, 1, 7).deal.deck == tables[1].deal.deck != tables[0].deal.deck


def test_many_among_other_text_and_a_bad_one_is_named():
    ana, ben, cy, dee = (link(GAMES, name, n) for n, name in enumerate(["Ana", "Ben", "Cy", "Dee"]))
    wrapped = textwrap.indent("\n".join(ben[n : n + 70] for n in range(0, len(ben), 70)), "> ")
    mail = (
        f"Dear Miss,\n<{ana}>. Thanks!\n{wrapped}\nSent from my phone\n\n{cy[:-40]}\n\n"
        f"https://mail.example/?url={quote(dee, safe='')}&x=1 {ana.replace('in/1.', 'in/2.')}"
    )
    assert read(mail) == (["Ana", "Ben", "Dee"], [("Cy", "damaged-link"), ("Ana", "newer-link")])
    with pytest.raises(ShmathError, match="no hand-in"):
        read(GAMES)


def proofpoint(link):
    escaped = quote(link, safe="/").replace("-", "%2D").replace("_", "%5F")
    return f"https://scan.example/v2/url?u={escaped.replace('%', '-').replace('/', '_')}&d=Dw"


def safe_link(link):
    return f"https://scan.example/?url={quote(link, safe='')}&data=05%7C02"


@pytest.mark.parametrize(
    "damage",
    [
        lambda link: f"{link}.",
        lambda link: link.replace("#", "%23"),
        lambda link: link.replace("#/hand-in/", "#%2Fhand-in%2F"),
        "\u200b".join,
        "%C2%AD".join,
        "\ufe0f\u2060".join,
        lambda link: safe_link(safe_link(link)),
        lambda link: safe_link(proofpoint(link)),
        lambda link: proofpoint(safe_link(link)),
        lambda link: f"https://scan.example/v3/__{link.replace('#', '*')}__;Iw!!abc$",
    ],
)
def test_a_pasted_link_is_mended_unless_it_is_cut_short(damage):
    sent = link(GAMES, "Ana", 1)
    assert read(f"Here: {damage(sent)} Bye") == (["Ana"], [])
    assert read(damage(sent[:-30])) == ([], [("Ana", "damaged-link")])


def test_a_link_may_be_wrapped_anywhere():
    sent = link(task(kind="check"), "Ana", 1)
    for place in range(25, 50):
        assert read(f"{sent[:place]}\r\n> {sent[place:]}") == (["Ana"], [])


@given(st.integers(42, 400), st.sampled_from("Aq7-"))
def test_no_changed_letter_passes_for_other_work(place, letter):
    sent = link(GAMES, "Ana", 1)
    found = read_hand_ins((sent[:place] + letter + sent[place + 1 :]).encode(), TODAY)
    assert found["problems"] or found == read_hand_ins(sent.encode(), TODAY)


def test_made_up_work_is_refused():
    same = task(same_deal=True)
    done, _ = finished(same, "Ana", 1)
    (game,) = done.games
    quiz, _ = finished(task(kind="tables", tables=[7]), "Ana", 1)
    for changed, cause in [
        (replace(done, games=[replace(game, events=game.events[:-1])]), "not-legal"),
        (replace(done, games=[replace(game, events=["draw", "K*K=A", *game.events])]), "not-legal"),
        (replace(done, games=finished(GAMES, "Ana", 2)[0].games), "not-the-task"),
        (replace(done, games=[replace(game, events=["resign"])]), "not-the-task"),
        (replace(done, games=[]), "not-the-task"),
        (replace(done, name=" "), "no-name"),
        (replace(quiz, answers=quiz.answers[1:]), "not-the-task"),
        (replace(quiz, task=task(kind="tables", tables=[2])), "not-the-task"),
    ]:
        with pytest.raises(ShmathError) as refused:
            hand_in(changed)
        assert refused.value.cause == cause
    huge = HandIn("Ana", done.id, done.day, [replace(game, events=["?" * 99] * 999)])
    assert read(f"hand-in/{pack(huge)}") == ([], [("Ana", "too-large")])


def test_the_first_format_still_opens():
    kept = (DATA / "hand-ins-1.txt").read_text(encoding="utf-8")
    assert read_task(kept.split()[0].removeprefix("task/")).title == "Week 1"
    games, check = read_hand_ins(kept.encode(), TODAY)["hand_ins"]
    assert (games["name"], [row["kind"] for row in games["rows"]]) == ("Zoë", ["game", "game"])
    assert [(row["day"], row["score"], row["seconds"]) for row in check["rows"]] == [
        ("2027-01-05", [24, 25], 6)
    ]
    ids = [work["id"] for work in games["works"] + check["works"]]
    assert ids == ["000000000001/0", "000000000001/1", "000000000002/0"]


def test_hand_ins_with_who_still_open():
    kept = (DATA / "hand-ins-2.txt").read_bytes()
    term = read_task(kept.decode().split()[0].removeprefix("task/"))
    assert (term.kind, term.days, term.due) == ("today", 4, "2027-03-26")
    tables, check, sums = read_hand_ins(kept, TODAY)["hand_ins"]
    assert tables["who"] == check["who"] == "5f1c9a7e03b2d864"
    assert tables["levels"]["missed"] == ["3*7", "4*7", "7*7", "8*8", "8*11"]
    assert sums["levels"]["slow"] == ["1+5", "2+2", "4-3"]
    assert [(each["id"], each["day"]) for each in tables["works"][:1] + check["works"]] == [
        ("10077cc9aa.739978/sitting", "2026-12-28"),
        ("10077cc9aa.000000000001/0", "2027-01-05"),
    ]


def test_two_of_the_first_form_with_one_id_are_not_taken_for_one():
    def first_form(name, seed):
        done, _ = finished(GAMES, name, seed)
        return f"hand-in/{pack(HandIn(name, 'the-same', done.day, done.games, task=week))} "

    week = read_task(GAMES)
    sent = first_form("Ana", 1) + first_form("Ben", 2) + first_form("Anna", 1)
    assert read(sent) == (["Ana", "Anna"], [("Ben", "same-id")])
