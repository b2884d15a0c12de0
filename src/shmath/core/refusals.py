"""Why a card, a deck or an action is refused."""

from shmath.core.errors import (
    Cause,
    IllegalError,
    RightProductError,
    UnreadableError,
    WrongEquationError,
    WrongOrderError,
    illegal,
    unreadable,
)

NOT_A_CARD = Cause(
    "not-a-card", "{card} is not a card: cards are A, 2 to 10, J, Q and K", UnreadableError
)
LONG_NAME = Cause("long-name", "A name may have at most {most} characters", UnreadableError)
NO_RULE_SET = unreadable("no-rule-set", "There is no rule set {name}: choose from {_choices}")
BAD_HEAD_START = unreadable("bad-head-start", "A head start is up to {most} stars, for one player")
TWO_RULE_SETS = illegal(
    "two-rule-sets", "The chances are known only where both players have the same rule set"
)

CARD_TWICE = illegal("card-twice", "A deck has only one {card}")
RANK_TOO_OFTEN = illegal("rank-too-often", "A deck has only four {card}s, not {count}")
SMALL_DECK = illegal(
    "small-deck", "A deck needs eight cards to deal and at least one for the stack"
)
NOT_IN_STACK = illegal("not-in-stack", "No {card} is left in the stack")
WRONG_REVEAL = illegal("wrong-reveal", "This turns up {_cards} from the stack, not {given}")

UNREADABLE = Cause(
    "unreadable",
    "I cannot read {text}: try draw, take {example}, {example}, pass or allow",
    UnreadableError,
)
NOT_NOW = Cause("not-now", "{_what}", IllegalError)
NO_DISCARD = Cause("no-discard", "There is no discard to take", IllegalError)
NO_CAPTURE = Cause("no-capture", "Those three cards make no capture here", IllegalError)
NOT_PLAYED = Cause("not-played", "{_which}, {_played}, must be in the sum", IllegalError)
YOU_LACK = Cause("you-lack", "You have no {card}", IllegalError)
THEY_LACK = Cause("they-lack", "They have no {card}", IllegalError)
GOES_FIRST = Cause("goes-first", "{_which} goes first", WrongOrderError)
WRONG_SUM = Cause("wrong-sum", "{asked} is not {result}", WrongEquationError)
NO_OPERATOR = Cause("no-operator", "These rules have no {sign}", IllegalError)
WINS_WHICH = Cause("wins-which", "{result} is right: say which card it wins", RightProductError)
WINS_NOTHING = Cause("wins-nothing", "{result} is right, but wins no card", RightProductError)
WINS_OTHER = Cause("wins-other", "{result} is right, but cannot win the {card}", RightProductError)
