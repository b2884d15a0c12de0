import io
import zipfile

import openpyxl
import pytest

from shmath import ShmathError
from shmath.server.classes.roster import read_roster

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
    ],
)
def test_a_list_as_schools_save_it(text, encoding):
    assert read_roster(text.encode(encoding)) == NAMES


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
