"""What is said when input is refused."""

from dataclasses import dataclass
from typing import Self

CAUSES: dict[str, "Cause"] = {}


class ShmathError(ValueError):
    """A refusal in a player's words. `cause` and `facts` let a front end reword it.

    `code` is the cause, or a coarser name that programs already rely on.
    """

    def __init__(self, message: str, code: str = "bad-input", **facts: str | int) -> None:
        super().__init__(message)
        self.code = self.cause = code
        self.facts = facts

    def on_line(self, line: int, code: str | None = None) -> Self:
        """The same refusal, placed in a file."""
        placed = type(self)(f"line {line}: {self}", code or self.code, **self.facts, line=line)
        placed.cause = self.cause
        return placed


class UnreadableError(ShmathError):
    """The text is not a card, an action, a position or a record."""


class IllegalError(ShmathError):
    """The text was understood, but the rules do not allow it."""


class WrongEquationError(IllegalError):
    """A slip in the arithmetic. It counts in the record, and costs nothing in the game."""

    truth = ""  # kept out of the message, because only a player with hints on may be told
    meant = ""  # the equation, if it was judged the other way round from how it was written


class WrongOrderError(IllegalError):
    """The sum is true only with the own card first, or is written so. That is no slip."""


class RightProductError(IllegalError):
    """The product is right, but no card was won with it. That is no slip: it is part of looking."""


@dataclass(frozen=True, slots=True)
class Cause:
    """One reason to refuse. Each layer declares its own, and the page has words for them all."""

    name: str
    message: str
    kind: type[ShmathError] = ShmathError
    code: str | None = None

    def __post_init__(self) -> None:
        CAUSES[self.name] = self

    def __call__(self, **parts: str | int) -> ShmathError:
        """A part that starts with _ is English for the message, and no fact."""
        facts = {name: part for name, part in parts.items() if not name.startswith("_")}
        error = self.kind(self.message.format(**parts), self.code or self.name, **facts)
        error.cause = self.name
        return error


def unreadable(name: str, message: str) -> Cause:
    return Cause(name, message, UnreadableError, "bad-input")


def illegal(name: str, message: str) -> Cause:
    return Cause(name, message, IllegalError, "bad-input")


def expect(value: object, kind: type | tuple[type, ...], what: str) -> None:
    """For the arguments of public functions, which no page can get wrong."""
    if not isinstance(value, kind):
        raise ShmathError(f"Expected {what}, not {value!r:.60}")
