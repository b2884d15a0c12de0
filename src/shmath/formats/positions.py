"""Positions as text. docs/formats.md describes them."""

import re
from collections.abc import Sequence

from shmath.core.cards import HIGH_CARDS, Card, check_one_deck, read_cards, rest_of_deck
from shmath.core.errors import expect
from shmath.core.position import LAYOUT, Phase, Position
from shmath.core.rules import Rules, read_rules
from shmath.core.text import plain, quoted
from shmath.formats import refusals

MAX_POSITION, MAX_ACTION = 1_000, 100  # characters, in a request
_FIELDS = ("mine", "theirs", "stack", "discards", "score", "rules", "drawn", "phase")


def read_position(text: str) -> Position:
    """A position as its mover, who takes seat 0, sees it."""
    expect(text, str, "a position's text")
    fields = _fields(plain(text).strip('"'))
    mine, theirs, discards, drawn = (
        read_cards(fields.get(name, "")) for name in ("mine", "theirs", "discards", "drawn")
    )
    if len(drawn) > 1:
        raise refusals.TWO_DRAWN()
    named = [*mine, *theirs, *discards, *drawn]
    stack = read_cards(fields["stack"]) if "stack" in fields else rest_of_deck(named)
    check_one_deck([*named, *stack])
    fitting = _phases(drawn=bool(drawn), stack=bool(stack))
    if (said := fields.get("phase", fitting[0])) not in fitting:
        raise refusals.WRONG_PHASE(phase=quoted(said), _fitting=" or ".join(fitting))
    phase, run_out = Phase(said), not (drawn or stack)
    for name, layout in (("mine", mine), ("theirs", theirs)):
        if len(layout) != LAYOUT and not (run_out and len(layout) == LAYOUT - 1):
            raise refusals.LAYOUT_SIZE(field=name, count=len(layout))
    rules, their_rules = read_both_rules(fields.get("rules", Rules.STANDARD))
    return Position(
        layouts=(mine, theirs),
        unseen=tuple(sorted(card.rank for card in stack)),
        discards=discards,
        score=_score(fields.get("score", "0-0"), sum(card.is_high for card in (*named, *stack))),
        rules=rules,
        their_rules=their_rules,
        phase=phase,
        drawn=drawn[0] if drawn else None,
    )


def read_both_rules(text: str) -> tuple[Rules, Rules]:
    """One rule set for both players, or the mover's, a slash and the other's."""
    own, slash, other = text.partition("/")
    return read_rules(own), read_rules(other if slash else own)


def write_both_rules(position: Position) -> str:
    return "/".join(filter(None, (position.rules, position.their_rules)))


def _fields(text: str) -> dict[str, str]:
    before, *parts = re.split(r"\b([a-z]+) ?=", text)
    fields: dict[str, str] = {}
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        if name not in _FIELDS:
            raise refusals.NO_FIELD(field=quoted(name), fields=", ".join(_FIELDS))
        if name in fields:
            raise refusals.FIELD_TWICE(field=name)
        fields[name] = value.strip()
    if before or not {"mine", "theirs"} <= fields.keys():
        raise refusals.NO_LAYOUTS()
    return fields


def _score(text: str, uncaptured: int) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3}) ?- ?([0-9]{1,3})", text)
    if not found:
        raise refusals.NOT_A_SCORE(text=quoted(text))
    mine, theirs = int(found[1]), int(found[2])
    if mine + theirs + uncaptured > HIGH_CARDS:
        raise refusals.HIGH_SCORE(score=f"{mine}-{theirs}", high=HIGH_CARDS, left=uncaptured)
    return mine, theirs


def _phases(*, drawn: bool, stack: bool) -> list[Phase]:
    """Those that fit the cards, the usual one first. A game that was given up is over early."""
    if drawn:
        return [Phase.CAPTURE, Phase.CHALLENGE]
    return [Phase.CHOOSE, Phase.OVER] if stack else [Phase.OVER]


def write_position(position: Position) -> str:
    """The position as its mover sees it."""

    def cards(listed: Sequence[Card]) -> str:
        return ",".join(map(str, listed)) or "-"

    expect(position, Position, "a Position")
    mover, usual = position.mover, _phases(drawn=bool(position.drawn), stack=bool(position.unseen))
    return (
        f"mine={cards(position.mine)} theirs={cards(position.theirs)}"
        f" stack={cards([Card(rank) for rank in position.unseen])}"
        f" discards={cards(position.discards)}"
        f" score={position.score[mover]}-{position.score[1 - mover]}"
        f" rules={write_both_rules(position)}"
        + (f" drawn={position.drawn}" if position.drawn else "")
        + (f" phase={position.phase}" if position.phase is not usual[0] else "")
    )
