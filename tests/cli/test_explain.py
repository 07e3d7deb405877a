import json
import subprocess
import sys
from random import Random

import pytest

from mathdice_widgets import MathDiceError, explain
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.topics import read_topic
from tests.cli.test_cli import run
from tests.support.notation import false_steps
from tests.support.textbook import GRADES, questions_for


def listed(*arguments, stdin=None):
    return json.loads(run("explain", "--json", *arguments, stdin=stdin).stdout)


def test_the_command_and_the_function_give_the_same_data():
    [found] = listed("8 + 5")
    assert found == explain("8 + 5") == listed("8", "+", "5")[0]
    assert list(found) == ["question", "answer", "topic", "strategies"]
    assert (found["question"], found["answer"], found["topic"]) == ("8 + 5", "13", "add:20")
    assert found["strategies"][0]["name"] == "make_ten"
    assert list(found["strategies"][0]["steps"][0]) == ["say", "equation"]


@pytest.mark.parametrize("grade", GRADES)
def test_a_textbooks_questions_have_a_topic_that_deals_them_and_true_steps(grade):
    found = listed(stdin="\n".join(questions_for(grade, 4, Random(0))))
    assert [line for one in found for line in false_steps(one)] == []
    covered = [one for one in found if one["topic"] and one["strategies"]]
    assert len(covered) >= 0.95 * len(found)
    assert all(read_topic(one["topic"]).holds(read_question(one["question"])) for one in covered)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lines_are_read_as_people_write_them(encoding):
    answers = {"7 x 8": "56", "7*8 =": "56", "56 : 8 = ?": "7", "17 ÷ 5": "3 2/5", "-3 - 4": "-7"}
    answers |= {"9 1/2 + 8 1/2": "18", "1/3 / 7/9": "3/7", "1,250 + 5": "1255", "3 + __ = 10": "7"}
    found = listed(stdin="\r\n\r\n".join(answers).encode(encoding))
    assert [(one["question"], one["answer"]) for one in found] == list(answers.items())


def test_a_question_outside_every_topic_still_has_its_answer():
    [longer, signed] = listed("2 + 3 × 4", "-0.5 × 3")
    assert (longer["answer"], longer["topic"]) == ("14", None)
    assert signed["answer"] == "-1.5"


@pytest.mark.parametrize(
    ("question", "equations"),
    [
        ("24 ÷ 4 + 3", "24 ÷ 4 = 6; 6 + 3 = 9"),
        ("2 × [(9 - 3) + 4]", "9 − 3 = 6; 6 + 4 = 10; 2 × 10 = 20"),
        ("1/2 + 1/4 + 1 1/8", "1/2 + 1/4 = 3/4; 3/4 + 1 1/8 = 1 7/8"),
        ("6 + 2³", "2 × 2 = 4; 4 × 2 = 8; 6 + 8 = 14"),
        ("12.5% of 64", "12.5 ÷ 100 = 0.125; 0.125 × 64 = 8"),
    ],
)
def test_a_longer_calculation_is_worked_two_numbers_at_a_time(question, equations):
    [strategy] = (found := explain(question))["strategies"]
    assert "; ".join(step["equation"] for step in strategy["steps"]) == equations
    assert "Two numbers at a time" in found.as_text()


def test_a_textbooks_other_spellings_are_the_same_question():
    same = {"$1.25 - 45¢": "1.25 - 0.45", "3.6 × 10³": "3.6 × 1000", "__ - 4 = 6": "6 + 4"}
    for one, other in (same | {"13 = 8 + □": "8 + ? = 13"}).items():
        assert explain(one) | {"question": other} == explain(other)


@pytest.mark.parametrize(
    "bad", ["seven", "7", "1 ÷ 0", "2 + 2 = 4", "9" * 100_000 + " + 1"], ids=len
)
def test_a_line_that_cannot_be_read_is_named_and_keeps_its_place(bad):
    result = run("explain", "--json", stdin=f"1 + 2\n{bad}\n3 + 4\n")
    found = json.loads(result.stdout)
    assert [one["answer"] for one in found] == ["3", None, "7"]
    assert bad[:20] in result.stderr
    assert (result.stderr.strip(), result.exit_code) == (found[1]["error"], 1)
    with pytest.raises(MathDiceError):
        explain(bad)


def test_too_much_input_or_none_is_refused():
    assert run("explain", stdin="1 + 1\n" * 20_001).exit_code == 2
    assert "38 + 25" in run("explain", stdin="").stderr


def test_words_and_signs_follow_the_language_but_the_datas_equations_do_not():
    assert "0,5 · 3 = 1,5" in run("explain", "0,5 · 3", "--language", "de").stdout
    [german], [english] = listed("0.5 × 3", "--language", "de"), listed("0.5 × 3")
    one, other = (found["strategies"][0]["steps"][-1] for found in (german, english))
    assert one["equation"] == other["equation"]
    assert one["say"] != other["say"]


def test_a_notebook_typesets_it():
    assert r"$5 \times \frac{1}{6} = \frac{5}{6}$" in explain("1/2 + 1/3")._repr_html_()


def test_it_starts_without_pandas_or_sympy():
    script = "import sys; sys.modules.update(pandas=None, sympy=None)\n"
    script += "from mathdice_widgets.cli import main; main(['explain', '2/3 + 1/4', '2 + 3 * 4'])"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert b"11/12" in done.stdout
