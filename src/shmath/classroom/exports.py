"""A report as files for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from shmath.classroom.report import ReportView

_NAMES = ("Addition", "Subtraction", "Multiplication", "Division")
_COUNTS = ("available", "spotted unaided", "spotted with a hint")


def pupils_csv(made: ReportView) -> bytes:
    header = ["Name", "Games", *(f"Captures {words}" for words in _COUNTS)]
    header += [f"{name} {words}" for name in _NAMES for words in _COUNTS]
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


def dates_csv(made: ReportView) -> bytes:
    header = ["Name", "Date", "Lesson", "Games", *(f"Captures {words}" for words in _COUNTS)]
    header += ["Facts met", "Facts known", "Best tables check"]
    rows = []
    for pupil in made["pupils"]:
        for at in pupil["trend"]:
            scores = [each["right"] for each in pupil["checks"] if each["date"] == at["date"]]
            check = "" if at["lesson"] else max(scores, default="")
            counts = [at["games"], at["available"], at["spotted"], at["hinted"]]
            when = [pupil["name"], at["date"], at["lesson"] or ""]
            rows.append([*when, *counts, at["met"], at["known"], check])
    return _for_excel([header, *rows])


def _for_excel(rows: Iterable[Iterable[object]]) -> bytes:
    """The BOM tells Excel that this is UTF-8, and an apostrophe that a cell is no formula."""
    out = io.StringIO()
    # Text is quoted, so that an Excel that splits at semicolons cannot start a formula inside it.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if str(cell).startswith(tuple("=+-@")) else cell for cell in row]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")
