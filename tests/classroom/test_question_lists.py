import datetime
import io
from fractions import Fraction
from random import Random
from types import SimpleNamespace

import openpyxl
import pandas as pd
import pytest
from msgspec.structs import replace

from mathdice_widgets.classroom.question_lists import read_lines, read_questions
from mathdice_widgets.classroom.set_drafts import text_in_file
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths import steps
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.equations.notation import plain
from mathdice_widgets.maths.own_lines import as_line
from mathdice_widgets.maths.own_questions import OwnQuestion, begin, keys_for, like, mark
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import every_rung
from mathdice_widgets.reasons import Refusal

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(17)
READ = {
    "1. 7x8=": ("7 × 8", "56"),
    "b) 56 : 7 = ?": ("56 ÷ 7", "8"),
    "• 9 − ___ = 4": ("9 − □ = 4", "5"),
    "-3 + 4": ("−3 + 4", "1"),
    "3 - -4": ("3 − (−4)", "7"),
    "? - 4 = 6": ("□ − 4 = 6", "10"),
    "13 = 8 + □": ("13 = 8 + □", "5"),
    "8 + 4 = ? + 5": ("8 + 4 = □ + 5", "7"),
    "2 * (? + 1) = 10": ("2 × (□ + 1) = 10", "4"),
    "38 + 25 = 63": ("38 + 25", "63"),
    "=38+25": ("38 + 25", "63"),
    "1½ + 2 1/4": ("1 1⁄2 + 2 1⁄4", "3 3⁄4"),
    "3 + 1/3": ("3 + 1⁄3", "3 1⁄3"),
    "1/2 / 1/4": ("1⁄2 ÷ 1⁄4", "2"),
    "0.5 = ?/2": ("0.5 = □⁄2", "1"),
    "0,5 + 1,125": ("0.5 + 1.125", "1.625"),
    "1,250 + 3 000": ("1250 + 3000", "4250"),
    "12.5% of 80": ("12.5% of 80", "10"),
    "-4 ÷ 7": ("−4 ÷ 7", "−4⁄7"),
    "17 ÷ 5": ("17 ÷ 5", "3 r 2"),
    "17/5 = 3.4": ("17 ÷ 5", "3.4"),
    "£3.50 + £1.20": ("3.50 + 1.20", "£4.70"),
    "(2+3)*4 - 2^3": ("(2 + 3) × 4 − 2³", "12"),
    "What is 7 times 8?": ("7 × 8", "56"),
    "Round 347 to the nearest ten": ("347 to the nearest 10", "350"),
    "3 × 4 ? -2": ("3 × 4 □ −2", ">"),
    "True or false: 7 + 8 = 16": ("7 + 8 = 16", "false"),
    "How many legs have 3 cats? 3 x 4": ("3 × 4", "12"),
    "Share 24 among 6.\t24/6": ("24 ÷ 6", "4"),
    "What part is red? | 3/4": ("", "3⁄4"),
    "What is the area? | 3 cm × 4 cm | 12 cm²": ("3 × 4", "12 cm²"),
    "3 m + 40 cm | 340 cm": ("", "340 cm"),
    "23 children go in cars of 4. How many cars? | 23 ÷ 4 | 6": ("", "6"),
    "23 eggs go in boxes of 6. How many are full? | 23 ÷ 6 | 3": ("", "3"),
    "23 eggs go in boxes of 6. How many are left? | 23 ÷ 6 | 5": ("", "5"),
    "Share £10 between 4. | 10 ÷ 4": ("10 ÷ 4", "2.50"),
    "A pen costs 35p. How much are 4? | 35 × 4 | £1.40": ("", "£1.40"),
    "2, 4, 6, ? | 8": ("", "8"),
    "x + 5 = 12 | 7": ("", "7"),
    "3/4 of 20 | 20 ÷ 4 × 3 | 15": ("3⁄4 of 20", "15"),
    "√49 | 7": ("", "7"),
    "¿Es 7 primo? | sí": ("", "true"),
    "Total | 3 + 4": ("3 + 4", "7"),
}
REFUSED = {
    "38 + 25 = 62": "line_key_disagrees",
    "How many? | 6 × 4 | 25": "line_key_disagrees",
    "True or false: 2 + 2 = 4 | false": "line_is_true",
    "(2 + 3": "line_brackets",
    "5 ÷ 0": "line_no_value",
    "0 × ? = 0": "line_no_value",
    "? + ? = 10": "line_two_gaps",
    "9^9^9": "line_too_big",
    "7 +": "line_unreadable",
    "- 5 + 3": "line_loose_dash",
    "63": "line_only_a_number",
    "04-Mar": "line_is_a_date",
    "When does it end? | 3:45": "line_is_a_time",
    "3 m + 40 cm": "line_mixed_units",
    "How many legs have 3 cats?": "line_needs_an_answer",
    "23 children go in cars of 4. How many cars? | 23 ÷ 4 | 7": "line_key_disagrees",
    "Date: 12/03/2026": "line_needs_an_answer",
    "3 + 4, 5 + 6": "line_unreadable",
    "3 . 4 + 1": "line_unreadable",
    "3 + 4 | 5 + 6 | 11": "line_key_disagrees",
    "23 ÷ 4 | 6": "line_key_disagrees",
    "7 x x 8 | 56": "line_unreadable",
    "How long? | 1 h 30 min": "line_bad_answer",
    "Which shape? | triangle": "line_bad_answer",
    "Why? " * 61 + "| 1": "line_too_long",
}


def solved(source, **options):
    return [
        (one.question.calculation, one.question.solution) if one.question else one.problem.code
        for one in read_lines(source, **options)
    ]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_lines_are_read_as_teachers_type_them():
    assert dict(zip(READ, solved(list(READ)), strict=True)) == READ
    assert solved("\n".join(READ)) == list(READ.values())


def test_a_dash_before_a_number_is_a_bullet_only_in_a_list_of_them():
    assert solved("- 3 + 4\n- -5 + 3") == [("3 + 4", "7"), ("−5 + 3", "−2")]
    assert solved("3 + 4\n- 5 + 3") == [("3 + 4", "7"), "line_loose_dash"]
    assert solved(["- 5 + 3"]) == ["line_loose_dash"]


def test_every_bad_line_is_named_at_once_with_its_number_and_cause():
    assert solved(list(REFUSED)) == list(REFUSED.values())
    with pytest.raises(Refusal) as refused:
        read_questions("1 + 1\n\n38 + 25 = 62\n5 ÷ 0")
    assert refused.value.reason.details["lines"].splitlines() == [
        "Line 3, “38 + 25 = 62”: Your answer is 62, but 38 + 25 = 63.",
        "Line 4, “5 ÷ 0”: It has no one answer, because it needs a division by 0.",
    ]


def test_a_question_is_read_back_from_its_line_and_its_key_can_be_typed():
    for own in read_questions(list(READ)):
        assert read_questions([as_line(own)]) == (own,)
        assert mark(own.key, own) is mark(own.solution, own) is Mark.CORRECT
        typed = own.key.replace("⁄", "/").replace("−", "-").replace(" r ", "r")
        assert own.ask == "true_or_false" or set(typed) <= set("0123456789" + keys_for(own))


def test_each_of_our_own_questions_can_be_typed_and_stays_the_same_question():
    for rung in filter(lambda one: one.deals, every_rung()):
        topic = read_topic(rung.topic)
        for question in [*topic.questions[::25], *topic.sample(Random(1), 5)]:
            assert OwnQuestion.of(question).question == question
            assert read_questions([question.shown().replace("⁄", "/")])[0].key == question.solution


def test_others_like_it_are_new_and_have_their_right_keys():
    for own in read_questions([line for line, (maths, _) in READ.items() if maths]):
        other = like(own, Random(1))
        assert other.calculation != own.calculation
        assert read_questions([as_line(other)])[0].key == other.key


def test_the_language_says_what_a_comma_or_a_point_before_three_digits_means():
    with speaking("de"):
        found = solved(["1.250 + 3", "1,250 + 3", "3/4 von 20", ("Wie weit?", 1.125)])
        assert [key for _, key in found] == ["1253", "4.25", "15", "1.125"]
        assert solved("Aufgabe;Lösung\n1,5 · 2;3\n".encode("cp1252")) == [("1.5 × 2", "3")]


@pytest.mark.parametrize(
    "source",
    [
        [("38 + 25", 63), ("How many, then?", Fraction(3, 2))],
        {"38 + 25": None, "How many, then?": "1 1/2"},
        [{"question": "38 + 25"}, {"Question": "How many, then?", "answer": 1.5}],
        pd.DataFrame({"Answer": [None, 1.5], "Question": ["38 + 25", "How many, then?"]}),
        pd.DataFrame([["38 + 25", float("nan")], [None, None], ["How many, then?", 1.5]]),
        "| Question | Answer |\n|---|---|\n| 38 + 25 | |\n| How many, then? | 1.5 |",
        '38 + 25,63\r\n\r\n"How many, then?",1.5\r\n'.encode("utf-8-sig"),
        "38 + 25\t\nHow many, then?\t1,5\n".encode("utf-16"),
        workbook(
            ["Week 3"], ["No.", "Question", "Answer"], [1, "38 + 25"], [2, "How many, then?", 1.5]
        ),
        workbook([1, "38 + 25", 63.0], [2, "How many, then?", 1.5]),
    ],
    ids=range(10),
)
def test_every_source_gives_the_same_questions(source):
    first, second = read_questions(source)
    assert (first, second.words) == (OwnQuestion("", "38 + 25", "63"), "How many, then?")
    assert mark("3/2", second) is Mark.CORRECT


def test_a_spreadsheets_rows_keep_their_numbers_and_its_changes_are_named():
    rows = [], ["1 + 1"], [], ["What part?", datetime.date(2026, 3, 4)], ["1/3 + 1/3", 2 / 3], [63]
    assert [line.number for line in read_lines(workbook(*rows))] == [2, 4, 5, 6]
    assert solved(workbook(*rows))[1:] == [
        "line_is_a_date",
        ("1⁄3 + 1⁄3", "2⁄3"),
        "line_only_a_number",
    ]


def test_a_row_of_totals_is_no_question():
    rows = ["No.", "Question", "Answer"], [1, "2 + 3", 5], ["Total", None, "=SUM(C2:C2)"]
    for source in (workbook(*rows), b"2 + 3,5\nTOTAL,5\n", "2 + 3\nTotal: /20\nSumme\t5"):
        assert solved(source) == [("2 + 3", "5")]


@pytest.mark.parametrize("look", ["0%", "0.00%", "0.0\\ %"])
def test_a_cell_that_shows_a_percentage_is_one(look):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["B2"], book.active["C2"] = "What percentage is 7 of 100?", 0.07
    book.active["C2"].number_format = look
    book.save(file)
    assert solved(file.getvalue()) == [("", "7%")]


def test_a_formula_with_no_saved_value_is_named_or_worked_out():
    data = workbook(["=38+25"], ["Eggs?", "=D2*E2"], ["6 × 4", "=6*4"], [], ["=A1&A2"])
    found = [("38 + 25", "63"), *["line_is_a_formula"] * 3]
    assert solved(data) == solved(text_in_file(data)) == found
    assert [line.number for line in read_lines(data)] == [1, 2, 3, 5]


def test_a_calculation_is_hidden_only_if_the_words_give_its_numbers():
    shown = [("Fill in the gap.", "5 + ? = 8"), ("Year 4 warm-up", "38 + 25")]
    hidden = [("Six boxes of four?", "6 × 4"), ("1,200 and half as many?", "1200 × 1.5")]
    hidden += [("35p each, for a week?", "0.35 × 7"), ("How many?", "2 × 3", PNG)]
    assert [own.maths for own in read_questions(shown)] == ["5 + □ = 8", "38 + 25"]
    assert {own.maths for own in read_questions(hidden)} == {""}


@pytest.mark.parametrize(
    ("line", "right", "unfinished"),
    [
        ("Simplify 12/16 | 3/4", ["3/4"], ["12/16", "6/8", "0.75"]),
        ("Write 3/4 as a decimal | 0.75", ["0.75", ".750"], ["3/4", "6/8"]),
        ("Write 0.5 as a fraction | 1/2", ["1/2", "5/10"], ["0.5", "0.50"]),
        ("Write 7/4 as a mixed number | 1 3/4", ["1 3/4"], ["7/4", "1.75"]),
        ("Which is more, 1/2 or 1/3? | 1/2", ["1/2", "0.5"], []),
    ],
)
def test_a_number_to_be_rewritten_is_not_right_as_it_stands(line, right, unfinished):
    [own] = read_questions([line])
    assert all(mark(text, own) is Mark.CORRECT for text in right)
    assert all(mark(text, own) is Mark.UNREADABLE for text in unfinished)
    assert mark("1/9", own) is Mark.WRONG


@pytest.mark.parametrize(
    "line", ["-4:3^10", "1.25 - 4", "-7 + 3/4", "12 ÷ -7", "1 - 1 1/2 + 100", "? × -7 = 37"]
)
def test_every_step_and_answer_below_zero_can_be_typed_and_is_right(line):
    [own] = read_questions([line])
    assert set(plain(own.key)) <= set("0123456789" + keys_for(own))
    walk = begin(own)
    for at, step in enumerate(walk.steps if walk else ()):
        here, typed = replace(walk, at=at), plain(step.question.solution).replace(" r ", "r")
        assert set(typed) <= set("0123456789" + here.keys)
        assert steps.mark(here, typed) is Mark.CORRECT


def test_a_set_has_200_questions_of_300_characters():
    assert len(read_questions([("Why? " * 59 + "Why??", 1)] * 200)) == 200
    for source, code in [(["1 + 1"] * 201, "too_many_own"), (" \n", "no_questions"), (1j, "not_q")]:
        with pytest.raises(Refusal, match=code):
            read_questions(source)


def test_a_picture_is_a_small_raster_image_and_an_upload_names_no_file(tmp_path):
    (tmp_path / "eggs.png").write_bytes(PNG)
    (tmp_path / "set.csv").write_text("Question,Answer,Picture,Alt\nHow many?,6,eggs.png,Eggs\n")
    [own] = read_questions(tmp_path / "set.csv")
    assert (own.picture.url[:22], own.picture.alt) == ("data:image/png;base64,", "Eggs")
    for picture in (PNG, tmp_path / "eggs.png", SimpleNamespace(content=memoryview(PNG))):
        assert read_questions([("How many?", 6, picture, "Eggs")]) == (own,)
    refused = [b"<svg onload='x'/>", PNG + bytes(300_000), "lost.png"]
    assert solved([("How many?", 6, picture) for picture in refused]) == [
        "not_a_picture",
        "picture_too_big",
        "no_question_file",
    ]
    assert solved(f"How many? | 6 | {tmp_path}/eggs.png", files=False) == ["picture_not_here"]
    assert solved(str(tmp_path / "set.csv"), files=False) == ["line_needs_an_answer"]
    with pytest.raises(Refusal, match="pictures_too_big"):
        read_questions([("How many?", 6, PNG + bytes(290_000))] * 8)
