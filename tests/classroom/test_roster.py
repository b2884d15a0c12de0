# ruff: noqa: RUF001 (Arabic names)
import io
import json
import re
import zipfile
from random import Random

import openpyxl
import pytest

from shmath import ShmathError
from shmath.classroom.rosters.reading import preview, read_roster
from tests.support import DATA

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
        listed(",Name,", ",{first} {last},"),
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
    assert read_roster(text.encode(encoding)).pupils == NAMES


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
    assert read_roster((top + "\n".join(names)).encode()).pupils == names


def test_a_surname_that_could_begin_a_title():
    assert read_roster(b'"List, Anna"\n"Ode, Ben"').pupils == ["Anna List", "Ben Ode"]


def test_one_pupil_with_other_columns():
    assert read_roster(b"Ana Ruiz,4B,F").pupils == ["Ana Ruiz"]


def test_a_workbook():
    rows = [["Class 4B"], [], [None, "Last Name", "First Name", "Age"]]
    rows += [[None, last, first, 9] for first, last in PUPILS]
    assert read_roster(workbook([["Some notes"]], rows)).pupils == NAMES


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
        (lambda: b"Ana\n" * 200_000, "at most 600 rows"),
        (lambda: b"\xd0\xcf\x11\xe0\0\0", "Save it as .xlsx"),
        (lambda: b"PK\x03\x04 torn", "cannot be read"),
        (lambda: workbook([["Name"], ["Ana"]], [["Name"], ["Ben"]]), "sheets .* could both"),
        (bomb, "20 MB"),
    ],
)
def test_what_would_need_a_guess_is_refused(make, message):
    with pytest.raises(ShmathError, match=message) as refused:
        read_roster(data := make())
    if re.search("too long|Save it|cannot be read|20 MB", message) or len(data) > 7_999:
        with pytest.raises(ShmathError, match=message):
            preview(data)
    else:
        assert preview(data)["doubts"][0]["message"] == str(refused.value)


CASES = DATA / "cases/rosters"
CASE_DOUBTS = {
    "preferred-names.csv": ["other-names", "other-names"],
    "filtered.xlsx": ["hidden-rows"],
}


def read(text):
    """The pupils, and each doubt's cause with its line or column."""
    pupils, doubts = read_roster(text.encode("utf-8-sig"))
    return pupils, [(it.cause, it.facts.get("line", it.facts.get("column"))) for it in doubts]


@pytest.mark.parametrize(
    "case",
    [json.loads(line) for line in (CASES / "rosters.jsonl").read_bytes().splitlines()],
    ids=lambda case: case["file"],
)
def test_the_conformance_cases(case):
    data = (CASES / case["file"]).read_bytes()
    if case["pupils"] is None:
        with pytest.raises(ShmathError, match="not a list"):
            read_roster(data)
        return
    pupils, doubts = read_roster(data)
    causes = [doubt.cause for doubt in doubts]
    if case["file"] == "another-code-page.csv":
        assert causes == ["odd-symbol", "odd-symbol"]
    else:
        assert (pupils, causes) == (case["pupils"], CASE_DOUBTS.get(case["file"], []))


A, B, C = "Ana Ruiz", "Ben Ode", "Cy Lee"


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Gil\nBen;Ode;", [f"{A} Gil", B]),
        ("Apellidos y nombre;Rol\nRuiz, Ana;Alumna\nDoe, Pat;Profesora", [A]),
        ("Élève;Nom;Prénom\nRuiz Ana;Ruiz;Ana\n;Moyenne;", [A]),
        ("Nom de l’élève;Rôle\nAna Ruiz;Élève\nPat Doe;Enseignant", [A]),
        ("Familienname;Vorname;Rolle\nRuiz;Ana;Schüler/in\nDoe;Pat;Lehrkraft", [A]),
        ("الاسم الأول,اسم العائلة,الدور\nليلى,حداد,طالبة\nسمير,خوري,معلم", ["ليلى حداد"]),
        ("\u200fاسم الطالب\n\u202bليلى حداد\u202c", ["ليلى حداد"]),
        ('\u200e"Ruiz, Ana",4B\n\u200e"Ode, Ben",4B', [A, B]),
        ("Name,Mark\nAna Ruiz,7\nBen Ode,\nCy Lee,8\nClass average,7\nTest Pupil,0", [A, B, C]),
        ("Name,Is a\nAna Ruiz,Pupil\nPat Doe,Parent\nBen Ode,Pupil", [A, B]),
        ("Name,Surname\nBen,Ode", [B]),
        ("Teachers\nPat Doe\nStudents\nAna Ruiz\nBen Ode", [A, B]),
        ("Name,UPN\nAna Ruiz,A1\nBen Ode,A2\nAna Ruiz,A3\nAna Ruiz,A3", [A, B, A]),
        ("Name,ID,Parent email,Role\nAna Ruiz,1,a@x.example,Mother\nAna Ruiz,1,b@x,Father", [A]),
        ("Name,Address\nAna Ruiz,1 Elm Road\nAna Ruiz,1 Elm Road", [A]),
        ("Ana Ruiz,a@x.example\nAna Ruiz,b@x.example\nAna Ruiz,a@x.example", [A, A]),
        ("Name,Parent\nAna Ruiz,Pat Doe\nBen Ode,Jo Ode\nCy Lee,Al Lee", [A, B, C]),
        ("Name\nOde, Jr., Ben\nLee, Cy, III\nNg, Ed Jr", [f"{B} Jr.", f"{C} III", "Ed Ng Jr"]),
        ("Name\nRuiz, Ana (she/her)", [f"{A} (she/her)"]),
        ("Max\nMin\nMedia\nTa\nطالب", ["Max", "Min", "Media", "Ta", "طالب"]),
        ("Nguyễn Thị Ánh\nअनु शर्मा", ["Nguyễn Thị Ánh", "अनु शर्मा"]),
    ],
)
def test_what_the_structure_settles_is_no_doubt(text, pupils):
    assert read(text) == (pupils, [])


@pytest.mark.parametrize(
    ("text", "pupils", "cause", "places"),
    [
        ("Name,ID\nAna Ruiz,1\nBen Ode,2\nCy Lee,", [A, B, C], "maybe-no-pupil", [4]),
        ("Name,ID\nAna Ruiz,1\n,2", [A], "maybe-no-pupil", [3]),
        ("Name,Mark\nAna Ruiz,1\nBen Ode,3\nMean,2", [A, B], "maybe-no-pupil", [4]),
        ("Naam\nAna Ruiz\nBen Ode", ["Naam", A, B], "maybe-no-pupil", [1]),
        ("Name,Role\nAna Ruiz,Student\nBen Ode,Guest", [A, B], "maybe-no-pupil", [3]),
        ("Name,Role\nAna Ruiz,Member\nPat Doe,Teacher", [A], "maybe-no-pupil", [3]),
        ("Ana Ruiz\nMme Doe\nBen Ode\nJo Ng (teacher)", [A, B], "maybe-no-pupil", [2, 4]),
        ("Name\nAna Ruiz\nStaff\nPat Doe", [A], "maybe-no-pupil", [3, 4]),
        ("Ana Ruiz\nChild\nBen Ode", [B], "maybe-no-pupil", [1]),
        ("Student\nS9001", ["S9001"], "maybe-no-pupil", [2]),
        ("Ana Ruiz\nBen Ode\nAna Ruiz", [A, B, A], "repeated-name", [3]),
        ("Name,ID\nAna Ruiz,N/A\nAna Ruiz,N/A", [A, A], "repeated-name", [3]),
        ("Name,ID\nAna Ruiz,1\nAnna Ruiz,1", [A, "Anna Ruiz"], "repeated-name", [3]),
        ("Name,ID,Email\nAna Ruiz,1,a@x\nAna Ruiz,2,a@x", [A, A], "repeated-name", [3]),
        ("Name,Task\n" + "Ana Ruiz,x\nBen Ode,x\n" * 3, [A, B], "repeated-name", [4, 5]),
        ("First name,Achternaam\nAna,Ruiz\nBen,Ode", ["Ana", "Ben"], "other-names", [1]),
        ("Name,Known as\nAna Ruiz,Annie\nBen Ode,", [A, B], "other-names", [1]),
        ("Student,First,Last\nBlue Fox,Ana,Ruiz", [A], "other-names", [0]),
        ("First,Last,Preferred first\nAnabel,Ruiz,Ana\nBen,Ode,", [A, B], "other-names", [0]),
        ("Nom Prénom\nRuiz Ana", ["Ruiz Ana"], "name-order", [0]),
        ("RUIZ Ana\nODE Ben", ["RUIZ Ana", "ODE Ben"], "name-order", [0]),
        ("ZoÃ«\nMicha?\nÈâàí", ["ZoÃ«", "Micha?", "Èâàí"], "odd-symbol", [1, 2, 3]),
    ],
)
def test_what_is_uncertain_is_a_doubt(text, pupils, cause, places):
    assert read(text) == (pupils, [(cause, place) for place in places])


@pytest.mark.parametrize("reader", [read_roster, preview])
@pytest.mark.parametrize(
    "text",
    [
        "<!DOCTYPE html>\n<p>Sign in",
        '<?xml version="1.0"?>\n<pupils/>',
        '\ufeff[\n"Ana Ruiz",\n"Ben Ode"\n]',
        '{"pupils": []}',
        "{\\rtf1 Ana Ruiz}",
        "BEGIN:VCARD\nFN:Ana Ruiz\nEND:VCARD",
    ],
)
def test_a_file_that_is_no_list(reader, text):
    with pytest.raises(ShmathError, match="not a list"):
        reader(text.encode())


def test_the_preview_keeps_the_rows_that_it_leaves_out():
    view = preview(b"Class 4B\nName,Role,\nAna Ruiz,Student\n\nPat Doe,Teacher")
    assert (view["headings"], view["columns"], view["doubts"]) == (["Name", "Role"], [0], [])
    assert [(row["line"], row["cells"], row["name"], row["pupil"]) for row in view["rows"]] == [
        (1, ["Class 4B", ""], "Class 4B", False),
        (3, [A, "Student"], A, True),
        (5, ["Pat Doe", "Teacher"], "Pat Doe", False),
    ]


def test_picking_columns_settles_the_doubts_about_them():
    data = b"Ruiz,Ana,4B\nOde,Ben,4B"
    guess, picked = preview(data), preview(data, [1, 7, -1, 0])
    assert (guess["headings"], guess["columns"]) == ([], [0, 1])
    assert [(it["cause"], it["facts"]["column"]) for it in guess["doubts"]] == [("no-headings", 1)]
    assert (picked["columns"], picked["doubts"]) == ([1, 0], [])
    assert [row["name"] for row in picked["rows"]] == [A, B]


def test_an_open_quotation_mark_swallows_nobody_in_the_preview():
    assert [row["name"] for row in preview(b'Name\n"Ana Ruiz\n"Ode, Ben"')["rows"]] == [A, B]


@pytest.mark.parametrize(
    "names",
    [
        ["Max", "Mina", "Ta", "سلمى"],
        ["Nguyễn", "Ди", "Mina", "علي"],
        ["Ди", "Ta", "Nguyễn", "Mina"],
    ],
)
def test_short_utf_8_is_not_taken_for_a_windows_file(names):
    assert read_roster("\n".join(names).encode()).pupils == names


def shown(text, *columns, **chosen):
    """The preview's pupils, each with any group, and its doubts."""
    view = preview(text.encode(), columns, **chosen)
    pupils = [f"{row['name']} {row['group']}".strip() for row in view["rows"] if row["pupil"]]
    return pupils, [doubt["cause"] for doubt in view["doubts"]]


@pytest.mark.parametrize(
    "text",
    [
        "Boys,Girls\nAna Ruiz,Cy Lee\nBen Ode,",
        "Class 4B\nNo,Garçons,No,Filles\n1,Ana Ruiz,1,Cy Lee\n2,Ben Ode",
        "Boys,Girls\nName,Name\nAna Ruiz,Cy Lee\nBen Ode",
        "Boys,,,Girls\nLast,First,,Last,First\nRuiz,Ana,,Ode,Ben\n,,,Lee,Cy",
        "ID,Name,ID,Name,ID,Name\n1,Ana Ruiz,2,Ben Ode,3,Cy Lee",
    ],
)
def test_lists_side_by_side_are_all_read_and_she_is_asked(text):
    assert shown(text) == ([A, B, C], ["side-by-side"])
    with pytest.raises(ShmathError, match="side by side"):
        read_roster(text.encode())


def test_she_can_say_that_any_columns_are_lists():
    assert shown("Ruiz,Ana,Lee,Cy\nOde,Ben", 1, 0, 3, 2, lists=2) == ([A, B, C], [])


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("Name,Maths set\nAna Ruiz,1\nBen Ode,2\nCy Lee,", ["1", "2", ""]),
        ("Gruppe;Name\nrot.;Ana Ruiz\nRot;Ben Ode\nRot;Cy Lee", ["Rot"] * 3),
        ("Name,Group\nAna Ruiz,A\nBen Ode,A+\nCy Lee,A-", ["A", "A+", "A-"]),
        ("Name,Year group\nAna Ruiz,4\nBen Ode,4", ["", ""]),
        ("Set,Name,Set,Name\n1,Ana Ruiz,3,Cy Lee\n2,Ben Ode", ["1", "2", "3"]),
        ("Set,Boys,Girls\n1,Ana Ruiz,Cy Lee\n2,Ben Ode", ["1", "2", "1"]),
    ],
)
def test_a_column_of_groups_is_suggested(text, groups):
    assert [row["group"] for row in preview(text.encode())["rows"]] == groups


@pytest.mark.parametrize(
    ("text", "pupils", "doubts"),
    [
        ("Name,Surname\nAna Ruiz,RUIZ\nBen Ode,ODE", [A, B], []),
        ("First name,Surname\nAna Ruiz,Ruiz\nBen Ode,Ode", [A, B], []),
        ("Full name,Legal surname\nAna Ruiz,Gil\nBen Ode,Fox", [A, B], ["other-names"]),
        ("Name,Legal surname\nAna Ruiz,Ruiz\nBen Ode,Ode\nCy Lee,Ng", [A, B, C], ["other-names"]),
        ("Nombre completo;Segundo apellido\nAna Ruiz Gil;Gil\nBen Ode;", [f"{A} Gil", B], []),
        ("Name,Surname\nMary Jo,Ruiz", ["Mary Jo Ruiz"], ["maybe-whole"]),
        ("Student,Surname\nAna,Ruiz\nBen,Ode", [A, B], []),
        ("Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Ruiz", [f"{A} Ruiz"], []),
    ],
)
def test_a_full_name_gets_no_second_surname(text, pupils, doubts):
    assert shown(text) == (pupils, doubts)


MARKS = "Name,Mark\nAna Ruiz,7\nBen Ode,4\nCy Lee,8\n"


@pytest.mark.parametrize(
    "foot",
    [
        "Average Mark,6",
        "Class mean,6",
        "Whole Class,6.3",
        "Boys: 2\nGirls: 1",
        "On roll: 3",
        "Highest Score,8\nLowest Score,4",
        "\nAll Together,19",
        "\nAt or above expected,2",
        "Notenspiegel insgesamt,19",
    ],
)
def test_a_summary_under_the_pupils_is_left_out(foot):
    assert shown(MARKS + foot)[0] == [A, B, C]


@pytest.mark.parametrize(
    ("foot", "name", "doubts"),
    [
        ("Di Fox,6", "Di Fox", []),
        ("Summer Marks,6", "Summer Marks", ["maybe-no-pupil"]),
        ("Sokha Mean,6", "Sokha Mean", ["maybe-no-pupil"]),
        ("\nDi Fox,6", "Di Fox", ["maybe-no-pupil"]),
        ("Di Fox,19", "Di Fox", ["maybe-no-pupil"]),
    ],
)
def test_a_last_pupil_is_at_most_doubted(foot, name, doubts):
    assert shown(MARKS + foot) == ([A, B, C, name], doubts)


@pytest.mark.parametrize(
    "save", [workbook, lambda rows: "\n".join(map(",".join, rows)).encode()], ids=["xlsx", "csv"]
)
def test_the_limits_on_columns_and_rows(save):
    def wide(columns):
        return save([[""] * (columns - 1) + [cell] for cell in ("Name", A)])

    assert read_roster(wide(100)).pupils == [A]
    with pytest.raises(ShmathError, match="at most 100 columns"):
        preview(wide(101))
    tasks = [["Name", "ID"]] + [[A, "1"]] * 599
    assert read_roster(save(tasks)).pupils == [A]
    with pytest.raises(ShmathError, match="at most 600 rows"):
        preview(save([*tasks, [A, "1"]]))


def test_any_table_with_any_choices_gives_each_row_once():
    rng = Random(1)
    cells = ["", "", "Name", "First", "Surname", "Boys", "Girls", "Set", "Total", "7", "-", A, "Cy"]
    for _ in range(400):
        table = [rng.choices(cells, k=rng.randint(0, 6)) for _ in range(rng.randint(0, 8))]
        columns = rng.sample(range(7), rng.choice([0, 0, 1, 2, 3, 4]))
        data = "\n".join(map("\t".join, table)).encode()
        view = preview(data, columns, lists=rng.randint(0, 3), group=rng.randint(-2, 7))
        assert len({(row["line"], row["place"]) for row in view["rows"]}) == len(view["rows"])
        assert len(view["columns"]) % view["lists"] == 0


def test_utf_8_with_symbols_is_read_as_it_is():
    assert preview("€5".encode())["rows"][0]["cells"] == ["€5"]
