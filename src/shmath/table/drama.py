"""What a character makes of the game, how near its end is, and how a best of three stands.

Only finished turns, the phase and the size of the stack count, so none of it is a hint.
"""

from typing import Literal

from shmath.core.game import Game, Turn
from shmath.core.position import Phase, Position
from shmath.formats.views import TypedDict
from shmath.table.state import Table

Occasion = Literal["hello", "praise", "slip", "stars", "close", "won", "lost", "tie"]
Mood = Literal["calm", "happy", "thinking", "surprised", "oops", "tense"]
Ending = Literal["near", "last"]
Series = Literal["open", "decider", "won"]

LAST_CARDS = 6  # a turn uses up to three, so each player is warned
CLOSE = 2  # stars between the players
WINS_NEEDED = 2
MOODS: dict[Occasion, Mood] = {"praise": "surprised", "slip": "oops", "close": "tense"}


class ReactionView(TypedDict):
    mood: Mood
    occasion: Occasion | None  # of what it is saying
    since: int  # the turns that were finished when it began to


def reaction(table: Table) -> ReactionView | None:
    """The bot's, at a table that has one."""
    seat = next((each for each in (0, 1) if table.player(each).bot), None)
    if seat is None:
        return None
    game, position = table.game, table.game.position
    occasion, since = _saying(game, seat)
    mood: Mood = "tense" if _is_close(game, game.turn.start) else "calm"
    if position.actor == seat and not (occasion and position.phase is Phase.CHOOSE):
        mood = "thinking"
    elif occasion:
        mood = MOODS.get(occasion, "happy")
    return {"mood": mood, "occasion": occasion, "since": since}


def _saying(game: Game, seat: int) -> tuple[Occasion | None, int]:
    """A bot's turn is too short to read in, so a line lasts until her next turn is over."""
    if game.is_over:
        ends: dict[int | None, Occasion] = {seat: "won", 1 - seat: "lost", None: "tie"}
        return ends[game.winner] if game.resigned is None else None, len(game.turns)
    saying: Occasion | None = "hello"
    since, warned = 0, False
    afters = [*game.turns, game.turn][1:]
    for number, (turn, after) in enumerate(zip(game.turns, afters, strict=True), 1):
        hers = turn.mover != seat
        new = _occasion(turn, hers=hers)
        if new != "slip" and saying and not hers:
            continue
        if new != "slip" and not warned and _is_close(game, after.start):
            new, warned = "close", True
        saying, since = new, number
    return saying, since


def _occasion(turn: Turn, *, hers: bool) -> Occasion | None:
    if not turn.capture:
        return None
    if turn.passed:
        return None if hers else "slip"
    if not turn.capture.high_cards:
        return None
    return "stars" if not hers else "praise" if turn.unaided else None


def _is_close(game: Game, start: Position) -> bool:
    first, second = (sum(stars) for stars in zip(start.score, game.head_start, strict=True))
    return len(start.unseen) <= LAST_CARDS and abs(first - second) <= CLOSE


def ending(game: Game) -> Ending | None:
    """Last only when the turn ends the game whatever is played in it."""
    left = len(game.turn.start.unseen)
    if game.is_over or left > LAST_CARDS:
        return None
    return "last" if left <= 1 else "near"


def series(table: Table) -> Series | None:
    """After a game: a pair's first games are a best of three, in which ties do not count."""
    if max(table.deal.tally[:2]) >= WINS_NEEDED:
        return None
    wins = table.tally[:2]
    if max(wins) == WINS_NEEDED:
        return "won"
    return "decider" if min(wins) == WINS_NEEDED - 1 else "open"
