"""A list as a table for the teacher to put right."""

from shmath.formats.views import TypedDict
from shmath.table.views import RefusalView


class PreviewRowView(TypedDict):
    line: int
    place: int  # tells apart the names of one line: the column at which this one starts
    cells: list[str]
    name: str
    group: str
    pupil: bool


class PreviewView(TypedDict):
    sheets: list[str]  # of a workbook
    sheet: int
    headings: list[str]
    columns: list[int]
    lists: int  # side by side, which share the columns equally
    group: int  # a column, or -1
    rows: list[PreviewRowView]
    doubts: list[RefusalView]
