"""Two teams for one lesson: who is in which, and their points."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random

from shmath.classroom.form import Form
from shmath.classroom.phases import TEAMS, Lesson, Pairing, Share, Team, TeamPoints
from shmath.table.state import Table
from shmath.table.views import seat_points


def _sizes(teams: Mapping[str, Team], present: Collection[str]) -> Counter[Team]:
    return Counter(team for key, team in teams.items() if key in present)


def place(
    teams: dict[str, Team], forms: Mapping[str, Form], present: Collection[str], rng: Random
) -> None:
    """Those of `forms` who have no team. Alike pupils are parted, and nobody changes team."""
    sizes = _sizes(teams, present)
    new = [key for key in forms if key not in teams]
    rng.shuffle(new)
    new.sort(key=lambda key: forms[key].skill)
    # A smaller team's points are scaled up, so an odd pupil tips the balance unless she is typical.
    odd = [new.pop(len(new) // 2)] if new and (len(new) + sizes.total()) % 2 else []
    new.sort(key=lambda k: (forms[k].sums.rules, sorted(forms[k].sums.tables), -forms[k].skill))

    def need(team: Team) -> tuple[int, float, float]:
        skill = sum(form.skill for key, form in forms.items() if teams.get(key) == team)
        return sizes[team], skill, rng.random()

    for key in (*new, *odd):
        teams[key] = min(TEAMS, key=need)
        sizes[teams[key]] += 1


def enter(pairing: Pairing, teams: Mapping[str, Team], present: Collection[str]) -> None:
    """This is fixed at the deal, so that no team's points fall when somebody comes or goes."""
    sizes = _sizes(teams, {*present, *filter(None, pairing.pupils)})
    pairing.shares = [
        Share(seat, team, max(sizes.values()) / sizes[team])
        for seat, key in enumerate(pairing.pupils)
        if (team := teams.get(key or ""))
    ]


def split(lesson: Lesson, forms: Mapping[str, Form], rng: Random) -> None:
    """`forms` are of those who are here. Their games so far count too. A repeat changes nothing."""
    if lesson.teams is None:
        lesson.teams = {}
        place(lesson.teams, forms, forms, rng)
        for pairing in lesson.pairings:
            enter(pairing, lesson.teams, forms)


def team_points(lesson: Lesson, tables: Sequence[Table]) -> dict[Team, TeamPoints]:
    """`tables` are those of the lesson's pairings."""
    won, extra = dict.fromkeys(TEAMS, 0), dict.fromkeys(TEAMS, 0.0)
    for pairing, table in zip(lesson.pairings, tables, strict=True):
        for share in pairing.shares:
            points = seat_points(table, share.seat)["total"]
            won[share.team] += points
            extra[share.team] += points * (share.worth - 1)
    return {team: TeamPoints(won[team], round(extra[team])) for team in TEAMS}
