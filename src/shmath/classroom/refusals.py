"""Why a roster, or a request in a class, is refused."""

from shmath.core.errors import Cause, unreadable

NO_CLASS = Cause("no-class", "No class has that code. Check it and try again")
NO_PUPIL = Cause("no-pupil", "There is no such pupil in this class")
NO_CLASS_GAME = Cause("no-class-game", "This class has no such game", code="no-game")
NO_TURN = Cause("no-turn", "That game has no such turn")
CLOSED = Cause("closed", "Joining is closed. Ask your teacher")
PAUSED = Cause("paused", "Your teacher has paused the games")
PICK_NAME = Cause("pick-name", "This class has a roster: pick your name from it")
NAME_TAKEN = Cause("name-taken", "That name is not free. Ask your teacher")
NOBODY = Cause("nobody", "No pupil is here yet")
NO_ROUND = Cause("no-round", "Wait for your teacher to start a round")
CLASS_FULL = Cause("class-full", "A class has at most {most} pupils")
OVERFULL = Cause("overfull", "With those who joined, that is over {most} pupils", code="class-full")
CLASS_OVER = Cause(
    "class-over", "A class holds at most {most:,} games. Save its report, and make a new one"
)

NOT_A_LIST = unreadable(
    "not-a-list", "That is not a list of names. Save it as .xlsx or .csv, or paste the names"
)
BAD_WORKBOOK = unreadable(
    "bad-workbook", "That workbook cannot be read. Save it again as .xlsx or .csv"
)
BIG_WORKBOOK = unreadable("big-workbook", "A workbook may be at most 20 MB when unpacked")
EMPTY_ROWS = unreadable("empty-rows", "That has too many empty rows. Copy the names to a new file")
OPEN_QUOTE = unreadable("open-quote", 'That list has a quotation mark (") that is never closed')
LONG_LINE = unreadable("long-line", "That list has a line far too long for a name")
LONG_ROSTER = unreadable("long-roster", "A roster may have at most {most} pupils")
NO_NAMES = unreadable("no-names", "No names were found in that list")
LONG_FULL_NAME = unreadable("long-full-name", "{name} is over {most} characters")
NOT_A_NAME = unreadable("not-a-name", "{name} is not a name")
TWO_SHEETS = unreadable(
    "two-sheets", "The sheets {one} and {other} could both be the class. Keep only one"
)
TWO_COLUMNS = unreadable(
    "two-columns", "The columns {one} and {other} could both be the names. Remove one"
)
NO_HEADINGS = unreadable(
    "no-headings",
    "{one} and {other} could each be a name. "
    'Add a first row that says which is which, such as "First name,Last name" or "Name"',
)
EXTRA_CELLS = unreadable(
    "extra-cells",
    "There are more cells than headings. Put quotation marks around a name with a comma in it",
)
EMPTY_COLUMN = unreadable("empty-column", "The column {name} is empty")
NO_FIRST_NAMES = unreadable("no-first-names", 'No column holds first names. Head one "First name"')
ONE_OR_TWO = unreadable(
    "one-or-two", "{name} could be one pupil or two. Write it without the comma"
)
