"""Numbers and fractions are read as a person means them, wherever they are answered."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathdice_widgets import check
from mathdice_widgets.engine.equation_attempts import attempt_at
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.klashe.rules import cards
from mathdice_widgets.maths import answers
from mathdice_widgets.maths.amounts import read_amount, with_plain_amounts
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.equations.notation import EVERYTHING
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.maths.equations.sameness import key, shown
from mathdice_widgets.maths.exact import evaluate
from mathdice_widgets.sessions.lessons.calculating import BalanceSession, StepsSession, Weigh

FIVE_QUARTERS = ["1 1/4", "1+1/4", "1 + ¼", "1¼", "1 ¹⁄₄", "01.25", "1,25"]
FIVE_QUARTERS += [f"1 {word} 1/4" for word in ("and", "AND", "und", "et", "y")]


@pytest.mark.parametrize("text", FIVE_QUARTERS)
def test_one_and_a_quarter_is_read_everywhere(text):
    assert answers.mark(text, cards.asked("/", (5, 4))) == "correct"
    assert answers.mark(text, cards.asked("/", (7, 4))) == "wrong"
    assert read_entry(f"3/4 + 1/2 = {text}").right
    assert not read_entry(f"3/4 + 1/4 = {text}").right
    if "," not in text:
        assert BalanceSession(1, 1).handle(Weigh("5 ÷ 4", text), "").relation == "="
        assert check(f"5 ÷ 4 = {text}", roll="544112", decimals=True).verdict == "correct"


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        *[("½", "1/2"), ("1 000", "1000"), ("1\u202f000,5", "1000.5"), ("1.000,5", "1000.5")],
        *[("1,000,000", "1000000"), ("02.94", "2.94"), ("3,333", "3.333"), ("−1 1/4", "-5/4")],
        *[(text, None) for text in ("-1+1/4", "1+5/4", "1-1/4", "10 00", "2²", "1.000.5", "1+1")],
    ],
)
def test_what_is_one_number(text, spelt):
    assert getattr(read_amount(text), "spelt", None) == spelt


@given(st.text() | st.text("01 .,/+-½y()", max_size=12))
def test_any_text_can_be_respelt(text):
    amount = read_amount(text)
    assert amount is None or amount.bottom > 0
    assert "½" not in with_plain_amounts(text)


@pytest.mark.parametrize(
    ("entry", "right"),
    [
        *[("1/2 ÷ 1/4 = 2", True), ("1/2 ÷ 1/4 = 1/8", False), ("6 : 2/3 = 9", True)],
        *[("8/4/2 = 1", True), ("8 ÷ 4 ÷ 2 = 1", True), ("½ ÷ ¼ = 2", True), ("½ + ½ = 1", True)],
        *[("3 ÷ 1 1/2 = 2", True), ("2 × 1½ = 3", True), ("1¼ > 1 1/2", False)],
        *[("25 × 40 = 1 000", True), ("1 000 − 1 = 999", True), ("2000 ÷ 2 = 1,000", True)],
        *[("0.42 × 7 = 02.94", True), ("1 + 1/4 = 1 1/4", True), ("7 ÷ 2 = 7/2", True)],
        *[("1 + 1/4 = 1+1/4", None), ("42 ÷ 7 = 42/7", None), ("7 x 8 = 7 × 8", None)],
    ],
)
def test_an_entry_in_a_file(entry, right):
    assert getattr(read_entry(entry), "right", None) is right


@pytest.mark.parametrize("rules", [Rules(), Rules(brackets=False), Rules(decimals=True)])
def test_beside_a_division_sign_a_stroke_makes_a_fraction(rules):
    right, wrong = (judge(f"1/2 ÷ 1/4 = {answer}", "111248", rules) for answer in ("2", "1/8"))
    assert (right.found.key, right.found.shown) == ("1/2/(1/4)=2", "1⁄2/1⁄4=2")
    assert (wrong.verdict, wrong.reason.details["one"]) == ("not_true", "1⁄2 ÷ 1⁄4")
    assert judge("1/2 ÷ 1/4 = 2", "111248", rules, [right.found]).verdict == "duplicate"
    assert judge("1/2 ÷ 1/4 > 8", "111248", rules).reason.details["one"] == "1⁄2 ÷ 1⁄4"
    stored = attempt_at(0, "1/2 ÷ 1/4 = 2", right, True).text
    assert (stored, read_entry(stored).right) == ("1⁄2 ÷ 1⁄4 = 2", True)


@given(st.lists(st.tuples(st.sampled_from("+-×÷//"), st.sampled_from(["2", "3", "-5", "2^2"]))))
def test_an_entry_its_key_and_what_is_shown_have_one_value(steps):
    equation = parse("7" + "".join(map("".join, steps[:6])) + "=1", EVERYTHING)
    for text in filter(None, (key(equation), shown(equation))):
        assert evaluate(parse(text, EVERYTHING).left) == evaluate(equation.left)


def test_in_the_rulebook_s_game_a_space_joins_no_dice():
    assert check("87 × 21 = 1 827", roll="872134").verdict == "unreadable"
    assert check("10^3 = 1 000", roll="100039", powers=True).verdict == "correct"


def test_a_lesson_keeps_its_fractions():
    view = StepsSession("1/2 ÷ 1/4").view()
    assert view.text == "1⁄2÷1⁄4"
    assert [line.before + line.now + line.after for line in view.lines] == ["1⁄2 ÷ 1⁄4", "2"]


def test_the_question_given_back_is_no_answer_and_no_miss():
    marks = [answers.mark(text, cards.asked("/", (8, 2))) for text in ("8/2", "8 ÷ 2", "4")]
    assert marks == ["unreadable", "unreadable", "correct"]
    assert answers.mark("7/2", cards.asked("/", (7, 2))) == "correct"
