import csv
import io
import json
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import openpyxl
import pytest
from click.testing import CliRunner

from mathdice_widgets.cli import main
from mathdice_widgets.locales.catalogues import LANGUAGES
from mathdice_widgets.progress.needs.files import LIMITS, read_tries
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, play_round
from tests.support.pupils import play, pupil

HEADINGS = ["Child", "When", "Entry", "Seconds"]
WANTED = {"Zoë": ["times_7"], "Ben": []}


def rows(slow_only=False):
    random = Random(1)
    weak = pupil(random, "few tables", weak=(7,), days=42, weak_wrong=0 if slow_only else 0.5)
    children = {"Zoë": weak, "Ben": pupil(random, "everything", days=42)}
    return [
        [name, datetime.fromtimestamp(at), entry, seconds]
        for name, child in children.items()
        for at, entry, seconds in play(random, child, 120)
    ]


def as_csv(table, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    return text.getvalue().encode(encoding)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def names(result):
    return {child: [one["need"] for one in own] for child, own in json.loads(result.stdout).items()}


@pytest.fixture
def needs(tmp_path):
    def of(data, *flags):
        (tmp_path / "tries").write_bytes(data)
        return run("needs", tmp_path / "tries", *flags)

    return of


def test_every_child_is_a_key_and_the_evidence_is_in_words(needs):
    data = as_csv([HEADINGS, *rows(), ["Cy", "2026-12-01 09:30:00", "7 × 8 = 54"]])
    assert names(needs(data, "--json")) == WANTED | {"Cy": []}
    lines = needs(data).stdout.splitlines()
    assert lines[1].startswith("  7 times table [times_7]: ")
    assert lines[2:] == ["Ben: No gaps so far", "Cy: Too little evidence to say"]


def test_a_german_spreadsheet_with_a_title_keeps_its_seconds(needs):
    signs = str.maketrans("×÷−", "·:-")
    table = [
        [entry.translate(signs), f"{at:%d.%m.%Y %H:%M}", name, str(seconds).replace(".", ",")]
        for name, at, entry, seconds in rows(slow_only=True)
    ]
    data = as_csv(
        [["Klasse 3b"], [], ["entry", "WHEN ", "Kind", "Sekunden"], *table], ";", "cp1252"
    )
    result = needs(data, "--json")
    assert (names(result), result.stderr) == (WANTED, "")


CASES = Path(__file__).parents[1] / "cases" / "tries"


@pytest.mark.parametrize("file", sorted(CASES.glob("*.csv")), ids=lambda file: file.stem)
def test_the_same_tries_give_the_same_needs_in_any_layout(needs, file):
    result = needs(file.read_bytes(), "--json")
    assert (names(result), result.stderr) == (json.loads((CASES / "expected.json").read_text()), "")


def test_dividing_fractions_is_read_as_the_child_meant_it(needs):
    pairs = [(a, b) for a in range(2, 8) for b in range(2, 12)]
    table = [["Child", "Entry"]]
    table += [["Ana", f"1/{a} ÷ 1/{b} = 1/{a * b}"] for a, b in pairs]
    table += [["Ben", f"1/{a} : 1/{b} = {b}/{a}"] for a, b in pairs]
    assert names(needs(as_csv(table), "--json")) == {"Ana": ["not_inverted"], "Ben": []}
    assert "Ben: No gaps so far" in needs(as_csv(table)).stdout


def test_a_workbook_may_be_longer_than_a_class_list(needs):
    book, file = openpyxl.Workbook(), io.BytesIO()
    more = [["Ben", datetime(2020, 1, 1), "2 + 2 = 4"]] * 3000
    for row in [HEADINGS[:3], *(row[:3] for row in rows()), *more]:
        book.active.append(row)
    book.save(file)
    assert names(needs(file.getvalue(), "--json")) == WANTED


def test_rows_that_cant_be_read_are_counted_and_named(needs):
    bad = [
        ["Ben", "2026-12-01", "7 × ="],
        ["Ben", "soon", "1 + 1 = 2"],
        ["", "2026-12-01", "1 = 1"],
    ]
    result = needs(as_csv([HEADINGS, *rows(), *bad, bad[0]]), "--json")
    assert names(result) == WANTED
    assert result.stderr.splitlines()[:2] == [
        "2 rows are left out, because their Entry can't be read:",
        "  Ben | 2026-12-01 | 7 × =",
    ]
    assert "its When" in result.stderr
    assert "its Child" in result.stderr


def test_dates_that_could_be_either_way_round_are_asked_about(needs):
    data = as_csv([HEADINGS, ["Al", "01/02/2026", "1 + 1 = 2"], ["Al", "02/01/2026", "1 + 1 = 2"]])
    assert "--day-first" in needs(data).stderr
    assert names(needs(data, "--json", "--month-first")) == {"Al": []}


def test_a_child_with_no_dates_is_read_in_the_order_of_the_rows(needs):
    table = [[name, "" if name == "Zoë" else at, *rest] for name, at, *rest in rows()]
    result = needs(as_csv([HEADINGS, *table]), "--json")
    assert (names(result), result.stderr) == (WANTED, "")


def test_dates_are_not_asked_about_if_they_change_nothing(needs):
    data = as_csv([HEADINGS, ["Al", "01/02/2026", "1 + 1 = 2"], ["Al", "02/02/2026", "1 + 1 = 2"]])
    assert needs(data).stdout == "Al: Too little evidence to say\n"


@pytest.mark.parametrize(
    "when",
    [
        "2026-11-16T14:30:00Z",
        "2026/11/16 3:30:00 PM GMT+1",
        "16/11/2026 14:30",
        "11/16/26 2:30 p.m.",
        "16.11.2026, 14:30 Uhr",
        "16-Nov-26 14:30",
        "Monday, November 16th, 2026 at 2:30pm",
        "Mon Nov 16 2026 15:30:00 GMT+0100 (Central European Standard Time)",
        "Montag, 16. November 2026 um 14:30:00 MEZ",
        "lunes, 16 de noviembre de 2026 a las 2:30 p. m.",
        "mar, 16 de nov de 26 14:30",
        "lundi 16 novembre 2026 à 14h30",
        "16 nov. 2026 14:30",
        "20261116T143000",
        "46342.6041666667",
        "1794839400000",
    ],
)
def test_the_usual_spellings_of_a_date_agree(when):
    [[one]] = read_tries(as_csv([HEADINGS, ["Al", when, "1 + 1 = 2"]])).children.values()
    assert round(one.at) == datetime(2026, 11, 16, 14, 30, tzinfo=UTC).timestamp()


def test_a_year_that_comes_first_is_followed_by_its_month():
    [[one]] = read_tries(as_csv([HEADINGS, ["Al", "2026/11/05", "1=1"]]), True).children.values()
    assert one.at == datetime(2026, 11, 5, tzinfo=UTC).timestamp()


def marks_in(*rows):
    tries = read_tries(as_csv([["Child", "Question", "Answer"], *(["Al", *row] for row in rows)]))
    assert not tries.unreadable
    return [(str(one.work.question), one.right) for one in tries.children["Al"]]


@pytest.mark.parametrize(
    ("question", "answer", "asked", "right"),
    [
        ("3/5 × 1/5", "3/5", "(3/5)*(1/5)", False),
        ("3/5 / 1/5", "15/5", "(3/5)/(1/5)", True),
        ("2/3 + 3/5", "1.27", "2/3+3/5", True),
        ("2 1/3 - 1 1/2", "10/12", "2 1/3-1 1/2", True),
        ("3/5 - 1/5", "2/0", "3/5-1/5", False),
        ("3/4 of 20", "15", "3/4 of 20", True),
        ("0.41 × 0.31", "1.2.71", "0.41*0.31", False),
        ("7 × 8", "?", "7*8", False),
        ("7 × 8", "I don't know", "7*8", False),
    ],
)
def test_an_untidy_answer_keeps_its_question(question, answer, asked, right):
    assert marks_in((question, answer)) == [(asked, right)]


def test_a_file_of_decimals_has_no_thousands():
    assert marks_in(("5.125 + 23", "5.148"), ("0.5 + 1", "1.5"))[0] == ("5.125+23", False)


def test_a_blank_is_a_miss_only_for_a_child_who_is_stuck():
    assert marks_in(("7 × 8", "56"), ("6 × 8", "")) == [("7*8", True)]
    assert marks_in(("7 × 8", "54"), ("6 × 8", "")) == [("7*8", False), ("6*8", False)]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "headings Child and Entry"),
        (b"Child,When\nAna,2030-01-31", "headings Child and Entry"),
        (b"%PDF-1.4", "headings Child and Entry"),
        (b"Child,When,Entry\nAna,Monday,1+1=2", "No row can be read. The first fails in When"),
        (b"Child,When,Entry\n" + b"a\n" * LIMITS.rows, "more than 300000 rows"),
    ],
    ids=["empty", "no Entry", "PDF", "no dates", "too long"],
)
def test_a_file_of_something_else_is_refused(needs, data, said):
    result = needs(data)
    assert result.exit_code == 2
    assert said in result.stderr


def test_stored_games_and_their_export_in_any_language_agree(tmp_path):
    store = open_store(tmp_path)
    add_class(store, ["Ana", "=Ben"])
    add_class(store, ["Ana"], "4A")
    for _ in range(3):
        # Ben's slips in typing, and Ana's namesake's entries, are no evidence.
        play_round(store, {"Ana": "2+3*4=20 4+2*3=18 4+2=6", "=Ben": "2+3*4= 2+3*=20 4+2=6"})
        play_round(store, {"Ana": "2+2*2=6 4+2=6"}, "4A")
    wanted = {"Ana (3B)": ["left_to_right"], "=Ben": [], "Ana (4A)": []}
    assert names(run("needs", "--json", "--data-dir", tmp_path)) == wanted
    for language, suffix in zip(LANGUAGES, ["csv", "xlsx"] * 2, strict=True):
        file = tmp_path / f"{language}.{suffix}"
        run("export", file, "--language", language, "--data-dir", tmp_path)
        result = run("needs", file, "--json")
        assert (names(result), result.stderr) == (wanted, "")


def test_helped_tries_in_an_export_are_no_evidence(needs):
    table = [[*row[:3], "wrong", "No"] for row in rows()]
    data = as_csv([[*HEADINGS[:3], "Result", "First try, unaided"], *table])
    assert names(needs(data, "--json")) == {"Zoë": [], "Ben": []}


def test_summary_rows_are_no_children_and_money_is_read():
    table = [["Student", "7 x 8", "$1.25 + $2.50"], ["Answer Key", 56, "$3.75"]]
    table += [["Keya", 54, "$3.75"], ["Total:", 0, 1], ["Class average", "0%", "100%"]]
    found = read_tries(as_csv(table))
    marks = {child: [one.right for one in own] for child, own in found.children.items()}
    assert (marks, found.unreadable) == ({"Keya": [False, True]}, [])
