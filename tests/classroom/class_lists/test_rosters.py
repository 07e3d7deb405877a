import io
import json
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from mathdice_widgets.classroom.class_lists.rosters import read_roster
from mathdice_widgets.cli import main
from mathdice_widgets.reasons import Refusal
from tests.support.desks import NAMES

CASES = Path(__file__).parents[2] / "cases" / "rosters"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
PARTS = [name.split() for name in NAMES]


def preview(file, *more):
    return CliRunner().invoke(main, ["roster", "preview", str(file), "--json", *more])


def names_in(data):
    return [child.name for child in read_roster(data).children]


@pytest.mark.parametrize("file", EXPECTED)
def test_each_export_gives_its_children(file):
    children = json.loads(preview(CASES / file).stdout)
    assert [child["name"] for child in children] == EXPECTED[file]
    assert all(list(child) == ["name", "id"] for child in children)


@pytest.mark.parametrize(
    "heading", ["First name,Last name", "VORNAME,Name", "Prénom,Nom", "nombre,apellidos"]
)
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    ("encoding", "end"),
    [("utf-8-sig", "\r\n"), ("cp1252", "\r"), ("utf-16", "\n"), ("utf-16", "\r\n")],
)
def test_separators_encodings_and_languages(heading, separator, encoding, end):
    rows = ["Class list 2026", "", heading, ",", *(f"{first},{last}" for first, last in PARTS), ""]
    assert names_in(end.join(rows).replace(",", separator).encode(encoding)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{last}, {first}" for first, last in PARTS),
        "Name\n" + "\n".join(f"{last}, {first}" for first, last in PARTS),
        "\n".join(f"{number}. {name}" for number, name in enumerate(NAMES, 1)),
        ", ".join(NAMES),
        "Class 3B\n\n" + "\n\n".join(NAMES),
    ],
)
def test_names_as_people_type_them(text):
    assert names_in(text) == NAMES


def test_a_workbook_keeps_the_zeros_that_an_id_shows():
    book = openpyxl.Workbook()
    for row in [["Room 4"], [], ["ID", "Name", "Password"], [71, "Mia", "x"], [71, "Mia", "y"]]:
        book.active.append(row)
    book.active["A4"].number_format = "0000"
    book.save(file := io.BytesIO())
    assert read_roster(file.getvalue()).children == [("Mia", "0071", None), ("Mia", "71", None)]


def test_an_ambiguous_file_asks_for_its_columns(tmp_path):
    (file := tmp_path / "list.csv").write_text("7,Berg,Mia\n8,Dell,Lia\n")
    asked = preview(file)
    assert (asked.exit_code, "2 Berg, 3 Mia" in asked.stderr) == (2, True)
    chosen = preview(file, "--column", "first=3", "--column", "last=2", "--column", "id=1")
    assert json.loads(chosen.stdout)[0] == {"name": "Mia Berg", "id": "7"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no children"),
        (b"Name\n", "no children"),
        (b"1,2,3\n4,5,6\n", "no column holds names"),
        (b"Product,Price\nApples,3\nPears,4\n", "olumn"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "isn't a class list"),
        (b"PK\3\4 broken", "isn't a workbook"),
        (b"\xd0\xcf\x11\xe0 old", "Save it as"),
        (b"Name\n" + b"Mia\n" * 3001, "3000 rows"),
        (b"<table>" + b"<tr><td>Mia" * 400_000, "3000 rows"),
        (b"a" * (5 * 2**20 + 1), "5 MB"),
        (b"ID,Name\n1,Mia\n1,Lia\n", "both have the ID 1"),
        (None, "can't be read"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_class_list_exits_with_the_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "list").write_bytes(data)
    result = preview(tmp_path / "list")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@given(st.binary(max_size=60) | st.text('Name ID,;"\n\tä1', max_size=60))
def test_any_file_is_read_or_refused(data):
    try:
        roster = read_roster(data)
    except Refusal:
        return
    assert bool(roster.children) == bool(roster.columns)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_last_name_first_is_one_name_in_any_encoding(encoding):
    assert names_in("Roth, Zoë\nDiaz, Ana\n".encode(encoding)) == ["Zoë Roth", "Ana Diaz"]


@pytest.mark.parametrize(
    "data", ["Zoë\nAna".encode("utf-16-le"), "Zoë\nAna".encode("utf-16-be"), "".encode("utf-16")]
)
def test_utf_16_without_its_mark_or_with_nothing_else_makes_no_garbled_child(data):
    with pytest.raises(Refusal, match="not_text"):
        read_roster(data)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('Name,Class\nDi,3B\n"Ana,3B\nBen,3B\nCy,3B', 3),
        ('Name;Class\n"Ruiz, Ana;3B\n"Cole, Ben";3B', 2),
        ('Name\tClass\nAna\t"\nBen\t"\nCy\t3B', 2),
        ('Di\n"Ana\nBen\nCy', 2),
        ('Di\n"Ana\nBen\nCy"\nEd', 2),
    ],
)
def test_a_stray_quote_is_pointed_out(text, line):
    with pytest.raises(Refusal, match="unclosed_quote") as refused:
        read_roster(text)
    assert refused.value.reason.details == {"line": line}


def test_a_cell_of_several_lines_is_no_stray_quote():
    text = 'Name,Address\n"Ana\nRuiz","1 High St,\nOld Town\nKent" \nBen Cole,"The ""Elms"""'
    assert [child.name for child in read_roster(text).children] == ["Ana Ruiz", "Ben Cole"]
