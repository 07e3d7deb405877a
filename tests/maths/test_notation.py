import sys

import pytest

from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.maths.equations.working import value_of

ROLL = "722364"
KEYCAP = "\ufe0f\u20e3"


def key(text, roll=ROLL):
    return judge(text, roll).found.key


def test_the_digits_of_every_script():
    digits = [chr(code) for code in range(sys.maxunicode) if chr(code).isdecimal()]
    for script in (digits[at : at + 10] for at in range(0, len(digits), 10)):
        assert key("24÷6=4".translate(str.maketrans("0123456789", "".join(script)))) == "24/6=4"


@pytest.mark.parametrize(
    "text",
    [
        "24➗6🟰4",
        "24➗\ufe0f6=4",
        f"2{KEYCAP}4{KEYCAP}÷6{KEYCAP}=4{KEYCAP}.",
        "\u200f٢٤ ÷ ٦ = ٤\u200f",
        "\u206624÷6=4.\u2069 ",
        "24÷6=4 .",
        "２４÷６＝４。",
    ],
)
def test_emoji_direction_marks_and_a_closing_stop(text):
    assert judge(text, ROLL, Rules(two_digits=True)).found.key == "24/6=4"


def test_emoji_signs():
    assert key("6✖\ufe0f2➖7=3➕2") == "6*2-7=3+2"


@pytest.mark.parametrize("separator", ",.'’٬\u00a0\u202f\u2009")
def test_thousands(separator):
    assert key(f"87×21=1{separator}827.", "872134") == "87*21=1827"
    assert judge(f"87×21=1{separator}828", "872134").verdict == "not_true"
    assert judge(f"1{separator}234{separator}567>1", ROLL).verdict == "not_rolled"


def test_commas_in_a_comparison():
    assert key("7,223>64") == "7223>64"


@pytest.mark.parametrize(
    "text",
    [
        *("7÷2=3.5", "7÷2=3,5", "7÷2=3.500", "7÷2=3,500", "7÷3=2.333", "2.000=2", "٧÷٢=٣٫٥٠٠"),
        *("7.223>6", "2,234<7", "0.234<2", "2,34>6", "2,3467>2", "7223,642>2", "2,234.6>2"),
        *("2,234.567>2", ".2<3", "2.=2", "4+2=6..", "2²=22", "2₂=22", "②=2", "4+2=6!"),
        *("2 4÷6=4", "7 223>64", "2\u00a04÷6=4", "2\u200b4÷6=4", "\u202e24÷6=4"),
    ],
)
def test_decimals_powers_and_gaps_are_never_other_numbers(text):
    assert judge(text, ROLL).verdict == "unreadable"


def test_in_a_lone_calculation_a_dot_is_a_decimal_point():
    assert value_of("1'500+1") == value_of("1,500+1") == 1501
    assert value_of("1.500*2") == 3


@pytest.mark.parametrize(
    ("text", "pointed_at"),
    [
        (f"\u200f7{KEYCAP}➕2{KEYCAP}=9{KEYCAP}", "9"),
        ("\u200e٧+٢=٩.", "٩"),
        ("7'223>69", "9"),
        ("\u200e6✖\ufe0f4=26.", "6✖\ufe0f4"),
        ("\u200e7÷2=3.500", "."),
    ],
)
def test_what_is_pointed_at_is_in_the_childs_own_text(text, pointed_at):
    assert text[slice(*judge(text, ROLL).reason.span)] == pointed_at
