"""Why a backup does not open."""

from shmath.core.errors import Cause, unreadable

NOT_A_BACKUP = unreadable("not-a-backup", "That file is not a backup of a class")
NEWER_BACKUP = unreadable("newer-backup", "A newer Shmath saved that backup. Update this one first")
DAMAGED_BACKUP = unreadable("damaged-backup", "That backup is damaged or cut short")
LARGE_BACKUP = unreadable("large-backup", "At most {most} MB of a backup are read at once")
WHICH_BOOK = unreadable("which-book", "Say which of the backup's markbooks to open, as `book`")
IN_LESSON = Cause("in-lesson", "End the lesson first")
