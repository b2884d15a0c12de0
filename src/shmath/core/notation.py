"""Cards, actions and positions as text, read as forgivingly as people type."""

import re
from collections import Counter
from collections.abc import Sequence

from shmath.core.captures import Capture, Equation, Operator, Rules, Way
from shmath.core.cards import HIGH_CARDS, RANK_NAMES, RANKS, SUITS, Card
from shmath.core.errors import IllegalError, UnreadableError, WrongEquationError
from shmath.core.position import LAYOUT, Action, Call, Phase, Position, not_now
from shmath.core.text import quoted

CARD = r"(?:[0-9]{1,3}|[atjqk])[cdhs]?"
EQUATION = rf"({CARD}) ?([-+*/x:]) ?({CARD}) ?= ?({CARD})"
_PLAIN = str.maketrans(
    "×·⋅÷−–—♣♦♥♠♧♢♡♤", "***/---cdhscdhs", "\ufe0e\ufe0f\ufeff\u200b"
)  # the deleted ones are invisible
_RANK_OF = (
    {str(rank): rank for rank in RANKS}
    | {RANK_NAMES[rank].lower(): rank for rank in RANKS}
    | {"t": 10}
)
_FIELDS = ("mine", "theirs", "stack", "discards", "score", "rules", "drawn")


def plain(text: str) -> str:
    """Lower case, ASCII signs and suits, and single spaces."""
    return " ".join(text.lower().translate(_PLAIN).split())


def read_card(text: str) -> Card:
    word = plain(text)
    name, suit = (word[:-1], word[-1]) if word[-1:] in SUITS else (word, "")
    if name not in _RANK_OF:
        message = f"{quoted(text)} is not a card: cards are A, 2 to 10, J, Q and K"
        raise UnreadableError(message, "not-a-card", card=quoted(text))
    return Card(_RANK_OF[name], suit)


def read_cards(text: str) -> tuple[Card, ...]:
    words = plain(text).replace(",", " ").split()
    return () if words == ["-"] else tuple(map(read_card, words))


def read_rules(text: str) -> Rules:
    try:
        return Rules(plain(text))
    except ValueError:
        message = f"There is no rule set {quoted(text)}: choose {' or '.join(Rules)}"
        raise UnreadableError(message) from None


def read_action(text: str, position: Position) -> Action:
    """The legal action that the text means here. A refusal names its cause."""
    words = plain(text)
    action: Action
    if words in tuple(Call):
        action = Call(words)
    elif found := re.fullmatch(rf"(take ?)?{EQUATION}", words):
        take, left, sign, right, result = found.groups()
        if position.phase is Phase.OVER or bool(take) != (position.phase is Phase.CHOOSE):
            raise not_now(position.phase)
        operator = Operator({"x": "*", ":": "/"}.get(sign, sign))
        equation = Equation(read_card(left), operator, read_card(right), read_card(result))
        action = _capture(equation, position)
    else:
        message = f"I cannot read {quoted(text)}: try draw, take 8/2=4, 8/2=4, pass or allow"
        raise UnreadableError(message, "unreadable")
    position.check(action)
    return action


def _capture(equation: Equation, position: Position) -> Capture:
    left, operator, right, result = equation
    played, taking = position.in_play, position.phase is Phase.CHOOSE
    if played is None:
        raise IllegalError("There is no discard to take", "no-discard")
    pointing = position.phase is Phase.CHALLENGE
    which = "The discard" if taking else "The drawn card" if pointing else "The card you drew"
    own_first = not left.means(played) or (right.means(played) and right == played != left)
    if own_first and not right.means(played):
        raise IllegalError(f"{which}, {played}, must be in the sum", "not-played", card=played.rank)
    # In the challenge the speaker is the opponent, so "you" and "they" change places.
    own = _find(left if own_first else right, position.mine, yours=not pointing)
    target = _find(result, position.theirs, yours=pointing)
    own_first = own_first and not operator.commutes and own.rank != played.rank
    if own_first and position.rules is Rules.STANDARD:
        raise WrongEquationError(f"{which} goes first", "goes-first", card=played.rank)
    answer = operator.apply(left.rank, right.rank)
    if answer != target.rank:
        asked = f"{left.rank} {operator.sign} {right.rank}"
        truth = f"{asked} does not come out even" if answer is None else f"{asked} = {answer}"
        message = f"{asked} is not {target.rank}"
        raise WrongEquationError(message, "wrong-sum", truth, asked=asked, result=target.rank)
    return Capture(played, own, target, taking, Way(operator, own_first))


def _find(named: Card, layout: Sequence[Card], *, yours: bool) -> Card:
    for card in layout:
        if named.means(card):
            return card
    who, code = ("You", "you-lack") if yours else ("They", "they-lack")
    raise IllegalError(f"{who} have no {named}", code, card=str(named))


def read_position(text: str) -> Position:
    """A position as its mover, who takes seat 0, sees it."""
    fields = _fields(plain(text))
    mine, theirs, discards, drawn = (
        read_cards(fields.get(name, "")) for name in ("mine", "theirs", "discards", "drawn")
    )
    if len(drawn) > 1:
        raise IllegalError("Only one card can be drawn")
    named = [*mine, *theirs, *discards, *drawn]
    stack = read_cards(fields["stack"]) if "stack" in fields else rest_of_deck(named)
    check_one_deck([*named, *stack])
    phase = Phase.CAPTURE if drawn else Phase.CHOOSE if stack else Phase.OVER
    for name, layout in (("mine", mine), ("theirs", theirs)):
        if len(layout) != LAYOUT and not (phase is Phase.OVER and len(layout) == LAYOUT - 1):
            raise IllegalError(f"A layout has four cards, but {name}= has {len(layout)}")
    return Position(
        layouts=(mine, theirs),
        unseen=tuple(sorted(card.rank for card in stack)),
        discards=discards,
        score=_score(fields.get("score", "0-0"), sum(card.is_high for card in (*named, *stack))),
        rules=read_rules(fields.get("rules", Rules.STANDARD)),
        phase=phase,
        drawn=drawn[0] if drawn else None,
    )


def _fields(text: str) -> dict[str, str]:
    before, *parts = re.split(r"\b([a-z]+) ?=", text)
    fields: dict[str, str] = {}
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        if name not in _FIELDS:
            raise UnreadableError(f"A position has no {quoted(name)}: use {', '.join(_FIELDS)}")
        if name in fields:
            raise UnreadableError(f"{name}= is given twice")
        fields[name] = value.strip()
    if before or not {"mine", "theirs"} <= fields.keys():
        raise UnreadableError("A position needs mine= and theirs=: mine=5,2,9,K theirs=10,3,3,7")
    return fields


def _score(text: str, uncaptured: int) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3}) ?- ?([0-9]{1,3})", text)
    if not found:
        raise UnreadableError(f"{quoted(text)} is not a score: write it like 7-5")
    mine, theirs = int(found[1]), int(found[2])
    if mine + theirs + uncaptured > HIGH_CARDS:
        raise IllegalError(
            f"The score {mine}-{theirs} is too high: of the {HIGH_CARDS} high cards, "
            f"{uncaptured} are still on the table or in the stack"
        )
    return mine, theirs


def rest_of_deck(named: Sequence[Card]) -> tuple[Card, ...]:
    """Every card that is not named, without suits."""
    used = Counter(card.rank for card in named)
    return tuple(Card(rank) for rank in RANKS for _ in range(len(SUITS) - used[rank]))


def check_one_deck(cards: Sequence[Card]) -> None:
    for card, count in Counter(card for card in cards if card.suit).items():
        if count > 1:
            raise IllegalError(f"A deck has only one {card}")
    for rank, count in Counter(card.rank for card in cards).items():
        if count > len(SUITS):
            raise IllegalError(f"A deck has only four {RANK_NAMES[rank]}s, not {count}")


def write_position(position: Position) -> str:
    """The position as its mover sees it. A challenge is written as the moment before the pass."""

    def cards(listed: Sequence[Card]) -> str:
        return ",".join(map(str, listed)) or "-"

    mover = position.mover
    return (
        f"mine={cards(position.mine)} theirs={cards(position.theirs)}"
        f" stack={cards([Card(rank) for rank in position.unseen])}"
        f" discards={cards(position.discards)}"
        f" score={position.score[mover]}-{position.score[1 - mover]} rules={position.rules}"
        + (f" drawn={position.drawn}" if position.drawn else "")
    )
