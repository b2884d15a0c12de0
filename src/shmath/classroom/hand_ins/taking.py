"""Hand-ins go into a class's diaries, and their senders are matched to its pupils."""

from collections.abc import Mapping
from dataclasses import dataclass

from shmath.classroom.diaries import AddRows, DiaryChange, EraseDiary
from shmath.classroom.hand_ins.finding import HandInsView, ProblemView
from shmath.classroom.hand_ins.form import signature
from shmath.classroom.hand_ins.marking import HandInView
from shmath.classroom.matching import match_the_sure
from shmath.classroom.names import folded, read_full_name
from shmath.classroom.pupils import Pupil
from shmath.classroom.senders import MAX_SENDERS, Sender
from shmath.classroom.state import Classroom
from shmath.core.errors import Cause
from shmath.formats.views import TypedDict
from shmath.table.deal import Dealer
from shmath.table.views import refusal_view

NO_SENDER = Cause("no-sender", "This class has no such hand-ins", code="no-pupil")
MANY_SENDERS = Cause(
    "many-senders",
    "A class keeps hand-ins from at most {most:,} senders. Forget some",
    code="class-full",
)
_NAMES = 3  # kept of one sender


@dataclass(frozen=True)
class Match:
    pupil: str | None = None
    name: str = ""  # of a new pupil


class MatchedView(TypedDict):
    pupil: str | None


class TakenView(TypedDict):
    name: str
    title: str
    line: int
    beside: str
    new: bool  # it held something that the class lacked
    doubled: bool
    pupil: str | None
    sender: str | None  # None if her card signed it


class TakenInView(TypedDict):
    added: int
    hand_ins: list[TakenView]
    problems: list[ProblemView]


def diary_for(classroom: Classroom, hand_in: HandInView) -> str:
    cards = {signature(it.card): key for key, it in classroom.pupils.items() if it.card}
    return cards.get(hand_in["card"], hand_in["sender"])


def _note(sender: Sender, hand_in: HandInView) -> None:
    sender.hand_ins += 1
    latest = hand_in["day"] >= sender.day
    names = [hand_in["name"], *sender.names] if latest else [*sender.names, hand_in["name"]]
    keys = list(map(folded, names))
    sender.names = [name for n, name in enumerate(names) if keys[n] not in keys[:n]][:_NAMES]
    if latest:
        sender.day, sender.title, sender.task = hand_in["day"], hand_in["title"], hand_in["task"]
        sender.line, sender.beside = hand_in["line"], hand_in["beside"]
        sender.wrong_clock = hand_in["wrong_clock"]


def take_in(
    classroom: Classroom, read: HandInsView, held: Mapping[str, set[str]]
) -> tuple[list[DiaryChange], TakenInView]:
    """`held` has the ids of the rows in the diaries that they are for."""
    ids = {diary: set(each) for diary, each in held.items()}
    changes: list[DiaryChange] = []
    taken, problems, senders = [], [*read["problems"]], classroom.senders
    # Earlier releases kept a server's matches with the pupils.
    matched = {sender: key for key, it in classroom.pupils.items() for sender in it.senders}
    for each in read["hand_ins"]:
        diary = diary_for(classroom, each)
        stranger = diary not in classroom.pupils and diary not in senders
        if stranger and len(senders) >= MAX_SENDERS:
            refusal = MANY_SENDERS(most=MAX_SENDERS).on_line(each["line"])
            problems.append({**refusal_view(refusal), "name": each["name"]})
            continue
        if rows := [row for row in each["rows"] if row["id"] not in ids.setdefault(diary, set())]:
            ids[diary].update(row["id"] for row in rows)
            changes.append(AddRows(diary, rows))
        if diary not in classroom.pupils and (rows or stranger):
            _note(senders.setdefault(diary, Sender(pupil=matched.get(diary))), each)
        taken.append((each, diary, bool(rows)))
    match_the_sure(classroom, {diary for _, diary, _ in taken})
    views: list[TakenView] = []
    for each, diary, new in taken:
        if pupil := (senders[diary].pupil if diary in senders else diary):
            classroom.pupils[pupil].played = True
        views.append(
            {
                "name": each["name"],
                "title": each["title"],
                "line": each["line"],
                "beside": each["beside"],
                "new": new,
                "doubled": each["doubled"],
                "pupil": pupil,
                "sender": diary if diary in senders else None,
            }
        )
    return changes, {"added": len(changes), "hand_ins": views, "problems": problems}


def _sender(classroom: Classroom, key: str) -> Sender:
    if key not in classroom.senders:
        raise NO_SENDER()
    return classroom.senders[key]


def match(classroom: Classroom, key: str, wish: Match, dealer: Dealer, today: str) -> None:
    """No row moves, so it can always be undone."""
    sender, pupil = _sender(classroom, key), wish.pupil
    if wish.name and not pupil:
        pupil = classroom.add(Pupil(read_full_name(wish.name), listed=True, since=today), dealer)
    if pupil:
        classroom.pupil(pupil).played = True
    sender.pupil, sender.undone = pupil or None, not pupil


def forget(classroom: Classroom, key: str) -> list[EraseDiary]:
    _sender(classroom, key)
    del classroom.senders[key]
    return [EraseDiary(key)]
