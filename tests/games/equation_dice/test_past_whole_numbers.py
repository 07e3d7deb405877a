"""Negatives, powers and decimals."""

import ast
import re
from fractions import Fraction
from itertools import islice, product
from random import Random

import pytest
import sympy
from click.testing import CliRunner

from mathdice_widgets import EquationPad, check
from mathdice_widgets.cli import main
from mathdice_widgets.engine.equation_attempts import attempt_at
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, configure
from mathdice_widgets.games.equation_dice.rules.solver import solve
from mathdice_widgets.games.equation_dice.rules.suggestions import (
    next_hint,
    nobody_found,
    notation_examples,
)
from mathdice_widgets.games.equation_dice.worksheets import exercises
from mathdice_widgets.locales import say
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.maths.equations.notation import EVERYTHING, Notation, printed
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.progress.words import GRADEBOOK_WORDS
from tests.support.comms import ask

ALL = EVERYTHING._asdict()
RULES = Rules(**ALL)
MIXES = [Notation(*mix) for mix in product((False, True), repeat=3)]


@pytest.mark.parametrize(
    ("text", "roll", "key"),
    [
        ("-3+5=2", "352111", "-3+5=2"),
        ("(–3) + (+5) = 2", "352111", "-3+5=2"),
        ("4×(-2)=-8", "428111", "4*(-2)=-8"),
        ("4*-2=-8", "428111", "4*(-2)=-8"),
        ("2--3=5", "235111", "2-(-3)=5"),
        ("-(2+3)=-5", "235111", "-(2+3)=-5"),
        ("2^3=8", "238111", "2^3=8"),
        ("2**3=8", "238111", "2^3=8"),
        ("2³=8", "238111", "2^3=8"),
        ("-2^2=-4", "222446", "-2^2=-4"),
        ("(-2)²=4", "222446", "(-2)^2=4"),
        ("2^3^2=512", "232511", "2^3^2=512"),
        ("(2^3)^2=64", "232641", "(2^3)^2=64"),
        ("2^-1=.5", "215333", "2^-1=0.5"),
        ("2⁻¹=1/2", "212133", "2^-1=1/2"),
        ("9^0.5=3", "953111", "9^0.5=3"),
        ("8^(1/3)=2", "813211", "8^(1/3)=2"),
        ("0.1+0.2=0.3", "123444", "0.1+0.2=0.3"),
        ("0.50+.5=1", "550122", "0.5+0.5=1"),
        ("4×4=16.00", "441600", "4*4=16"),
        ("(−3)(−4)=12", "341211", "-3*(-4)=12"),
        ("2(3+4)=14", "234111", "2*(3+4)=14"),
        ("{2+3}×2=10", "232101", "(2+3)*2=10"),
        ("⁻3+⁺5=⁺2", "352111", "-3+5=2"),
        ("3/4 ÷ 1/8 = 6", "341861", "3/4/(1/8)=6"),
        ("3/4 : −1/8 = −6", "341861", "3/4/(-1/8)=-6"),
        ("8÷4÷2=1", "842111", "8/4/2=1"),
        ("8/4/2=1", "842111", "8/4/2=1"),
        ("1.125×8=9.", "112589", "1.125*8=9"),
    ],
)
def test_what_is_correct_and_its_key(text, roll, key):
    result = check(text, roll, **ALL)
    assert (result.verdict, result.key, check(key, roll, **ALL).key) == ("correct", key, key)
    assert check(printed(key), roll, **ALL).key == key
    assert result.relation.doit() is sympy.true


@pytest.mark.parametrize(
    ("text", "verdict", "says"),
    [
        ("-2^2=4", "not_true", "What does −2² make?"),
        ("1/3=0.333", "not_true", "0.333 is close to 1 ÷ 3"),
        ("2/3=0.67", "not_true", "close"),
        ("1/3=0.5", "not_true", "What does"),
        ("0^0=1", "not_allowed", "0⁰ is a puzzle"),
        ("0^-1=0", "divide_by_zero", "negative power divides"),
        ("2^0.5=1.4", "not_allowed", "root"),
        ("(-8)^(1/3)=-2", "not_allowed", "root of a negative"),
        ("9^9^9=1", "too_long", "200 digits"),
        ("9^9^9^9^9^9>1", "too_long", "200 digits"),
        ("0.1^-999>1", "too_long", "200 digits"),
        ("9^199*9^199>1", "too_long", "200 digits"),
        ("2^(1/9^199)>1", "not_allowed", "root"),
        ("1^9^199=1", "not_rolled", "true"),
        ("1,000.5+0.5=1,001", "not_rolled", "true"),
        ("1\u202f000.5×2=2001", "not_rolled", "true"),
        ("10²=100", "not_rolled", "true"),
        ("2²=4", "used_too_often", "one 2"),
        ("0.20+0.3=0.5", "not_rolled", "no 0"),
        ("-(-(-2))=-2", "not_allowed", "two minus signs"),
        ("6÷2(1+2)=9", "unreadable", "Put a sign"),
        ("2---3=5", "unreadable", "Two signs"),
        ("2××3=8", "unreadable", "Two signs"),
        ("0,5=1/2", "unreadable", "with a point"),
        ("1.2.3=1", "unreadable", "one point"),
        ("2.+3=5", "unreadable", "one point"),
        ("²=4", "unreadable", "number before"),
        ("(" * 200, "unreadable", "number"),
        ("2^(" * 66, "unreadable", "number"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_and_why(text, verdict, says):
    result = check(text, "234567", **ALL)
    assert result.verdict == verdict
    assert says in result.message


@pytest.mark.parametrize(
    ("option", "texts", "says"),
    [
        ("negatives", ["-3+5=2", "4*-2=8", "2-5=-3", "2⁻¹=0.5"], "No negative numbers"),
        ("powers", ["2^3=8", "2**3=8", "2³=8"], "No powers"),
        ("decimals", ["0.5+1=2", ".5=1", "0,5=1"], "No decimals"),
    ],
)
def test_a_notation_that_is_off_is_named(option, texts, says):
    for text in texts:
        result = check(text, "234567", **ALL | {option: False})
        assert (result.verdict, result.message[: len(says)]) == ("unreadable", says)


def test_a_decimal_comma_is_read_and_written_where_the_language_has_one():
    for text in ("0,1+0,2=0,3", "0.1+0.2=0.3"):
        assert check(text, "123444", decimals=True, language="de").key == "0.1+0.2=0.3"
    assert check("1,000=1", "100011", decimals=True, language="fr").verdict == "correct"
    assert check("1,000=1", "100011", decimals=True).verdict == "not_true"
    assert check("1.000,5>1", "100051", decimals=True, language="de").key == "1000.5>1"
    with speaking("de"):
        assert say(judge("0.5*3+1=2", "123456", RULES).values).endswith("= 1,5\n1,5 + 1 = 2,5")


def test_beside_a_decimal_comma_the_arithmetic_says_what_a_dot_is():
    german = {"language": "de", **ALL}
    assert check("10³=1.000", "100031", **german).key == "10^3=1000"
    assert check("1.125·8=9", "112589", **german).key == "1.125*8=9"
    assert check("10³=1.000", "100031", **ALL).verdict == "not_true"


def test_the_rulebooks_game_reads_no_more_of_a_textbook():
    assert check("2(3+4)=14", "234111").verdict == "unreadable"


def test_a_times_sign_that_is_left_out_is_still_barred():
    judgement = judge("2(3+4)=14", "234111", Rules(operations="+-", negatives=True))
    assert (judgement.reason.code, judgement.reason.span) == ("operation_not_allowed", (1, 2))


def test_a_power_with_no_exponent_is_asked_for_one():
    for text in ("2^=8", "8=2**", "(2^)=8"):
        assert judge(text, "238111", RULES).reason.code == "exponent_missing"


def test_powers_of_minus_one_and_negative_exponents_are_offered_last():
    keys = [found.key for found in notation_examples("621087", RULES)]
    lesser = ["(-1)^" in key or "^-" in key for key in keys]
    assert lesser == sorted(lesser)
    assert set(lesser) == {False, True}


def test_the_other_options_know_a_sign_from_a_step():
    strict = {"operations": "*", "brackets": False, **ALL}
    assert check("4×(-2)=-8", "428111", **strict).verdict == "correct"
    assert check("2-4=-2", "422111", **strict).verdict == "not_allowed"
    assert check("0.5×4=2", "542111", two_digits=True, **ALL).verdict == "not_allowed"
    assert check("2.5×2=5", "225111", two_digits=True, **ALL).verdict == "correct"
    for text in ("2^1=2", "1^2=1", "2^0=1", "-(-2)=2"):
        assert check(text, "221100", max_idle=0, **ALL).verdict == "not_allowed"


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [("-3+5=2", "5+(-3)=2", True), ("-3+5=2", "5-3=2", False), ("2^4=16", "4^2=16", False)],
)
def test_what_is_a_reverse(one, other, alike):
    families = {judge(text, "123456", RULES).found.family for text in (one, other)}
    assert (len(families) == 1) == alike


def test_show_me_gives_each_step():
    steps = say(judge("2^-2+1=2", "123456", RULES).values)
    assert steps.endswith("2⁻² = 1 ÷ (2 × 2) = 1⁄4\n1⁄4 + 1 = 5⁄4")


@pytest.mark.parametrize(
    ("text", "written", "standard"),
    [
        ("2**3=6", "2³ = 6", "6.EE.A.1"),
        ("-3-4=-1", "−3 − 4 = −1", "7.NS.A.1"),
        ("4*-2=-8", "4 × (−2) = −8", "7.NS.A.2"),
        ("0.50>.5", "0.50 > 0.5", "4.NF.C.7"),
        ("0^0=1", "0⁰ = 1", "6.EE.A.1"),
        ("(+2)+3=5", "2 + 3 = 5", "1.OA.C.6"),
        ("3/4÷1/8=6", "3⁄4 ÷ 1⁄8 = 6", "5.NF.B.3"),
    ],
)
def test_the_gradebook_has_it_as_it_was_written(text, written, standard):
    attempt = attempt_at(0, text, judge(text, "123456", RULES), True)
    assert (attempt.text, attempt.standard) == (written, standard)
    assert GRADEBOOK_WORDS[standard]


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("-2^2=-4", "-2^{2} = -4"),
        ("(-2)²=4", r"\left(-2\right)^{2} = 4"),
        ("5+-1=4", r"5 + \left(-1\right) = 4"),
        ("2-(3-1)<-1×3", r"2 - \left(3 - 1\right) < -1 \times 3"),
        ("6÷(2×3)=2^-1", r"6 \div \left(2 \times 3\right) = 2^{-1}"),
        ("1/2+1/4=0.75", r"\frac{1}{2} + \frac{1}{4} = 0.75"),
    ],
)
def test_a_check_is_typeset_as_it_was_written(text, latex):
    assert check(text, "123456", **ALL)._repr_latex_() == f"${latex}$"


def test_what_cannot_be_read_stays_text_and_has_no_relation():
    result = check("<b>$x$", "123456")
    assert (result.relation, result._repr_latex_()) == (None, None)
    assert "<b>" not in result._repr_html_()
    assert check("9^9^9=1", "123456", powers=True).relation is None


def any_side(random, mix, depth):
    if depth == 0 or random.random() < 0.25:
        places = random.choice(["", "", ".5", ".20"]) * mix.decimals
        text = f"{random.choice([0, 1, 2, 2, 3, 4, 9, 12])}{places}"
    else:
        sign = random.choice("+-*/" + "^" * mix.powers)
        text = any_side(random, mix, depth - 1) + sign + any_side(random, mix, depth - 1)
    signed = mix.negatives and text[0] != "-" and random.random() < 0.25
    return "-" * signed + (f"({text})" if random.random() < 0.3 else text)


def pythons_value(side):
    """Python's own grammar, in its own fractions. It raises the verdict if there is no value."""
    source = side.replace("^", "**")

    def value(node):
        if isinstance(node, ast.Constant):
            return Fraction(ast.get_source_segment(source, node))
        if isinstance(node, ast.UnaryOp):
            return -value(node.operand)
        a, b = value(node.left), value(node.right)
        if isinstance(node.op, ast.Pow):
            result = power(a, b)
        elif isinstance(node.op, ast.Div) and b == 0:
            raise LookupError("divide_by_zero")
        else:
            results = {ast.Add: a + b, ast.Sub: a - b, ast.Mult: a * b, ast.Div: a / (b or 1)}
            result = results[type(node.op)]
        if max(abs(result.numerator), result.denominator) >= 10**200:
            raise LookupError("too_long")
        return result

    return value(ast.parse(source, mode="eval").body)


def power(a, b):
    if a == 0 and b <= 0:
        raise LookupError("divide_by_zero" if b else "not_allowed")
    if b.denominator > 1:
        root = Fraction(*(round(abs(n) ** (1 / b.denominator)) for n in a.as_integer_ratio()))
        if a < 0 or root**b.denominator != a:
            raise LookupError("not_allowed")
        a = root
    if abs(a) not in (0, 1) and abs(b.numerator) > 700:
        raise LookupError("too_long")
    return a**b.numerator


def expected(left, relation, right, roll, mix):
    text = left + relation + right
    off = {"negatives": r"(?<![\d)])-", "powers": r"\^", "decimals": r"\."}
    if any(re.search(off[option], text) for option in off if not getattr(mix, option)):
        return "unreadable"
    try:
        a, b = pythons_value(left), pythons_value(right)
    except LookupError as verdict:
        return verdict.args[0]
    if not {"=": a == b, "<": a < b, ">": a > b}[relation]:
        return "not_true"
    dice = [re.sub(r"(?<!\d)0\.|\D", "", side) for side in (left, right)]
    lone = [bool(re.fullmatch(r"\(*-?\(*[\d.]+\)*", side)) for side in (left, right)]
    if set("".join(dice)) - set(roll):
        return "not_rolled"
    sets = dice if relation == "=" and lone[0] != lone[1] else ["".join(dice)]
    fits = all(one.count(digit) <= roll.count(digit) for one in sets for digit in one)
    return "correct" if fits else "used_too_often"


@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: mix.signs or "whole")
def test_every_verdict_agrees_with_an_independent_evaluator(mix):
    random, seen = Random(str(mix)), set()
    for _ in range(700):
        written = mix if random.random() < 0.9 else EVERYTHING
        left, right = any_side(random, written, 2), any_side(random, written, random.randrange(2))
        relation, roll = random.choice("==<>"), random.choice(["012345", "122349", "002255"])
        if re.search(r"-\(*-\(*-", left + "=" + right):
            continue  # Three signs in a row have rulings of their own.
        result = check(left + relation + right, roll, **mix._asdict())
        assert result.verdict == expected(left, relation, right, roll, mix), result
        if result.verdict in ("correct", "not_true"):
            assert bool(result.relation.doit()) == (result.verdict == "correct")
            assert result._repr_latex_()
        seen.add(result.verdict)
    assert seen >= {"correct", "not_true", "not_rolled", "used_too_often", "divide_by_zero"}


@pytest.mark.parametrize("mix", MIXES[1:], ids=lambda mix: mix.signs)
def test_the_solver_gives_each_key_once_and_all_are_correct(mix):
    rules = Rules(relations="=", **mix._asdict())
    short = list(islice(solve("122348", rules, min_operations=1, max_operations=1), 1500))
    keys = short[::3] + list(islice(solve("122348", rules, min_operations=2), 0, 2000, 5))
    assert len(set(short)) == len(short)
    assert [judge(key, "122348", rules).found.key for key in keys] == keys
    wanted = {"2-3=-1": mix.negatives, "2^3=8": mix.powers, "0.1+0.2=0.3": mix.decimals}
    assert {key: key in short for key in wanted} == wanted


@pytest.mark.parametrize("preset", ["grade6", "grade7"])
def test_rolls_hints_reveals_and_worksheets_use_each_notation(preset):
    settings = PRESETS[preset]
    marks = [r"\^", r"\.", *[r"(?<![\d)])-"] * settings.negatives]
    for seed in range(4):
        roll, written = roll_dice(settings, Random(seed)), []
        for _ in range(3):
            hint = next_hint(roll, settings, written, None)
            assert set(hint.dice) <= set(roll)
            written.append(judge(hint.key, roll, settings, written).found)
        sheet = exercises(settings, seed)[0]
        solved = [puzzle.key.replace("□", puzzle.answer) for puzzle in sheet.puzzles]
        assert all(judge(key, sheet.roll, settings).found for key in solved)
        for keys in ([found.key for found in written], nobody_found(roll, settings, []), solved):
            assert all(re.search(mark, " ".join(keys)) for mark in marks), keys


def test_the_pad_and_the_command_line_take_the_options():
    pad = EquationPad("123444", decimals=True, language="de")
    ask(pad, {"type": "Enter", "text": "0,1+0,2=0,3", "comma": True})
    assert (pad.equations, pad._view["written"][0]["text"]) == (("0.1+0.2=0.3",), "0,1 + 0,2 = 0,3")
    flags = ["--roll", "222446", "--negatives", "--powers"]
    assert CliRunner().invoke(main, ["check", *flags, "-2^2=-4"]).exit_code == 0
    assert "(-2)^2=4\n" in CliRunner().invoke(main, ["solve", *flags, "--max-ops", "1"]).stdout
    assert configure("grade5", {}).notation == Notation()
