"""Two teams for one lesson: who is in which, and their points."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random

from shmath.classroom.form import Form
from shmath.classroom.phases import TEAMS, Lesson, Pairing, Share, Team, TeamPoints
from shmath.core.rules import Rules
from shmath.table.state import Table
from shmath.table.sums import Sums
from shmath.table.views import seat_points


def _sizes(teams: Mapping[str, Team], present: Collection[str]) -> Counter[Team]:
    return Counter(team for key, team in teams.items() if key in present)


def _seated(pairings: Sequence[Pairing]) -> list[str]:
    return [key for pairing in pairings for key in pairing.pupils if key]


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


def weigh(
    pairings: Sequence[Pairing],
    teams: Mapping[str, Team],
    present: Collection[str],
    tables: Sequence[Table] = (),
) -> None:
    """Sets what a round's points are worth from now on.

    Those won so far at its `tables` keep their worth, so that no team's total ever falls.
    """
    sizes = _sizes(teams, {key for key in _seated(pairings) if key in present})
    played = {table.deal.id: table for table in tables}
    for pairing in pairings:
        pairing.shares = pairing.shares or [
            Share(seat, team)
            for seat, key in enumerate(pairing.pupils)
            if (team := teams.get(key or ""))
        ]
        for share in pairing.shares:
            worth = max(sizes.values()) / sizes[share.team] if sizes[share.team] else 1
            if worth != share.worth and pairing.game in played:
                points = seat_points(played[pairing.game], share.seat)["total"]
                share.since, share.banked = points, share.extra(points)
            share.worth = worth


def split(lesson: Lesson, forms: Mapping[str, Form], rng: Random) -> None:
    """`forms` are of those who are here. All games so far count too. A repeat changes nothing."""
    lesson.shows_teams = True
    if lesson.teams is None:
        lesson.teams = {}
        place(lesson.teams, forms, forms, rng)
        # They come second, so that the teams are even whether or not they come back.
        away = dict.fromkeys(_seated(lesson.pairings), Form(Sums(Rules.STANDARD)))
        place(lesson.teams, {**away, **forms}, {*away, *forms}, rng)
        for pairings in lesson.rounds:
            weigh(pairings, lesson.teams, lesson.teams)


def team_points(lesson: Lesson, tables: Sequence[Table]) -> dict[Team, TeamPoints]:
    """`tables` are those of the lesson's pairings."""
    won, extra = dict.fromkeys(TEAMS, 0), dict.fromkeys(TEAMS, 0.0)
    for pairing, table in zip(lesson.pairings, tables, strict=True):
        for share in pairing.shares:
            points = seat_points(table, share.seat)["total"]
            won[share.team] += points
            extra[share.team] += share.extra(points)
    return {team: TeamPoints(won[team], round(extra[team])) for team in TEAMS}
