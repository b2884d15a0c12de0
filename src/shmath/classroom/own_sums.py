"""Which rule set and tables a pupil has in a lesson."""

from datetime import date

from shmath.classroom.markbook.record import Topic
from shmath.classroom.state import Classroom
from shmath.core.rules import Rules


def own_sums(classroom: Classroom, key: str, today: date, practised: Topic | None = None) -> Topic:
    """The teacher's choice for her; her daily task; what she last `practised`; the class's."""
    settings, pupil = classroom.settings, classroom.pupils[key]
    if settings.sums != "own":
        rules = settings.rules if settings.sums == "same" else Rules.STANDARD
        return rules, settings.times_tables
    rules, tables = practised or (settings.rules, settings.times_tables)
    for task in classroom.tasks_for(key, today)[-1:]:
        if task.brief.kind == "today":
            rules = task.brief.rules
            tables = task.brief.tables if rules.rule_set.says_product else []
    return pupil.rules or rules, tables if pupil.times_tables is None else pupil.times_tables
