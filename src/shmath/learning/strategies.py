"""The table of strategies: every way to a fact that a child may be shown."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from shmath.core.equations import Operator
from shmath.learning.facts import Fact

ADD, SUBTRACT, MULTIPLY, DIVIDE = Operator

WayName = Literal[
    "count-on",
    "doubles",
    "ten-and-more",
    "fill-the-frame",
    "near-double",
    "make-ten",
    "next-door",
    "count-back",
    "count-up",
    "take-away",
    "think-addition",
    "take-to-ten",
    "one-group",
    "count-rows",
    "tens",
    "twice",
    "half-of-ten",
    "one-more-group",
    "ten-less-one",
    "one-fewer-group",
    "double-it",
    "double-twice",
    "tens-and-ones",
    "five-and-more",
    "ten-less-two",
    "count-groups",
    "think-times",
    "groups-up",
    "groups-down",
]
Drawing = Literal["frames", "pairs", "line", "array"]
Asks = Literal["total", "extra", "rows"]


class Step(NamedTuple):
    """Unlike a fact, it keeps its order: 5 × 8 is five rows of eight."""

    left: int
    operator: Operator
    right: int

    @property
    def fact(self) -> Fact:
        return Fact.between(*self)


class Picture(NamedTuple):
    kind: Drawing
    start: int
    changes: tuple[int, ...] = ()
    each: int = 1
    asks: Asks = "total"


class Strategy(NamedTuple):
    name: WayName
    effort: int  # of the move itself, whatever fact it starts from
    picture: Picture
    steps: tuple[Step, ...] = ()  # none, where the picture is the whole way
    missing: Literal["left", "right"] | None = None  # where the first step holds the answer


def _move(start: int, change: int) -> Step:
    return Step(start, ADD if change > 0 else SUBTRACT, abs(change))


def _adding(small: int, big: int) -> Iterator[Strategy]:
    total, to_ten = small + big, 10 - big
    if small <= 3:
        yield Strategy("count-on", 2 * small - 1, Picture("line", big, (1,) * small))
    if small == big <= 5:
        yield Strategy("doubles", 2, Picture("pairs", big, (big,)))
    if big == 10:
        yield Strategy("ten-and-more", 0, Picture("frames", 10, (small,)))
    if total == 10:
        yield Strategy("fill-the-frame", 3, Picture("frames", big, (small,)))
    if big < 10 < total:
        steps = Step(big, ADD, to_ten), Step(10, ADD, total - 10)
        yield Strategy("make-ten", 3, Picture("frames", big, (to_ten, total - 10)), steps)
    if small == 1:
        return
    for change in (1, -1) if total < 13 else (1,):
        for one, other in (big, small - change), (big - change, small):
            name: WayName = "near-double" if one == other else "next-door"
            picture = Picture("pairs" if one == other else "frames", one + other, (change,))
            steps = Step(one, ADD, other), _move(one + other, change)
            yield Strategy(name, (2 if one == other else 5) + (change < 0), picture, steps)


def _taking(whole: int, part: int) -> Iterator[Strategy]:
    rest = whole - part
    if part <= 3:
        yield Strategy("count-back", 2 * part - 1, Picture("line", whole, (-1,) * part))
    if rest <= 3:
        yield Strategy("count-up", 2 * rest, Picture("line", part, (1,) * rest, asks="extra"))
    yield Strategy("take-away", 0 if 10 in (part, rest) else 7, Picture("frames", whole, (-part,)))
    if part > 1:
        steps = Step(part, ADD, rest), Step(whole, SUBTRACT, part)
        picture = Picture("frames", part, (rest,), asks="extra")
        yield Strategy("think-addition", 3, picture, steps, missing="right")
    if rest < 10 < whole and part < 10:
        steps = Step(whole, SUBTRACT, whole - 10), Step(10, SUBTRACT, 10 - rest)
        yield Strategy("take-to-ten", 4, Picture("frames", whole, (10 - whole, rest - 10)), steps)


def _splits(rows: int) -> Iterator[tuple[WayName, int, int]]:
    """A name, its effort, and the number of rows to start from."""
    if 3 <= rows <= 12 and rows != 10:
        yield "one-more-group", 1, rows - 1
    if 3 <= rows <= 11 and rows != 10:
        yield "ten-less-one" if rows == 9 else "one-fewer-group", 2, rows + 1
    if rows in (4, 6, 8, 12):
        yield "double-it", 2, rows // 2
    if rows in (12, 13):
        yield "tens-and-ones", 2, 10
    if rows in (7, 8):
        yield "five-and-more", 3, 5
    if rows == 8:
        yield "ten-less-two", 5, 10


def _rows(start: int, change: int, each: int) -> tuple[Step, ...]:
    """From `start` rows to `change` more. One row, or as many again, needs no product."""
    extra = () if abs(change) in (1, start) else (Step(abs(change), MULTIPLY, each),)
    return Step(start, MULTIPLY, each), *extra, _move(start * each, change * each)


def _multiplying(rows: int, each: int) -> Iterator[Strategy]:
    if rows == 1:
        yield Strategy("one-group", 0, Picture("array", 1, (), each))
    if 1 in (rows, each):
        return
    if each == 10:
        yield Strategy("tens", 0, Picture("array", rows, (), 10))
    if rows == 2:
        yield Strategy("twice", 1, Picture("pairs", each, (each,)), (Step(each, ADD, each),))
    if rows == 5:
        steps = Step(10, MULTIPLY, each), Step(10 * each, DIVIDE, 2)
        yield Strategy("half-of-ten", 2, Picture("array", 10, (-5,), each), steps)
    if rows == 8:
        doubled = *_rows(2, 2, each), _move(4 * each, 4 * each)
        yield Strategy("double-twice", 5, Picture("array", 2, (2, 4), each), doubled)
    for name, effort, start in _splits(rows):
        picture = Picture("array", start, (rows - start,), each)
        yield Strategy(name, effort, picture, _rows(start, rows - start, each))


def _dividing(whole: int, each: int) -> Iterator[Strategy]:
    rows = whole // each
    array = Picture("array", rows, (), each, "rows")
    if 1 in (rows, each):
        hops = Picture("line", 0, (1,) * rows, asks="extra")
        yield Strategy("count-groups", 0, array if rows == 1 else hops)
        return
    product = Step(rows, MULTIPLY, each), Step(whole, DIVIDE, each)
    yield Strategy("think-times", 0, array, product, missing="left")
    for _, effort, start in _splits(rows):
        change = rows - start
        steps = *_rows(start, change, each)[:2], _move(start, change)
        picture = Picture("array", start, (change,), each, "rows")
        yield Strategy("groups-up" if change > 0 else "groups-down", 4 + effort, picture, steps)


def counting(fact: Fact) -> Strategy:
    """A long way, but one that needs no other fact."""
    left, operator, right, result = fact
    match operator:
        case Operator.ADD:
            return Strategy("count-on", 9, Picture("line", right, (1,) * left))
        case Operator.SUBTRACT:
            return Strategy("take-away", 9, Picture("frames", left, (-right,)))
        case Operator.MULTIPLY:
            return Strategy("count-rows", 9, Picture("array", right, (), left))
        case Operator.DIVIDE:
            return Strategy("count-groups", 9, Picture("array", result, (), right, "rows"))


def strategies(fact: Fact) -> list[Strategy]:
    """All that are true of this fact, whether or not they would make it easier."""
    left, operator, right, _ = fact
    match operator:
        case Operator.ADD:
            return [*_adding(left, right)]
        case Operator.SUBTRACT:
            return [*_taking(left, right)]
        case Operator.MULTIPLY:
            return [*_multiplying(left, right), *_multiplying(right, left)]
        case Operator.DIVIDE:
            return [*_dividing(left, right)]
