"""Why a list of pupils is refused, or doubted."""

from shmath.core.errors import unreadable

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
MANY_ROWS = unreadable(
    "many-rows", "A list may have at most {most} rows. Copy one class to a new file"
)
MANY_COLUMNS = unreadable(
    "many-columns", "A list may have at most {most} columns. Copy the names to a new file"
)
NO_NAMES = unreadable("no-names", "No names were found in that list")
LONG_FULL_NAME = unreadable("long-full-name", "{name} is over {most} characters")
NOT_A_NAME = unreadable("not-a-name", "{name} is not a name")
TWO_SHEETS = unreadable(
    "two-sheets", "The sheets {one} and {other} could both be the class. Keep only one"
)
TWO_COLUMNS = unreadable(
    "two-columns", "The columns {one} and {other} could both be the names. Remove one"
)
SIDE_BY_SIDE = unreadable(
    "side-by-side", "There seem to be {lists} lists side by side. Put the names in one column"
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

# These never stop a list from being read.
OTHER_NAMES = unreadable("other-names", "The column {name} looks like names too, but is not used")
MAYBE_WHOLE = unreadable("maybe-whole", "Names such as {name} may have a surname too many")
NAME_ORDER = unreadable("name-order", "Names such as {name} may have the surname first")
MAYBE_NO_PUPIL = unreadable("maybe-no-pupil", "Check whether {name} is a pupil")
REPEATED_NAME = unreadable("repeated-name", "{name} may be the same pupil as on line {first}")
HIDDEN_ROWS = unreadable("hidden-rows", "Rows that the sheet hides are left out: {count}")
ODD_SYMBOL = unreadable(
    "odd-symbol", "{name} has a symbol that names do not. Correct it, or save the list as CSV UTF-8"
)
