"""Game records (.shmath, format 1). docs/formats.md describes them."""

import re
from collections.abc import Iterator, Sequence
from random import Random, SystemRandom

from shmath.core.captures import Rules
from shmath.core.cards import DECK, Card
from shmath.core.errors import IllegalError, ShmathError, UnreadableError
from shmath.core.game import Game, Turn
from shmath.core.notation import (
    CARD,
    EQUATION,
    plain,
    read_action,
    read_card,
    read_cards,
    read_rules,
    rest_of_deck,
)
from shmath.core.position import LAYOUT, SEATS, Call, Phase, not_now
from shmath.core.text import decode, printable, quoted

MAX_RECORD = 1_000_000
_MOVE = re.compile(
    rf"(?P<source>draw|take) ?(?P<card>{CARD})"
    rf"(?: (?:(?P<end>discard|passed)|(?P<pointed>pointed ?)?(?P<equation>{EQUATION})"
    r"(?: refill ?(?P<refills>[^=]+?))?))?"
    r"(?P<counts>(?: (?:wrong|hints) ?= ?[0-9]{1,6}){0,2})"
)
_TAG = re.compile(r"([^:]{1,60}):(.*)")
# Among the turns, a colon here is a division or a slip. As a tag, the turn would be lost unseen.
_NO_TAG = re.compile(rf"^(draw|take|resign) ?:|^[^:]*\b{CARD} ?: ?{CARD} ?=")
_COMMENT = re.compile(r"(?<!\\)#.*")


def write_record(game: Game) -> str:
    """The record so far. It holds only cards that were revealed."""
    start = (game.turns[0] if game.turns else game.turn).start
    lines = ["shmath 1", f"rules: {start.rules}"]
    for key, value in game.tags.items():
        lines.append(printable(f"{key}: {value}").replace("#", r"\#"))
    lines += ["", f"deal {_spaced(start.layouts[0])} / {_spaced(start.layouts[1])}"]
    lines += [_turn_line(turn, finished=True) for turn in game.turns]
    if game.resigned is not None:
        lines.append(f"resign {SEATS[game.resigned]}")
    elif game.turn.drawn:
        lines.append(_turn_line(game.turn, finished=False))
    return "\n".join(lines) + "\n"


def _spaced(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))


def _turn_line(turn: Turn, *, finished: bool) -> str:
    parts = [f"draw {turn.drawn}" if turn.drawn else f"take {turn.start.discard}"]
    if turn.capture:
        parts.append(f"{'pointed ' * turn.passed}{turn.capture.equation}")
    elif turn.passed:
        parts.append("discard" if finished else "passed")
    if turn.refills:
        parts.append(f"refill {_spaced(turn.refills)}")
    parts += [f"{name}={n}" for name, n in (("wrong", turn.wrong), ("hints", turn.hints)) if n]
    return "  ".join(parts)


def read_record(record: str | bytes, *, seed: int | None = None) -> Game:
    """Replay a record. The cards that it never revealed are shuffled, so the game can go on."""
    if len(record) > MAX_RECORD:
        raise UnreadableError("A record may be at most 1 MB", "too-large")
    reader = _Reader(SystemRandom() if seed is None else Random(seed))
    number = 1
    try:
        for number, line in _lines(record):  # noqa: B007 (the refusal below names it)
            reader.read(line)
        if reader.game is None:
            raise UnreadableError("The record ends before its deal line")
    except ShmathError as error:
        raise type(error)(f"line {number}: {error}", "bad-record") from None
    reader.game.tags = reader.tags
    return reader.game


def _lines(record: str | bytes) -> Iterator[tuple[int, str]]:
    text = record if isinstance(record, str) else decode(record)
    for number, line in enumerate(re.split(r"\r*\n|\r", text), 1):
        if line := _COMMENT.sub("", line).strip():
            yield number, line


class _Reader:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.started = False
        self.rules = Rules.STANDARD
        self.tags: dict[str, str] = {}
        self.suited = False
        self.game: Game | None = None

    def read(self, line: str) -> None:
        words = plain(line)
        if not self.started:
            self._header(words)
        elif re.match(rf"(draw|take) ?{CARD}\b|resign (?!:)", words):
            if self.game is None:
                raise UnreadableError("The deal line must come before the first turn")
            self._move(self.game, words)
        elif (tag := _TAG.fullmatch(line)) and not (self.game and _NO_TAG.match(words)):
            self._tag(printable(tag[1].lower()), printable(tag[2]).replace(r"\#", "#"))
        elif words.startswith("deal"):
            self._deal(words.removeprefix("deal"))
        else:
            raise UnreadableError(f"I cannot read {quoted(line)}")

    def _header(self, words: str) -> None:
        found = re.fullmatch(r"shmath ?([0-9]{1,6})", words)
        if not found:
            raise UnreadableError('A record begins with the line "shmath 1"')
        if found[1] != "1":
            raise UnreadableError(f"This Shmath reads format 1, not format {found[1]}")
        self.started = True

    def _tag(self, key: str, value: str) -> None:
        if key != "rules":
            self.tags[key] = value
        elif self.game:
            raise UnreadableError("The rules must be named before the deal")
        else:
            self.rules = read_rules(value)

    def _deal(self, words: str) -> None:
        if self.game:
            raise IllegalError("The cards were already dealt")
        layouts = [read_cards(half) for half in words.split("/")]
        if [len(layout) for layout in layouts] != [LAYOUT, LAYOUT]:
            raise UnreadableError("A deal is four cards, a slash and four cards")
        dealt = [*layouts[0], *layouts[1]]
        self.suited = bool(dealt[0].suit)
        self._check_suits(dealt)
        rest = [c for c in DECK if c not in dealt] if self.suited else rest_of_deck(dealt)
        self.game = Game(self.rules, deck=dealt + self.rng.sample(rest, len(rest)))

    def _check_suits(self, cards: Sequence[Card]) -> None:
        if any(bool(card.suit) != self.suited for card in cards):
            raise UnreadableError("Give a suit on every card or on none")

    def _move(self, game: Game, words: str) -> None:
        if game.is_over:
            raise not_now(Phase.OVER)
        if words.startswith("resign"):
            if words[7:] not in SEATS:
                raise UnreadableError('Write "resign first" or "resign second"')
            game.resign(SEATS.index(words[7:]))
        elif game.turn.drawn:
            raise IllegalError("The turn before this one is not finished")
        elif move := _MOVE.fullmatch(words):
            self._turn(game, move)
        else:
            raise UnreadableError(f"I cannot read {quoted(words)}: try draw 5  5+5=10  refill 4 Q")

    def _turn(self, game: Game, move: re.Match[str]) -> None:
        card, refills = read_card(move["card"]), read_cards(move["refills"] or "")
        self._check_suits([card, *refills])
        game.note(**{name: int(n) for name, n in re.findall(r"(\w+) ?= ?(\d+)", move["counts"])})
        taking = move["source"] == "take"
        if not taking:
            game.stack_next([card])
            game.play(Call.DRAW)
        elif not move["equation"] or move["pointed"]:
            raise IllegalError("The discard can only be taken with a capture")
        elif game.position.discard not in (card, None):
            raise IllegalError(f"The top discard is {game.position.discard}, not {card}")
        if move["end"] or move["pointed"]:
            game.play(Call.PASS)
        if move["end"] == "discard":
            game.play(Call.ALLOW)
        elif move["equation"]:
            capture = read_action("take " * taking + move["equation"], game.position)
            needed = game.position.reveals(capture)
            if len(refills) != needed:
                raise IllegalError(f"This capture needs a refill of {needed}, not {len(refills)}")
            game.stack_next(refills)
            game.play(capture)
