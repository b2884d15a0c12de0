"""Reading a class list. These calls keep nothing."""

import re

from shmath.calls.declaring import Calls
from shmath.calls.sites import Site
from shmath.classroom.rosters.views import PreviewView
from shmath.formats.refusals import BAD_REQUEST

calls = Calls()


@calls("POST", "rosters/read", rate="rosters")
async def read_list(
    site: Site,
    file: bytes,
    sheet: int | None = None,
    columns: str = "",
    lists: int = 1,
    group: int | None = None,
    language: str = "",
) -> PreviewView:
    """A school's list as a table. Whatever the query does not choose is guessed."""
    from shmath.classroom.rosters.reading import preview  # late, or it slows the worker's start

    if not re.fullmatch(r"([0-9]{1,2}(,[0-9]{1,2}){0,99})?", columns):
        raise BAD_REQUEST(field="columns", _why="is not a list of columns, such as 1,0")
    picked = [int(each) for each in columns.split(",") if each]
    return await site.work(
        lambda: preview(file, picked, lists=lists, sheet=sheet, group=group, language=language)
    )
