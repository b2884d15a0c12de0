"""What is said when input is refused."""


class ShmathError(ValueError):
    """A refusal in a player's words. `code` and `facts` let a front end reword it."""

    def __init__(self, message: str, code: str = "bad-input", **facts: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.facts = facts


class UnreadableError(ShmathError):
    """The text is not a card, an action, a position or a record."""


class IllegalError(ShmathError):
    """The text was understood, but the rules do not allow it."""


class WrongEquationError(IllegalError):
    """A slip in the arithmetic. It counts in the record, and costs nothing in the game."""

    def __init__(self, message: str, code: str, truth: str = "", **facts: str | int) -> None:
        super().__init__(message, code, **facts)
        # Kept out of the message, because only a player with hints on may be told.
        self.truth = truth
