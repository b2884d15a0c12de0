"""The table, drawn in text."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from shmath.core.cards import SUITS, read_card
from shmath.core.position import SEATS
from shmath.table.views import TableView

Block = list[Text]  # four lines of equal width
_FACE = 7


def console() -> Console:
    """Users' text is never read as markup. Rich drops colour in a pipe and under NO_COLOR."""
    plain = Console().no_color
    return Console(
        markup=False,
        highlight=False,
        emoji=False,
        soft_wrap=True,
        color_system=None if plain else "auto",
    )


def _block(top: str, bottom: str, style: str) -> Block:
    return [
        Text(f"╭{'─' * _FACE}╮"),
        *(Text.assemble("│", (line, style), "│") for line in (top, bottom)),
        Text(f"╰{'─' * _FACE}╯"),
    ]


def _card(text: str | None) -> Block:
    if text is None:
        return _block(" " * _FACE, " " * _FACE, "")
    card = read_card(text)
    number = "" if card.name.isdigit() else f"={card.rank}"
    colour = "red" if card.suit in ("d", "h") else "black"
    return _block(
        f" {card.name}{number}".ljust(_FACE),
        f" {SUITS.get(card.suit, ' ')}   {'★' if card.is_high else ' '} ",
        f"bold {colour} on bright_white",
    )


def _row(blocks: Sequence[Block], indent: int = 2) -> Block:
    return [Text(" " * indent) + Text(" ").join(parts) for parts in zip(*blocks, strict=True)]


def draw(seen: TableView, names: Sequence[str], near: int) -> Text:
    """The whole table, with the seat `near` at the bottom."""
    rules = [each and each["rules"] for each in seen["players"].values()]

    def player(seat: int) -> Text:
        given = seen["head_start"][seat]
        stars = f"  ★ {seen['score'][seat]}" + f" + {given} head start" * bool(given)
        sums = f"  {rules[seat]}" * (rules[0] != rules[1])
        return Text.assemble("  ", (names[seat], "bold"), (stars, "yellow"), sums)

    stack = _block(f"{seen['stack']:^{_FACE}}", f"{'left':^{_FACE}}", "white on blue")
    return Text("\n").join(
        [
            player(1 - near),
            *_row([_card(card) for card in seen["layouts"][SEATS[1 - near]]]),
            *_row([stack, _card(seen["drawn"]), _card(seen["discard"])], indent=7),
            Text("         stack     drawn    discard", "dim"),
            *_row([_card(card) for card in seen["layouts"][SEATS[near]]]),
            player(near),
        ]
    )
