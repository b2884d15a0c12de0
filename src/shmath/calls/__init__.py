"""The calls that both sites answer, each declared once. The server and the worker serve these."""

from shmath.calls import (
    about,
    backups,
    class_tasks,
    classes,
    coach,
    games,
    homework,
    markbook,
    practice,
    profiles,
    pupils,
    reports,
    rosters,
    things,
    ways,
)

# The server tries them in this order, so the busiest come first.
CALLS = (
    *games.calls,
    *coach.calls,
    *practice.calls,
    *ways.calls,
    *classes.calls,
    *pupils.calls,
    *class_tasks.calls,
    *backups.calls,
    *homework.calls,
    *markbook.calls,
    *reports.calls,
    *rosters.calls,
    *profiles.calls,
    *things.calls,
    *about.calls,
)
