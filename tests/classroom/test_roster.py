import io
import zipfile

import openpyxl
import pytest

from shmath import ShmathError
from shmath.classroom.roster import read_roster

PUPILS = [("Ana", "Ruiz"), ("Zoë", "O’Neil"), ("Mary Jo", "van Dyke"), ("Ana", "Ruiz")]
NAMES = [" ".join(pupil) for pupil in PUPILS]


def listed(top, row, end=""):
    rows = [row.format(first=first, last=last, n=n) for n, (first, last) in enumerate(PUPILS, 1)]
    return "\r\n".join([*filter(None, [top]), *rows, end])


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        listed("", "{first} {last}"),
        listed("", "{n}. {first}\u00a0 {last} \n"),
        listed("", '"{last}, {first}"'),
        listed("", "{n}\t{first} {last}\t4B\tF"),
        listed("Class 4B", "{first} {last}"),
        ", ".join(NAMES),
        listed("Name", "{first} {last}"),
        listed("Pupils\n\nName", "{last}, {first}"),
        listed("Student Name,Parent name", '"{last}, {first}",Pat Doe'),
        listed("Student ID,Student,Email", "{n},{first} {last},a@b.example", "Total: 4"),
        listed("First name,Last name", "{first},{last}", ",\n,"),
        listed("sep=;\nSURNAME;Forename;Mark", "{last};{first};7,5"),
        listed("Year 4, Autumn\t\t\n\t\t\n#\tlast_name\tfirst_name", "{n}\t{last}\t{first}"),
        listed("Name,Surname", "{first},{last}"),
        listed("Nom;Prénom", "{last};{first}"),
        listed("Name,First name", "{first} {last},{first}"),
        listed("Full name,First,Last", "x,{first},{last}", "Full name,First,Last"),
        listed("Name,Role", "{first} {last},Student"),
        listed("Student,Role", "{first} {last},Student"),
        listed("Class:,4B\nStudent,Age", "{first} {last},9"),
        listed("Name (Last, First)", "{last}, {first}"),
        listed('"Surname, Forename",Age', '"{last}, {first}",9'),
        listed("Oak School\nName", "{first} {last}", "Page 1 of 2\nOak School\nName\n4 pupils"),
        listed("# Exported: today\nOak School\nMrs Doe\nYear 4, Autumn", "{first} {last}"),
        listed("```", "- {first} {last} <p{n}@school.example>", "```"),
        listed("", "Class 4B,{n}.{first} {last}"),
    ],
)
def test_a_list_as_schools_save_it(text, encoding):
    assert read_roster(text.encode(encoding)) == NAMES


@pytest.mark.parametrize("top", ["", "Name\n"])
@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "Christian", "Ben"],
        ["Anna List", "Page Turner", "Ben Ode, Jr."],
        ["Pupil 1", "Pupil 2"],
        ["=SUM(A1,B1)", "=1+1", "+Ana", "-Ben", "@Cy", "Di Fox", "Ed Ng"],
    ],
)
def test_no_pupil_is_taken_for_a_heading_or_a_note(top, names):
    assert read_roster((top + "\n".join(names)).encode()) == names


def test_a_surname_that_could_begin_a_title():
    assert read_roster(b'"List, Anna"\n"Ode, Ben"') == ["Anna List", "Ben Ode"]


def test_one_pupil_with_other_columns():
    assert read_roster(b"Ana Ruiz,4B,F") == ["Ana Ruiz"]


def test_a_workbook():
    rows = [["Class 4B"], [], [None, "Last Name", "First Name", "Age"]]
    rows += [[None, last, first, 9] for first, last in PUPILS]
    assert read_roster(workbook([["Some notes"]], rows)) == NAMES


def bomb():
    with zipfile.ZipFile(saved := io.BytesIO(workbook([["Name"], ["Ana"]])), "a") as packed:
        packed.writestr("padding", b" " * 21_000_000, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "No names"),
        (lambda: b"Name\n", "No names"),
        (lambda: b"Ruiz,Ana\nOde,Ben", 'line 1: "Ruiz" and "Ana" could each be a name'),
        (lambda: b"Ana Ruiz,Student\nBen Ode,Student", "line 1: .* could each be a name"),
        (lambda: b"Ana,Ruiz\nBen,Child\nCy,Lee", "line 1: .* could each be a name"),
        (lambda: b"Ana Ruiz\tDi Fox\nBen Ode\nCy Lee", "line 1: .* could each be a name"),
        (lambda: b"Cy Lee\nAna Ruiz, Ben Ode\nDi Fox", "line 2: .* one pupil or two"),
        (lambda: b"Surname,Known as\nRuiz,Ana", "line 1: No column holds first names"),
        (lambda: b"First,Last\n,Ruiz\n,Ode", 'line 1: The column "First" is empty'),
        (lambda: b"Student,Mark\n1041,7", 'line 2: "1041" is not a name'),
        (lambda: b"Student\nana@school.example", "line 2: .* is not a name"),
        (lambda: b"Ana," * 2_000, "at most 500"),
        (lambda: b"Ana " * 200_000, "too long for a name"),
        (lambda: b"Name,Student name\nAna,Ben", "could both be the names"),
        (lambda: b"Name,Age\nRuiz, Ana,9", "line 2: There are more cells"),
        (lambda: b'Name\n"Ana Ruiz\nBen Ode\nCy Lee', "quotation mark"),
        (lambda: b"Name\n" + b"a" * 81, "line 2: .* over 80"),
        (lambda: b"Name\n" + b"Ana\n" * 501, "at most 500"),
        (lambda: b"Ana\n" * 200_000, "at most 500"),
        (lambda: b"\xd0\xcf\x11\xe0\0\0", "Save it as .xlsx"),
        (lambda: b"PK\x03\x04 torn", "cannot be read"),
        (lambda: workbook([["Name"], ["Ana"]], [["Name"], ["Ben"]]), "sheets .* could both"),
        (bomb, "20 MB"),
    ],
)
def test_what_would_need_a_guess_is_refused(make, message):
    with pytest.raises(ShmathError, match=message):
        read_roster(make())
