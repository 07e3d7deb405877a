"""Made-up lists, laid out as schools' systems and teachers lay theirs out."""

import io
import json
import zipfile
from itertools import permutations, product
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from mathdice_widgets.classroom.class_lists.rosters import read_roster
from mathdice_widgets.cli import main
from mathdice_widgets.locales import say
from mathdice_widgets.reasons import Refusal

CASES = Path(__file__).parents[2] / "cases" / "class-lists"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
NAMES = ["Zoë Roth", "Ana Diaz", "Ben Cole"]
CELLS = {
    "F": ["Zoë", "Ana", "Ben"],
    "L": ["Roth", "Diaz", "Cole"],
    "W": NAMES,
    "T": ["Roth, Zoë", "Diaz, Ana", "Cole, Ben"],
    "O": ["Hedda", "Ivo", "Jun"],
    "G": ["Zoëlla", "Anabel", "Benno"],
    "N": ["1", "2", "3"],
    "C": ["3B"] * 3,
    "-": [""] * 3,
}


def preview(file, *more):
    return CliRunner().invoke(main, ["roster", "preview", str(file), "--json", *more])


def names_in(data, **how):
    return [child.name for child in read_roster(data, **how).children]


def table(layout):
    """Each column is its heading, = and the letter of its CELLS."""
    pairs = (column.split("=") for column in layout)
    return [list(row) for row in zip(*([head, *CELLS[kind]] for head, kind in pairs), strict=True)]


def as_text(rows):
    return "\n".join(";".join(row) for row in rows)


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_ods(rows, after=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="a">{body}{after}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def as_page(rows):
    body = "".join("<TR>" + "".join(f"<TD><b>{cell}</b>&nbsp;" for cell in row) for row in rows)
    return f"<html><table><tr><td>Oak School<table>{body}</table></table>".encode("cp1252")


def as_excel_xml(rows):
    cell = '<Cell ss:Index="{}"><Data ss:Type="String">{}</Data></Cell>'
    cells = ("".join(cell.format(at, c) for at, c in enumerate(row, 1) if c) for row in rows)
    body = "".join(f"<Row>{row}</Row>" for row in cells)
    return f'<?xml version="1.0"?><Workbook><Worksheet ss:Name="a"><Table>{body}</Table>'.encode()


FORMATS = [as_text, lambda rows: as_xlsx(a=rows), as_ods, as_page, as_excel_xml]


@pytest.mark.parametrize("file", EXPECTED)
def test_each_sample_is_read_or_asked_about(file):
    result = preview(CASES / file)
    if EXPECTED[file] == "ask":
        assert (result.exit_code, "Which" in result.stderr) == (2, True)
    else:
        assert [child["name"] for child in json.loads(result.stdout)] == EXPECTED[file]


def test_the_questions_can_be_answered():
    for file, *answer in (
        ("staff-sheet-wins.xlsx", "--sheet=1"),
        ("name-heading-over-two-columns.xlsx", "--column=first=2", "--column=last=3"),
    ):
        names = [child["name"] for child in json.loads(preview(CASES / file, *answer).stdout)]
        assert names == ["Tove Marlen", "Idris Quill", "Noor Pell"]
    assert "from 1 to 2" in preview(CASES / "staff-sheet-wins.xlsx", "--sheet=3").stderr


@pytest.mark.parametrize(
    "layout",
    [
        "Student Last Name=L|Student First Name=F|Parent First Name=O",
        "Last_Name=L|First_Name=F|Middle_Name=O",
        "student.firstName=F|student.lastName=L|Teacher Name=O",
        "Child's first name=F|Child's surname=L|House=O",
        "Legal Forename=G|Preferred Forename=F|Legal Surname=L",
        "Forename=F|Legal Surname=O|Preferred Surname=L",
        "First name=G|Preferred name=W|Surname=L",
        "Known as=F|Surname=L",
        "Name=W|Preferred name=F",
        "Name of pupil=T|Reg=C|Guardian=O",
        "Surname, Forename=T|Adno=N",
        "Student=N|First=F|Last=L",
        "Name des Kindes=L|Vorname des Kindes=F|Name der Mutter=O",
        "Schüler_Nachname=L|Schüler_Vorname=F|Wohnort=O",
        "Familienname=L|Vornamen=G|Rufname=F",
        "Name=L|Rufname=F",
        "Langname=L|Vorname=F|Kurzname=O",
        "Nom de famille=L|Prénom 1=F|Prénom 2=O",
        "Nom=O|Nom d’usage=L|Prénom=F",
        "Nom de l'enfant=L|Prénom de l'enfant=F|Nom du responsable=O",
        "NOM Prénom=W|Né(e) le=N",
        "Apellidos del alumno=L|Nombre del alumno=F|Nombre del tutor=O",
        "Apellido(s)=L|Nombre(s)=F",
        "1er Apellido=L|2º Apellido=-|Nombre=F",
        "Alumno/a=T|Unidad=C",
    ],
)
def test_headings_in_any_order(layout):
    for order in permutations(layout.split("|")):
        assert names_in(as_text(table(order))) == NAMES


@pytest.mark.parametrize("saved", FORMATS)
@pytest.mark.parametrize(
    "layout",
    [
        "Name=F|=L",
        "=F|Name=L",
        "No.=N|Pupil=L|=F",
        "First name=F|Achternaam=L",
        "Surname=L|Called=F",
        "Name=F|Sukunimi=L",
        "Student=L|Name=F",
        "Apellidos=L|=O|Nombre=F",
        "Name=F|Name=L",
        "Name=W|Other name=O",
        "Name=-|=W",
    ],
)
def test_it_asks_rather_than_leave_out_part_of_a_name(layout, saved):
    roster = read_roster(saved(table(layout.split("|"))))
    assert (roster.children, roster.columns) == ([], {})
    assert len(roster.labels) == len(layout.split("|"))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Class\nRoth, Zoë,3B\nDiaz, Ana,3B",
        "Zoë Roth, 3B\nAna Diaz, 3B",
        "Zoë Roth, F\nBen Cole, M",
        "Roth, Zoë, Oak\nDiaz, Ana, Elm",
        "Name,Initial\nMia,B\nMia,C",
        "Name,Preferred name\nRobert,Bob\nMargaret,Peggy",
        "Roth; Zoë\nDiaz; Ana",
    ],
)
def test_typed_columns_are_asked_about(text):
    assert read_roster(text).columns == {}


@pytest.mark.parametrize("saved", FORMATS)
def test_headings_on_two_rows_and_again_on_each_page(saved):
    top = [["No.", "Name", "", "Class"], ["", "Last", "First", ""]]
    first, *others = table(["=N", "=L", "=F", "=C"])[1:]
    roster = read_roster(saved([["Autumn 2026"], *top, first, *top, *others]))
    assert roster.children == [(name, None, "3B") for name in NAMES]


@pytest.mark.parametrize("heading", ["Name\n", ""])
@pytest.mark.parametrize(
    "note",
    [
        *("Grand total", "3 pupils", "Girls 2", "Page 1 of 2", "Teacher: H. Oak", "Mrs Oak"),
        *("Anzahl Schüler: 3", "Gesamtergebnis", "Effectif : 3", "3 élèves", "Total de alumnos"),
        *("Class mean", "Highest score", "Number on roll", "Nombre d'élèves", "Nota media"),
    ],
)
def test_totals_and_notes_are_named_as_left_out(heading, note):
    roster = read_roster(heading + "\n".join([*NAMES, note]))
    assert [child.name for child in roster.children] == NAMES
    assert roster.left_out == [f"{note} (not a child's name)"]


@pytest.mark.parametrize(
    ("heading", "here", "gone"),
    [
        ("Status", "Active|Current|Transferred in|New|", "Withdrawn|LEFT|Inactive|Left in May"),
        ("Enrolment status", "On roll|Pre-admission", "Off roll|Leaver|Transferred out"),
        ("Student Status", "Enrolled", "Not enrolled|No longer at school|Graduated"),
        ("Status code", "A|P", "I|W|Non-active|Ex-pupil"),
        *[(f"{of} status", "Current", "Left") for of in ("Class", "Roster", "Admission")],
        ("Enroll_Status", "0|-1", "2|3"),
        ("Status", "aktiv|Neuaufnahme|2", "abgemeldet|Abgänger|nicht aktiv|ausgeschult"),
        ("Statut de l'élève", "Inscrit|Admis", "Radié|Radiée|Sortie|Parti"),
        ("Estado Matrícula", "Activa|Repite|", "Anulada|Trasladada|Baja|Dado de baja"),
        ("Active", "Yes|TRUE|1|", "No|FALSE|0"),
        ("Aktiv", "ja", "nein"),
        ("Left?", "No|FALSE|0|", "Yes|x|TRUE"),
        ("Date of leaving", "|31/07/2999|1900-01-01|00/00/0000", "31/07/2020|7/31/20|2020-07-31"),
        ("Exit date", "31 July 2999|99999|n/a", "31-Jul-20|July 31, 2020|31JUL2020|44043"),
        ("Austrittsdatum", "", "31.07.2020|3. März 2020"),
        ("Date de sortie", "", "31/07/2020|mardi 4 août 2020"),
        ("Fecha de baja", "", "31/07/2020"),
        ("Role", "Student", "Teacher"),
    ],
)
@pytest.mark.parametrize("chosen", [None, {"name": 0}])
def test_those_who_have_left_are_named_with_the_cause(heading, here, gone, chosen):
    for stays, mark in product(here.split("|"), gone.split("|")):
        rows = [f"Name;{heading}", f"Ana;{stays}", f"Ben;{mark}", f"Cy;{stays}"]
        roster = read_roster("\n".join(rows), chosen)
        assert [child.name for child in roster.children] == ["Ana", "Cy"]
        assert roster.left_out == [f"Ben ({heading}: {mark})"]


@pytest.mark.parametrize("heading", ["Lunch status", "Handedness", "Left handed", "SEN status"])
def test_a_column_about_something_else_rules_nobody_out(heading):
    text = f"Name,{heading}\nAna Left,Left\nBen Baja,Inactive\nCy Cole,Yes"
    assert names_in(text) == ["Ana Left", "Ben Baja", "Cy Cole"]


def test_a_leaver_is_left_out_of_a_list_with_no_headings_too():
    typed = read_roster("Ana Ruiz\nBen Cole (left)\nCy Dale - withdrawn\nDi Eng (Dee)")
    assert typed.left_out == ["Ben Cole (left)", "Cy Dale (withdrawn)"]
    table = read_roster("7;Ana;Active\n8;Ben;Withdrawn", {"id": 0, "name": 1})
    assert table.left_out == ["Ben (Withdrawn)"]


def test_a_list_of_leavers_alone_says_why_it_has_no_children():
    with pytest.raises(Refusal) as refused:
        read_roster("Name,Status\nAna Ruiz,Left\nBen Cole,Left")
    assert "Ana Ruiz (Status: Left)" in say(refused.value.reason)


def test_children_whose_names_are_also_words():
    names = ["Max Page", "Min Herr", "Page Count", "Sum Yi", "Mark S.", "Kind", "Ben Last"]
    assert names_in("\n".join(names)) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ruiz, Ana\nKind, Ben\nCole, Cy", ["Ana Ruiz", "Ben Kind", "Cy Cole"]),
        ("Name,Preferred name\nAnabel,Ana\nBenno,Ben", ["Anabel", "Benno"]),
        ("First,Last,Preferred name\nAna,Ruiz,N/A", ["Ana Ruiz"]),
        ("Student,Preferred name,Last name\nAna Ruiz,Nita,Ruiz", ["Nita Ruiz"]),
        ("First,Last,\nAna,Ruiz,Nuts\nBen,Cole,Asthma", ["Ana Ruiz", "Ben Cole"]),
        ("Name,Group name\nAna,Owls\nBen,Bats", ["Ana", "Ben"]),
        ("Names:\nAna, Ben, Cy", ["Ana", "Ben", "Cy"]),
    ],
)
def test_what_is_clear_is_read_without_a_question(text, names):
    assert names_in(text) == names


def test_every_part_of_a_long_last_name_is_kept():
    assert names_in("Apellido1;Apellido2;Nombre\nRuiz;Gil;Ana") == ["Ana Ruiz Gil"]
    assert names_in("Name;Namenszusatz;Vorname\nRoth;von;Zoë") == ["Zoë von Roth"]


def test_sheets():
    ours, theirs = table(["Name=W"]), [["Name"], ["Wren Osk"], ["Ana Diaz"], ["Ivo Pell"]]
    notes = [["How to fill this in"], ["Type each name on a line"]]
    classes = read_roster(as_xlsx(Notes=notes, Oak=ours, Elm=theirs, Empty=[]))
    assert [child.group for child in classes.children] == ["Oak"] * 3 + ["Elm"] * 3
    assert classes.left_out == ["Notes (a sheet with no names)"]
    assert len(names_in(as_xlsx(Oak=ours[1:], Elm=theirs[1:]))) == 6
    swapped = as_xlsx(Oak=table(["First=F", "Last=L"]), Elm=[["Last", "First"], ["Osk", "Wren"]])
    assert names_in(swapped) == [*NAMES, "Wren Osk"]
    assert names_in(swapped, chosen={"first": 0, "last": 1}) == []
    assert names_in(as_xlsx(Autumn=ours[:3], Spring=ours)) == NAMES
    for other in ({"Lehrkräfte": theirs}, {"b": [["First", "Last"], ["Wren", "Osk"]]}):
        book = as_xlsx(**other, a=ours)
        assert read_roster(book) == ([], [], [], {}, (*other, "a"))
        assert names_in(book, sheet=1) == NAMES


def test_an_id_keeps_its_zeros_wherever_the_list_begins():
    book = openpyxl.Workbook()
    sheet = book.active
    sheet["C4"], sheet["D4"], sheet["C5"], sheet["D5"] = "ID", "Name", 71, "Mia"
    sheet["C5"].number_format = "0000"
    book.create_sheet("Old").append(["Name", "Lia"])
    book["Old"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    assert read_roster(file.getvalue())[:2] == ([("Mia", "0071", None)], [])


def test_workbooks_that_would_swell_in_memory_are_refused():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["BZ1000000"] = "Name", "x"
    book.save(far := io.BytesIO())
    repeated = (
        '<table:table-row table:number-rows-repeated="90000">'
        '<table:table-cell table:number-columns-repeated="1000"{}/></table:table-row>'
    )
    rows = table(["Name=W"])
    assert names_in(as_ods(rows, repeated.format(""))) == NAMES
    for data in (far.getvalue(), as_ods(rows, repeated.format(' office:value-type="float"'))):
        with pytest.raises(Refusal, match="far_cell"):
            read_roster(data)
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 * 2**20))
    with pytest.raises(Refusal, match="file_too_big"):
        read_roster(bomb.getvalue())
