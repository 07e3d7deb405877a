import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mathdice_widgets
from mathdice_widgets import MathDiceError, check
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.locales import say
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.maths.equations.verdicts import Verdict

ROLL = "722364"
CASES = (Path(__file__).parents[2] / "cases" / "equations.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: case["text"][:30])
def test_case(case):
    result = check(case["text"], roll=case["roll"])
    assert (result.verdict, result.key) == (case["verdict"], case.get("key"))


@pytest.mark.parametrize(
    ("text", "pointed_at", "words"),
    [
        ("7 + 2 = 9", "9", "That's true, but no 9 was rolled."),
        ("4 + 3 = 6", "4 + 3", "What does 4 + 3 make?"),
        ("6 = 4+3", "4+3", "What does 4 + 3 make?"),
        ("3+3=6", "3", "you have one 3"),
        ("6/(2-2)=3", "2-2", "divided by 0"),
        ("(4+2=6", "(", "needs its partner"),
        ("2²=4", "²", "No powers"),
        ("2 4=24", "2 4", "close the gap"),
        ("04=4", "0", "can't start with 0"),
        ("3+4=7=4+3", "=", "just one"),
    ],
)
def test_a_refusal_points_at_the_place(text, pointed_at, words):
    reason = judge(text, ROLL).reason
    assert text[slice(*reason.span)] == pointed_at
    assert words in say(reason)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("4+3=2", "4 + 3 makes 7. The other side is 2."),
        ("7/2=2-6", "7 ÷ 2 makes 3 1⁄2, and 2 − 6 makes −4."),
        ("4=6", "4 is less than 6, so 4 < 6."),
    ],
)
def test_the_values_of_a_false_equation_wait_to_be_asked_for(text, values):
    judgement = judge(text, ROLL)
    assert say(judgement.reason).endswith("?")
    assert say(judgement.values) == values


@pytest.mark.parametrize(
    ("options", "counts", "does_not"),
    [
        ({"operations": "+"}, "4+2=6", "6-2=4"),
        ({"operations": "+"}, "4+2>3", "6>4"),
        ({"relations": "="}, "2=2", "6>4"),
        ({"two_digits": True}, "6*4=24", "4+2=6"),
        ({"brackets": False}, "7-3-2=2", "7-(3+2)=2"),
        ({"max_comparisons": 0}, "4+2=6", "6>4"),
        ({"max_idle": 0}, "4+2=6", "6*(3-2)=6"),
    ],
)
def test_options(options, counts, does_not):
    assert check(counts, ROLL, **options).verdict == "correct"
    assert check(does_not, ROLL, **options).verdict == "not_allowed"
    assert check(does_not, ROLL).verdict == "correct"


@pytest.mark.parametrize(
    ("one", "other", "reverses"),
    [
        ("4+2=6", "2+4=6", True),
        ("4+2=6", "6=2+4", True),
        ("6>4", "4<6", True),
        ("7-3+2=6", "2+7-3=6", True),
        ("6*2/3=4", "2/3*6=4", True),
        ("6-4=2", "6-2=4", False),
        ("6/3=2", "6/2=3", False),
        ("2+2=4", "2*2=4", False),
    ],
)
def test_reverses(one, other, reverses):
    written = [judge(one, ROLL).found]
    assert judge(other, ROLL, Rules(), written).verdict == "correct"
    once = judge(other, ROLL, Rules(reverses_once=True), written)
    assert once.verdict == ("duplicate" if reverses else "correct")


def test_the_same_key_is_a_duplicate():
    assert judge("(4) + 2 = 6", ROLL, Rules(), [judge("4+2=6", ROLL).found]).verdict == "duplicate"


def test_a_cap_counts_what_is_written():
    rules = Rules(max_comparisons=1)
    written = [judge("6>4", ROLL, rules).found]
    assert judge("7>4", ROLL, rules, written).verdict == "not_allowed"


@settings(max_examples=1500)
@given(st.text() | st.text("0123456789+-*/()=<> x÷×−:.²[]", max_size=25))
def test_no_text_makes_the_checker_raise(text):
    judgement = judge(text, ROLL)
    assert judgement.verdict in Verdict
    assert say(judgement.reason)
    start, end = judgement.reason.span or (0, 0)
    assert 0 <= start <= end <= len(text) + 1


@pytest.mark.parametrize("text", ["(" * 98 + "2" + ")" * 98 + "=2", "(" * 200, "9" * 99 + "*9=2"])
def test_the_deepest_and_longest_entries_get_a_verdict(text):
    assert judge(text, ROLL).verdict != "too_long"
    assert judge(text + " " * 200, ROLL).verdict == "too_long"


def _combine(left, sign, right):
    (one, a), (other, b) = left, right
    undefined = a is None or b is None or (sign == "/" and b == 0)
    method = {"+": "__add__", "-": "__sub__", "*": "__mul__", "/": "__truediv__"}[sign]
    return f"({one}{sign}{other})", None if undefined else getattr(a, method)(b)


EXPRESSIONS = st.recursive(
    st.integers(0, 12).map(lambda n: (str(n), Fraction(n))),
    lambda parts: st.builds(_combine, parts, st.sampled_from("+-*/"), parts),
    max_leaves=5,
)


@settings(max_examples=600)
@given(EXPRESSIONS, st.sampled_from("=<>"), EXPRESSIONS)
def test_truth_agrees_with_fractions_and_a_key_keeps_it(left, relation, right):
    (one, a), (other, b) = left, right
    judgement = judge(one + relation + other, "0123456789" * 20)
    if a is None or b is None:
        assert judgement.verdict == "divide_by_zero"
    elif {"=": a == b, "<": a < b, ">": a > b}[relation]:
        assert judge(judgement.found.key, "0123456789" * 20).found.key == judgement.found.key
    else:
        assert judgement.verdict == "not_true"


def test_nothing_evaluates_text_but_the_build_of_a_teachers_own_notebook():
    sources = list(Path(mathdice_widgets.__file__).parent.rglob("*.py"))
    forbidden = re.compile(r"\b(eval|exec|sympify|parse_expr|S)\(")
    found = [path.name for path in sources if forbidden.search(path.read_text("utf-8"))]
    assert found == ["own_code.py"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ({"roll": "72236"}, "this has 5"),
        ({"roll": "seven"}, "six digits"),
        ({"roll": ROLL, "bracket": False}, "Did you mean brackets?"),
        ({"roll": ROLL, "preset": "grade9"}, "grade5"),
        ({"roll": ROLL, "operations": "^"}, "one or more of"),
    ],
)
def test_a_bad_call_is_explained(call, words):
    with pytest.raises(MathDiceError, match=re.escape(words)):
        check("2=2", **call)
