"""A family's saved profiles, in a file of any format so far. docs/formats.md describes them."""

import json
import re
from dataclasses import asdict, dataclass, field
from typing import Any

from shmath.core.errors import ShmathError, unreadable
from shmath.core.text import printable
from shmath.formats.days import read_day
from shmath.formats.decoding import decode
from shmath.formats.refusals import BAD_REQUEST
from shmath.formats.shapes import read_shape
from shmath.learning.rows import ID, read_row, read_settings

KIND, FORMAT = "shmath profile", 3
MAX_FILE, MAX_CHILDREN, MAX_GAMES = 40_000_000, 12, 100
_MAX_BRACKETS = MAX_FILE // 10  # more than any diary has; each costs some sixty bytes when parsed
_WORD = {"max_length": 100}
_SPELLINGS = {
    "level": "[123]",
    "pace": "[0-4]?[0-9]{1,3}",
    "seconds": "[0-9]{1,2}",
    "who": r"([\w/-]{8,32})?",
    "task": r"[\w.-]*",
}

NOT_A_PROFILE = unreadable("not-a-profile", "That file is not a Shmath profile")
NEWER = unreadable("newer-profile", "That profile was saved by a newer Shmath")
DAMAGED = unreadable("damaged-profile", "That profile is damaged or cut short")
DAMAGED_CHILD = unreadable("damaged-child", "The profile of {name} is damaged: {field}: {_why}")
DAMAGED_ROW = unreadable(
    "damaged-row", "Row {row} in the diary of {name} is damaged: {field}: {_why}"
)

Json = dict[str, Any]


@dataclass(frozen=True)
class _Choices:
    """What a file's profile holds besides her `Settings`."""

    id: str
    aliases: list[str] = field(default_factory=list, metadata={"max_length": 100})
    level: str = "1"
    pace: str = "0"
    seconds: str = "6"
    seenThing: str = ""  # noqa: N815 (the page's names)
    partnerId: str = ""  # noqa: N815
    partnerLanguage: str = ""  # noqa: N815
    partnerHints: bool = False  # noqa: N815
    aloud: bool = False
    division: bool = False
    hints: bool = False
    tutor: bool = False
    tries: bool = False
    dots: bool = False
    sound: bool = False
    learned: bool = False
    clock: bool = False


@dataclass(frozen=True)
class _Game:
    id: str
    at: int = field(metadata={"ge": -864 * 10**13, "le": 864 * 10**13})
    title: str = field(metadata=_WORD)
    record: str
    day: str | None = None
    score: str | None = field(default=None, metadata=_WORD)


def read_profiles(file: bytes) -> Json:
    """The same file in the newest format. One fault refuses all of it."""
    saved = _parsed(file)
    version = saved.get("format")
    if type(version) is not int or version < 1:
        raise DAMAGED()
    if version > FORMAT:
        raise NEWER()
    sent = saved.get("children") if version == FORMAT else [saved]
    if not (isinstance(sent, list) and 0 < len(sent) <= MAX_CHILDREN):
        raise DAMAGED()
    children = [_child(each, place, version) for place, each in enumerate(sent, 1)]
    if len({child["profile"]["id"] for child in children}) < len(children):
        raise DAMAGED()
    return {"kind": KIND, "format": FORMAT, "children": children}


def _parsed(file: bytes) -> Json:
    try:
        text = decode(file)
    except ShmathError:
        raise NOT_A_PROFILE() from None
    if f'"{KIND}"' not in text:
        raise NOT_A_PROFILE()
    if text.count("{") + text.count("[") > _MAX_BRACKETS:
        raise DAMAGED()
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError):
        raise DAMAGED() from None
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise NOT_A_PROFILE()
    return saved


def _child(sent: object, place: int, version: int) -> Json:
    if not (isinstance(sent, dict) and isinstance(profile := sent.get("profile"), dict)):
        raise DAMAGED()
    called = profile.get("name")
    name = (isinstance(called, str) and printable(called[:40]).strip()) or f"#{place}"
    try:
        _check_profile(profile)
        entries = read_shape(sent.get("diary"), list, "diary")
        games = _games(sent.get("games"))
    except ShmathError as fault:
        raise DAMAGED_CHILD(name=name, **_cause_of(fault, "")) from None
    diary = []
    for number, entry in enumerate(entries):
        try:
            diary.append(_row(entry, number, version))
        except ShmathError as fault:
            raise DAMAGED_ROW(name=name, row=number + 1, **_cause_of(fault, "row.")) from None
    return {"profile": profile, "diary": diary, "games": games}


def _cause_of(fault: ShmathError, within: str) -> dict[str, str]:
    where = str(fault.facts["field"])
    why = str(fault).removeprefix(f"{where}: ")
    return {"field": printable(where.removeprefix(within)[:100]), "_why": why}


def _check(sound: object, where: str) -> None:
    if not sound:
        raise BAD_REQUEST(field=where, _why="is not of the right kind")


def _check_profile(profile: Json) -> None:
    read_settings(profile, "profile")
    choices = read_shape(profile, _Choices, "profile")
    _check(ID.fullmatch(choices.id), "profile.id")
    _check(all(map(ID.fullmatch, choices.aliases)), "profile.aliases")
    _check(profile.get("operators") != [], "profile.operators")
    for key in _SPELLINGS.keys() & profile.keys():
        _check(re.fullmatch(_SPELLINGS[key], profile[key], re.ASCII), f"profile.{key}")


def _games(sent: object) -> list[Json]:
    """With their own fields alone, so that no file brings a seat's token."""
    games = read_shape(sent, list[_Game], "games")
    if len(games) > MAX_GAMES:
        raise BAD_REQUEST(field="games", _why=f"are more than {MAX_GAMES}")
    for n, game in enumerate(games):
        _check(ID.fullmatch(game.id), f"games.{n}.id")
        _check(game.record.startswith("shmath "), f"games.{n}.record")
        if game.day is not None:
            read_day(game.day, f"games.{n}.day")
    return [{key: it for key, it in asdict(game).items() if it is not None} for game in games]


def _row(entry: object, number: int, version: int) -> Json:
    """Older rows get the ids that `rowFromEntry` and `orderDiary` in web/store/ give them."""
    row: Json = read_shape(entry, dict, "row")
    if version == 1:
        row |= {"at": number, "unordered": True}
    checked = read_row(row, "row")
    if version == 1 and checked.kind == "daily" and not checked.done:
        row |= {"id": f"{checked.id}/0", "of": checked.id}
    if version == 2 and checked.kind == "sitting" and checked.answer:
        row["id"] = f"{checked.id}-{checked.at}"
    _check(ID.fullmatch(row["id"]), "row.id")
    return row
