"""What each pupil spotted, and the facts that the class missed most."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence

from shmath.classroom.state import Classroom
from shmath.coach.arithmetic import Chance, chances
from shmath.core.equations import Operator
from shmath.formats.views import TypedDict
from shmath.table.state import Table

Seated = tuple[Table, int]
_NAMES = dict(zip(Operator, ("Addition", "Subtraction", "Multiplication", "Division"), strict=True))
_COUNTS = ("available", "spotted unaided", "spotted with a hint")


class CountsView(TypedDict):
    available: int
    spotted: int
    hinted: int


class MissedFactView(TypedDict):
    equation: str
    missed: int
    available: int


class SummaryView(CountsView):
    operations: dict[Operator, CountsView]
    missed: list[MissedFactView]


class PupilSummaryView(SummaryView):
    name: str
    games: int
    wrong: int


ReportView = TypedDict("ReportView", {"pupils": list[PupilSummaryView], "class": SummaryView})


def _counts(found: Sequence[Chance]) -> CountsView:
    spotted, hinted = sum(each.unaided for each in found), sum(each.hinted for each in found)
    return {"available": len(found), "spotted": spotted, "hinted": hinted}


def _summary(games: Sequence[Seated]) -> SummaryView:
    found = chances(turn for table, seat in games for turn in table.own_turns(seat))
    facts = [each for table, seat in games for each in table.facts_met(seat)]
    by_operator = {op: [each for each in found if each.equation.operator is op] for op in Operator}
    met = Counter(each.fact for each in facts)
    missed = Counter(each.fact for each in facts if each.missed)
    return {
        **_counts(found),
        "operations": {operator: _counts(some) for operator, some in by_operator.items()},
        "missed": [
            {"equation": fact.in_numbers(), "missed": missed[fact], "available": met[fact]}
            for fact in sorted(missed, key=lambda fact: (-missed[fact], met[fact], fact))
        ],
    }


def report(classroom: Classroom, tables: Sequence[Table]) -> ReportView:
    """`tables` are those of `classroom.pairings`. A bot's turns in a pupil's seat do not count."""
    games: dict[str, list[Seated]] = {key: [] for key in classroom.pupils}
    for pairing, table in zip(classroom.pairings, tables, strict=True):
        for seat, key in enumerate(pairing.pupils):
            if key in games:
                games[key].append((table, seat))
    pupils: list[PupilSummaryView] = []
    for key, played in games.items():
        wrong = sum(turn.wrong for table, seat in played for turn in table.own_turns(seat))
        name = classroom.pupils[key].name
        pupils.append({"name": name, "games": len(played), "wrong": wrong, **_summary(played)})
    return {"pupils": pupils, "class": _summary([each for own in games.values() for each in own])}


def pupils_csv(made: ReportView) -> bytes:
    header = ["Name", "Games", *(f"Captures {words}" for words in _COUNTS)]
    header += [f"{name} {words}" for name in _NAMES.values() for words in _COUNTS]
    rows = [
        [pupil["name"], pupil["games"]]
        + [
            count
            for part in (pupil, *pupil["operations"].values())
            for count in (part["available"], part["spotted"], part["hinted"])
        ]
        + [pupil["wrong"], "; ".join(each["equation"] for each in pupil["missed"][:5])]
        for pupil in made["pupils"]
    ]
    return _for_excel([[*header, "Wrong equations", "Facts missed most"], *rows])


def facts_csv(made: ReportView) -> bytes:
    rows = [fact.values() for fact in made["class"]["missed"]]
    return _for_excel([["Fact", "Times missed", "Times available"], *rows])


def _for_excel(rows: Iterable[Iterable[object]]) -> bytes:
    """The BOM tells Excel that this is UTF-8, and an apostrophe that a cell is no formula."""
    out = io.StringIO()
    # Text is quoted, so that an Excel that splits at semicolons cannot start a formula inside it.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if str(cell).startswith(tuple("=+-@")) else cell for cell in row]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")
