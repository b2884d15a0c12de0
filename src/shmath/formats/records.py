"""Game records (.shmath, formats 1 and 2). docs/formats.md describes them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from shmath.core.cards import CARD, DECK, Card, read_card, read_cards, rest_of_deck, spaced
from shmath.core.errors import ShmathError, expect
from shmath.core.game import Game, Turn, checked_head_start, dice
from shmath.core.position import LAYOUT, SEATS, Call, Phase, not_now
from shmath.core.rules import Rules, read_rules
from shmath.core.text import plain, printable, quoted
from shmath.formats import refusals
from shmath.formats.decoding import decode
from shmath.formats.positions import read_both_rules, write_both_rules

MAX_RECORD = 1_000_000
_HEAD_START = "head start"  # in format 1, a tag like any other
_MOVE = (
    rf"(?P<source>draw|take) ?(?P<card>{CARD})"
    r"(?: (?:(?P<end>discard|passed)|(?P<pointed>pointed ?)?(?P<equation>%s)"
    r"(?: refill ?(?P<refills>[^=]+?))?))?"
    r"(?P<counts>(?: (?:wrong|hints) ?= ?[0-9]{1,6}){0,2})"
)
_TAG = re.compile(r"([^:]{1,60}):(.*)")
# Among the turns, a colon here is a division or a slip. As a tag, the turn would be lost unseen.
_NO_TAG = re.compile(rf"^(draw|take|resign) ?:|^[^:]*\b{CARD} ?: ?{CARD} ?=")
_TURN = rf"(draw|take) ?{CARD}\b|resign (?!:)"
_NUMBER = re.compile(r"^(turn ?)?[0-9]{1,3} ?[.):] ?(?=[^\W\d])")
# After a name, these are a turn or a try at one. "why: draw 5 was lucky" is a tag.
_VERB = rf"\b(draw|drew|take|took) ?{CARD}\b"
_MEANT_AS_TURN = re.compile(
    rf".*{_VERB}(\W*|\W+(disc|pass).*|.*=.*)|.*=.*\brefill.*"
    rf"|{CARD} ?[-+*/x:] ?{CARD} ?= ?\S+|resign(s|ed)?( first| second)?"
)
_REMARKS = ("note", "notes", "comment", "comments", "result", "score")
_COMMENT = re.compile(r"(?<!\\)#.*")


def write_record(game: Game) -> str:
    """The record so far. It tells nothing of the order of the cards that are unseen."""
    expect(game, Game, "a Game")
    lines = [f"shmath {1 if game.is_level else 2}", f"rules: {write_both_rules(game.start)}"]
    if any(game.head_start):
        lines.append(f"{_HEAD_START}: {game.head_start[0]}-{game.head_start[1]}")
    for key, value in game.tags.items():
        if game.is_level or key.lower() != _HEAD_START:
            lines.append(printable(f"{key}: {value}").replace("#", r"\#"))
    lines += ["", _deal_line(game)]
    lines += [_turn_line(turn, finished=True) for turn in game.turns]
    if game.resigned is not None:
        lines.append(f"resign {SEATS[game.resigned]}")
    elif game.turn.drawn:
        lines.append(_turn_line(game.turn, finished=False))
    return "\n".join(lines) + "\n"


def _deal_line(game: Game) -> str:
    """Any deck but the ordinary one also names the cards of its stack."""
    parts = list(game.start.layouts)
    if Counter(game.stacked) != Counter(_ordinary_stack([*parts[0], *parts[1]]) or ()):
        parts.append(game.stacked)
    return f"deal {' / '.join(map(spaced, parts))}"


def _ordinary_stack(dealt: Sequence[Card]) -> Sequence[Card] | None:
    """What is left of a whole deck, with a suit on every card or on none."""
    if all(card.suit for card in dealt):
        return [card for card in DECK if card not in dealt]
    return None if any(card.suit for card in dealt) else rest_of_deck(dealt)


def _turn_line(turn: Turn, *, finished: bool) -> str:
    parts = [f"draw {turn.drawn}" if turn.drawn else f"take {turn.start.discard}"]
    if turn.capture:
        parts.append(f"{'pointed ' * turn.passed}{turn.capture.equation}")
    elif turn.passed:
        parts.append("discard" if finished else "passed")
    if turn.refills:
        parts.append(f"refill {spaced(turn.refills)}")
    parts += [f"{name}={n}" for name, n in (("wrong", turn.wrong), ("hints", turn.hints)) if n]
    return "  ".join(parts)


def read_record(record: str | bytes, *, seed: int | None = None) -> Game:
    """Replay a record. The cards that it never revealed are shuffled, so the game can go on."""
    expect(record, (str, bytes, bytearray), "a record's text or bytes")
    if len(record) > MAX_RECORD:
        raise refusals.LONG_RECORD()
    reader = _Reader(dice(seed))
    number = 1
    try:
        for number, line in _lines(record):  # noqa: B007 (the refusal below names it)
            reader.read(line)
        if reader.game is None:
            raise refusals.NO_DEAL()
    except ShmathError as error:
        raise error.on_line(number, "bad-record") from None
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
        self.format = 0  # until the header
        self.rules = Rules.STANDARD, Rules.STANDARD
        self.head_start = 0, 0
        self.tags: dict[str, str] = {}
        self.suited: set[bool] = set()  # whether the deck has cards with suits, and without
        self.game: Game | None = None

    def read(self, line: str) -> None:
        words = plain(line)
        if not self.format:
            self._header(words)
        elif turn := self._turn_in(words):
            if self.game is None:
                raise refusals.TURN_BEFORE_DEAL()
            self._move(self.game, turn)
        elif (tag := _TAG.fullmatch(line)) and not (self.game and _NO_TAG.match(words)):
            self._tag(printable(tag[1].lower()), printable(tag[2]).replace(r"\#", "#"))
        elif words.startswith("deal"):
            self._deal(words.removeprefix("deal"))
        else:
            raise refusals.BAD_LINE(text=quoted(line))

    def _turn_in(self, words: str) -> str:
        """A turn, without the number or the name that people put before it."""
        if re.match(_TURN, words := _NUMBER.sub("", words)):
            return words
        label, colon, rest = (part.strip() for part in words.partition(":"))
        if not colon or label in _REMARKS or _NO_TAG.match(words):
            return ""
        rest = _NUMBER.sub("", rest)
        if not self.game:  # where any tag may stand, only a whole capture is a turn
            return rest if label not in SEATS and re.match(rf"({_TURN}).*=.* refill", rest) else ""
        seats = [
            n for n, seat in enumerate(SEATS) if label in (seat, plain(self.tags.get(seat, seat)))
        ]
        if not (_MEANT_AS_TURN.fullmatch(rest) or (seats and re.search(_VERB, rest))):
            return ""
        if rest.startswith("resign"):
            return f"resign {SEATS[seats[0]]}" if len(seats) == 1 and " " not in rest else rest
        if seats and self.game.position.mover not in seats:
            raise refusals.OTHERS_TURN(name=quoted(label))
        return rest

    def _header(self, words: str) -> None:
        found = re.fullmatch(r"shmath ?([0-9]{1,6})", words)
        if not found:
            raise refusals.NO_HEADER()
        if found[1] not in ("1", "2"):
            raise refusals.NEWER_FORMAT(format=found[1])
        self.format = int(found[1])

    def _tag(self, key: str, value: str) -> None:
        if key == _HEAD_START and self.format > 1:
            self._head_start(plain(value))
        elif key != "rules":
            self.tags[key] = value
        elif self.game:
            raise refusals.LATE_RULES()
        elif self.format > 1:
            self.rules = read_both_rules(value)
        else:
            self.rules = read_rules(value), read_rules(value)

    def _head_start(self, words: str) -> None:
        if self.game:
            raise refusals.LATE_HEAD_START()
        if not (found := re.fullmatch(r"([0-9]{1,3}) ?- ?([0-9]{1,3})", words)):
            raise refusals.NOT_A_SCORE(text=quoted(words))
        self.head_start = checked_head_start((int(found[1]), int(found[2])))

    def _deal(self, words: str) -> None:
        if self.game:
            raise refusals.DEALT_TWICE()
        parts = [read_cards(part) for part in words.split("/")]
        if [len(layout) for layout in parts[:2]] != [LAYOUT, LAYOUT] or len(parts) > 3:
            raise refusals.BAD_DEAL()
        dealt = [*parts[0], *parts[1]]
        stack = parts[2] if parts[2:] else _ordinary_stack(dealt)
        if stack is None:
            raise refusals.MIXED_SUITS()
        self.suited = {bool(card.suit) for card in (*dealt, *stack)}
        deck, (first, second) = dealt + self.rng.sample(stack, len(stack)), self.rules
        self.game = Game(first, deck=deck, second_rules=second, head_start=self.head_start)

    def _move(self, game: Game, words: str) -> None:
        if game.is_over:
            raise not_now(Phase.OVER)
        if words.startswith("resign"):
            if words[7:] not in SEATS:
                raise refusals.BAD_RESIGN()
            game.resign(SEATS.index(words[7:]))
        elif game.turn.drawn:
            raise refusals.UNFINISHED_TURN()
        elif move := re.fullmatch(_MOVE % game.position.rules.rule_set.spelling, words):
            self._turn(game, move)
        else:
            raise refusals.BAD_TURN(
                text=quoted(words), example=game.position.rules.rule_set.example
            )

    def _turn(self, game: Game, move: re.Match[str]) -> None:
        card, refills = read_card(move["card"]), read_cards(move["refills"] or "")
        if any(bool(each.suit) not in self.suited for each in (card, *refills)):
            raise refusals.MIXED_SUITS()
        game.note(**{name: int(n) for name, n in re.findall(r"(\w+) ?= ?(\d+)", move["counts"])})
        taking = move["source"] == "take"
        if not taking:
            game.stack_next([card])
            game.play(Call.DRAW)
        elif not move["equation"] or move["pointed"]:
            raise refusals.TAKE_ALONE()
        elif game.position.discard not in (card, None):
            raise refusals.WRONG_DISCARD(top=str(game.position.discard), card=str(card))
        if move["end"] or move["pointed"]:
            game.play(Call.PASS)
        if move["end"] == "discard":
            game.play(Call.ALLOW)
        elif move["equation"]:
            capture = game.position.check("take " * taking + move["equation"])
            needed = game.position.reveals(capture)
            if len(refills) != needed:
                raise refusals.WRONG_REFILL(wanted=needed, given=len(refills))
            game.stack_next(refills)
            game.play(capture)
