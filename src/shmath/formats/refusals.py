"""Why a file, a position or a record is refused."""

from shmath.core.errors import Cause, ShmathError, UnreadableError, illegal, unreadable

BAD_REQUEST = Cause("bad-request", "{field}: {_why}")
TOO_LARGE = Cause("too-large", "That is too large: the limit is {limit}")
NOT_TEXT = unreadable("not-text", "That is not text that I can read. Save it as UTF-8")

NO_LAYOUTS = unreadable(
    "no-layouts", "A position needs mine= and theirs=: mine=5,2,9,K theirs=10,3,3,7"
)
NO_FIELD = unreadable("no-field", "A position has no {field}: use {fields}")
FIELD_TWICE = unreadable("field-twice", "{field}= is given twice")
NOT_A_SCORE = unreadable("not-a-score", "{text} is not a score: write it like 7-5")
TWO_DRAWN = illegal("two-drawn", "Only one card can be drawn")
LAYOUT_SIZE = illegal("layout-size", "A layout has four cards, but {field}= has {count}")
WRONG_PHASE = illegal("wrong-phase", "With these cards the phase is {_fitting}, not {phase}")
HIGH_SCORE = illegal(
    "high-score",
    "The score {score} is too high: of the {high} high cards, "
    "{left} are still on the table or in the stack",
)

LONG_RECORD = Cause("long-record", "A record may be at most 1 MB", UnreadableError, "too-large")
NO_HEADER = unreadable("no-header", 'A record begins with the line "shmath 1"')
NEWER_FORMAT = unreadable("newer-format", "This Shmath reads formats 1 and 2, not format {format}")
BAD_LINE = unreadable("bad-line", "I cannot read {text}")
LATE_RULES = unreadable("late-rules", "The rules must be named before the deal")
LATE_HEAD_START = unreadable("late-head-start", "The head start must be named before the deal")
NO_DEAL = unreadable("no-deal", "The record ends before its deal line")
BAD_DEAL = unreadable("bad-deal", "A deal is four cards, a slash and four cards")
DEALT_TWICE = illegal("dealt-twice", "The cards were already dealt")
MIXED_SUITS = unreadable("mixed-suits", "Give a suit on every card or on none")
TURN_BEFORE_DEAL = unreadable("turn-before-deal", "The deal line must come before the first turn")
BAD_TURN = unreadable("bad-turn", "I cannot read {text}: try draw 8  {example}  refill 4 Q")
BAD_RESIGN = unreadable("bad-resign", 'Write "resign first" or "resign second"')
UNFINISHED_TURN = illegal("unfinished-turn", "The turn before this one is not finished")
TAKE_ALONE = illegal("take-alone", "The discard can only be taken with a capture")
WRONG_DISCARD = illegal("wrong-discard", "The top discard is {top}, not {card}")
WRONG_REFILL = illegal("wrong-refill", "This capture needs a refill of {wanted}, not {given}")

OTHERS_TURN = illegal("others-turn", "It is not the turn of {name}: is a turn missing?")
DAMAGED_LINK = unreadable("damaged-link", "That link is cut short or damaged")
DOUBLED_LINK = unreadable("doubled-link", "Part of that link is there twice. Copy it again")
NEWER_LINK = unreadable("newer-link", "That link was made by a newer Shmath")


def too_large(most: int) -> ShmathError:
    return TOO_LARGE(limit=f"{most // 10**6} MB" if most >= 10**6 else f"{most // 1024} KB")
