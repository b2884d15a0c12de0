"""Why a request in a class is refused."""

from shmath.core.errors import Cause, unreadable

NO_CLASS = Cause("no-class", "No class has that code. Check it and try again")
NO_TICKET = Cause("no-ticket", "This class has no such card or ticket", code="no-class")
CARD_NO_CLASS = Cause("card-no-class", "That card is for no class that is here", code="no-class")
CARD_REPLACED = Cause("card-replaced", "That card has been replaced by a new one", code="no-class")
CARD_REMOVED = Cause("card-removed", "That card's pupil has left the class", code="no-class")
DEVICE_ELSEWHERE = Cause("device-elsewhere", "You moved to another device", code="no-token")
DEVICE_CARD = Cause("device-card-replaced", "Your card has been replaced", code="no-token")
DEVICE_REMOVED = Cause("device-removed", "You have been removed from the class", code="no-token")
LESSON_OVER = Cause("lesson-over", "The lesson is over", code="no-token")
CLASS_DELETED = Cause("class-deleted", "Your teacher has deleted this class", code="no-token")
NO_TASK = Cause("no-task", "This class has no such task")
MANY_TASKS = Cause("many-tasks", "A class holds at most {most:,} tasks", code="class-full")
EARLY_DUE = Cause("early-due", "A task cannot be due before its first day", code="bad-request")
NO_PUPIL = Cause("no-pupil", "There is no such pupil in this class")
NO_CLASS_GAME = Cause("no-class-game", "This class has no such game", code="no-game")
NO_TURN = Cause("no-turn", "That game has no such turn")
CLOSED = Cause("closed", "Joining is closed. Ask your teacher")
PAUSED = Cause("paused", "Your teacher has paused the games")
PICK_NAME = Cause("pick-name", "This class has a roster: pick your name from it")
NAME_TAKEN = Cause("name-taken", "That name is not free. Ask your teacher")
NAMESAKE = Cause("namesake", "{name} is in the class already", code="name-taken")
NOBODY = Cause("nobody", "No pupil is here yet")
NO_ROUND = Cause("no-round", "Wait for your teacher to start a round")
CLASS_FULL = Cause("class-full", "A class has at most {most} pupils")
OVERFULL = Cause("overfull", "With those who joined, that is over {most} pupils", code="class-full")
CLASS_OVER = Cause("class-over", "A lesson holds at most {most:,} games. Start the next one")
CLASS_OLD = Cause(
    "class-old",
    "A class holds at most {lessons:,} lessons and {results:,} results. Make a new one",
    code="class-over",
)
MANY_WARM_UPS = Cause(
    "many-warm-ups", "A lesson holds at most {most} warm-ups of one pupil", code="class-over"
)
NO_LESSON = Cause("no-lesson", "This class has no such lesson")
MOVED_ON = Cause("moved-on", "The lesson has moved on. Look again", code="stale")
NO_NAME = unreadable("no-name", "A name is needed")
SAME_DEAL = Cause("same-deal", "That would show cards that another table has still to draw")

NO_HAND_INS = unreadable("no-hand-ins", "There is no hand-in in that")
MANY_HAND_INS = unreadable("many-hand-ins", "At most {most} hand-ins are read at once")
NOT_THE_TASK = unreadable("not-the-task", "That is not the whole of the task that was set")
NOT_LEGAL = unreadable("not-legal", "That is not a legal, finished game")
