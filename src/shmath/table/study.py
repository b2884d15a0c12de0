"""The study board: any position, a line from it, and what each action is then worth."""

from dataclasses import dataclass, field, replace

from shmath.analysis import Analyst
from shmath.coach.views import WeighedView, weighed_view
from shmath.core.cards import SUITS, Card, read_cards
from shmath.core.position import Position, Seat
from shmath.formats.positions import MAX_ACTION, MAX_POSITION, read_position, write_position
from shmath.formats.views import PositionView, TypedDict, position_view

MAX_STEPS = 132  # draw, pass and allow for every card


@dataclass(frozen=True)
class Step:
    action: str = field(metadata={"max_length": MAX_ACTION})
    cards: str = field(default="", metadata={"max_length": 20})  # that it turns up


@dataclass(frozen=True)
class Line:
    position: str = field(metadata={"max_length": MAX_POSITION})
    steps: list[Step] = field(default_factory=list, metadata={"max_length": MAX_STEPS})
    mover: Seat = "first"  # whose cards the position calls "mine"

    def end(self) -> Position:
        """The page tells cards apart by their text, so each is given a suit."""
        start = read_position(self.position)
        used = {*start.mine, *start.theirs, *start.discards, start.drawn}

        def suited(cards: tuple[Card, ...]) -> tuple[Card, ...]:
            found = []
            for card in cards:
                free = (each for suit in SUITS if (each := Card(card.rank, suit)) not in used)
                found.append(card if card.suit else next(free, card))
                used.add(found[-1])
            return tuple(found)

        position = replace(
            start,
            layouts=(suited(start.mine), suited(start.theirs)),
            discards=suited(start.discards),
            drawn=start.drawn and suited((start.drawn,))[0],
        )
        if self.mover == "second":
            (mine, theirs), (ours, others) = position.layouts, position.score
            position = replace(position, layouts=(theirs, mine), score=(others, ours), mover=1)
        for step in self.steps:
            ranks = tuple(Card(card.rank) for card in read_cards(step.cards))
            position = position.after(step.action, suited(ranks))
        return position


class StudiedView(WeighedView):
    reveals: int


class StudyView(TypedDict):
    position: str
    table: PositionView
    unseen: list[int]
    exact: bool
    actions: list[StudiedView]


def study(position: Position, analyst: Analyst) -> StudyView:
    found = analyst(position)
    return {
        "position": write_position(position),
        "table": position_view(position),
        "unseen": list(position.unseen),
        "exact": found.exact,
        "actions": [
            {**weighed_view(position, action, value), "reveals": position.reveals(action)}
            for action, value in found.actions
        ],
    }
