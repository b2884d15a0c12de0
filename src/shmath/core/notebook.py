"""Cards as HTML, for a notebook."""

from collections.abc import Iterable

from shmath.core.cards import SUITS, Card

_FACE = (
    "display:inline-block;width:2.6em;margin:2px;padding:.8em 0;border-radius:6px;"
    "text-align:center;font-weight:bold"
)


def _card(card: Card) -> str:
    ink, paper = (
        "#b81d24" if card.suit in ("d", "h") else "#222",
        "#fff3cc" if card.is_high else "#fff",
    )
    face = f"{card.name}{SUITS.get(card.suit, '')}{'★' * card.is_high}"
    return f'<span style="{_FACE};color:{ink};background:{paper}">{face}</span>'


def table(rows: Iterable[tuple[str, Iterable[Card]]], caption: str) -> str:
    """Each row is a label and its cards. None of the words may be a user's."""
    lines = "".join(f"<div>{''.join(map(_card, cards))} {label}</div>" for label, cards in rows)
    felt = "display:inline-block;padding:8px;border-radius:10px;background:#17614c;color:#fff"
    return f'<div style="{felt}">{lines}<small>{caption}</small></div>'
