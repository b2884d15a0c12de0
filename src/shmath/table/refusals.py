"""Why a request at a table is refused."""

from shmath.core.errors import Cause, IllegalError, unreadable

NO_GAME = Cause("no-game", "There is no such game")
NO_OPPONENT = unreadable("no-opponent", "There is no opponent {name}: choose from {_choices}")
NO_PRACTICE = Cause(
    "no-practice", "focus: a practice deal needs a computer opponent, or a fair table with margins"
)
NO_TOKEN = Cause("no-token", "This needs a token that this server gave out")
FORBIDDEN = Cause("forbidden", "Your token does not allow that")
NO_ROUTE = Cause("no-route", "{_detail}")

STALE = Cause("stale", "The game has moved on: seq is now {seq}")
NOT_YOUR_TURN = Cause("not-your-turn", "It is not your turn")
TAKEN = Cause("taken", "Both seats are taken, but you can watch")
WITHDRAWN = Cause("withdrawn", "That invitation was withdrawn", code="taken")
OWN_INVITATION = Cause("own-invitation", "That is your own invitation", code="taken")
HINTS_OFF = Cause("hints-off", "Your hints are switched off")
RESTLESS = Cause("restless", "Hints were switched too often in this game", code="slow-down")
NO_REMATCH = Cause("no-rematch", "A rematch follows a finished game outside a class")
NOT_OVER = Cause("not-over", "That is ready once the game is over")
NO_TUTOR = Cause("no-tutor", "The tutor helps only in games against the computer")
OFF_SCRIPT = Cause("off-script", "In this lesson the next step is {_step}", IllegalError)
