"""What the projector and the pupils are shown of the teams. Never another child's points."""

from collections.abc import Mapping, Sequence

from shmath.classroom.lessons import lesson_so_far
from shmath.classroom.phases import TEAMS, Team, TeamPoints, TeamResult
from shmath.classroom.state import Classroom
from shmath.classroom.teams import team_points
from shmath.formats.views import TypedDict
from shmath.table.state import Table

SHOWN_FOR = 3600  # seconds after a lesson; then the projector is wanted for the code again


class TeamView(TypedDict):
    team: Team
    points: int
    extra: int  # those among them that even out the numbers


class TeamsView(TypedDict):
    teams: list[TeamView]
    final: bool
    winner: Team | None


class HerResultView(TeamsView):
    team: Team
    points: int  # her own


def _view(points: Mapping[Team, TeamPoints], *, final: bool) -> TeamsView:
    teams = [
        TeamView(team=team, points=it.won + it.extra, extra=it.extra) for team, it in points.items()
    ]
    totals = {each["team"]: each["points"] for each in teams}
    is_won = final and len({*totals.values()}) == len(TEAMS)
    winner = max(totals, key=totals.__getitem__) if is_won else None
    return {"teams": teams, "final": final, "winner": winner}


def _lately(classroom: Classroom, now: float) -> TeamResult | None:
    result, moved_on = classroom.past.teams, classroom.lesson or not classroom.phase.is_play
    return result if result and not moved_on and now < result.at + SHOWN_FOR else None


def teams_view(classroom: Classroom, tables: Sequence[Table], now: float) -> TeamsView | None:
    """From the first round on. `tables` are those of `classroom.pairings`."""
    lesson = classroom.lesson
    if lesson and lesson.rounds and lesson.shows_teams:
        return _view(team_points(lesson, tables), final=classroom.phase.is_summary)
    result = _lately(classroom, now)
    return _view(result.points, final=True) if result else None


def her_result(
    classroom: Classroom, key: str, tables: Sequence[Table], now: float
) -> HerResultView | None:
    """`tables` are needed only at the summary."""
    holder, team = classroom.pupils[key].holder, classroom.team_of(key)
    if team and classroom.phase.is_summary:
        points = sum(each.points or 0 for each in lesson_so_far(classroom, tables, [key]))
    elif (result := _lately(classroom, now)) and holder in result.devices:
        team, points = result.devices[holder]
    else:
        return None
    shown = teams_view(classroom, tables, now)
    return {**shown, "team": team, "points": points} if shown else None
