"""The calls that both sites answer, each declared once. The server and the worker serve these."""

from shmath.calls import (
    about,
    coach,
    games,
    homework,
    markbook,
    practice,
    profiles,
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
    *homework.calls,
    *markbook.calls,
    *rosters.calls,
    *profiles.calls,
    *things.calls,
    *about.calls,
)
