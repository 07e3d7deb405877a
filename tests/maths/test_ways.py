"""Ways of working: which are true, which are the same, and what they are called."""

from pathlib import Path
from random import Random

import pytest

from mathdice_widgets.classroom.question_lists import read_lines, read_questions
from mathdice_widgets.locales.catalogues import Sentences, sections
from mathdice_widgets.maths.pictures import Area, NumberLine
from mathdice_widgets.maths.talk.judging import Method, judge_way, key_of
from mathdice_widgets.maths.talk.naming import title_of
from mathdice_widgets.maths.talk.prompts import Prompt

LINES = (Path(__file__).parents[1] / "cases/ways.tsv").read_text(encoding="utf-8").splitlines()
WAYS = [line.split("\t") for line in LINES if not line.startswith("#")]


def method(question: str, text: str) -> Method:
    found = judge_way(Prompt("ways", question), text).method
    assert found, text
    return found


def test_ways_get_a_name_that_fits_and_a_picture():

    sections()
    for question, text, names in WAYS:
        found = method(question, text)
        assert (found.strategy or "-") in names.split(), text
        assert title_of(found.strategy).code in Sentences.by_code
        assert found.picture, text


@pytest.mark.parametrize(
    ("question", "texts"),
    [
        ("38 + 25", "62+1 60+3 100-37 126/2 2x30+3 39+24 20+20+20+3"),
        ("63 − 38", "20+5 33-8 5x5 12+13"),
        ("13 − 8", "2+3"),
        ("6 × 14", "80+4 100-16 168÷2 4x21"),
        ("84 ÷ 6", "7+7 10+4 2x7"),
        ("3⁄4 of 20", "3x20÷4 10+5"),
    ],
)
def test_a_way_that_only_happens_to_be_true_has_no_name(question, texts):
    assert {method(question, text).strategy for text in texts.split()} == {""}


def test_order_brackets_and_steps_make_no_new_way():
    same = ["30+20+8+5", "(8+5)+(20+30)=63", "30+20=50→8+5=13→50+13", "8+5=13, 30+20=50, 63"]
    assert len({method("38 + 25", text).key for text in same}) == 1
    assert method("38 + 25", "40+25-2").key != method("38 + 25", "38+30-5").key
    assert method("63 − 38", "38+2=40→40+23=63→2+23=25").key == method("63 − 38", "38+2+23").key


@pytest.mark.parametrize(
    ("text", "code", "correct"),
    [
        ("25 + 38", "talk_copied", None),
        ("38+25+0", "talk_copied", None),
        ("63", "talk_only_answer", None),
        ("38+25=63", "talk_only_answer", None),
        ("63×1", "talk_only_answer", None),
        ("40+25", "talk_put_right", None),
        ("40+25+2", "talk_wrong_way", None),
        ("30+20+8", "talk_too_little", None),
        ("30+20=60→60+13=73", "talk_step", None),
        ("40+25-2=64", "talk_step", False),
        ("38+25=53", "ask_already", False),
        ("40+25-2", "talk_yes", None),
        ("40+25-2=63", "talk_yes", True),
        ("38+20=58+5=63", "talk_yes_in_steps", True),
        ("1/0", "divide_by_zero", None),
        ("forty", "letter", None),
        ("1+" * 80, "too_long", None),
    ],
)
def test_what_a_child_is_told_and_whether_it_counts(text, code, correct):
    said = judge_way(Prompt("ways", "38 + 25"), text)
    assert (said.feedback.reason.code, said.correct) == (code, correct)
    assert bool(said.method) == code.startswith("talk_yes")
    assert said.method or "63" not in str(said.feedback)


def test_pictures_follow_the_way():
    line = method("38 + 25", "40+25-2").picture
    assert isinstance(line, NumberLine)
    assert [stop.label for stop in line.stops] == ["40", "63", "65"]
    assert [jump.label for jump in line.jumps] == ["+25", "−2"]
    assert method("18 × 5", "10x5+8x5").picture == Area(["10", "8"], ["5"], [["50", "40"]])


def test_making_a_number():
    def made(text):
        return judge_way(Prompt("make", "24"), text)

    assert made("6x4").method.key == made("24=(4×6)").method.key != made("3×8").method.key
    assert [made(text).correct for text in ("6x4", "24+0", "20+3", "6x4=25")] == [
        *(True, None, None, False)
    ]
    assert made("24").feedback.reason.code == "talk_only_target"
    assert made("2+4×4").misconception == "left_to_right"


@pytest.mark.parametrize(
    ("statement", "holds", "misconception"),
    [
        ("7 + 8 = 8 + 7", True, None),
        ("1⁄2 > 1⁄3", True, "bigger_denominator"),
        ("0.1 + 0.2 = 0.3", True, None),
        ("0.25 > 0.3", False, "longer_decimal"),
        ("8 + 4 = 12 + 5", False, "answer_next"),
        ("1⁄2 + 1⁄3 = 2⁄5", False, "tops_and_bottoms"),
    ],
)
def test_a_statement_needs_no_key(statement, holds, misconception):
    [own] = read_questions([f"true or false: {statement}"])
    found = key_of(Prompt.of(own)).diagnosis
    assert (own.key, found and found.name) == (str(holds).lower(), misconception)


def test_whatever_the_keypad_makes_is_answered():
    random = Random(0)
    prompts = [Prompt("ways", one) for one in {way[0] for way in WAYS}]
    for prompt in [*sorted(prompts), Prompt("make", "24"), Prompt("ways", "0 × 5")]:
        numbers = ["0", "1", "2", "10", "1/2", "0.5", "9^99", *prompt.calculation.split()[::2]]
        for _ in range(25):
            signs = random.choices([*"++--××÷÷=→^", "%"], k=random.randrange(4))
            text = random.choice(numbers) + "".join(one + random.choice(numbers) for one in signs)
            said = judge_way(prompt, text)
            assert bool(said.method) == (said.feedback.tone == "yes")


def test_a_division_may_leave_a_remainder():
    ways = ("5x3+2=17", "17-5-5-5=2", "5x2+5x1+2")
    names = [method("17 ÷ 5", text).strategy for text in ways]
    assert names == ["think_multiplication", "count_rows", "chunking"]


@pytest.mark.parametrize("line", ["talk: 6 × ? = 42", "talk: 47 to the nearest 10"])
def test_a_talk_that_has_no_ways_is_named_before_a_child_sees_it(line):
    (read,) = read_lines([line])
    assert read.problem.code == "prompt_ways"


def test_every_question_that_has_ways_can_be_asked_as_a_talk():
    lines = [f"talk: {question}" for question, *_ in WAYS]
    for read, (_, text, _) in zip(read_lines(lines), WAYS, strict=True):
        assert judge_way(Prompt.of(read.question), text).method, text
